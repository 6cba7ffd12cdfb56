//! Right Baby Shark programs with the leftovers that learners' files have.

use runner::Obstacle::{self, *};

use super::*;

/// The shark goes up one cell, eats, and then goes two cells right and eats.
const CASE: &str = "3\n1 0 1\n9 0 0\n0 0 0\n";

fn check(file: &str, obstacles: &[Obstacle]) {
    if !can_build(file) {
        return;
    }
    let program = ready(&in_crate("tests/programs/right").join(file));
    assert_prints(&program, CASE, "3");
    assert_eq!(program.obstacles(), obstacles, "{file}");
    assert_eq!(program.warnings().unwrap(), [], "{file}");
    assert_eq!(
        program.inspect(CASE, ample(&program)).unwrap(),
        [],
        "{file}"
    );
}

fn reads(line: usize, name: &str) -> Obstacle {
    InputFile {
        line: Some(line),
        name: name.into(),
    }
}

fn writes(line: usize, name: &str) -> Obstacle {
    OutputFile {
        line: Some(line),
        name: name.into(),
    }
}

#[test]
fn cpp_with_files() {
    check("debug-log.cpp", &[]);
    check("string-stream.cpp", &[]);
    check(
        "file-names-in-macros.cpp",
        &[reads(34, "in.txt"), writes(34, "out.txt")],
    );
    check(
        "two-freopens-one-statement.cpp",
        &[reads(32, "input.txt"), writes(32, "output.txt")],
    );
}

#[test]
fn cpp_from_another_compiler() {
    check("large-local-array.cpp", &[]);
    check(
        "precompiled-header.cpp",
        &[
            MissingHeader {
                line: 9,
                name: "stdafx.h".into(),
            },
            Pause { line: 35 },
        ],
    );
    check(
        "global-called-size.cpp",
        &[OlderStandard {
            line: 35,
            standard: "C++14".into(),
        }],
    );
    check(
        "global-called-time.cpp",
        &[NameClash {
            line: 9,
            name: "time".into(),
        }],
    );
}

#[test]
fn java() {
    check("imports-its-own-class.java", &[Package { line: 1 }]);
    check("resource-stream.java", &[reads(5, "input.txt")]);
    check("two-mains.java", &[]);
}

#[test]
fn python() {
    check("input-beside-the-script.py", &[reads(3, "input.txt")]);
    check("path-open.py", &[reads(3, "input.txt")]);
    check(
        "unused-missing-import.py",
        &[MissingModule {
            line: 3,
            name: "a_plotting_library".into(),
        }],
    );
}

#[test]
fn javascript() {
    check("deep-recursion.js", &[]);
    check("input-beside-the-script.js", &[reads(2, "input.txt")]);
}
