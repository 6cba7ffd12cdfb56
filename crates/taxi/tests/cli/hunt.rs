//! `hunt` names mistakes, and only those that are there. `just scorecard` tries many more.

use testkit::{has_tool, learners::Learner};

use crate::binary;

#[test]
fn a_right_program_is_accepted_on_a_thousand_cases() {
    if has_tool("g++") {
        let hunt = Learner::new("taxi", "cpp").hunt(&binary(), &[], &[]);
        assert_eq!(
            (&*hunt.verdict, hunt.first_failure_run, &hunt.counterexample),
            ("AC", None, &None)
        );
        assert!(hunt.runs >= 1_000 && hunt.remarks("no proof"), "{hunt:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_pair_is_named_whatever_the_jobs() {
    if has_tool("g++") {
        let bugs = ["misses-own-cell", "column-first"];
        let [mut alone, together] = ["1", "4"]
            .map(|jobs| Learner::new("taxi", "cpp").hunt(&binary(), &bugs, &["--jobs", jobs]));
        assert_eq!(alone.mistakes, bugs);
        alone.runs = together.runs;
        assert_eq!(alone, together);
    }
}

#[test]
#[ignore = "slow"]
fn a_crash_that_needs_many_passengers_is_shrunk_to_the_smallest_map() {
    if has_tool("javac") {
        let hunt =
            Learner::new("taxi", "java").hunt(&binary(), &["other-room-for-n-passengers"], &[]);
        assert!(
            hunt.verdict == "RE" && hunt.lines[0].text.contains("ArrayIndexOutOfBounds"),
            "{hunt:?}"
        );
        assert!(hunt.counterexample.unwrap().input.starts_with("2 3 "));
    }
}

#[test]
fn a_bug_outside_the_catalogue_is_shrunk_and_not_named() {
    if has_tool("g++") {
        let hunt = Learner::new("taxi", "cpp").hunt(&binary(), &["other-bottom-row-first"], &[]);
        assert!(hunt.mistakes.is_empty(), "{hunt:?}");
        assert_eq!(hunt.situations("fails"), ["tie-between-rows"]);
        let found = hunt.counterexample.unwrap();
        assert!(found.input.starts_with("2 2 ") && found.actual != found.expected);
        binary()
            .feed(
                &["check"],
                &format!("{}answer: {}", found.input, found.expected),
            )
            .done();
    }
}

#[test]
fn a_line_that_looks_like_a_bug_is_shown_only_for_a_program_that_fails() {
    if has_tool(testkit::learners::PYTHON) {
        let suspicious = "rows = [[0] * 2] * 2; rows[0][0] = 1\n";
        let right = suspicious.to_owned() + &Learner::new("taxi", "py").source(&[]).unwrap();
        let folder = tempfile::tempdir().unwrap();
        for (source, lines) in [(right.clone(), 0), (right + "print(0)\n", 1)] {
            std::fs::write(folder.path().join("a.py"), source).unwrap();
            let hunt = binary().in_folder(&folder).hunt(&["a.py"]);
            assert_eq!(hunt.lines.len(), lines, "{hunt:?}");
        }
    }
}

#[test]
fn an_array_of_twenty_shrinks_to_21_passengers_on_the_smallest_map() {
    if has_tool(testkit::learners::PYTHON) {
        let source = Learner::new("taxi", "py").source(&[]).unwrap() + "assert m <= 20\n";
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.py"), source).unwrap();
        let hunt = binary().in_folder(&folder).hunt(&["a.py"]);
        assert_eq!(hunt.situations("fails"), ["many-passengers"]);
        assert!(hunt.remarks("passengers is 21 or more"), "{hunt:?}");
        assert!(hunt.counterexample.unwrap().input.starts_with("5 21 "));
    }
}
