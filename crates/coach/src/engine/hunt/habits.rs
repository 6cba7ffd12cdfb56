//! What a program does on every case, and that is not about the puzzle's rules.
//!
//! The judge refuses debug prints and a non-zero exit code, and so does our verdict. But bugs in
//! the rules may lie behind them, so the rest of the hunt looks at the answer alone.

use itertools::Itertools;
use runner::{Ending, Run};

use super::{HuntError, Trial, judge::Judge, trial::is_right};
use crate::{Answer, Puzzle, generate::Generate};

/// Where in its output a program has its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Alone,
    Last,
    First,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Habits {
    answer_at: Place,
    /// The exit code with which it ends when all is well.
    exit_code: i32,
}

impl Habits {
    /// The habits that at least half of `trials` show.
    pub(super) fn learn<P: Puzzle>(puzzle: &P, trials: &[Trial<P::Case>]) -> Self {
        let codes = trials.iter().filter_map(|trial| match trial.run.ending {
            Ending::Exited(code) if !trial.run.stdout.trim().is_empty() => Some(code),
            _ => None,
        });
        let codes = codes.collect_vec();
        let is_usual = |count: usize| count > 0 && count * 2 >= trials.len();
        let mut habits = Self::default();
        if is_usual(codes.len()) && codes.iter().all_equal() {
            habits.exit_code = codes[0];
        }

        let wordy = trials.iter().filter(|trial| {
            let tokens = trial.run.stdout.split_whitespace().collect_vec();
            tokens.len() > 1 && parse_answer(&tokens).is_none()
        });
        if is_usual(wordy.count()) {
            let right_at = |answer_at| {
                let habits = Self {
                    answer_at,
                    ..habits
                };
                let is_right = |trial: &&Trial<P::Case>| {
                    let said = habits.answer_of(&trial.run);
                    said.is_some_and(|said| is_right(puzzle, &trial.case, &said, &trial.right))
                };
                trials.iter().filter(is_right).count()
            };
            let is_first = right_at(Place::First) > right_at(Place::Last);
            habits.answer_at = if is_first { Place::First } else { Place::Last };
        }
        // A program that prints a little and then crashes has no habit, but a bug.
        if trials
            .iter()
            .all(|trial| habits.answer_of(&trial.run).as_ref() != Some(&trial.right))
        {
            habits.exit_code = 0;
        }
        habits
    }

    /// The habit of ending with `exit_code`, and no other.
    pub(super) fn ending_with(exit_code: i32) -> Self {
        Self {
            exit_code,
            ..Self::default()
        }
    }

    pub(super) fn prints_more(self) -> bool {
        self.answer_at != Place::Alone
    }

    /// The answer that `run` gives, if it ends as usual and has one.
    pub(super) fn answer_of(self, run: &Run) -> Option<Answer> {
        if run.ending != Ending::Exited(0) && run.ending != Ending::Exited(self.exit_code) {
            return None;
        }
        let tokens = run.stdout.split_whitespace().collect_vec();
        // An answer is one token, or two if it has moves.
        let at_end = |length: usize| parse_answer(&tokens[tokens.len().saturating_sub(length)..]);
        let at_start = |length: usize| parse_answer(&tokens[..tokens.len().min(length)]);
        // Among words, an answer follows a debug print that runs only now and then. Among bare
        // numbers, it follows another answer, as when a program prints -1 and does not stop.
        let is_all_numbers = tokens.iter().all(|token| parse_answer(&[token]).is_some());
        match self.answer_at {
            Place::Alone if is_all_numbers => parse_answer(&tokens),
            Place::Alone | Place::Last => at_end(2).or(at_end(1)),
            Place::First => at_start(2).or(at_start(1)),
        }
    }
}

/// The answer, if `tokens` are just that. The judge compares text, so `+5` and `05` are not 5.
pub(super) fn parse_answer(tokens: &[&str]) -> Option<Answer> {
    let (number, moves) = match *tokens {
        [number] => (number, None),
        [number, moves] if Answer::is_moves(moves) => (number, Some(moves.to_owned())),
        _ => return None,
    };
    let value: i64 = number.parse().ok()?;
    (value.to_string() == number).then_some(Answer { value, moves })
}

/// Whether a program that fails most `cases` gets most of them right after a line with a count T,
/// as other judges give it.
pub(super) fn wants_leading_count<P: Generate>(
    judge: &Judge<'_, P>,
    cases: &[P::Case],
) -> Result<bool, HuntError> {
    let right_answers = |trials: &[Trial<P::Case>]| {
        let right = trials.iter().filter(|trial| !trial.breaks_a_rule);
        right.map(|trial| trial.right.value).collect_vec()
    };
    // A misread case gives one or two answers, such as 0 or -1, which may be right by chance.
    if right_answers(judge.trials()).iter().unique().count() > 2 {
        return Ok(false);
    }
    let aided = judge.run_aside(cases, "1\n")?;
    let aided = right_answers(&aided);
    Ok(aided.len() * 4 >= cases.len() * 3 && !aided.iter().all_equal())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn answer(answer_at: Place, stdout: &str) -> Option<i64> {
        let run = Run {
            ending: Ending::Exited(0),
            stdout: stdout.into(),
            stderr: String::new(),
            time: Duration::ZERO,
            memory: None,
        };
        let answer = Habits {
            answer_at,
            exit_code: 0,
        }
        .answer_of(&run)?;
        Some(answer.value)
    }

    #[test]
    fn an_answer_is_found_among_prints() {
        assert_eq!(answer(Place::Last, "1 2\n3 4\n7\n"), Some(7));
        assert_eq!(answer(Place::Last, "depth 1\n2\nLR\n"), Some(2));
        assert_eq!(answer(Place::First, "7\ntook 12 ms\n"), Some(7));
        assert_eq!(answer(Place::Alone, "stuck here\n-1\n"), Some(-1));
    }

    #[test]
    fn a_second_answer_or_another_spelling_is_no_answer() {
        for output in ["-1\n-1\n", "-1\n5\n", "05", "+5", "5.0", "None", ""] {
            assert_eq!(answer(Place::Alone, output), None, "{output}");
        }
    }
}
