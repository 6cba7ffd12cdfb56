//! What a hunt found, as values.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use runner::{Clue, Limits};

use super::{
    blame::Check,
    judge::Judge,
    trial::{Trial, Verdict},
};
use crate::{
    problem::{Case, Member},
    puzzle::Form,
    words::Text,
};

/// All that is known of one program.
pub struct Report {
    /// The form in which it was judged.
    pub form: Form,
    /// The one failure that the report tells of. An accepted program has none.
    pub counterexample: Option<Counterexample>,
    /// A line for each situation. Empty if the user gave the cases.
    pub checklist: Vec<Check>,
    /// The known mistakes that it is proved to have.
    pub mistakes: Vec<Member>,
    /// What else was observed, the most useful first. None is a guess.
    pub notes: Vec<Text>,
    /// Lines of its source that runs on other cases than the counterexample point at.
    pub(crate) clues: Vec<Clue>,
    /// The trial of each case that the user gave.
    pub(crate) given: Vec<Trial>,
    /// Whether it gave no answer at all, or always the same, so that it has not got to any rule.
    pub(crate) is_inert: bool,
    pub(crate) has_leading_space: bool,
    pub(crate) limits: Limits,
    /// How often it was run, and on how many different inputs.
    pub runs: usize,
    pub(crate) cases: usize,
    /// The rows and columns of the largest board.
    pub(crate) largest: (usize, usize),
    pub(crate) longest_run: Duration,
    /// Whether it is right on all cases of [`Options::first`](super::Options::first).
    pub(crate) passes_first: bool,
    /// These two are of runs in a fresh process.
    pub(crate) most_time: Duration,
    pub(crate) most_memory: Option<u64>,
}

/// A failure, and what is known of its cause.
pub struct Counterexample {
    /// The place of the first failing case among all, from 1.
    pub first_failure: usize,
    /// The smallest failure that was found with that one's verdict.
    pub trial: Trial,
    /// The failing situation that it is an example of.
    pub situation: Option<&'static str>,
    /// One edit away, without that situation, and answered rightly.
    pub twin: Option<Case>,
    /// The named mistakes that change its answer.
    pub(crate) mistakes: Vec<Member>,
    pub(crate) clues: Vec<Clue>,
}

impl Counterexample {
    pub(super) fn new(first_failure: usize, trial: Trial) -> Self {
        Self {
            first_failure,
            trial,
            situation: None,
            twin: None,
            mistakes: Vec::new(),
            clues: Vec::new(),
        }
    }
}

impl Report {
    pub(super) fn new(judge: &Judge<'_>, counterexample: Option<Counterexample>) -> Self {
        let trials = judge.trials.iter();
        let fresh = trials
            .clone()
            .filter(|trial| !trial.is_provisional)
            .map(|it| &it.run);
        let mut outputs = trials.clone().map(|trial| &trial.run.stdout);
        Self {
            form: judge.form,
            counterexample,
            checklist: Vec::new(),
            mistakes: Vec::new(),
            notes: Vec::new(),
            clues: Vec::new(),
            given: Vec::new(),
            is_inert: false,
            has_leading_space: outputs
                .any(|it| it.starts_with(char::is_whitespace) && !it.trim().is_empty()),
            limits: judge.options.limits,
            runs: judge.runs.load(Relaxed),
            cases: judge.judged,
            longest_run: trials
                .clone()
                .map(|it| it.run.time)
                .max()
                .unwrap_or_default(),
            passes_first: judge
                .options
                .first
                .iter()
                .all(|case| judge.trial_of(case).is_some_and(|it| !it.failed())),
            largest: trials
                .map(|trial| trial.case().size())
                .max()
                .unwrap_or_default(),
            most_time: fresh.clone().map(|run| run.time).max().unwrap_or_default(),
            most_memory: fresh.filter_map(|run| run.memory).max(),
        }
    }

    /// The counterexample's own first.
    pub(crate) fn all_clues(&self) -> impl Iterator<Item = &Clue> {
        let own = self.counterexample.iter().flat_map(|found| &found.clues);
        own.chain(&self.clues)
    }

    /// That of the counterexample.
    pub fn verdict(&self) -> Verdict {
        let failure = self.counterexample.as_ref();
        failure.map_or(Verdict::Accepted, |found| found.trial.verdict)
    }
}
