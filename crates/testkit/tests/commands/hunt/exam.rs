//! Programs in the form of Samsung's exam.

use testkit::{
    has_tool,
    learners::{Learner, PYTHON},
};

use super::{folder_with, hunt};

/// The learner's program as the body of a loop over T cases, which prints `label` before each answer.
fn for_the_exam(bugs: &[&str], label: &str) -> String {
    let source = Learner::new("baby-shark", "py").source(bugs).unwrap();
    let body = source.replace("print(answer)", &format!("print({label}, answer)"));
    format!(
        "for case in range(int(input())):\n    {}",
        body.replace('\n', "\n    ")
    )
}

const RIGHT_LABEL: &str = "f'#{case + 1}'";

#[test]
fn a_right_program_is_accepted_and_told_of_the_exams_own_rule() {
    if has_tool(PYTHON) {
        let hunt = hunt("a.py", for_the_exam(&[], RIGHT_LABEL), &[]);
        assert_eq!((&*hunt.verdict, &*hunt.form), ("AC", "exam"));
        assert!(
            hunt.before_submitting[0].contains("imports sys"),
            "{hunt:?}"
        );
        let forced = super::hunt(
            "a.py",
            for_the_exam(&[], RIGHT_LABEL),
            &["--form", "single"],
        );
        assert_eq!((&*forced.verdict, &*forced.form), ("RE", "single"));
    }
}

#[test]
fn a_wrong_label_is_said_and_hides_no_mistake() {
    for (label, note) in [("f'#{case}'", "is wrong"), ("*[]", "is missing")] {
        if has_tool(PYTHON) {
            let hunt = hunt("a.py", for_the_exam(&["eats-equal"], label), &[]);
            assert!(
                hunt.remarks(note) && hunt.mistakes == ["eats-equal"],
                "{hunt:?}"
            );
            let failing = hunt
                .checklist
                .iter()
                .find(|it| it.state == "fails")
                .unwrap();
            assert_eq!(failing.id, "equal-is-no-food");
            assert!(failing.twin.as_ref().unwrap().starts_with("1\n2\n"));
            assert_eq!(hunt.counterexample.unwrap().expected, "#1 0");
        }
    }
}

#[test]
fn a_label_that_never_counts_on_is_wrong_at_the_second_case() {
    if has_tool(PYTHON) {
        let hunt = hunt("a.py", for_the_exam(&[], "'#1'"), &[]);
        assert!(hunt.remarks("`#t` before an answer is wrong") && !hunt.remarks("left over"));
        assert!(hunt.counterexample.unwrap().input.starts_with("2\n"));
    }
}

/// Each program is right on any one case.
#[test]
#[ignore = "slow"]
fn what_happens_only_over_several_cases_is_called_what_it_is() {
    for (after_a_case, verdict, note) in [
        ("exit()", "WA", "ended early, after 1 of 2 answers"),
        ("while case: pass", "TLE", "ends in time when it is alone"),
    ] {
        if has_tool(PYTHON) {
            let source = format!("{}{after_a_case}", for_the_exam(&[], RIGHT_LABEL));
            let hunt = hunt("a.py", source, &["--time-limit", "0.5"]);
            assert!(
                hunt.verdict == verdict && hunt.remarks(note) && !hunt.remarks("left over"),
                "{hunt:?}"
            );
        }
    }
}

/// On macOS, the size of the stack is fixed in the binary.
#[cfg(not(target_os = "macos"))]
#[test]
fn the_exams_stack_is_a_remark_and_no_verdict() {
    if has_tool("g++") {
        let source = (super::right("cpp").replace(
            "int main() {",
            "void solve() { volatile char big[4 << 20]; volatile int end = sizeof big; big[0] = big[end - 1] = 0;",
        )) + "int main() { int t; scanf(\"%d\", &t); for (int i = 1; i <= t; i++) { printf(\"#%d \", i); solve(); } }";
        let (folder, binary) = folder_with("a.cpp", source);
        std::fs::write(folder.path().join("a.in"), "2\n9 1\n0 0\n").unwrap();
        let hunt = binary.hunt(&["a.cpp", "--input", "a.in"]);
        assert!(
            hunt.verdict == "AC" && hunt.remarks("a stack of 1 MB"),
            "{hunt:?}"
        );
    }
}

#[test]
fn a_count_that_is_left_over_shrinks_to_two_cases_that_pass_alone() {
    if has_tool("javac") {
        let source = include_str!("keeps-its-count.java");
        let (_folder, binary) = folder_with("Solution.java", source);
        let hunt = binary.hunt(&["Solution.java", "--cases", "0", "--save", "two.txt"]);
        assert!(
            hunt.remarks("Right alone, wrong after this one"),
            "{hunt:?}"
        );
        assert!(hunt.situations("fails").is_empty() && hunt.before_submitting.is_empty());
        let found = hunt.counterexample.unwrap();
        assert!(found.input.starts_with("2\n") && found.expected.contains("\n#2 "));
        let again = binary.run(&[
            "hunt",
            "Solution.java",
            "--input",
            "two.txt",
            "--format",
            "json",
        ]);
        assert_eq!(again.out.matches(r#""verdict":"AC""#).count(), 2, "{again}");
        assert_eq!(again.code, Some(1));
    }
}
