//! A snapshot for each fixture. A new file in `fixtures/baby-shark/` needs no code.

use testkit::commands;

use crate::binary;

testkit::fixtures!(ok, err);

#[test]
fn manual() {
    insta::assert_snapshot!(commands::manual(&binary()));
}
