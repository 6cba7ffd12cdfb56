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
fn a_program_without_a_name_is_judged_if_it_behaves_like_an_attempt() {
    if has_tool(PYTHON) {
        // It swims straight to the one fish, which is enough for the simplest cases.
        let swim = "n = int(input())\nsea = sum((input().split() for _ in range(n)), [])\n\
            (a, b), (c, d) = (divmod(sea.index(x), n) for x in '91')\nway = abs(a - c) + abs(b - d)\n";
        let debugs = format!("{swim}print(a, b, c, d)\nprint(way)");
        let for_the_exam = format!("input()\n{swim}print('#1', way)");
        let code = check(&[
            ("a.py", &right("py"), "AC"),
            ("b.py", &with_bugs(&["eats-equal"]), "WA"),
            ("debugs.py", &debugs, "RE"),
            ("exam.py", &for_the_exam, "RE"),
            ("zero.py", "input()\nprint(0)", "simplest cases"),
            ("four.py", "input()\nprint(4)", "simplest cases"),
            ("연구소.py", "n, m = input().split()", "simplest cases"),
            ("broken.py", "input()\ndef f(:", "does not compile"),
            ("1020 아기 상어/main.py", "input()\ndef f(:", "CE"),
            ("16236/Main_2178.py", "input()\nprint(0)", "simplest cases"),
            (
                "cites.py",
                "# boj.kr/problem/16236\ninput()\nprint(7)",
                "WA",
            ),
            ("1105_아기상어.py", "print(7)", "WA"),
            ("c/baby_shark.py", "SIZE = 2", "simplest cases"),
            ("c/main.py", "import baby_shark", "reads no input"),
        ]);
        assert_eq!(code, 1);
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
            "submit: line 2",
            "line 1: ",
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
    binary.run(&["hunt", "empty"]).refused("holds no programs");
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
    ] {
        fs::write(root.join("16236").join(file), source).unwrap();
    }
    let before = contents(folder.path());
    let (code, results) = results(&binary, &["group"]);
    assert_eq!((code, contents(folder.path())), (2, before));
    for (file, name) in [
        ("16236/make_readme.py", "`open`"),
        ("16236/tidy.py", "`shutil`"),
        ("16236/clean.cpp", "`system`"),
    ] {
        assert!(results[file].contains(name), "{results:#?}");
    }
}
