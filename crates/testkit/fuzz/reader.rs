//! Gives each problem's reader any text. It must not panic, and a case that it finds must be
//! solvable, and the same when written out and read again.

#![no_main]

use std::{fmt::Display, str::FromStr};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    read(&text, taxi::solve);
    read(&text, baby_shark::solve);
    read(&text, |case| marble_escape::solve(case, None));
});

fn read<C: FromStr + Display + PartialEq, A>(text: &str, solve: fn(&C) -> A) {
    if let Ok(case) = text.parse() {
        solve(&case);
        assert!(
            case.to_string().parse().is_ok_and(|again: C| again == case),
            "{case}"
        );
    }
}
