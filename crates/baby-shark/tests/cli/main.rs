//! Tests of the real binary.

mod explain;
mod fixtures;

mod input;

use testkit::Binary;

testkit::commands!(binary());

fn binary() -> Binary {
    Binary::new("baby-shark", env!("CARGO_BIN_EXE_baby-shark"))
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    binary()
        .run(&["gen", "--size", "2", "--catching", "eats-the-nine"])
        .refused("found no case of that size");
}
