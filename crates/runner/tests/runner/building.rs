//! What the learner's IDE builds, we build; and what nobody builds is refused at its line.

use runner::Error;

use super::*;

#[test]
fn cpp_from_visual_studio() {
    let text = r#"#include <cstdio>
#include <conio.h>
#include "my debug.h"
struct Sum { int Sum::of(int a, int b) { return a + b; } };
void main() {
    char sign, word[9], copy[9];
    __int64 unused;
    int a, b;
    scanf_s("%s%c%d", word, 9, &sign, 1, &b);
    strcpy_s(copy, word);
    sscanf_s(copy, "%d", &a);
    sprintf_s(word, "%d", Sum().of(a, b));
    if (a < INT_MAX) puts(word);
    _getch();
    return;
}"#;
    if let Some(program) = program("아기 상어.cpp", text) {
        assert_adds(&program);
        let obstacles = program.obstacles(Site::Boj);
        let mut lines: Vec<_> = obstacles.iter().filter_map(|each| each.line).collect();
        // These depend on the compiler.
        lines.retain(|line| ![4, 7, 13].contains(line));
        assert_eq!(
            obstacles.iter().any(|it| it.line == Some(4)),
            is_gcc(&program)
        );
        assert_eq!(lines, [2, 3, 5, 9, 10, 11, 12], "{obstacles:#?}");
        assert!(obstacles.contains(&obstacle(VisualCFunction, 9, "scanf_s")));
    }
}

#[test]
fn a_global_with_a_librarys_name_is_renamed_and_methods_are_not() {
    let text = "#include <algorithm>\n#include <cmath>\n#include <cstdio>\n#include <set>\nusing namespace std;\n\
                int y1, count; struct P { int y1; } p;\n\
                int main() { scanf(\"%d %d\", &y1, &p.y1); count = set<int>().count(1); printf(\"%d\", y1 + p.y1 + count); }";
    if let Some(program) = program("a.cpp", text) {
        assert_adds(&program);
        let clashes = [
            obstacle(NameClash, 6, "y1"),
            obstacle(NameClash, 7, "count"),
        ];
        assert_obstacles(&program, Site::Boj, &clashes);
    }
}

#[test]
#[ignore = "slow"]
fn other_standards_are_built() {
    for (file, text) in [
        (
            "a.c",
            "main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", abs(a + b)); return 0; }",
        ),
        (
            "a.cpp",
            "#include <cstdio>\ntemplate <class T> concept Any = true;\nint add(Any auto a, int b) { return a + b; }\n\
             int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }",
        ),
    ] {
        if let Some(program) = program(file, text) {
            assert_adds(&program);
            assert_eq!(program.obstacles(Site::Boj), []);
        }
    }
}

#[test]
fn cpp14_from_dev_cpp() {
    let text = "#include <cstdio>\n#include \"stdafx.h\"\n#include <cstddef>\nusing namespace std; int byte;\n\
                int main() { int b; scanf(\"%d %d\", &byte, &b); printf(\"%d\", byte + b);\nsystem(\"pause\"); }";
    if let Some(program) = program("a.cpp", text) {
        assert_adds(&program);
        let (header, pause) = (
            obstacle(MissingHeader, 2, "stdafx.h"),
            obstacle(Pause, 6, ""),
        );
        assert_obstacles(
            &program,
            Site::Boj,
            &[header, obstacle(OlderStandard, 5, "C++14"), pause],
        );
    }
}

#[test]
fn an_unused_import_is_left_out() {
    for (file, text, found) in [
        (
            "a.py",
            "from math import no_such_name\nprint(sum(map(int, input().split())))",
            obstacle(MisspeltImport, 1, "no_such_name"),
        ),
        (
            "a.js",
            "const { x } = require('absent');\nconst [a, b] = `${require('fs').readFileSync(0)}`.split(' '); console.log(+a + +b);",
            obstacle(MissingModule, 1, "absent"),
        ),
    ] {
        if let Some(program) = program(file, text) {
            assert_adds(&program);
            assert_eq!(program.obstacles(Site::Boj), [found]);
        }
    }
}

/// Our hook takes the program's own class for the library's, and our copy has a shorter path.
#[test]
fn what_fails_only_with_our_changes_is_no_compile_error() {
    let text = "class Main { static class FileReader { FileReader(int a) {} }\n\
                public static void main(String[] a) { new FileReader(1); System.out.print(7); } }";
    if let Some(program) = program("Main.java", text) {
        assert_prints(&program, "", "7");
    }
    let folder = folder_with(&[(
        "a.c",
        "int fits[sizeof \"res/out.txt\" == 12 ? 1 : -1];\nint main(void) {}",
    )]);
    if can_build("a.c") {
        let built = Program::build(&folder.path().join("a.c"));
        assert!(matches!(built, Err(Error::CopyDoesNotBuild)));
    }
}

#[test]
fn workers_that_are_spawned_run() {
    let text = "import multiprocessing\ndef double(n): return 2 * n\nif __name__ == '__main__':\n    \
                with multiprocessing.get_context('spawn').Pool(1) as pool: print(pool.apply(double, [35]))";
    if let Some(program) = program("a.py", text) {
        assert_prints(&program, "", "70");
    }
}

#[test]
fn a_source_in_cp949_is_read() {
    let folder = folder_with(&[]);
    let source = folder.path().join("a.py");
    fs::write(&source, b"# coding: cp949\r\nprint('\xbb\xf3\xbe\xee')\r\n").unwrap();
    if can_build("a.py") {
        assert_prints(&ready(&source), "", "상어");
    }
}

#[test]
#[ignore = "slow"]
fn every_compiler_leads_with_the_users_line() {
    check_third_line(&[
        (
            "mine.cpp",
            "#include <cstdio>\nint main() { freopen(\"a\", \"r\", stdin);\nfopen(absent, \"r\"); }",
            "absent",
        ),
        (
            "mine.cpp",
            "#include <algorithm>\nstruct P {} p[2];\nint main() { std::sort(p, p + 2); }",
            "P",
        ),
        ("mine.cpp", "int a;\n\nvoid a() {}", "different kind"),
        ("mine.cpp", "\n\n#include <iostrem>", "iostrem"),
        (
            "Mine.java",
            "public class Mine {\npublic static void main(String[] a) {\nnew java.util.Scanner(absent); } }",
            "absent",
        ),
        ("mine.js", "let x;\n\nlet x;", "SyntaxError"),
        (
            "mine.rs",
            "fn main() {\n\nstd::fs::File::open(absent); }",
            "absent",
        ),
    ]);
}

#[test]
fn a_compile_error_leads_with_the_users_line() {
    check_third_line(&[
        (
            "mine.c",
            "#include <stdio.h>\nint main(void) {\nreturn undeclared; }",
            "undeclared",
        ),
        ("mine.py", "x = 1\n\nif x print(x)", "SyntaxError"),
    ]);
}

/// Each row is a file, its text, and a part of the error on its last line.
fn check_third_line(rows: &[(&str, &str, &str)]) {
    for &(file, text, words) in rows {
        if let Some(error) = refusal(file, text) {
            let first = error.first.as_ref().unwrap_or_else(|| panic!("{error:#?}"));
            assert_eq!(
                (first.line, first.code.as_str()),
                (3, text.lines().last().unwrap()),
                "{error:#?}"
            );
            assert!(
                first.text.contains(words) && error.output.contains(file),
                "{error:#?}"
            );
            for noise in ["hunt-", "coach", "/include/"] {
                assert!(!error.output.contains(noise), "{error:#?}");
            }
            assert!(error.obstacles.iter().all(|each| each.id == ClassName));
        }
    }
}

#[test]
fn a_source_that_cannot_be_read_is_no_compile_error() {
    let folder = folder_with(&[("a.txt", ""), ("huge.py", &"#".repeat(5 << 20))]);
    let error = |file| Program::build(&folder.path().join(file)).err().unwrap();
    assert!(matches!(error("absent.py"), Error::NoSuchFile));
    assert!(matches!(error("a.txt"), Error::UnknownLanguage));
    assert!(matches!(error("huge.py"), Error::SourceTooLarge { .. }));
    assert!(matches!(
        error(""),
        Error::Unreadable(_) | Error::NoSuchFile
    ));
}
