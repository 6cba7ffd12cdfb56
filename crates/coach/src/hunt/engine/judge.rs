//! Runs the program on cases.
//!
//! Most runs take two shortcuts: a warm runtime, and a brief time limit. A run that the brief limit
//! cuts has no result, so it is made again as the judge would make it. Only once the program has
//! run away under the whole limit, and so has failed, do cut runs stay without a result.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use itertools::Itertools;
use rayon::prelude::*;
use runner::{Ending, Error, Limits, Start};

use super::{
    budget::Budget,
    output::Habits,
    solution::{Options, Solution, Startup},
    trial::{Trial, input_of},
    trials::Trials,
};
use crate::{problem::Case, puzzle::Form};

/// The least brief limit: for a small case if runs start quickly, if they do not, and for a large case.
const BRIEF_IF_QUICK: Duration = Duration::from_millis(100);
const BRIEF_IF_COLD: Duration = Duration::from_millis(500);
const BRIEF_IF_LARGE: Duration = Duration::from_secs(1);
const PATIENCE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub(super) solution: &'a dyn Solution,
    pub(super) options: &'a Options<'a>,
    pub(super) startup: Startup,
    pub(super) form: Form,
    pub(super) habits: Habits,
    /// A list of inputs is given up after so many runs that had to be stopped.
    pub(super) patience: usize,
    /// Counts the runs.
    pub(super) runs: &'a AtomicUsize,
}

/// The time that a small case and a large case get at first.
#[derive(Clone, Copy)]
struct Brief {
    small: Duration,
    large: Duration,
}

impl Brief {
    fn for_cases(self, cases: &[Case]) -> Duration {
        let time = |case: &Case| {
            if case.is_small() {
                self.small
            } else {
                self.large
            }
        };
        cases.iter().map(time).sum()
    }
}

/// Each case as an input of its own.
pub(super) fn alone<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<Vec<Case>> {
    cases.into_iter().map(|case| vec![case.clone()]).collect()
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        solution: &'a dyn Solution,
        options: &'a Options<'a>,
        runs: &'a AtomicUsize,
    ) -> Self {
        Self {
            solution,
            options,
            startup: solution.startup(),
            form: Form::default(),
            habits: Habits::default(),
            patience: PATIENCE,
            runs,
        }
    }

    /// Whether a run on a small case costs next to nothing.
    pub(super) fn is_quick(&self) -> bool {
        self.startup != Startup::Cold
    }

    /// Adds the trials of the `inputs`, as far as the budget and the patience go.
    pub(super) fn run(
        &self,
        inputs: &[Vec<Case>],
        trials: &mut Trials,
        budget: Budget<'_>,
    ) -> Result<(), Error> {
        self.find(inputs, trials, budget, &|_| false)?;
        Ok(())
    }

    /// Runs the `inputs` as the judge would: in a fresh process, with the whole time limit.
    pub(super) fn run_in_full(
        &self,
        inputs: &[Vec<Case>],
        trials: &mut Trials,
        budget: Budget<'_>,
    ) -> Result<Vec<Trial>, Error> {
        let brief = self.brief(trials);
        let work = |cases: &Vec<Case>| match trials.get(cases) {
            Some(known) if !known.is_provisional => Some(Ok(known.clone())),
            _ => self
                .attempt(cases, brief, false, &|| budget.is_spent())
                .transpose(),
        };
        let made: Result<Vec<_>, _> = inputs.par_iter().filter_map(work).collect();
        made.inspect(|made| made.iter().for_each(|trial| trials.add(trial)))
    }

    /// Adds the trials of the `inputs` up to the first that is wanted, and gives that one.
    pub(super) fn find(
        &self,
        mut inputs: &[Vec<Case>],
        trials: &mut Trials,
        budget: Budget<'_>,
        is_wanted: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Option<Trial>, Error> {
        loop {
            let needs_results = !trials.has_runaway();
            let needs_more_time = |trial: &Trial| needs_results && trial.was_cut();
            let is_last = |trial: &Trial| needs_more_time(trial) || is_wanted(trial);
            let mut last = None;
            for trial in self.run_in_parallel(inputs, trials, budget, &is_last) {
                trials.add(last.insert(trial?));
                inputs = &inputs[1..];
            }
            let Some(cut) = last.take_if(|trial| needs_more_time(trial)) else {
                return Ok(last.filter(is_wanted));
            };
            let again = self.run_in_full(&[cut.cases], trials, budget)?.pop();
            if again.as_ref().is_none_or(is_wanted) {
                return Ok(again);
            }
        }
    }

    /// The trials up to the first that `is_last`, just as if the `inputs` were run one by one.
    /// An input that is among the `known` trials is not run again.
    fn run_in_parallel(
        &self,
        inputs: &[Vec<Case>],
        known: &Trials,
        budget: Budget<'_>,
        is_last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Vec<Result<Trial, Error>> {
        let brief = self.brief(known);
        let end = AtomicUsize::new(inputs.len());
        let stopped = Mutex::new(BTreeSet::new());
        let work = |(index, cases): (usize, &Vec<Case>)| {
            let is_cancelled = || index >= end.load(Relaxed) || budget.is_spent();
            let made = match known.get(cases) {
                Some(trial) => Ok(Some(trial.clone())),
                None => self.attempt(cases, brief, true, &is_cancelled),
            };
            let last_index = match &made {
                Ok(Some(trial)) if is_last(trial) => Some(index),
                Ok(Some(trial)) if trial.was_stopped() && known.get(cases).is_none() => {
                    let mut stopped = stopped.lock().expect("a worker does not panic");
                    stopped.insert(index);
                    stopped.iter().nth(self.patience - 1).copied()
                }
                Ok(Some(_)) => None,
                Ok(None) | Err(_) => Some(index),
            };
            end.fetch_min(last_index.map_or(usize::MAX, |last| last + 1), Relaxed);
            (index, made)
        };
        let in_order = inputs.iter().enumerate();
        let wanted = in_order.take_while(|(index, _)| *index < end.load(Relaxed));
        let made: BTreeMap<_, _> = wanted.par_bridge().map(work).collect();
        let made = made.into_values().take(end.into_inner());
        made.map_while(Result::transpose).collect_vec()
    }

    /// It grows with the program: twice as long as any run that has ended.
    fn brief(&self, trials: &Trials) -> Brief {
        let twice_the_slowest = |is_small: bool| {
            let ended = trials
                .iter()
                .filter(|it| it.is_alone() && !it.was_stopped());
            let alike = ended.filter(|it| it.case().is_small() == is_small);
            alike.map(|it| it.took).max().unwrap_or_default() * 2
        };
        let least = if self.is_quick() {
            BRIEF_IF_QUICK
        } else {
            BRIEF_IF_COLD
        };
        let small = twice_the_slowest(true).max(least);
        let large = twice_the_slowest(false).max(small).max(BRIEF_IF_LARGE);
        Brief { small, large }
    }

    /// One run, or `None` if it was cancelled.
    fn attempt(
        &self,
        cases: &[Case],
        brief: Brief,
        allows_shortcuts: bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        if is_cancelled() {
            return Ok(None);
        }
        let Options {
            limits,
            clock,
            progress,
            ..
        } = *self.options;
        let brief = brief.for_cases(cases);
        // Cases that each end in time are no time-out when one process takes their sum.
        let whole = if cases.len() > 1 {
            limits.time + brief
        } else {
            limits.time
        };
        let is_brief = allows_shortcuts && brief < whole;
        let is_warm = is_brief && self.startup == Startup::Warm;
        let time = if is_brief { brief } else { whole };
        let start = if is_warm { Start::Warm } else { Start::Fresh };

        self.runs.fetch_add(1, Relaxed);
        let input = input_of(cases, self.form);
        let started = clock();
        let run = self
            .solution
            .run(&input, Limits { time, ..limits }, start, is_cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(None);
        }
        progress.tick();
        // A program that was cut may have been asleep, which its CPU time does not show.
        let took = if allows_shortcuts {
            run.time
        } else {
            clock() - started
        };
        let is_provisional = is_warm || is_brief && run.ending == Ending::OutOfTime;
        let trial = Trial::new(cases, self.form, Arc::new(run), self.habits, is_provisional);
        Ok(Some(Trial { took, ..trial }))
    }
}
