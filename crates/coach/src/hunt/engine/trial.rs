//! One run of the program, and its verdict.

use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use runner::{Ending, Run};

use super::output::{self, Habits};
use crate::{
    problem::{Case, KnownMistake, Member, Problem},
    puzzle::{Answer, Form},
};

/// A run ends "at once" within this part of the time limit.
const AT_ONCE: f64 = 0.25;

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
    /// Whether the run would fail even without the program's habits.
    pub is_wrong: bool,
    /// Whether the verdict rests on a shortcut, so that the judge's might differ.
    pub is_provisional: bool,
    /// How long another run like it should be given.
    pub(super) took: Duration,
}

impl Trial {
    pub(super) fn new(
        cases: &[Case],
        form: Form,
        run: Arc<Run>,
        habits: Habits,
        is_provisional: bool,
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
        let was_cut = is_provisional && verdict == Verdict::TimeLimit;
        Self {
            cases: cases.into(),
            form,
            took: run.time,
            run,
            verdict,
            said: answers.pop(),
            is_wrong: verdict != Verdict::Accepted && !is_right && !is_buried_in_prints && !was_cut,
            is_provisional,
        }
    }

    /// Of a `run` that was made as on the judge, outside a hunt.
    pub(crate) fn fresh(cases: &[Case], form: Form, run: Run) -> Self {
        Self::new(cases, form, run.into(), Habits::default(), false)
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

    /// The number in its answer.
    pub(crate) fn value(&self) -> Option<i64> {
        self.said.as_ref().map(|said| said.value)
    }

    /// The known mistakes that, each alone, would end this case in the same way.
    pub(crate) fn mistakes_that_give_it<'a>(
        &self,
        problem: &'a Problem,
    ) -> impl Iterator<Item = &'a KnownMistake> {
        let gives_it = |&member: &Member| self.case().simulate(&[member]) == self.value();
        problem
            .mistakes
            .iter()
            .filter(move |known| known.members.iter().any(gives_it))
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted && !self.was_cut()
    }

    /// Whether it gave the right answer, whatever its habits.
    pub(crate) fn is_right(&self) -> bool {
        !self.is_wrong && !self.was_cut()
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

    /// Whether it had to be stopped, so that more runs like it would be slow.
    pub(crate) fn was_stopped(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    /// Whether it may count against a rule. A large case that was stopped may be merely slow.
    pub(super) fn may_be_blamed(&self) -> bool {
        !self.is_right() && (!self.was_stopped() || self.case().is_small())
    }

    pub(super) fn ends_at_once(&self, limit: Duration) -> bool {
        self.run.time < limit.mul_f64(AT_ONCE)
    }

    /// Whether it was stopped at less than the whole time limit, so that it has no result.
    pub(super) fn was_cut(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.is_provisional
    }

    /// Whether it fails in the same way as `other`, or was cut where that had to be stopped.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        if self.was_cut() {
            return other.was_stopped();
        }
        (self.verdict, self.is_wrong) == (other.verdict, other.is_wrong)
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

pub(crate) fn input_of(cases: &[Case], form: Form) -> String {
    form.heading(cases.len()) + &cases.iter().map(|case| case.text()).join("")
}
