//! What a hunt found, as values.

use std::sync::atomic::Ordering::Relaxed;

use runner::{Clue, Error, Limits};

use super::{
    blame::Check,
    counterexample::Counterexample,
    evidence,
    judge::Judge,
    notes,
    trial::{Trial, Verdict},
};
use crate::{
    problem::{Given, Member},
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
    /// How often it was run.
    pub runs: usize,
    /// On how many different inputs, and the trials that are remembered.
    pub(crate) cases: usize,
    pub(crate) trials: Vec<Trial>,
    /// Each case that the user gave, with its trial.
    pub(crate) given: Vec<(Given, Trial)>,
    /// Lines of its source that other runs than the counterexample's point at.
    pub(crate) clues: Vec<Clue>,
    /// Whether it does the same on every case, so that it has not got to any rule.
    pub(crate) is_inert: bool,
    pub(crate) limits: Limits,
}

impl Report {
    /// This gathers the evidence and the notes.
    pub(super) fn new(
        judge: &Judge<'_>,
        mut found: Option<Counterexample>,
        checklist: Vec<Check>,
        mistakes: Vec<Member>,
    ) -> Result<Self, Error> {
        let clues = evidence::gather(judge, found.as_mut(), &checklist)?;
        let always = notes::always(&judge.trials);
        Ok(Self {
            form: judge.form,
            is_inert: always.is_some(),
            notes: notes::gather(judge, found.as_ref(), always),
            counterexample: found,
            checklist,
            mistakes,
            runs: judge.runs.load(Relaxed),
            cases: judge.judged,
            trials: judge.trials.clone(),
            given: Vec::new(),
            clues,
            limits: judge.options.limits,
        })
    }

    /// The counterexample's own first.
    pub(crate) fn all_clues(&self) -> impl Iterator<Item = &Clue> {
        let own = self.counterexample.iter().flat_map(|found| &found.clues);
        own.chain(&self.clues)
    }

    /// The lines of the checklist that fail.
    pub fn failing(&self) -> impl Iterator<Item = &Check> {
        self.checklist.iter().filter(|it| it.failure().is_some())
    }

    /// That of the counterexample.
    pub fn verdict(&self) -> Verdict {
        let failure = self.counterexample.as_ref();
        failure.map_or(Verdict::Accepted, |found| found.trial.verdict)
    }
}
