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

use rayon::prelude::*;
use runner::{Ending, Error, Limits, Start};

use super::{
    budget::Budget,
    output::Habits,
    solution::{Options, Solution, Startup},
    trial::{Shortcut, Trial, input_of},
    trials::Trials,
};
use crate::{problem::Case, puzzle::Form};

/// The least brief limit of a small case, and of a large one.
const BRIEF_IF_SMALL: Duration = Duration::from_millis(100);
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
}

/// The time that a small case and a large case get at first.
#[derive(Clone, Copy)]
struct Brief {
    small: Duration,
    large: Duration,
}

impl Brief {
    /// It grows with the program: twice as long as any run that has ended.
    fn after(trials: &Trials) -> Self {
        let twice_the_slowest = |is_small: bool| {
            let ended = trials
                .iter()
                .filter(|it| it.is_alone() && !it.was_stopped());
            let alike = ended.filter(|it| it.case().is_small() == is_small);
            alike.map(Trial::cost).max().unwrap_or_default() * 2
        };
        let small = twice_the_slowest(true).max(BRIEF_IF_SMALL);
        let large = twice_the_slowest(false).max(small).max(BRIEF_IF_LARGE);
        Self { small, large }
    }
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
    pub(super) fn new(solution: &'a dyn Solution, options: &'a Options<'a>) -> Self {
        Self {
            solution,
            options,
            startup: solution.startup(),
            form: Form::default(),
            habits: Habits::default(),
            patience: PATIENCE,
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
        budget: Budget,
    ) -> Result<(), Error> {
        self.find(inputs, trials, budget, &|_| false)?;
        Ok(())
    }

    /// Runs the `inputs` as the judge would: in a fresh process, with the whole time limit.
    pub(super) fn run_in_full(
        &self,
        inputs: &[Vec<Case>],
        trials: &mut Trials,
    ) -> Result<Vec<Trial>, Error> {
        let brief = Brief::after(trials);
        let work = |cases: &Vec<Case>| match trials.get(cases) {
            Some(known) if !known.is_provisional() => Some(Ok(known.clone())),
            _ => self.attempt(cases, brief, false, &|| false).transpose(),
        };
        let made: Result<Vec<_>, _> = inputs.par_iter().filter_map(work).collect();
        made.inspect(|made| made.iter().for_each(|trial| trials.add(trial)))
    }

    /// Adds the trials of the `inputs` up to the first that is wanted, and gives that one.
    pub(super) fn find(
        &self,
        mut inputs: &[Vec<Case>],
        trials: &mut Trials,
        budget: Budget,
        is_wanted: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Option<Trial>, Error> {
        loop {
            let needs_results = !trials.has_runaway();
            let needs_more_time = |trial: &Trial| needs_results && trial.was_cut();
            let is_last = |trial: &Trial| needs_more_time(trial) || is_wanted(trial);
            let mut last = None;
            let brief = Brief::after(trials);
            for trial in self.run_in_parallel(inputs, trials, brief, budget, &is_last) {
                // The threads cannot know in which order the budget runs out, so that is decided here.
                let is_new = trials.get(&inputs[0]).is_none();
                let is_too_dear = is_new && self.most_cost(&inputs[0], brief) > budget.left(trials);
                let Some(trial) = trial?.filter(|_| !is_too_dear) else {
                    budget.give_up(trials);
                    return Ok(None);
                };
                trials.add(last.insert(trial));
                inputs = &inputs[1..];
            }
            let Some(cut) =
                last.take_if(|trial| needs_more_time(trial) && !budget.is_spent(trials))
            else {
                return Ok(last.filter(is_wanted));
            };
            let again = self.run_in_full(&[cut.cases], trials)?.pop();
            if again.as_ref().is_none_or(is_wanted) {
                return Ok(again);
            }
        }
    }

    /// The trials up to the first that `is_last`, just as if the `inputs` were run one by one.
    /// An input that is among the `known` trials is not run again. `None` stands where the budget ends.
    fn run_in_parallel(
        &self,
        inputs: &[Vec<Case>],
        known: &Trials,
        brief: Brief,
        budget: Budget,
        is_last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Vec<Result<Option<Trial>, Error>> {
        let end = AtomicUsize::new(inputs.len());
        let stopped = Mutex::new(BTreeSet::new());
        let cost = Mutex::new(Duration::ZERO);
        let cost = || cost.lock().expect("a worker does not panic");
        let work = |(index, cases): (usize, &Vec<Case>)| {
            let made = match known.get(cases) {
                Some(trial) => Ok(Some(trial.clone())),
                None if *cost() + self.most_cost(cases, brief) > budget.left(known) => Ok(None),
                None => self
                    .attempt(cases, brief, true, &|| index >= end.load(Relaxed))
                    .inspect(|made| *cost() += made.iter().map(Trial::cost).sum()),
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
        made.into_values().take(end.into_inner()).collect()
    }

    /// The most that a run with the brief limit can cost.
    fn most_cost(&self, cases: &[Case], brief: Brief) -> Duration {
        brief.for_cases(cases).min(self.options.limits.time)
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
        let limits = self.options.limits;
        let brief = brief.for_cases(cases);
        // Cases that each end in time are no time-out when one process takes their sum.
        let whole = if cases.len() > 1 {
            limits.time + brief
        } else {
            limits.time
        };
        let (shortcut, time, start) = match self.startup {
            _ if !allows_shortcuts || brief >= whole => (Shortcut::None, whole, Start::Fresh),
            Startup::Warm => (Shortcut::WarmAndBrief, brief, Start::Warm),
            Startup::Native | Startup::Cold => (Shortcut::BriefLimit, brief, Start::Fresh),
        };
        let input = input_of(cases, self.form);
        let run = self
            .solution
            .run(&input, Limits { time, ..limits }, start, is_cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(None);
        }
        self.options.progress.tick();
        Ok(Some(Trial::new(
            cases,
            self.form,
            Arc::new(run),
            self.habits,
            shortcut,
        )))
    }
}
