//! One run of the program, and its verdict.

use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use runner::{Ending, Run};

use super::output::{self, Habits};
use crate::{
    problem::Case,
    puzzle::{Answer, Form},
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
        Self {
            cases: cases.into(),
            form,
            run,
            verdict,
            said: answers.pop(),
            is_wrong: verdict != Verdict::Accepted && !is_right && !is_buried_in_prints,
            is_provisional,
        }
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

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether it had to be stopped, so that more runs like it would be slow.
    pub(crate) fn was_stopped(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    /// Whether it was stopped at less than the whole time limit, or in a warm runtime.
    pub(super) fn was_cut_short(&self) -> bool {
        self.verdict == Verdict::TimeLimit && self.is_provisional
    }

    /// A run that was stopped says nothing of a rule, unless the case is small and the program quick.
    pub(super) fn is_telling(&self, is_slow: bool) -> bool {
        !self.was_stopped() || self.case().is_small() && !is_slow
    }

    /// Whether it was cut short, and might well have ended within the whole limit.
    pub(super) fn is_undecided(&self, is_slow: bool) -> bool {
        self.was_cut_short() && !self.is_telling(is_slow)
    }

    pub(crate) fn is_alone(&self) -> bool {
        self.cases.len() == 1
    }

    pub(super) fn weight(&self) -> (usize, usize) {
        self.case().weight()
    }

    /// Whether it gave an answer, and that is wrong.
    pub(super) fn is_wrong_answer(&self) -> bool {
        self.is_wrong && self.said.is_some()
    }
}

/// The most time and memory of the runs that were made as on the judge.
pub(crate) fn most_used(trials: &[Trial]) -> (Duration, Option<u64>) {
    let runs = trials
        .iter()
        .filter(|it| !it.is_provisional)
        .map(|it| &it.run);
    let time = runs.clone().map(|run| run.time).max().unwrap_or_default();
    (time, runs.filter_map(|run| run.memory).max())
}

pub(super) fn input_of(cases: &[Case], form: Form) -> String {
    form.heading(cases.len()) + &cases.iter().map(|case| case.text()).join("")
}
