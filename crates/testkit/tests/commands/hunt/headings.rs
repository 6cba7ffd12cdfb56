//! The heading says all that was seen, and what we caused is not laid on the program.

use testkit::{has_tool, learners::PYTHON};

use super::{ONE_MEAL, folder_with, report_on, right};

#[test]
fn undefined_behaviour_is_not_ready_to_submit_in_a_table_too() {
    if has_tool("g++") {
        let source = "#include <cstdio>\nstruct { int row[2], next; } sea;\n\
                      int main() { int n; scanf(\"%d\", &n);\nsea.row[n] = 1; puts(\"1\"); }";
        let report = report_on("a.cpp", source, ONE_MEAL, &[]).done();
        let heading = "AC: the answers are right, but the file is not ready to submit\n";
        assert!(
            report.contains(heading) && report.contains("a.cpp:4"),
            "{report}"
        );
        let table = report_on("a.cpp", source, ONE_MEAL, &["."]).done();
        assert!(
            table.contains("not ready") && !table.contains("1 of 1 accepted"),
            "{table}"
        );
    }
}

/// The second case is too small for the judge, or has two sharks.
#[test]
fn an_own_case_that_fails_or_has_no_answer_is_in_the_heading() {
    for (second, heading) in [
        ("1\n9\n", "right on 1 legal case, but wrong on 1 that"),
        ("2\n9 9\n0 0\n", "1 case could not be judged"),
    ] {
        if has_tool(PYTHON) {
            let run = report_on("a.py", "print(1)", &format!("{ONE_MEAL}\n{second}"), &[]);
            let report = run.out.replace('\n', " ");
            assert!(
                report.contains(heading) && !report.contains("accepted"),
                "{run}"
            );
        }
    }
}

#[test]
fn what_a_site_has_refused_is_a_remark() {
    if has_tool(PYTHON) {
        let source = "import time\nhog = b'x' * (320 << 20)\ntime.sleep(0.2)\nprint(1)";
        let report = report_on("a.py", source, ONE_MEAL, &[]).done();
        assert!(
            report.contains("Codetree") && report.contains("MLE"),
            "{report}"
        );
    }
}

#[test]
fn a_crash_for_a_variable_that_we_withheld_says_so() {
    if has_tool(PYTHON) {
        let source = format!("import os\nos.environ['MY_FOLDER']\n{}", right("py"));
        let (_folder, binary) = folder_with("a.py", source);
        assert!(
            !binary
                .hunt(&["a.py", "--cases", "0"])
                .remarks("environment variable")
        );
        let hunt = binary
            .with_variable("MY_FOLDER", "here")
            .hunt(&["a.py", "--cases", "0"]);
        assert!(hunt.notes[0].contains("MY_FOLDER"), "{hunt:?}");
    }
}
