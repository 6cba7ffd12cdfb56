//! What is said about an input.

use testkit::commands;

use crate::binary;

#[test]
fn korean() {
    let faulty = [
        "labelled-case-cut-short.in",
        "passenger-too-many.in",
        "start-on-a-wall.in",
        "fuel-past-the-limit.in",
    ];
    insta::assert_snapshot!(commands::korean(&binary(), &faulty));
}
