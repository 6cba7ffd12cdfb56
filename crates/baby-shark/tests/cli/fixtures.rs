//! A snapshot for each fixture. A new file in `fixtures/baby-shark/` needs no code.

use testkit::{commands, fixtures};

use crate::binary;

#[test]
fn ok() {
    insta::glob!("../../../../fixtures/baby-shark", "ok/*.in", |file| {
        insta::assert_snapshot!(fixtures::answered(&binary(), file));
    });
}

#[test]
fn err() {
    insta::glob!("../../../../fixtures/baby-shark", "err/*.in", |file| {
        insta::assert_snapshot!(fixtures::refused(&binary(), file));
    });
}

#[test]
fn manual() {
    insta::assert_snapshot!(commands::manual(&binary()));
}
