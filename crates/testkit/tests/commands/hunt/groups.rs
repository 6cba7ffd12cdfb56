//! A study group's folder.

mod choosing;

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;
use testkit::{Binary, has_tool, learners::PYTHON};

use super::{folder_with, right, with_bugs};

/// One case, which a program that eats a fish of its own size gets wrong.
const ONE_CASE: [&str; 2] = ["--input", "case.in"];

/// A folder that holds [`ONE_CASE`], and the `files` in its folder `group`.
fn group(files: &[(&str, &str)]) -> (TempDir, Binary) {
    let (folder, binary) = folder_with("case.in", "2\n9 2\n0 0\n");
    for (file, source) in files {
        let path = folder.path().join("group").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    (folder, binary)
}

/// The exit code, and for each file below `group` its verdict, or else why it has none.
fn results(binary: &Binary, paths: &[&str]) -> (i32, BTreeMap<String, String>) {
    let run = binary.run(&[&["hunt", "--format", "json"], &ONE_CASE[..], paths].concat());
    let result = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let file = row["source"].as_str().unwrap().replace('\\', "/");
        let result = row["verdict"].as_str().or(row["notes"][0].as_str());
        (file.replacen("group/", "", 1), result.unwrap().into())
    };
    (run.code.unwrap(), run.out.lines().map(result).collect())
}

/// Hunts a folder of `files`, each with its source and some words of its result. Gives the exit code.
fn check(files: &[(&str, &str, &str)]) -> i32 {
    let sources = Vec::from_iter(files.iter().map(|&(file, source, _)| (file, source)));
    let (_folder, binary) = group(&sources);
    let (code, results) = results(&binary, &["group"]);
    assert_eq!(results.len(), files.len(), "{results:#?}");
    for (file, _, words) in files {
        assert!(results[*file].contains(words), "{file}: {results:#?}");
    }
    code
}

#[test]
fn where_names_tell_nothing_every_member_gets_a_verdict() {
    if has_tool(PYTHON) {
        let idle_import = format!("from dis import dis\n{}", right("py"));
        let code = check(&[
            ("kim/main.py", &right("py"), "AC"),
            ("lee/main.py", &with_bugs(&["eats-equal"]), "WA"),
            ("park/main.py", "input()", "WA"),
            ("choi/main.py", "1 / 0", "RE"),
            (
                "jung/main.py",
                "import shutil\ndef f(:\nshutil.copy()",
                "CE",
            ),
            ("kang/main.py", &idle_import, "AC"),
            ("stub.py", "print(7)", "WA"),
        ]);
        assert_eq!(code, 1);
    }
}

#[test]
fn where_names_tell_a_file_without_one_must_show_that_it_is_an_attempt() {
    if has_tool(PYTHON) {
        let broken = "print(input())";
        check(&[
            ("1020 아기 상어/main.py", "def f(:", "CE"),
            ("16236/Main_2178.py", broken, "may mean another problem"),
            ("cites.py", "# boj.kr/problem/16236\nprint(7)", "WA"),
            ("연구소.py", broken, "this file does not"),
            ("kim/try.py", &right("py"), "AC"),
            ("kim/연구소.py", broken, "may mean another problem"),
            ("lee/try.py", broken, "WA"),
        ]);
        check(&[
            ("kim/16236.py", "print(0)", "AC"),
            ("lee/main.py", broken, "WA"),
            ("lee/연구소.py", broken, "this file does not"),
        ]);
    }
}

#[test]
fn the_table_says_which_mistakes_are_shared_and_counts_what_was_not_run() {
    if has_tool(PYTHON) {
        let wrong = with_bugs(&["eats-equal"]);
        let script = "import subprocess\nsubprocess.run(input())";
        let (_folder, binary) = group(&[
            ("a/16236.py", &wrong),
            ("b/16236.py", &wrong),
            ("test_16236.py", script),
        ]);
        let run = binary.run(&["hunt", "group", "--cases", "0"]);
        let lines = Vec::from_iter(run.out.lines().map(str::trim));
        assert_eq!(
            lines[0], "2 programs share a mistake: Eats an equal fish",
            "{run}"
        );
        assert_eq!(lines[4], "Mistake: Eats an equal fish", "{run}");
        assert!(
            lines
                .iter()
                .any(|it| it.starts_with("To judge it: baby-shark hunt")),
            "{run}"
        );
        assert_eq!(
            lines.last(),
            Some(&"0 of 3 accepted. 1 not judged."),
            "{run}"
        );
    }
}

#[test]
fn a_file_on_the_command_line_is_always_judged_and_the_exit_code_is_the_highest() {
    if has_tool(PYTHON) {
        let (_folder, binary) = group(&[
            ("1012.py", "print(0)"),
            ("notes.md", ""),
            ("._main.py", ""),
            ("venv/lib.py", ""),
        ]);
        let (code, found) = results(&binary, &["group", "group/1012.py"]);
        assert_eq!((code, found.len(), &*found["1012.py"]), (0, 1, "AC"));
        let (code, found) = results(&binary, &["group/notes.md", "group"]);
        assert_eq!((code, found.len()), (2, 2));
    }
}

#[test]
fn the_text_ends_in_the_verdicts_and_keeps_names_whole() {
    if has_tool(PYTHON) {
        let long =
            "2024년 상반기 삼성 기출 문제 스터디 열두 번째 모임 김 아무개의 아기 상어 풀이.py";
        let others = Vec::from_iter((3000..3030).map(|number| format!("{number}.py")));
        let mut files = Vec::from_iter(others.iter().map(|file| (file.as_str(), "")));
        files.extend([
            (long, "print(0)"),
            (
                "16236.py",
                "import sys\nsys.stdin = open('in.txt')\ninput()\nprint(0)",
            ),
            ("16236_b.py", "def f(:"),
        ]);
        let (_folder, binary) = group(&files);
        let run = binary.run(&[&["hunt", "group"], &ONE_CASE[..]].concat());
        let (above, table) = run.out.split_once("Verdict").unwrap();
        assert!(others.iter().all(|file| above.contains(file)), "{run}");
        let marked = table.lines().find(|line| line.starts_with("AC* "));
        assert!(marked.unwrap().ends_with("16236.py"), "{run}");
        for words in [
            long,
            "Line 2: The program opens",
            "Line 1: ",
            "1 of 3 accepted",
            "30 files",
        ] {
            assert!(table.contains(words), "no `{words}`:\n{run}");
        }
    }
}

#[test]
fn what_cannot_be_done_is_refused_before_any_hunt() {
    let (folder, binary) = group(&[("a.py", "")]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    binary
        .run(&["hunt", "empty"])
        .refused("no program for this problem");
    binary
        .run(&["hunt", "group", "--save", "case.txt"])
        .refused("one program");
    binary
        .run(&["hunt", "group", "--out", "case.in"])
        .refused("already exists");
}

/// Every file below `folder`, with its bytes.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(contents(&path));
        } else {
            files.insert(path.display().to_string(), fs::read(&path).unwrap());
        }
    }
    files
}

#[test]
fn housekeeping_scripts_are_not_run_even_in_a_folder_that_is_named_after_the_problem() {
    let (folder, binary) = group(&[("README.md", "Our study group"), ("16236/old/a.txt", "")]);
    let root = folder.path().join("group");
    // A path that is put together at run time is not redirected, as one in a literal would be.
    let parts = Vec::from_iter(root.iter().map(|part| part.to_str().unwrap()));
    let config = format!("import os\nROOT = os.path.join(*{parts:?})");
    let make_readme = "from config import ROOT\nopen(ROOT + '/README.md', 'w').write(input())";
    let helper =
        "import shutil\nfrom config import ROOT\ndef go(): shutil.rmtree(ROOT + '/16236/old')";
    let cpp = "#include <bits/stdc++.h>\nint main() { getchar(); system(\"rm -r old\"); }";
    for (file, source) in [
        ("config.py", &*config),
        ("make_readme.py", make_readme),
        ("helper.py", helper),
        (
            "tidy.py",
            "# For BOJ 16236\nimport helper\ninput()\nhelper.go()",
        ),
        ("clean.cpp", cpp),
        ("gen_16236.py", "import helper\nhelper.go()"),
    ] {
        fs::write(root.join("16236").join(file), source).unwrap();
    }
    let before = contents(folder.path());
    let (code, results) = results(&binary, &["group"]);
    assert_eq!((code, contents(folder.path())), (2, before));
    for (file, name) in [
        ("16236/make_readme.py", "`open`"),
        ("16236/tidy.py", "`shutil`"),
        ("16236/gen_16236.py", "`shutil`"),
        ("16236/clean.cpp", "`system`"),
    ] {
        assert!(results[file].contains(name), "{results:#?}");
    }
}
