//! A study group's folder.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use testkit::{
    Binary, has_tool,
    learners::{Learner, PYTHON},
};

use super::{folder_with, right};

/// A right program, a wrong one, one that does not compile, and files that are nobody's program.
fn group() -> (TempDir, Binary) {
    let (folder, binary) = folder_with("notes.md", "");
    let wrong = Learner::new("baby-shark", "py")
        .source(&["eats-equal"])
        .unwrap();
    let opens_a_file =
        right("py").replace("import sys\n", "import sys\nsys.stdin = open('in.txt')\n");
    for (file, source) in [
        ("group/a/main.py", &*opens_a_file),
        ("group/b/week 1/main.py", &wrong),
        ("group/c/main.py", "def broken(:\ninput()"),
        ("group/c/._main.py", ""),
        ("group/c/venv/lib.py", ""),
    ] {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    (folder, binary)
}

#[test]
fn each_program_gets_a_row_and_the_exit_code_is_the_highest() {
    if has_tool(PYTHON) {
        let (_folder, binary) = group();
        let run = binary.run(&[
            "hunt", "notes.md", "group", "--cases", "0", "--format", "json",
        ]);
        let rows = run.out.lines().map(|line| {
            let row: Value = serde_json::from_str(line).unwrap();
            json!([
                row["source"].as_str().unwrap().replace('\\', "/"),
                row["verdict"]
            ])
        });
        let expected = [
            json!(["notes.md", null]),
            json!(["group/a/main.py", "AC"]),
            json!(["group/b/week 1/main.py", "WA"]),
            json!(["group/c/main.py", "CE"]),
        ];
        assert_eq!((run.code, Vec::from_iter(rows)), (Some(2), expected.into()));

        let table = binary.run(&["hunt", "group", "--cases", "0"]);
        assert_eq!(table.code, Some(1));
        for words in ["line 2", "Eats an equal fish", "line 1", "1 of 3 accepted"] {
            assert!(table.out.contains(words), "no `{words}`:\n{table}");
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused_before_any_hunt() {
    let (folder, binary) = group();
    fs::create_dir(folder.path().join("empty")).unwrap();
    binary.run(&["hunt", "empty"]).refused("holds no programs");
    binary
        .run(&["hunt", "group", "--save", "case.txt"])
        .refused("one program");
    binary
        .run(&["hunt", "group", "--out", "notes.md"])
        .refused("already exists");
}

/// Each file that must not run would leave a file behind, or fail.
#[test]
fn a_repository_has_only_this_problems_programs_run() {
    if has_tool(PYTHON) {
        let (folder, binary) = folder_with("precious.txt", "");
        let precious = folder.path().join("precious.txt");
        let removal = format!("import os\nos.remove({precious:?})\n");
        for (file, source) in [
            ("repo/1260/main.py", format!("{removal}input()")),
            ("repo/alice/main.py", right("py")),
            ("repo/bob/BOJ_16236.kt", "fun main() {}".into()),
            ("repo/bob/Pair.java", "class Pair {}".into()),
            ("repo/bob/b.py", "# BOJ 7576\ninput()".into()),
            ("repo/bob/스타트 택시.py", "input()".into()),
            ("repo/build/main.py", "input()".into()),
            ("repo/tidy.py", removal.clone()),
            ("repo/tidy_after_asking.py", format!("input()\n{removal}")),
        ] {
            let path = folder.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, source).unwrap();
        }
        let run = binary.run(&["hunt", "repo", "--cases", "0", "--format", "json"]);
        let expected = [
            ("main.py", "no proof"),
            ("BOJ_16236.kt", "-- COMMAND"),
            ("Pair.java", "no `main`"),
            ("tidy.py", "reads no input"),
            ("tidy_after_asking.py", "removes or moves files"),
        ];
        assert_eq!(run.out.lines().count(), expected.len(), "{run}");
        for (row, (file, note)) in run.out.lines().zip(expected) {
            assert!(row.contains(file) && row.contains(note), "{row}");
            assert_eq!(row.contains(r#""verdict":null"#), file != "main.py");
        }
        assert!(
            run.err.contains("Skipped 3 files") && precious.exists(),
            "{run}"
        );
    }
}
