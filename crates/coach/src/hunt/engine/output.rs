//! Finds the answers in what a program prints.
//!
//! The judge refuses debug prints, a wrong `#t` and an exit code that is not 0, and so does our
//! verdict. But bugs in the rules may lie behind such *habits*, so the hunt looks past them.

use itertools::Itertools;
use runner::{Ending, Run};

use crate::{
    problem::Case,
    puzzle::{Answer, Form},
};

/// Where in its output a program has its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Alone,
    Last,
    First,
}

/// What a program does on every case, and that is not about the problem's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Habits {
    answer_at: Place,
    /// The exit code with which it ends when all is well.
    pub(super) exit_code: i32,
}

impl Habits {
    /// The habits that at least half of the `runs` show.
    pub(super) fn learn(form: Form, runs: &[(&Case, &Run)]) -> Self {
        let is_usual = |count: usize| count > 0 && count * 2 >= runs.len();
        let right_with = |habits: Self| {
            let is_right = |(case, run): &&(&Case, &Run)| {
                habits
                    .answers(form, run, 1)
                    .is_some_and(|said| is_right(case, &said[0]))
            };
            runs.iter().filter(is_right).count()
        };
        let mut habits = Self::default();
        let printed = runs
            .iter()
            .filter(|(_, run)| !run.stdout.trim().is_empty())
            .collect_vec();
        if let Ok(&Ending::Exited(code)) =
            printed.iter().map(|(_, run)| &run.ending).all_equal_value()
            && is_usual(printed.len())
        {
            habits.exit_code = code;
        }
        let is_wordy =
            |run: &Run| parse_answer(&tokens(unlabelled(form, &run.stdout, 0))).is_none();
        if is_usual(printed.iter().filter(|(_, run)| is_wordy(run)).count()) {
            let [first, last] = [Place::First, Place::Last].map(|answer_at| Self {
                answer_at,
                ..habits
            });
            let ends_in_answers = runs
                .iter()
                .any(|(_, run)| last.answers(form, run, 1).is_some());
            // The first number of a debug print is often right by chance, so it must always be.
            let is_first = right_with(first) == runs.len() && right_with(first) > right_with(last)
                || !ends_in_answers;
            habits = if is_first { first } else { last };
        }
        // A program that prints a little and then crashes has no habit, but a bug.
        if right_with(habits) == 0 {
            habits.exit_code = 0;
        }
        habits
    }

    pub(super) fn prints_more(self) -> bool {
        self.answer_at != Place::Alone
    }

    /// The answers to so many `cases`, if `run` ends as usual and has them all.
    pub(super) fn answers(self, form: Form, run: &Run, cases: usize) -> Option<Vec<Answer>> {
        if run.ending != Ending::Exited(0) && run.ending != Ending::Exited(self.exit_code) {
            return None;
        }
        let (form, parts) = match form {
            // A program for the exam that does not read T still answers the one case first.
            Form::Single if starts_with_a_label(&run.stdout) => {
                (Form::Exam, parts(&run.stdout)[..1].to_vec())
            }
            Form::Single => (form, vec![run.stdout.clone()]),
            Form::Exam => (form, parts(&run.stdout)),
        };
        if parts.len() == cases {
            let answer =
                |(index, part): (usize, &String)| self.answer_in(unlabelled(form, part, index));
            parts.iter().enumerate().map(answer).collect()
        } else if cases == 1 {
            Some(vec![self.answer_in(&run.stdout)?])
        } else {
            None
        }
    }

    fn answer_in(self, text: &str) -> Option<Answer> {
        let tokens = tokens(text);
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

/// The output for each case of an exam: a line with a `#`, or any line if none has one.
/// A line of moves belongs to the line above it.
pub(super) fn parts(stdout: &str) -> Vec<String> {
    let has_labels = stdout.lines().any(is_labelled);
    let mut parts: Vec<String> = Vec::new();
    for line in stdout
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
    {
        match parts.last_mut() {
            Some(last)
                if Answer::is_moves(line)
                    || tokens(last).len() == 1 && is_labelled(last) && !is_labelled(line) =>
            {
                *last += &format!(" {line}");
            }
            _ if is_labelled(line) || !has_labels => parts.push(line.into()),
            _ => {}
        }
    }
    parts
}

pub(super) fn starts_with_a_label(stdout: &str) -> bool {
    stdout.trim_start().starts_with("#1")
}

/// A program may also print a board whose rows start with `#`.
fn is_labelled(line: &str) -> bool {
    line.split_once('#')
        .is_some_and(|(_, after)| after.trim_start().starts_with(char::is_numeric))
}

/// `part` without the label of the case at `index`, even if no space follows that.
fn unlabelled(form: Form, part: &str, index: usize) -> &str {
    let label = form.label(index);
    let rest = part.trim_start().strip_prefix(label.trim_end());
    rest.map_or(part, |rest| rest.trim_start_matches(':'))
}

/// Whether the judge accepts `stdout` for these `cases`.
pub(super) fn is_accepted(form: Form, stdout: &str, cases: &[Case]) -> bool {
    let mut tokens = &tokens(stdout)[..];
    for (index, case) in cases.iter().enumerate() {
        if form == Form::Exam && tokens.split_off_first() != Some(&form.label(index).trim_end()) {
            return false;
        }
        let length = 1 + usize::from(case.answer().moves.is_some());
        let said = tokens.split_off(..length).and_then(parse_answer);
        if !said.is_some_and(|said| is_right(case, &said)) {
            return false;
        }
    }
    tokens.is_empty()
}

/// Any sequence of moves that works is right, not only ours.
pub(super) fn is_right(case: &Case, said: &Answer) -> bool {
    said.value == case.answer().value && case.moves_fault(said).is_none()
}

pub(super) fn tokens(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The answer, if `tokens` are just that. The judge compares text, so `+5` and `05` are not 5.
fn parse_answer(tokens: &[&str]) -> Option<Answer> {
    let (number, moves) = match *tokens {
        [number] => (number, None),
        [number, moves] if Answer::is_moves(moves) => (number, Some(moves.to_owned())),
        _ => return None,
    };
    let value: i64 = number.parse().ok()?;
    (value.to_string() == number).then_some(Answer { value, moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(answer_at: Place, stdout: &str) -> Option<i64> {
        let habits = Habits {
            answer_at,
            exit_code: 0,
        };
        Some(habits.answer_in(stdout)?.value)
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
