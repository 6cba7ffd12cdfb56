//! From a report to its case, and back to the program.

use std::fs;

use serde_json::Value;
use testkit::{has_tool, learners::PYTHON};

use super::{folder_with, right, with_bugs};

/// The arguments of the command that `report` suggests after `label`. Ours need no quotes.
fn suggested<'a>(report: &'a str, label: &str) -> Vec<&'a str> {
    let line = report.lines().find_map(|line| line.strip_prefix(label));
    line.unwrap().split_whitespace().skip(1).collect()
}

#[test]
fn the_suggested_commands_work_as_typed_though_case_txt_exists() {
    if has_tool(PYTHON) {
        let (folder, binary) = folder_with("a.py", with_bugs(&["eats-equal"]));
        fs::write(folder.path().join("case.txt"), "mine").unwrap();
        let report = binary.run(&["hunt", "a.py"]).out;
        assert_eq!(binary.run(&suggested(&report, "Save it")).code, Some(1));
        assert!(
            binary
                .run(&suggested(&report, "Explain it"))
                .done()
                .contains("Eats an equal fish")
        );
        let retry = ["hunt", "a.py", "--input", "case-2.txt"];
        let report = binary.run(&retry).out;
        assert!(
            report.contains("would give this answer: Eats an equal fish"),
            "{report}"
        );
        assert_eq!(
            suggested(&report, "Explain it"),
            ["explain", "case-2.txt", "--got", "1"]
        );
        fs::write(folder.path().join("a.py"), right("py")).unwrap();
        let report = binary.run(&retry).done();
        let report = binary.run(&suggested(&report, "Judge it all")).done();
        assert!(
            report.starts_with("AC: accepted\n") && report.lines().count() <= 8,
            "{report}"
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("case.txt")).unwrap(),
            "mine"
        );
    }
}

/// The bug gives the answers of a known mistake on some cases, but the hunt has ruled that out.
#[test]
fn got_is_not_suggested_without_a_named_mistake() {
    if has_tool(PYTHON) {
        let (_folder, binary) = folder_with("a.py", with_bugs(&["other-grows-one-meal-late"]));
        let report = binary.run(&["hunt", "a.py", "--seed", "1"]).out;
        assert_eq!(suggested(&report, "Explain it"), ["explain", "case.txt"]);
    }
}

#[test]
fn the_verdict_stays_on_the_screen_however_much_is_wrong() {
    if has_tool(PYTHON) {
        let source = with_bugs(&["eats-the-nine", "straight-line-time", "column-first"])
            .replace(
                "import sys\n",
                "import sys\nsys.stdin = open('input.txt')\n",
            )
            .replace("    x, y = i, j\n", "    x, y = i, j\n    print(graph)\n");
        let (_folder, binary) = folder_with("a.py", source);
        for lang in ["en", "ko"] {
            let report = binary
                .run(&["hunt", "a.py", "--seed", "1", "--lang", lang])
                .out;
            assert!(report.lines().count() <= 60, "{report}");
            let screen = Vec::from_iter(report.lines().rev().take(23)).join("\n");
            for words in ["WA: ", "explain case.txt"] {
                assert!(screen.contains(words), "no `{words}`:\n{report}");
            }
        }
    }
}

#[test]
fn right_answers_are_not_called_accepted_if_a_judge_would_refuse_the_file() {
    if has_tool(PYTHON) {
        let (folder, binary) = folder_with("a.py", format!("print()\n{}", right("py")));
        fs::write(folder.path().join("a.in"), "2\n9 1\n0 0\n").unwrap();
        let report = binary.run(&["hunt", "a.py", "--input", "a.in"]).done();
        let heading = "AC: the answers are right, but the file is not ready to submit\nTo submit ";
        assert!(report.starts_with(heading), "{report}");
    }
}

/// The third case is past the judge's limits, where a right program may fail.
#[test]
fn own_cases_each_get_a_verdict_and_only_legal_ones_count() {
    if has_tool(PYTHON) {
        let source = with_bugs(&["eats-equal"]).replace("graph = ", "assert n > 1\ngraph = ");
        let (folder, binary) = folder_with("a.py", source);
        fs::write(
            folder.path().join("post.txt"),
            "반례\n2\n9 1\n0 0\n답: 1\n\n1\n9\n",
        )
        .unwrap();
        fs::create_dir(folder.path().join("more")).unwrap();
        fs::write(folder.path().join("more/b.in"), "2\n9 2\n0 0\n").unwrap();
        assert_eq!(binary.hunt(&["a.py", "--input", "post.txt"]).verdict, "AC");

        let run = binary.run(&[
            "hunt", "a.py", "--input", "post.txt", "--input", "more", "--format", "json",
        ]);
        let json: Value = serde_json::from_str(&run.out).unwrap();
        let verdicts = json["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| &case["verdict"]);
        assert!(verdicts.eq(["AC", "RE", "WA"].iter()), "{run}");
        assert_eq!(
            (run.code, &json["runs"], &json["first_failure_run"]),
            (Some(1), &3.into(), &3.into())
        );

        fs::write(folder.path().join("bad.txt"), "2\n9 1\n0\n").unwrap();
        binary
            .run(&["hunt", "a.py", "--input", "bad.txt"])
            .refused("bad.txt:3");
    }
}
