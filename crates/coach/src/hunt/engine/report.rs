//! What a hunt found, as values.

use std::mem;

use itertools::Itertools;
use runner::{Clue, Error, Limits};

use super::{
    blame::Check,
    evidence,
    findings::Finding,
    judge::Judge,
    notes,
    trial::{Trial, Verdict},
    trials::Trials,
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
    /// The counterexample, and then the other failures. An accepted program has none.
    pub findings: Vec<Finding>,
    /// The place of the first failing case among all, from 1.
    pub first_failure: Option<usize>,
    /// A line for each situation. Empty if the user gave the cases.
    pub checklist: Vec<Check>,
    /// The known mistakes that it is proved to have.
    pub mistakes: Vec<Member>,
    /// What else was observed, the most useful first. None is a guess.
    pub notes: Vec<Text>,
    /// On how many inputs it was run.
    pub runs: usize,
    pub(crate) trials: Trials,
    /// Each case that the user gave, with its trial.
    pub(crate) given: Vec<(Given, Trial)>,
    /// The names of the user's cases that have no answer, and so were not run.
    pub(crate) unsolvable: Vec<Text>,
    /// Lines of its source that belong to no one finding.
    pub(crate) clues: Vec<Clue>,
    /// Whether it does the same on every case, so that it has not got to any rule.
    pub(crate) is_inert: bool,
    pub(crate) limits: Limits,
}

impl Report {
    /// This gathers the evidence and the notes, and keeps the `trials`.
    pub(super) fn new(
        judge: &Judge<'_>,
        mut findings: Vec<Finding>,
        checklist: Vec<Check>,
        trials: &mut Trials,
    ) -> Result<Self, Error> {
        let clues = evidence::of_findings(judge, &findings)?;
        for (found, clues) in findings.iter_mut().zip(clues) {
            found.clues = clues;
        }
        let always = notes::always(trials);
        Ok(Self {
            form: judge.form,
            first_failure: None,
            mistakes: Vec::new(),
            runs: trials.inputs,
            given: Vec::new(),
            unsolvable: Vec::new(),
            clues: evidence::of_silent_faults(judge, &checklist, trials)?,
            is_inert: always.is_some(),
            notes: match always {
                Some(always) => vec![always],
                None => notes::gather(judge, findings.first(), trials),
            },
            limits: judge.options.limits,
            findings,
            checklist,
            trials: mem::take(trials),
        })
    }

    /// The one failure that gives the verdict.
    pub fn counterexample(&self) -> Option<&Finding> {
        self.findings.first()
    }

    /// The failure to work on while prints are being added. A case that fails only for those comes last.
    pub(crate) fn to_work_on(&self) -> Option<&Finding> {
        self.findings
            .iter()
            .find(|it| it.trial.is_wrong())
            .or(self.counterexample())
    }

    /// The user's case that gives the verdict.
    pub(crate) fn failing_given(&self) -> Option<&Given> {
        Some(&self.given.get(self.first_failure? - 1)?.0)
    }

    /// One for each line, the counterexample's own first.
    pub(crate) fn all_clues(&self) -> impl Iterator<Item = &Clue> {
        let of_findings = self.findings.iter().flat_map(|found| &found.clues);
        of_findings.chain(&self.clues).unique_by(|clue| clue.line)
    }

    /// The lines of the checklist that fail.
    pub fn failing(&self) -> impl Iterator<Item = &Check> {
        self.checklist.iter().filter(|it| it.failure().is_some())
    }

    /// The counterexample's verdict, or `Accepted` if there is none.
    pub fn verdict(&self) -> Verdict {
        self.counterexample()
            .map_or(Verdict::Accepted, |found| found.trial.verdict)
    }
}
