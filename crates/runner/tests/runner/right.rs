//! Right Baby Shark programs with the leftovers that learners' files have.

use super::*;

/// The shark goes up one cell, eats, and then goes two cells right and eats.
const CASE: &str = "3\n1 0 1\n9 0 0\n0 0 0\n";

fn check(file: &str, obstacles: &[Obstacle]) {
    if !can_build(file) {
        return;
    }
    let program = ready(&in_crate("tests/programs/right").join(file));
    program.probe(CASE, ample(&program)).unwrap();
    assert_prints(&program, CASE, "3");
    assert_eq!(program.obstacles(Site::Boj), obstacles, "{file}");
    assert_eq!(program.warnings(), [], "{file}");
    assert_eq!(
        program.inspect(CASE, ample(&program)).unwrap(),
        [],
        "{file}"
    );
}

fn reads(line: usize, name: &str) -> Obstacle {
    obstacle("input-file", line, name)
}

fn writes(line: usize, name: &str) -> Obstacle {
    obstacle("output-file", line, name)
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
            obstacle("missing-header", 9, "stdafx.h"),
            obstacle("pause", 35, ""),
        ],
    );
    check(
        "global-called-size.cpp",
        &[obstacle("older-standard", 35, "C++14")],
    );
    check(
        "global-called-time.cpp",
        &[obstacle("name-clash", 9, "time")],
    );
}

#[test]
fn java() {
    check("imports-its-own-class.java", &[obstacle("package", 1, "")]);
    check("resource-stream.java", &[reads(5, "input.txt")]);
    check("two-mains.java", &[]);
}

#[test]
fn python() {
    check("input-beside-the-script.py", &[reads(3, "input.txt")]);
    check("path-open.py", &[reads(3, "input.txt")]);
    check(
        "unused-missing-import.py",
        &[obstacle("missing-module", 3, "a_plotting_library")],
    );
}

#[test]
fn javascript() {
    check("deep-recursion.js", &[]);
    check("input-beside-the-script.js", &[reads(2, "input.txt")]);
}
