//! Runs the program on cases, and remembers the trials.
//!
//! Most runs take two shortcuts: a warm runtime, and a brief time limit. They are only a filter.
//! What a report rests on is [confirmed](Judge::confirm) without them.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use itertools::Itertools;
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use runner::{Ending, Error, Limits, Start};

use super::{
    output::Habits,
    solution::{Options, Solution, Startup},
    trial::{Trial, Verdict, input_of},
};
use crate::{problem::Case, puzzle::Form, terminal::Progress};

/// Past so many trials, those that are right are not remembered.
const MAX_REMEMBERED: usize = 3_000;
/// The brief limit for a small case if runs start quickly, if they do not, and for a large case.
const BRIEF_IF_QUICK: Duration = Duration::from_millis(100);
const BRIEF_IF_COLD: Duration = Duration::from_millis(500);
const BRIEF_IF_LARGE: Duration = Duration::from_secs(1);
/// A run on a small case is slow if it takes this much more than three usual ones.
const SLOW_RUN: Duration = Duration::from_millis(25);
/// Under a very high time limit, the search still gets this long.
const LEAST_SEARCH: Duration = Duration::from_secs(9);
/// A list of cases ends after so many small runs that had to be stopped, or one large one.
pub(super) const PATIENCE: usize = 3;

pub(super) struct Judge<'a> {
    pub(super) solution: &'a dyn Solution,
    pub(super) options: &'a Options,
    pub(super) form: Form,
    /// How long before the deadline the present step must end. `None` if it has no deadline.
    pub(super) time_to_spare: Option<Duration>,
    pub(super) trials: Vec<Trial>,
    /// How many different inputs were judged, remembered or not, and how often the program ran.
    pub(super) judged: usize,
    pub(super) runs: AtomicUsize,
    /// Whether the deadline has cost any run.
    pub(super) ran_out_of_time: AtomicBool,
    /// Whether the hardest case has had the whole time limit.
    pub(super) has_run_the_hardest: bool,
    pub(super) pool: ThreadPool,
    pub(super) habits: Habits,
    progress: &'a Progress,
    startup: Startup,
    start: Instant,
    has_stopped_a_run: AtomicBool,
    /// What a small case gets at first.
    brief: Duration,
    /// The place in `trials` of each input.
    places: HashMap<Vec<Case>, usize>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        solution: &'a dyn Solution,
        options: &'a Options,
        progress: &'a Progress,
    ) -> Self {
        let startup = solution.startup();
        let pool = ThreadPoolBuilder::new().num_threads(options.jobs).build();
        Self {
            solution,
            options,
            form: options.form.unwrap_or_default(),
            time_to_spare: None,
            start: Instant::now(),
            has_stopped_a_run: AtomicBool::new(false),
            trials: Vec::new(),
            judged: 0,
            runs: AtomicUsize::new(0),
            ran_out_of_time: AtomicBool::new(false),
            has_run_the_hardest: false,
            pool: pool.expect("the system has a few threads"),
            habits: Habits::default(),
            progress,
            startup,
            brief: if startup == Startup::Cold {
                BRIEF_IF_COLD
            } else {
                BRIEF_IF_QUICK
            },
            places: HashMap::new(),
        }
    }

    /// Whether a run on a small case costs next to nothing.
    pub(super) fn is_quick(&self) -> bool {
        self.startup != Startup::Cold
    }

    /// Whether small cases end, but several take far longer than the others, or most take long.
    /// Such a program searches too much, and which cases it does not finish is chance.
    pub(super) fn is_slow(&self) -> bool {
        let has_ended = |it: &&Trial| it.case().is_small() && !it.was_stopped();
        let times = self.trials.iter().filter(has_ended).map(|it| it.run.time);
        let times = times.sorted().collect_vec();
        let mut usual = times.get(times.len() / 2).copied().unwrap_or_default();
        if self.is_quick() {
            usual = usual.min(BRIEF_IF_QUICK * 2);
        }
        let slow = times.iter().filter(|&&time| time > usual * 3 + SLOW_RUN);
        slow.count() >= PATIENCE
    }

    pub(super) fn count(&self, wanted: impl Fn(&Trial) -> bool) -> usize {
        self.trials.iter().filter(|it| wanted(it)).count()
    }

    /// The smallest `wanted` trial, and if possible one that fails by more than a habit.
    pub(super) fn smallest(&self, wanted: impl Fn(&Trial) -> bool) -> Option<Trial> {
        let trials = self.trials.iter().filter(|it| wanted(it));
        trials.min_by_key(|it| (!it.is_wrong, it.weight())).cloned()
    }

    /// The trial of one case, if it has been run.
    pub(super) fn trial_of(&self, case: &Case) -> Option<&Trial> {
        let place = self.places.get(std::slice::from_ref(case))?;
        Some(&self.trials[*place])
    }

    /// Learns the program's habits from the trials so far, and reads those again in their light.
    pub(super) fn learn_habits(&mut self) {
        let alone = self.trials.iter().filter(|trial| trial.is_alone());
        self.habits = Habits::learn(
            self.form,
            &alone.map(|it| (it.case(), &*it.run)).collect_vec(),
        );
        for trial in &mut self.trials {
            *trial = Trial::new(
                &trial.cases,
                self.form,
                trial.run.clone(),
                self.habits,
                trial.is_provisional,
            );
        }
    }

    /// Runs each of the `cases` alone, until so many runs have had to be stopped.
    pub(super) fn run_each(
        &mut self,
        cases: &[Case],
        patience: usize,
    ) -> Result<Vec<Trial>, Error> {
        let inputs = cases.iter().map(|case| vec![case.clone()]).collect_vec();
        let cost = |trial: &Trial| match trial.was_stopped() {
            true if trial.case().is_small() => 1,
            true => PATIENCE,
            false => 0,
        };
        self.run(&inputs, patience, &cost)
    }

    /// The first trial of the `inputs` that is `wanted`. A few stopped runs end the search too.
    pub(super) fn find(
        &mut self,
        inputs: &[Vec<Case>],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Trial>, Error> {
        let cost = |trial: &Trial| {
            if wanted(trial) {
                PATIENCE
            } else {
                trial.was_stopped().into()
            }
        };
        Ok(self.run(inputs, PATIENCE, &cost)?.pop().filter(wanted))
    }

    /// The trials of the `inputs` in order, until their costs add up to `patience`. The result is
    /// that of running them one by one, and an input that was run before is not run again.
    fn run(
        &mut self,
        inputs: &[Vec<Case>],
        patience: usize,
        cost: &(dyn Fn(&Trial) -> usize + Sync),
    ) -> Result<Vec<Trial>, Error> {
        let end = AtomicUsize::new(inputs.len());
        let costs = Mutex::new(BTreeMap::new());
        let work = |(index, cases): (usize, &Vec<Case>)| {
            let is_unwanted = || index >= end.load(Relaxed);
            let trial = match self.places.get(cases) {
                Some(&place) => Ok(Some(self.trials[place].clone())),
                None => self.attempt(cases, false, &|| is_unwanted() || self.is_late()),
            };
            let own_cost = if let Ok(Some(trial)) = &trial {
                cost(trial)
            } else {
                patience
            };
            if own_cost > 0 {
                let mut costs = costs.lock().expect("a worker does not panic");
                costs.insert(index, own_cost);
                let mut sum = 0;
                let last = costs.iter().find(|&(_, cost)| {
                    sum += cost;
                    sum >= patience
                });
                end.fetch_min(last.map_or(usize::MAX, |(index, _)| index + 1), Relaxed);
            }
            (index, trial)
        };
        let in_order = inputs
            .iter()
            .enumerate()
            .take_while(|(index, _)| *index < end.load(Relaxed));
        let results: BTreeMap<_, _> = self
            .pool
            .install(|| in_order.par_bridge().map(work).collect());
        let results = results.into_values().take(end.into_inner());
        let trials: Vec<_> = results.map_while(Result::transpose).try_collect()?;
        trials.iter().for_each(|trial| self.remember(trial));
        Ok(trials)
    }

    /// Runs the `inputs` as the judge would: in a fresh process, with the whole time limit.
    pub(super) fn run_as_the_judge(&self, inputs: &[Vec<Case>]) -> Result<Vec<Trial>, Error> {
        let work = |cases: &Vec<Case>| self.attempt(cases, true, &|| false).transpose();
        let trials: Result<Vec<_>, _> = self
            .pool
            .install(|| inputs.par_iter().filter_map(work).collect());
        trials
    }

    /// Whether the judge agrees with those `trials` that took a shortcut. A brief limit that has
    /// misled is raised, a warm runtime is given up, and the trials that rest on it are forgotten.
    pub(super) fn confirm(&mut self, trials: &[Trial]) -> Result<bool, Error> {
        let provisional = trials.iter().filter(|trial| trial.is_provisional);
        let provisional = provisional.unique_by(|trial| &trial.cases).collect_vec();
        let inputs = provisional
            .iter()
            .map(|trial| trial.cases.clone())
            .collect_vec();
        let mut agrees = true;
        for (before, now) in provisional.into_iter().zip(self.run_as_the_judge(&inputs)?) {
            // With more time, a runaway search may end by its memory or its stack. It still fails.
            if before.verdict == Verdict::TimeLimit && (!now.is_wrong || now.said.is_some()) {
                self.brief = (self.brief * 2).max(now.run.time * 4);
                self.forget(Trial::was_cut_short);
                agrees = false;
            } else if before.verdict != Verdict::TimeLimit
                && (before.verdict, &before.said) != (now.verdict, &now.said)
            {
                self.startup = Startup::Cold;
                self.brief = self.brief.max(BRIEF_IF_COLD);
                self.forget(|trial| trial.is_provisional);
                agrees = false;
            }
            self.remember(&now);
        }
        Ok(agrees)
    }

    pub(super) fn forget(&mut self, is_forgotten: impl Fn(&Trial) -> bool) {
        self.judged -= self
            .trials
            .extract_if(.., |trial| is_forgotten(trial))
            .count();
        self.places = self
            .trials
            .iter()
            .map(|trial| trial.cases.clone())
            .zip(0..)
            .collect();
    }

    pub(super) fn remember(&mut self, trial: &Trial) {
        if let Some(&place) = self.places.get(&trial.cases) {
            self.trials[place] = trial.clone();
            return;
        }
        self.judged += 1;
        if trial.failed() || self.trials.len() < MAX_REMEMBERED {
            self.places.insert(trial.cases.clone(), self.trials.len());
            self.trials.push(trial.clone());
        }
    }

    /// The latest trial of the same input as `trial`.
    pub(super) fn latest(&self, trial: &Trial) -> Trial {
        let place = self.places.get(&trial.cases);
        place.map_or(trial, |&place| &self.trials[place]).clone()
    }

    /// The search ends in time to confirm its result. Where runs have to be stopped, that can take
    /// twice the limit: a program may sleep, or still have the hardest case before it.
    pub(super) fn is_late(&self) -> bool {
        let Options { limits, budget, .. } = self.options;
        let to_confirm = if self.has_run_the_hardest {
            limits.time / 2
        } else if self.has_stopped_a_run.load(Relaxed) {
            limits.time * 2
        } else {
            limits.time
        };
        let search = budget.saturating_sub(to_confirm).max(LEAST_SEARCH);
        let is_late = self
            .time_to_spare
            .is_some_and(|spare| self.start.elapsed() + spare > search);
        self.ran_out_of_time.fetch_or(is_late, Relaxed);
        is_late
    }

    /// `None` if it was cancelled.
    fn attempt(
        &self,
        cases: &[Case],
        as_the_judge: bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        if is_cancelled() {
            return Ok(None);
        }
        let whole = self.options.limits;
        let is_small = matches!(cases, [case] if case.is_small());
        let brief = if is_small {
            self.brief
        } else {
            self.brief.max(BRIEF_IF_LARGE)
        };
        let time = if as_the_judge {
            whole.time
        } else {
            brief.min(whole.time)
        };
        let is_warm = !as_the_judge && self.startup == Startup::Warm;
        let start = if is_warm { Start::Warm } else { Start::Fresh };
        self.runs.fetch_add(1, Relaxed);
        let input = input_of(cases, self.form);
        let run = self
            .solution
            .run(&input, Limits { time, ..whole }, start, is_cancelled)?;
        if run.ending == Ending::Cancelled {
            return Ok(None);
        }
        self.progress.tick();
        self.has_stopped_a_run
            .fetch_or(run.ending == Ending::OutOfTime, Relaxed);
        let was_cut_short = run.ending == Ending::OutOfTime && time < whole.time;
        Ok(Some(Trial::new(
            cases,
            self.form,
            Arc::new(run),
            self.habits,
            is_warm || was_cut_short,
        )))
    }
}
