//! What we run and the judge would refuse, and the compile errors that have a plain cause.

use super::*;

fn check(file: &str, text: &str, site: Site, expected: &[Obstacle]) -> Option<Program> {
    let program = program(file, text)?;
    assert_prints(&program, "", "");
    assert_obstacles(&program, site, expected);
    Some(program)
}

#[test]
fn narrowing_of_a_constant_and_the_exams_cpp14() {
    let text = "struct Best { int far; };\nint main(int, char **words) { Best some = {words - words};\n\
                Best none = {1e9}; return some.far && none.far; }\n\
                template <auto N> int newer();";
    let narrowing = obstacle(Narrowing, 3, "");
    let expected = [narrowing.clone(), obstacle(ExamTooNew, 4, "C++17")];
    if let Some(program) = check("a.cpp", text, Site::Exam, &expected) {
        assert_obstacles(&program, Site::Boj, &[narrowing]);
    }
}

#[test]
fn c_with_void_main_and_a_bool_without_its_header() {
    let text = "#include <stdio.h>\nvoid main() {\nbool done = true; if (getchar() < 0 && done) return;\n}";
    let expected = [
        obstacle(VoidMain, 2, ""),
        obstacle(MissingInclude, 3, "bool"),
    ];
    check("a.c", text, Site::Boj, &expected);
}

/// Needs a JDK 16 or later.
#[test]
#[ignore = "slow"]
fn java_that_is_newer_than_the_judges_and_has_another_main() {
    let text = "class Main {\nrecord Cell(int row) {}\nstatic void main() {} }";
    let expected = [obstacle(TooNew, 2, "Java 16"), obstacle(JavaMain, 3, "")];
    check("a.java", text, Site::Boj, &expected);
}

#[test]
#[ignore = "slow"]
fn the_exam_wants_solution_and_a_newer_library_needs_its_release() {
    let text = "class Solution {\nstatic public void main(String a[]) { java.util.List.of(1); } }";
    let newer = obstacle(NewerStandard, 2, "Java 11");
    if let Some(program) = check(
        "a.java",
        text,
        Site::Exam,
        &[obstacle(ExamTooNew, 2, "Java 11")],
    ) {
        let name = obstacle(ClassName, 1, "Solution");
        assert_eq!(program.obstacles(Site::Boj), [name, newer]);
    }
}

#[test]
fn the_exam_has_an_old_python_and_refuses_some_names() {
    let text = "# import sys\nimport math, os.path\nfrom sys import stdin\nopened = list = [0]\nif opened: list[0] = 'eval()'\n\
                def unused(): return open(0), math.comb(2, 1)\nfrom functools import lru_cache";
    let expected = [
        obstacle(ExamRefuses, 2, "os"),
        obstacle(ExamRefuses, 3, "sys"),
        obstacle(ExamRefuses, 6, "open"),
        obstacle(ExamTooNew, 6, "Python 3.8"),
    ];
    if let Some(program) = check("a.py", text, Site::Exam, &expected) {
        assert_eq!(program.obstacles(Site::Boj), []);
    }
}

#[test]
fn javascript_that_is_newer_than_the_judges() {
    let text = "const own = { findLast(x) {} }; own.findLast(1); // [].toSorted()\nimport 'fs';\n\
                if (!own) [].toSorted();";
    let expected = [obstacle(EsModule, 2, ""), obstacle(TooNew, 3, "Node.js 20")];
    check("a.js", text, Site::Boj, &expected);
}

#[test]
fn an_invisible_character_is_named() {
    for (file, text, character) in [
        (
            "a.cpp",
            "// \u{a0}\nint a\u{200b};\nint main() { return a; }",
            "U+200B ZERO WIDTH SPACE",
        ),
        ("a.c", "\nint a\u{a0}= 1;", "U+00A0 NO-BREAK SPACE"),
        (
            "a.py",
            "'\u{a0}'\na = 1\u{3000}",
            "U+3000 IDEOGRAPHIC SPACE",
        ),
        ("a.js", "let\u{a0}b;\nlet a\u{2060};", "U+2060"),
    ] {
        // Clang takes a no-break space for a space.
        if file == "a.c" && is_clang() {
            continue;
        }
        if let Some(error) = refusal(file, text) {
            let cause = error.cause.as_ref().unwrap_or_else(|| panic!("{error:?}"));
            let values = [("character", character), ("line", "2"), ("column", "6")];
            assert_eq!(cause.id, runner::CauseId::InvisibleCharacter);
            assert_eq!(
                cause.values,
                values.map(|(name, value)| (name, value.into()))
            );
        }
    }
    if let Some(error) = refusal("a.py", "a = '\u{a0}' b") {
        assert_eq!(error.cause, None);
    }
}

#[test]
fn a_source_without_main_is_told_so() {
    for (file, text) in [
        ("a.c", "int mian(void) { return 0; }"),
        ("a.java", "class Main { /* void main() {} */ }"),
        ("a.rs", "// fn main() {}"),
    ] {
        if let Some(error) = refusal(file, text) {
            assert_eq!(
                error.cause.map(|cause| cause.id),
                Some(runner::CauseId::NoMain),
                "{file}"
            );
            assert_eq!((error.first, error.output), (None, String::new()));
        }
    }
}
