//! Which files of a folder would be run. No tool can be found here, so none really is.

use std::collections::BTreeMap;

use super::{group, results};

/// What is said of a file that would be run: its compiler or its interpreter is missing.
const WOULD_RUN: &str = "no-such-tool";

fn without_tools(files: &[(&str, &str)]) -> BTreeMap<String, String> {
    let (_folder, mut binary) = group(files);
    for variable in ["CC", "CXX", "JAVAC", "PYTHON", "RUSTC", "NODE"] {
        binary = binary.with_variable(variable, "no-such-tool");
    }
    results(&binary, &["group"]).1
}

#[test]
fn a_name_tells_its_problem() {
    let nfd = |name: &str| name.replace("택시", "\u{1110}\u{1162}\u{11a8}\u{1109}\u{1175}");
    let (taxi, shark) = (
        nfd("스타트택시"),
        "아기\u{1109}\u{1161}\u{11bc}\u{110b}\u{1165}",
    );

    let ours = [
        "BOJ_16236",
        "16236. 아기\u{2005}상어",
        "2024_BabyShark",
        "fighting-robot",
        "1105_아기상어",
        "16234_아기 상어",
        "아기 상어 2회차",
        "아기상어2차",
        "아기 상어 (2)",
        "아기상어 20241105",
        "16236_아기상어2",
        "아기상어 2일차",
        shark,
    ];
    let others = [
        "1260",
        "Main_17144_kim",
        "17086_아기상어",
        "아기 상어 2",
        "boj1012",
        "구슬 탈출",
        "19238/main",
        "1260/main",
        "16236/스타트 택시",
        &taxi,
    ];
    let unsure = [
        "Main",
        "study2024",
        "week_1105",
        "1105/main",
        "2403/kim",
        "0412",
        "20240412",
        "아기상어_2",
        "아기상어2_차민수",
        "kim9712/shark",
        "kim_9712/main",
        "2014a02b/main",
        "16236/main",
        "아기상어, 스타트택시/kim",
        "아기상어/12345",
    ];
    // The folder holds nothing else, so only its own name can keep a file from being run.
    for (names, words) in [
        (&ours[..], WOULD_RUN),
        (&others, "another problem"),
        (&unsure, WOULD_RUN),
    ] {
        for name in names {
            let results = without_tools(&[(&format!("{name}.py"), "print(input())")]);
            assert!(results.values().all(|it| it.contains(words)), "{results:?}");
        }
    }
    // Among other problems, names tell, unless they say nothing.
    let results = without_tools(
        &["2178.py", "7576.py", "1260.py", "연구소.py", "main.py"].map(|it| (it, "")),
    );
    assert!(
        results["연구소.py"].contains("this file does not")
            && results["main.py"].contains(WOULD_RUN)
    );
    // Beside a file that gives our problem, names tell.
    for name in ours {
        let results = without_tools(&[(&format!("{name}.py"), ""), ("연구소.py", "")]);
        assert!(
            results["연구소.py"].contains("this file does not"),
            "{results:?}"
        );
    }
}

#[test]
fn what_is_no_program_of_ours_is_told_apart() {
    let results = without_tools(&[
        ("a.py", "# BOJ 7576\ninput()"),
        ("b.py", "print(1)"),
        (
            "Main.java",
            "class Main { Pair p; void main() { System.out.print(System.in); } }",
        ),
        ("Pair.java", "class Pair {}"),
        ("__init__.py", ""),
        ("main.kt", ""),
    ]);
    for (file, words) in [
        ("a.py", "another problem"),
        ("b.py", WOULD_RUN),
        ("Main.java", WOULD_RUN),
        ("Pair.java", "a part of another"),
        ("__init__.py", "a part of another"),
        ("main.kt", "-- COMMAND"),
    ] {
        assert!(results[file].contains(words), "{results:#?}");
    }
}

/// Each line of `uses.txt` is an extension, the name that is refused or `-`, and some code.
#[test]
fn only_what_a_solution_needs_is_run() {
    let lines = include_str!("uses.txt").lines().enumerate();
    let programs = Vec::from_iter(lines.map(|(index, line)| {
        let (extension, rest) = line.split_once(' ').unwrap();
        let (name, code) = rest.split_once(' ').unwrap();
        let start = match extension {
            "py" | "js" => "",
            "java" => "class Main { void main() {} }\n",
            _ => "int main() {}\n",
        };
        let source = format!("{start}{}\n", code.replace(" ⏎ ", "\n"));
        (format!("n{index}.{extension}"), source, name)
    }));
    let files = Vec::from_iter(programs.iter().map(|it| (&*it.0, &*it.1)));
    let results = without_tools(&files);
    let mut wrong = Vec::new();
    for (file, source, name) in &programs {
        let words = if *name == "-" {
            WOULD_RUN.into()
        } else {
            format!("`{name}`")
        };
        if !results[file].contains(&words) {
            wrong.push(format!("{source}{}", results[file]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}
