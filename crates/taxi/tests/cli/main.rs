//! Tests of the real binary.

mod explain;
mod fixtures;
mod hunt;
mod input;

use testkit::Binary;

testkit::commands!(binary());

fn binary() -> Binary {
    Binary::new("taxi", env!("CARGO_BIN_EXE_taxi"))
}
