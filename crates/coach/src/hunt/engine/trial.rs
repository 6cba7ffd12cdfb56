//! One run of the program, and its verdict.

use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use runner::{Ending, Run};

use super::output::{self, Habits};
use crate::{
    problem::{Case, KnownMistake, Problem},
    puzzle::{Answer, Form},
    terminal::{Progress, excerpt},
    text,
    words::Text,
};

/// What the judge says of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the judge's")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

/// What a run tells of the program's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Accepted,
    /// Only a habit of the program, such as its debug prints, keeps the run from being accepted.
    SpoiltByHabit,
    Wrong,
    /// It was stopped before the whole time limit, so it has no result.
    Cut,
}

/// How a run was made. Only a run without a shortcut is sure to end as it would on the judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    None,
    BriefLimit,
    WarmAndBrief,
}

/// One run of the program.
#[derive(Clone, Debug)]
pub struct Trial {
    /// One, or in the exam's form perhaps several.
    pub cases: Vec<Case>,
    /// How they were given.
    pub form: Form,
    /// What the program did.
    pub run: Arc<Run>,
    /// What the judge would say.
    pub verdict: Verdict,
    /// The answer to the last case, found among the debug prints if there are any.
    pub said: Option<Answer>,
    outcome: Outcome,
    pub(super) shortcut: Shortcut,
}

impl Trial {
    /// The lines of a program's output that stand beside the right answer.
    pub(crate) const BRIEF_LINES: usize = 3;
    pub(super) fn new(
        cases: &[Case],
        form: Form,
        run: Arc<Run>,
        habits: Habits,
        shortcut: Shortcut,
    ) -> Self {
        let verdict = match run.ending {
            Ending::Exited(0) if output::is_accepted(form, &run.stdout, cases) => Verdict::Accepted,
            Ending::Exited(0) | Ending::TooMuchOutput => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Cancelled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
        };
        let mut answers = habits.answers(form, &run, cases.len()).unwrap_or_default();
        let is_right = !answers.is_empty()
            && cases
                .iter()
                .zip(&answers)
                .all(|(case, said)| output::is_right(case, said));
        // Debug prints alone can pass the limit on output, or hide which line is which answer.
        let is_buried_in_prints = habits.prints_more()
            && (run.ending == Ending::TooMuchOutput && !cases[0].is_small()
                || cases.len() > 1 && output::parts(&run.stdout).len() > cases.len());
        let outcome = match verdict {
            Verdict::Accepted => Outcome::Accepted,
            Verdict::TimeLimit if shortcut != Shortcut::None => Outcome::Cut,
            _ if is_right || is_buried_in_prints => Outcome::SpoiltByHabit,
            _ => Outcome::Wrong,
        };
        Self {
            cases: cases.into(),
            form,
            run,
            verdict,
            said: answers.pop(),
            outcome,
            shortcut,
        }
    }

    /// Of a `run` that was made as on the judge, outside a hunt.
    pub(crate) fn fresh(cases: &[Case], form: Form, run: Run) -> Self {
        Self::new(cases, form, run.into(), Habits::default(), Shortcut::None)
    }

    /// The case that the trial is about: the last.
    pub fn case(&self) -> &Case {
        &self.cases[self.cases.len() - 1]
    }

    /// What the program was given.
    pub fn input(&self) -> String {
        input_of(&self.cases, self.form)
    }

    /// What it should have printed.
    pub(crate) fn expected(&self) -> String {
        let line =
            |(index, case): (usize, &Case)| format!("{}{}", self.form.label(index), case.answer());
        self.cases.iter().enumerate().map(line).join("\n")
    }

    /// The right answer and the program's, each with its label.
    pub(crate) fn answers(&self) -> [(&'static str, Text); 2] {
        let output = self.run.stdout.trim();
        let brief = |text: &str| Text::from(excerpt::both_ends(text, Self::BRIEF_LINES));
        let is_among_prints = output.lines().count() > self.expected().lines().count();
        let theirs = match (&self.said, &self.run.ending) {
            (Some(said), _) if is_among_prints && self.is_alone() => {
                ("your-answer", said.to_string().into())
            }
            (_, Ending::OutOfTime) => ("your-output", text!("no-answer-in-time")),
            (_, Ending::Crashed(_)) => ("your-output", text!("no-answer-crashed")),
            (None, Ending::Exited(1..)) if output.is_empty() || !self.run.stderr.is_empty() => {
                ("your-output", text!("no-answer-crashed"))
            }
            _ if output.is_empty() => ("your-output", text!("nothing")),
            _ if !self.is_alone() => ("your-output", brief(&self.with_wrong_lines_marked())),
            _ => ("your-output", brief(output)),
        };
        [("right-answer", brief(&self.expected())), theirs]
    }

    /// Its output, with an arrow after each line that is not the expected one.
    fn with_wrong_lines_marked(&self) -> String {
        let expected = self.expected();
        let mark = |line: &str| {
            if expected.lines().contains(&line.trim()) {
                line.into()
            } else {
                format!("{line}  <-")
            }
        };
        self.run.stdout.trim().lines().map(mark).join("\n")
    }

    /// The number in its answer.
    pub(crate) fn value(&self) -> Option<i64> {
        self.said.as_ref().map(|said| said.value)
    }

    /// The known mistakes that, each alone, would end this case in the same way.
    pub(crate) fn mistakes_that_give_it<'a>(
        &self,
        problem: &'a Problem,
    ) -> impl Iterator<Item = &'a KnownMistake> {
        let members = self
            .case()
            .members_that_give(self.value(), &Progress::hidden());
        members.into_iter().map(|member| problem.known(&member))
    }

    /// Whether the judge would refuse it.
    pub(crate) fn failed(&self) -> bool {
        matches!(self.outcome, Outcome::SpoiltByHabit | Outcome::Wrong)
    }

    /// Whether it gave the right answer, whatever its habits.
    pub(crate) fn is_right(&self) -> bool {
        matches!(self.outcome, Outcome::Accepted | Outcome::SpoiltByHabit)
    }

    /// Whether it would fail even without the program's habits.
    pub(crate) fn is_wrong(&self) -> bool {
        self.outcome == Outcome::Wrong
    }

    pub(super) fn was_cut(&self) -> bool {
        self.outcome == Outcome::Cut
    }

    /// Whether the judge's run might end otherwise.
    pub fn is_provisional(&self) -> bool {
        self.was_cut() || self.shortcut == Shortcut::WarmAndBrief
    }

    /// The time that it takes on an idle machine.
    pub(super) fn cost(&self) -> Duration {
        self.run.time + self.run.asleep
    }

    /// Whether it printed the right answer, and then chose to end with a code that is not 0.
    pub(super) fn has_only_a_bad_exit_code(&self) -> bool {
        let Run {
            ending,
            stdout,
            stderr,
            ..
        } = &*self.run;
        matches!(ending, Ending::Exited(1..))
            && stdout.trim() == self.expected()
            && stderr.is_empty()
    }

    /// How many numbers it printed, if it printed nothing else.
    pub(crate) fn numbers_printed(&self) -> usize {
        let numbers: Result<Vec<i64>, _> =
            self.run.stdout.split_whitespace().map(str::parse).collect();
        numbers.map_or(0, |it| it.len())
    }

    /// Whether it had to be stopped, so that more runs like it would be slow.
    pub(crate) fn was_stopped(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    /// Whether it fails in the same way as `other`, or was cut where that had to be stopped.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        if self.was_cut() {
            return other.was_stopped();
        }
        (self.verdict, self.outcome) == (other.verdict, other.outcome)
    }

    /// Whether the program that failed here may well be right on `twin` by mere chance.
    pub(super) fn is_lucky_on(&self, twin: &Case) -> bool {
        let answer = twin.answer().value;
        is_commonplace(Some(answer))
            && (self.value() == Some(answer) || self.case().answer().value != answer)
    }

    /// Whether its output starts as the exam wants it to.
    pub(super) fn starts_with_a_label(&self) -> bool {
        output::starts_with_a_label(&self.run.stdout)
    }

    pub(crate) fn is_alone(&self) -> bool {
        self.cases.len() == 1
    }

    pub(super) fn weight(&self) -> (usize, usize) {
        self.case().weight()
    }
}

/// Any broken program prints -1 or 0, or gives no answer.
pub(super) fn is_commonplace(said: Option<i64>) -> bool {
    matches!(said, None | Some(-1 | 0))
}

pub(crate) fn input_of(cases: &[Case], form: Form) -> String {
    form.heading(cases.len()) + &cases.iter().map(|case| case.text()).join("")
}
