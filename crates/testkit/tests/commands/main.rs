//! The tests of what the commands do for every problem alike.
//!
//! The example problem serves where it can. Stories, rules and names need a problem that teaches, so
//! those tests take the shark or the marble. Run them with `--workspace`, which builds those two.

mod checking;
mod explaining;
mod generating;
mod hunt;
mod layout;
mod pasting;
mod sentences;
mod solving;
mod speaking;
mod steps;

use std::path::Path;

use testkit::Binary;

const EXAMPLE: &str = env!("CARGO_BIN_EXE_example-maze");

fn maze() -> Binary {
    Binary::new("example-maze", EXAMPLE)
}

fn shark() -> Binary {
    command("baby-shark")
}

fn marble() -> Binary {
    command("marble-escape")
}

fn command(problem: &'static str) -> Binary {
    Binary::among(problem, Path::new(EXAMPLE).parent().unwrap())
}
