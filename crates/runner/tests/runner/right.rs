//! Whole Baby Shark programs with the leftovers that learners' files have.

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
    assert_obstacles(&program, Site::Boj, obstacles);
    assert_eq!(program.warnings(), [], "{file}");
    // In C++ this waits for a second build, so only the program that strains the sanitizers does it.
    if !file.ends_with(".cpp") || file.starts_with("large") {
        assert_eq!(
            program.inspect(CASE, ample(&program)).unwrap(),
            [],
            "{file}"
        );
    }
}

fn reads(line: usize, name: &str) -> Obstacle {
    obstacle(InputFile, line, name)
}

#[test]
#[ignore = "slow"]
fn cpp_from_another_compiler() {
    check("large-local-array.cpp", &[]);
    check(
        "precompiled-header.cpp",
        &[
            obstacle(MissingHeader, 9, "stdafx.h"),
            obstacle(Pause, 35, ""),
        ],
    );
    check(
        "global-called-size.cpp",
        &[obstacle(OlderStandard, 35, "C++14")],
    );
}

#[test]
fn python() {
    check("input-beside-the-script.py", &[reads(3, "input.txt")]);
    check("path-open.py", &[reads(3, "input.txt")]);
    check(
        "unused-missing-import.py",
        &[obstacle(MissingModule, 3, "a_plotting_library")],
    );
}

#[test]
fn javascript() {
    check("deep-recursion.js", &[]);
    check("input-beside-the-script.js", &[reads(2, "input.txt")]);
}
