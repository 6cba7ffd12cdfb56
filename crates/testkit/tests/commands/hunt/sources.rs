//! Files as learners really have them, in each language.

use testkit::{has_tool, learners::PYTHON};

use super::{hunt, right};

/// `// 상어` in CP949.
const KOREAN_COMMENT: &[u8] = b"// \xbb\xf3\xbe\xee\r\n";

#[test]
fn cpp_from_visual_studio_is_accepted_with_notes() {
    if has_tool("g++") {
        let source = (right("cpp").replace("scanf(", "scanf_s(")).replace(
            "int main() {",
            "int main() {\nfreopen(\"입력.txt\", \"r\", stdin);",
        );
        let hunt = hunt("아기 상어.cpp", source, &[]);
        assert!(
            hunt.verdict == "AC" && hunt.remarks("scanf_s") && hunt.remarks("입력.txt"),
            "{hunt:?}"
        );
    }
}

#[test]
fn java_from_eclipse_is_accepted_with_notes() {
    if has_tool("javac") {
        let opening =
            "throws Exception { System.setIn(new java.io.FileInputStream(\"src/input.txt\"));";
        let source = (right("java").replace("Main", "BOJ_16236"))
            .replace("(String[] args) {", &format!("(String[] args) {opening}"));
        let hunt = hunt(
            "BOJ_16236.java",
            [KOREAN_COMMENT, b"package algo.bfs;\r\n", source.as_bytes()].concat(),
            &[],
        );
        assert_eq!(hunt.verdict, "AC", "{hunt:?}");
        assert!(
            ["package", "BOJ_16236", "input.txt"]
                .iter()
                .all(|words| hunt.remarks(words)),
            "{hunt:?}"
        );
    }
}

#[test]
fn python_that_opens_a_file_is_accepted_with_a_note() {
    if has_tool(PYTHON) {
        let source = right("py").replace(
            "import sys\n",
            "import sys\nsys.stdin = open('input.txt')\n",
        );
        let hunt = hunt(
            "a.py",
            source.replace("print(answer)", r"print('', answer, end=' \r\n\n')"),
            &[],
        );
        assert!(
            hunt.verdict == "AC" && hunt.remarks("a.py:2: ") && hunt.remarks("starts with a space"),
            "{hunt:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_other_languages_are_built_and_run() {
    for (tool, file, source) in [
        (
            "gcc",
            "a.c",
            "#include <stdio.h>\nint main(void) { puts(\"77\"); }",
        ),
        ("rustc", "a.rs", "fn main() { println!(\"77\"); }"),
        ("node", "a.js", "console.log(77);"),
    ] {
        if has_tool(tool) {
            let hunt = hunt(file, [KOREAN_COMMENT, source.as_bytes()].concat(), &[]);
            assert!(
                hunt.mistakes.is_empty() && hunt.remarks("always prints 77"),
                "{hunt:?}"
            );
            assert_eq!(hunt.counterexample.unwrap().actual, "77");
        }
    }
}

#[test]
fn a_compile_error_has_the_compilers_words() {
    if has_tool("g++") {
        let hunt = hunt("mine.cpp", "\nint main() { return undeclared; }", &[]);
        assert!(
            hunt.verdict == "CE" && hunt.remarks("mine.cpp:2") && hunt.remarks("undeclared"),
            "{hunt:?}"
        );
        assert_eq!(
            (hunt.runs, hunt.first_failure_run, hunt.counterexample),
            (0, None, None)
        );
    }
}

#[test]
fn a_report_holds_no_steering_character_and_no_other_path() {
    if has_tool(PYTHON) {
        let source = "import json\nprint('\\x9b2J \\u202e')\njson.loads('\\x1b')  # \u{202e}";
        let (folder, binary) = super::folder_with("a.py", source);
        for format in ["text", "json", "html"] {
            let report = binary.run(&["hunt", "a.py", "--format", format]).out;
            let hidden = [
                "\u{9b}",
                "\u{202e}",
                "&#155;",
                "&#8238;",
                "/lib/",
                "/tmp/",
                &folder.path().to_string_lossy(),
            ];
            assert!(report.contains("JSONDecodeError"), "{report}");
            assert_eq!(hidden.iter().find(|it| report.contains(**it)), None);
        }
    }
}

#[test]
fn habits_from_elsewhere_each_get_their_hint() {
    if has_tool("g++") {
        for (line, habit, hint) in [
            (
                "    while (eat()) {}",
                "while (eat()) printf(\"ate at %d %d\\n\", y, x);",
                "debug prints",
            ),
            (
                "    scanf(\"%d\", &n);",
                "int t; scanf(\"%d %d\", &t, &n);",
                "`#t` before each answer is missing",
            ),
        ] {
            let hunt = hunt("a.cpp", right("cpp").replace(line, habit), &[]);
            assert!(
                hunt.verdict != "AC" && hunt.mistakes.is_empty() && hunt.remarks(hint),
                "{hunt:?}"
            );
        }
    }
}
