//! What is said about an input.

use testkit::commands;

use crate::binary;

#[test]
fn korean() {
    let faulty = [
        "remark-after-a-middle-row.in",
        "two-sharks.in",
        "no-shark.in",
    ];
    insta::assert_snapshot!(commands::korean(&binary(), &faulty));
}
