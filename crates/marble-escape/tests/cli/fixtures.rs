//! A snapshot for each fixture. A new file in `fixtures/marble-escape/` needs no code.

use testkit::{commands, fixtures};

use crate::binary;

#[test]
fn ok() {
    insta::glob!("../../../../fixtures/marble-escape", "ok/*.in", |file| {
        insta::assert_snapshot!(fixtures::answered(&binary(), file));
    });
}

#[test]
fn err() {
    insta::glob!("../../../../fixtures/marble-escape", "err/*.in", |file| {
        insta::assert_snapshot!(fixtures::refused(&binary(), file));
    });
}

#[test]
fn manual() {
    insta::assert_snapshot!(commands::manual(&binary()));
}

#[test]
fn blog() {
    insta::glob!("../../../../fixtures/marble-escape", "blog/*.in", |file| {
        insta::assert_snapshot!(fixtures::answered(&binary(), file));
    });
}
