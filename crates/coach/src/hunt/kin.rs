//! The problems of this family, and whether a program behaves like an attempt at one of them.

use std::time::Duration;

use itertools::Itertools;
use runner::{Ending, Error, Limits, Program, Start};

use crate::{problem::Problem, puzzle::Form, text, words::Text};

/// A slow attempt is still an attempt, so an easy case gets so many times the time limit.
const PATIENCE: u32 = 4;
/// A program for another problem may give one right answer by chance, but hardly so many.
const ENOUGH_ANSWERS: usize = 2;

struct Kin {
    command: &'static str,
    /// Cases that nearly any attempt gets right, and their answers. The last one has no solution.
    easy_cases: [(&'static str, i64); 5],
}

const KIN: [Kin; 3] = [
    Kin {
        command: "taxi",
        easy_cases: [
            ("3 1 20\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 3 3\n", 22),
            ("3 1 30\n0 0 0\n0 0 0\n0 0 0\n2 2\n2 1 1 3\n", 32),
            ("3 1 40\n0 0 0\n0 0 0\n0 0 0\n1 1\n3 3 3 2\n", 37),
            ("3 1 50\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 1 3 3\n", 54),
            ("3 1 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n3 3 1 2\n", -1),
        ],
    },
    Kin {
        command: "baby-shark",
        easy_cases: [
            ("3\n9 0 0\n0 0 0\n0 0 1\n", 4),
            ("4\n0 0 0 1\n0 0 0 0\n0 0 0 0\n9 0 0 0\n", 6),
            ("4\n0 0 0 0\n0 0 0 9\n0 0 0 0\n1 0 0 0\n", 5),
            ("4\n0 0 0 0\n0 9 0 0\n0 0 0 0\n0 0 1 0\n", 3),
            ("3\n0 0 0\n0 9 0\n0 0 0\n", 0),
        ],
    },
    Kin {
        command: "marble-escape",
        easy_cases: [
            ("5 5\n#####\n#R..#\n###.#\n#B#O#\n#####\n", 2),
            ("7 5\n#####\n#R..#\n###.#\n#O..#\n#####\n#B###\n#####\n", 3),
            ("6 6\n######\n#R..##\n###.##\n#B#..#\n####O#\n######\n", 4),
            ("6 6\n######\n#B#.R#\n###.##\n#O..##\n######\n######\n", 3),
            ("5 5\n#####\n#R#B#\n#.###\n#.#O#\n#####\n", -1),
        ],
    },
];

/// Why `program` seems to be no attempt at `problem`. `None` if it answers the easy cases, in BOJ's
/// form or in the exam's.
pub(super) fn doubt(program: &Program, problem: &Problem) -> Result<Option<Text>, Error> {
    let Some(kin) = KIN.iter().find(|kin| kin.command == problem.name) else {
        return Ok(None);
    };
    let limits = program.limits(problem.time_limit * PATIENCE);
    let mut doubt = text!("aside-other-answers");
    for form in [Form::Single, Form::Exam] {
        let input = |case| form.heading(1) + case;
        program.probe(&input(kin.easy_cases[0].0), limits)?;
        let mut right = Vec::new();
        for (case, _) in kin.easy_cases {
            let run = program.run(&input(case), limits, Start::Fresh, &|| false)?;
            // Under its options, the problem may ask for another answer than the usual one.
            let answer = problem.case(case).answer().value;
            if gives(&run.stdout, answer) {
                right.push(answer);
            } else if run.ending == Ending::OutOfTime {
                doubt = text!("aside-does-not-end");
                break;
            }
            // Any program may print -1, 0 or 1. Those count only if every answer is right.
            let telling = right.iter().filter(|&&answer| answer > 1).unique();
            if telling.count() == ENOUGH_ANSWERS || right.len() == kin.easy_cases.len() {
                return Ok(None);
            }
        }
    }
    Ok(Some(doubt))
}

/// The command of another problem than `own`, whose easy cases `program` answers.
pub(super) fn command_for(
    program: &Program,
    own: &str,
    limits: Limits,
) -> Result<Option<&'static str>, Error> {
    let time = limits.time.min(Duration::from_millis(500));
    'kin: for kin in KIN.iter().filter(|kin| kin.command != own) {
        for &(input, answer) in &kin.easy_cases[..ENOUGH_ANSWERS] {
            let run = program.run(input, Limits { time, ..limits }, Start::Fresh, &|| false)?;
            if !gives(&run.stdout, answer) {
                continue 'kin;
            }
        }
        return Ok(Some(kin.command));
    }
    Ok(None)
}

/// Debug prints stand before the answer or after it, so it is the first number or the last.
fn gives(stdout: &str, answer: i64) -> bool {
    let mut numbers = stdout.split_whitespace().flat_map(str::parse);
    numbers.next() == Some(answer) || numbers.next_back() == Some(answer)
}
