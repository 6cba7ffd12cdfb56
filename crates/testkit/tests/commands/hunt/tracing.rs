//! `hunt --trace`, and the program's own prints.

use serde_json::{Value, json};
use testkit::{has_tool, learners::PYTHON};

use super::{ONE_MEAL, folder_with, report_on, with_bugs};

/// The `trace` of the JSON report.
fn trace(source: &str, arguments: &[&str]) -> Value {
    let arguments = [&["--trace", "--format", "json"], arguments].concat();
    let run = report_on("a.py", source, ONE_MEAL, &arguments);
    serde_json::from_str::<Value>(&run.out).unwrap()["trace"].take()
}

#[test]
fn a_report_without_a_lead_ends_with_the_command_that_shows_the_run() {
    if has_tool(PYTHON) {
        let (_folder, binary) = folder_with("a.py", with_bugs(&["other-grows-one-meal-late"]));
        let report = binary.run(&["hunt", "a.py", "--seed", "1"]).out;
        assert!(
            report.ends_with("baby-shark hunt a.py --seed 1 --trace\n")
                && !report.contains("count > size"),
            "{report}"
        );
        insta::assert_snapshot!(binary.run(&["hunt", "a.py", "--seed", "1", "--trace"]));
    }
}

#[test]
fn each_line_of_code_has_its_runs_and_its_values() {
    if has_tool(PYTHON) {
        let source = "total = 0\n# A remark.\nfor step in (2, 3):\n    total += step\nif total < 0:\n    total = 0\nprint(total)";
        let expected = json!([
            {"line": 1, "runs": 1, "values": {"total": ["0"]}},
            {"line": 3, "runs": 3, "values": {"step": ["2", "3"]}},
            {"line": 4, "runs": 2, "values": {"total": ["2", "5"]}},
            {"line": 5, "runs": 1, "values": {}},
            {"line": 6, "runs": 0, "values": {}},
            {"line": 7, "runs": 1, "values": {}},
        ]);
        assert_eq!(trace(source, &[]), expected);
        let plain = report_on("a.py", source, ONE_MEAL, &["--format", "json"]).out;
        assert!(!plain.contains("\"trace\""), "{plain}");
    }
}

#[test]
fn a_crash_an_endless_loop_and_the_exams_form_are_followed() {
    if has_tool(PYTHON) {
        let crash = trace("cells = [7]\nlast = cells[1]\nprint(last)", &[]);
        assert_eq!(
            (&crash[1]["runs"], &crash[2]["runs"]),
            (&json!(1), &json!(0))
        );

        let endless = trace(
            "turn = 0\nwhile True:\n    turn += 1",
            &["--time-limit", "0.2"],
        );
        assert!(endless[2]["runs"].as_u64() > Some(100) && endless.to_string().len() < 50_000);
        assert_eq!(endless[2]["values"]["turn"][0], "1");

        let exam = trace(
            "cases = int(input())\nside = int(input())\nprint('#1 7')",
            &["--form", "exam"],
        );
        assert_eq!(
            (&exam[0]["values"]["cases"], &exam[1]["values"]["side"]),
            (&json!(["1"]), &json!(["2"]))
        );
    }
}

#[test]
fn the_source_and_its_values_stay_text() {
    if has_tool(PYTHON) {
        let source = "word = '</script><b>' + chr(27) + '[2J'\nagain = word * 1\nprint(0)";
        let page = report_on("a.py", source, ONE_MEAL, &["--trace", "--format", "html"]).out;
        assert!(page.contains("again") && !page.contains("</script><b>"));
        assert!(
            !report_on("a.py", source, ONE_MEAL, &["--trace"])
                .out
                .contains('\x1b')
        );
    }
}

/// The print is in a buffer when the program crashes, and is longer than a line.
#[test]
fn another_language_shows_its_prints_whole_even_after_a_crash() {
    if has_tool("g++") {
        let source = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\n\
                      for (int i = 100; i < 140; i++) std::cout << i << ' ';\nreturn *(volatile int *)0; }";
        let report = report_on("a.cpp", source, ONE_MEAL, &["--trace"]).out;
        let words = Vec::from_iter(report.split_whitespace());
        assert!(
            (100..140).all(|it| words.contains(&&*it.to_string())),
            "{report}"
        );
        assert!(report.contains("only Python"), "{report}");
    }
}
