//! Tests of the real binary.

mod explain;
mod fixtures;
mod hunt;
mod input;
mod siblings;

use testkit::Binary;

testkit::commands!(binary());

fn binary() -> Binary {
    Binary::new("marble-escape", env!("CARGO_BIN_EXE_marble-escape"))
}
