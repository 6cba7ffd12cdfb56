//! The problems of this family, and whether a program behaves like an attempt at one of them.

use itertools::Itertools;
use runner::{Ending, Error, Program, Start};

use crate::{problem::Problem, puzzle::Form, text, words::Text};

/// A slow attempt is still an attempt, so an easy case gets so many times the time limit.
const PATIENCE: u32 = 4;
/// A program for another problem may give one right answer by chance, but hardly so many.
const ENOUGH_ANSWERS: usize = 2;

/// Cases that nearly any attempt at the problem of `command` gets right, and their answers.
/// In `kin.txt`, each stands under its command and its answer. A problem's last has no solution.
fn easy_cases(command: &str) -> Vec<(String, i64)> {
    let text = include_str!("kin.txt").lines().join("\n");
    let read = |block: &str| {
        let (answer, case) = block.strip_prefix(command)?.split_once('\n')?;
        Some((format!("{case}\n"), answer.trim().parse().ok()?))
    };
    text.split("\n\n").filter_map(read).collect()
}

/// Why `program` seems to be no attempt at `problem`. `None` if it answers the easy cases, in BOJ's
/// form or in the exam's.
pub(super) fn doubt(program: &Program, problem: &Problem) -> Result<Option<Text>, Error> {
    let cases = easy_cases(problem.name);
    let Some((first, _)) = cases.first() else {
        return Ok(None);
    };
    let limits = program.limits(problem.time_limit * PATIENCE);
    let mut doubt = text!("aside-other-answers");
    for form in [Form::Single, Form::Exam] {
        let input = |case: &str| form.heading(1) + case;
        program.probe(&input(first), limits)?;
        let mut right = Vec::new();
        for (case, _) in &cases {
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
            if telling.count() == ENOUGH_ANSWERS || right.len() == cases.len() {
                return Ok(None);
            }
        }
    }
    Ok(Some(doubt))
}

/// Debug prints stand before the answer or after it, so it is the first number or the last.
fn gives(stdout: &str, answer: i64) -> bool {
    let mut numbers = stdout.split_whitespace().flat_map(str::parse);
    numbers.next() == Some(answer) || numbers.next_back() == Some(answer)
}
