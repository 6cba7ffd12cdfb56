//! Whole hunts of the test kit's programs, with the build.

use std::time::Instant;

use testkit::{Binary, learners::Learner};

use crate::timing::median;

const ROUNDS: usize = 3;
const ENDLESS: &[&str] = &["other-equal-is-never-marked"];

/// The problem, the program, its language, its bugs, and the verdicts that its hunt may end in.
const HUNTS: [(&str, &str, &str, &[&str], &str); 8] = [
    ("baby-shark", "baby-shark", "java", &[], "AC"),
    ("baby-shark", "baby-shark", "py", &[], "AC"),
    ("baby-shark", "baby-shark", "cpp", &[], "AC"),
    ("baby-shark", "baby-shark", "java", &["first-found"], "WA"),
    ("baby-shark", "baby-shark", "py", &["first-found"], "WA"),
    ("baby-shark", "baby-shark-list", "cpp", ENDLESS, "TLE"),
    ("baby-shark", "baby-shark-list", "py", ENDLESS, "TLE"),
    (
        "marble-escape",
        "marble-escape-depth",
        "py",
        &["other-no-memory-of-positions"],
        "TLE MLE",
    ),
];

pub(crate) fn run() {
    for (problem, name, extension, bugs, verdicts) in HUNTS {
        let binary = Binary::beside_this_program(problem);
        let mut seconds = Vec::new();
        let mut runs = 0;
        for _ in 0..ROUNDS {
            let start = Instant::now();
            let hunt = Learner::new(name, extension).hunt(&binary, bugs, &[]);
            seconds.push(start.elapsed().as_secs_f64());
            assert!(verdicts.contains(&hunt.verdict), "{hunt:?}");
            runs = hunt.runs;
        }
        let seconds = median(seconds);
        println!("{name}.{extension} {bugs:?}, to {verdicts}: {seconds:.1} s, {runs} runs");
    }
}
