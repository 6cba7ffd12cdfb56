//! What is said about an input.

use testkit::commands;

use crate::binary;

#[test]
fn korean() {
    let faulty = [
        "labelled-case-with-a-short-row.in",
        "sizes-swapped.in",
        "zero-for-the-hole.in",
    ];
    insta::assert_snapshot!(commands::korean(&binary(), &faulty));
}
