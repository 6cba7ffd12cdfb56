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
        // Some compilers know `__int64`, and some include `limits.h` unasked.
        lines.retain(|line| ![7, 13].contains(line));
        assert_eq!(lines, [2, 3, 4, 5, 9, 10, 11, 12], "{obstacles:#?}");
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
        assert_eq!(program.obstacles(Site::Boj), clashes);
    }
}

#[test]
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
fn java_from_eclipse() {
    let main = "package algo.bfs;\r\nimport java.util.*; import algo.bfs.상어_16236.Fish;\r\nimport other.problem.Node;\r\n\
                public class 상어_16236 { static class Fish {} Fish fish; public static void main(String[] args) {\r\n\
                Scanner in = new Scanner(System.in); System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }";
    let adder =
        "package algo.bfs; public class Adder { static int add(int a, int b) { return a + b; } }";
    let folder = folder_with(&[
        ("상어_16236.java", main),
        ("Adder.java", adder),
        ("Broken.java", "}"),
    ]);
    if can_build("a.java") {
        let program = ready(&folder.path().join("상어_16236.java"));
        assert_adds(&program);
        assert_eq!(
            program.obstacles(Site::Boj),
            [
                obstacle(Package, 1, ""),
                obstacle(MissingModule, 3, "other.problem.Node"),
                obstacle(ClassName, 4, "상어_16236"),
                obstacle(OtherSourceFile, 5, "Adder.java"),
            ]
        );
    }
}

#[test]
fn a_file_beside_the_source_is_used_and_noted() {
    let folder = folder_with(&[
        (
            "a.py",
            "from adder import add\nimport queue\nprint(add(*map(int, input().split())), *queue.Queue().queue)",
        ),
        ("adder.py", "def add(a, b): return a + b"),
        ("queue.py", "raise SystemExit(9)"),
        (
            "a.js",
            "const add = require('./adder.js');\nconsole.log(add(...require('fs').readFileSync(0, 'utf8').split(' ')));",
        ),
        ("adder.js", "module.exports = (a, b) => +a + +b;"),
        (
            "a.c",
            "#include \"adder.h\"\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }",
        ),
        ("adder.h", "#include <stdio.h>"),
    ]);
    for (file, other) in [
        ("a.py", "adder.py"),
        ("a.js", "adder.js"),
        ("a.c", "adder.h"),
    ] {
        if can_build(file) {
            let program = ready(&folder.path().join(file));
            assert_adds(&program);
            assert_eq!(
                program.obstacles(Site::Boj),
                [obstacle(OtherSourceFile, 1, other)]
            );
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
}

#[test]
fn an_unused_import_is_left_out() {
    for (file, text, name) in [
        (
            "a.py",
            "from asyncio.windows_events import NULL\nprint(sum(map(int, input().split())))",
            "asyncio.windows_events",
        ),
        (
            "a.py",
            "from math import no_such_name\nprint(sum(map(int, input().split())))",
            "math",
        ),
        (
            "a.js",
            "const { x } = require('absent');\nconst [a, b] = `${require('fs').readFileSync(0)}`.split(' '); console.log(+a + +b);",
            "absent",
        ),
    ] {
        if let Some(program) = program(file, text) {
            assert_adds(&program);
            assert_eq!(
                program.obstacles(Site::Boj),
                [obstacle(MissingModule, 1, name)]
            );
        }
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
fn a_compile_error_leads_with_the_users_line() {
    for (file, text, words) in [
        (
            "mine.c",
            "#include <stdio.h>\nint main(void) {\nreturn undeclared; }",
            "undeclared",
        ),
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
        ("mine.py", "x = 1\n\nif x print(x)", "SyntaxError"),
        ("mine.js", "let x;\n\nlet x;", "SyntaxError"),
        (
            "mine.rs",
            "fn main() {\n\nstd::fs::File::open(absent); }",
            "absent",
        ),
    ] {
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
