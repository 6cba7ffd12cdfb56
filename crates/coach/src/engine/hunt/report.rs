//! What a hunt found, as values.

use std::time::Duration;

use itertools::Itertools;
use runner::{Clue, Limits};

use super::{Check, CheckState, Diagnosis, Finding, GivenResult, Trial, Verdict, judge::Judge};
use crate::{generate::Generate, mistakes::Simulate};

pub struct Report<P: Generate> {
    pub outcome: Outcome<P>,
    /// A line for each situation. Empty if the user gave the cases.
    pub checklist: Vec<Check<P::Case>>,
    /// The verdict on each case that the user gave.
    pub given: Vec<GivenResult<P::Case>>,
    pub findings: Vec<Finding>,
    /// Lines of the program's source.
    pub clues: Vec<Clue>,
    pub limits: Limits,
    /// How often the program was run.
    pub runs: usize,
    /// The CPU time of the longest run.
    pub longest_run: Duration,
}

pub enum Outcome<P: Simulate> {
    Accepted(Coverage),
    Failed(Counterexample<P>),
}

/// What an accepted program was tried on, and what it used.
#[derive(Debug)]
pub struct Coverage {
    pub cases: usize,
    /// The rows and columns of the largest board.
    pub largest: (usize, usize),
    /// These two are of runs in a fresh process.
    pub most_time: Duration,
    pub most_memory: Option<u64>,
}

pub struct Counterexample<P: Simulate> {
    /// The place of the first failing case, from 1.
    pub first_failure: usize,
    /// The smallest failure with the same verdict.
    pub trial: Trial<P::Case>,
    pub diagnosis: Diagnosis<P::Flaw>,
    /// Whether the named mistakes are just those that give this one wrong answer. If not,
    /// `explain --got` would point at mistakes that the hunt has ruled out.
    pub answer_tells_the_mistake: bool,
}

impl<P: Generate> Report<P> {
    pub(super) fn new(
        judge: &Judge<'_, P>,
        outcome: Outcome<P>,
        checklist: Vec<Check<P::Case>>,
    ) -> Self {
        Self {
            outcome,
            checklist,
            given: Vec::new(),
            findings: Vec::new(),
            clues: Vec::new(),
            limits: judge.options.limits,
            runs: judge.runs(),
            longest_run: judge
                .trials()
                .iter()
                .map(|trial| trial.run.time)
                .max()
                .unwrap_or_default(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Accepted(_) => Verdict::Accepted,
            Outcome::Failed(found) => found.trial.verdict,
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample<P>> {
        match &self.outcome {
            Outcome::Accepted(_) => None,
            Outcome::Failed(found) => Some(found),
        }
    }

    /// The counterexample, and the case of each failing situation.
    pub fn shown_trials(&self) -> Vec<&Trial<P::Case>> {
        let main = self.counterexample().map(|found| &found.trial);
        main.into_iter()
            .chain(self.checklist.iter().filter_map(Check::failure))
            .collect()
    }

    /// Puts `trial` in place of an earlier run on the same case.
    pub(super) fn replace(&mut self, trial: Trial<P::Case>) {
        self.longest_run = self.longest_run.max(trial.run.time);
        for check in &mut self.checklist {
            if let CheckState::Fails { smallest, .. } = &mut check.state
                && smallest.case == trial.case
            {
                *smallest = trial.clone();
            }
        }
        match &mut self.outcome {
            Outcome::Accepted(coverage) => coverage.include(&trial),
            Outcome::Failed(found) if found.trial.case == trial.case => found.trial = trial,
            Outcome::Failed(_) => {}
        }
    }
}

impl Coverage {
    /// Of the `cases` that were run, `trials` are those that are remembered.
    pub(super) fn new<P: Generate>(cases: usize, trials: &[Trial<P::Case>]) -> Self {
        let sizes = trials.iter().map(|trial| P::size(&trial.case));
        let mut coverage = Self {
            cases,
            largest: sizes.max().unwrap_or_default(),
            most_time: Duration::ZERO,
            most_memory: None,
        };
        for trial in trials.iter().filter(|trial| !trial.is_provisional) {
            coverage.include(trial);
        }
        coverage
    }

    fn include<C>(&mut self, trial: &Trial<C>) {
        self.most_time = self.most_time.max(trial.run.time);
        self.most_memory = self.most_memory.max(trial.run.memory);
    }
}

impl<P: Simulate> Counterexample<P> {
    pub(super) fn new(
        puzzle: &P,
        first_failure: usize,
        trial: Trial<P::Case>,
        diagnosis: Diagnosis<P::Flaw>,
    ) -> Self {
        let named = diagnosis
            .named
            .iter()
            .map(|mistake| mistake.id)
            .collect_vec();
        let said = trial.said.as_ref().map(|said| said.value);
        let gives_it = |flaws: &Vec<P::Flaw>| Some(puzzle.simulate(&trial.case, flaws)) == said;
        let giving = puzzle
            .mistakes()
            .into_iter()
            .filter(|mistake| (mistake.family)().iter().any(gives_it));
        let answer_tells_the_mistake =
            !named.is_empty() && giving.map(|mistake| mistake.id).eq(named);
        Self {
            first_failure,
            trial,
            diagnosis,
            answer_tells_the_mistake,
        }
    }

    /// The flaws of a simulated run that goes wrong just as the program does on this case.
    pub fn wrong_flaws(&self) -> Option<&[P::Flaw]> {
        let is_proved = !self.diagnosis.named.is_empty() && self.diagnosis.possible.is_empty();
        (is_proved && self.trial.is_wrong_answer()).then_some(&self.diagnosis.flaws[..])
    }
}
