//! Runs the program on cases, and remembers the trials.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use runner::{Ending, Limits, Start};

use super::{
    HuntError, Options, Solution, Startup, Trial, Verdict, habits::Habits, pace::Pace,
    parallel::in_order, trial::Weight,
};
use crate::{Progress, generate::Generate};

/// Past so many trials, those that keep the rules are not remembered.
const MAX_REMEMBERED: usize = 3_000;
/// A list of small cases ends after so many runs that had to be stopped.
const MAX_STOPPED_RUNS: usize = 3;
/// A large case that takes this long in a warm runtime is timed in a fresh process.
const MAX_WARM_TIME: Duration = Duration::from_secs(1);

/// Ways to make runs cheaper, at the price of a verdict that must be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortcuts {
    pub(super) warm_runtime: bool,
    /// A small case gets a fraction of the time limit, so that an endless loop costs little.
    pub(super) short_limit: bool,
}

impl Shortcuts {
    pub(super) const NONE: Self = Self {
        warm_runtime: false,
        short_limit: false,
    };

    pub(super) fn all_for(solution: &dyn Solution) -> Self {
        Self {
            warm_runtime: solution.startup() == Startup::Warm,
            short_limit: true,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct FirstFailure {
    /// The place of its case among all, from 1.
    pub(super) place: usize,
    pub(super) verdict: Verdict,
}

pub(super) struct Judge<'a, P: Generate> {
    pub(super) puzzle: &'a P,
    pub(super) solution: &'a dyn Solution,
    pub(super) options: Options,
    pub(super) shortcuts: Shortcuts,
    pub(super) progress: &'a Progress,
    habits: Habits,
    trials: Vec<Trial<P::Case>>,
    /// The place in `trials` of each case.
    places: HashMap<P::Case, usize>,
    /// How many different cases were judged, remembered or not.
    judged: usize,
    first_failure: Option<FirstFailure>,
    runs: AtomicUsize,
    pace: Pace,
}

impl<'a, P: Generate> Judge<'a, P> {
    pub(super) fn new(
        puzzle: &'a P,
        solution: &'a dyn Solution,
        options: Options,
        shortcuts: Shortcuts,
        progress: &'a Progress,
    ) -> Self {
        Self {
            puzzle,
            solution,
            options,
            shortcuts,
            progress,
            habits: Habits::default(),
            trials: Vec::new(),
            places: HashMap::new(),
            judged: 0,
            first_failure: None,
            runs: AtomicUsize::new(0),
            pace: Pace::default(),
        }
    }

    pub(super) fn trials(&self) -> &[Trial<P::Case>] {
        &self.trials
    }

    pub(super) fn has_tried(&self, case: &P::Case) -> bool {
        self.places.contains_key(case)
    }

    pub(super) fn first_failure(&self) -> Option<FirstFailure> {
        self.first_failure
    }

    pub(super) fn judged(&self) -> usize {
        self.judged
    }

    pub(super) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// Whether a run on a small case costs next to nothing.
    pub(super) fn is_quick(&self) -> bool {
        self.shortcuts.warm_runtime || self.solution.startup() == Startup::Native
    }

    /// Learns the program's habits from the trials so far, and reads those again in their light.
    pub(super) fn learn_habits(&mut self) {
        self.habits = Habits::learn(self.puzzle, &self.trials);
        for trial in &mut self.trials {
            let Trial {
                case,
                right,
                run,
                is_provisional,
                ..
            } = trial.clone();
            *trial = Trial::new(self.puzzle, case, right, run, self.habits);
            trial.is_provisional = is_provisional;
        }
    }

    /// Runs `cases` in order, and stops after the first trial that `is_last`, or at the `deadline`.
    /// A case that was run before is not run again.
    pub(super) fn run(
        &mut self,
        cases: &[P::Case],
        is_last: impl Fn(&Trial<P::Case>) -> bool + Sync,
        deadline: Option<Instant>,
    ) -> Result<Vec<Trial<P::Case>>, HuntError> {
        let work = |case: &P::Case, is_unwanted: &dyn Fn() -> bool| {
            if let Some(&place) = self.places.get(case) {
                return Ok(Some(self.trials[place].clone()));
            }
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(None);
            }
            self.trial(case, "", self.shortcuts, is_unwanted)
        };
        let trials = in_order(self.options.jobs, cases, &work, &is_last)?;
        for trial in &trials {
            self.remember(trial);
        }
        Ok(trials)
    }

    /// Runs `cases` until a few runs have had to be stopped, or one that took the full time.
    pub(super) fn run_until_slow(
        &mut self,
        cases: &[P::Case],
        deadline: Option<Instant>,
    ) -> Result<Vec<Trial<P::Case>>, HuntError> {
        let mut trials = Vec::new();
        for _ in 0..MAX_STOPPED_RUNS {
            trials.extend(self.run(&cases[trials.len()..], Trial::hit_a_limit, deadline)?);
            let was_cheap =
                |trial: &Trial<_>| trial.is_provisional || trial.verdict != Verdict::TimeLimit;
            if !trials
                .last()
                .is_some_and(|last| last.weight.is_small() && was_cheap(last))
            {
                break;
            }
        }
        Ok(trials)
    }

    /// Runs `cases` with `prefix` before each, until one has to be stopped. Remembers nothing.
    pub(super) fn run_aside(
        &self,
        cases: &[P::Case],
        prefix: &str,
    ) -> Result<Vec<Trial<P::Case>>, HuntError> {
        let work = |case: &P::Case, is_unwanted: &dyn Fn() -> bool| {
            self.trial(case, prefix, self.shortcuts, is_unwanted)
        };
        in_order(self.options.jobs, cases, &work, &Trial::hit_a_limit)
    }

    /// Runs all `cases` anew as the judge would, with no shortcut. Remembers nothing.
    pub(super) fn run_as_the_judge(
        &self,
        cases: &[P::Case],
    ) -> Result<Vec<Trial<P::Case>>, HuntError> {
        let work = |case: &P::Case, is_unwanted: &dyn Fn() -> bool| {
            self.trial(case, "", Shortcuts::NONE, is_unwanted)
        };
        in_order(self.options.jobs, cases, &work, &|_| false)
    }

    fn remember(&mut self, trial: &Trial<P::Case>) {
        if self.has_tried(&trial.case) {
            return;
        }
        self.judged += 1;
        let is_first_failure = trial.failed() && self.first_failure.is_none();
        if is_first_failure {
            self.first_failure = Some(FirstFailure {
                place: self.judged,
                verdict: trial.verdict,
            });
        }
        if is_first_failure || trial.breaks_a_rule || self.trials.len() < MAX_REMEMBERED {
            self.places.insert(trial.case.clone(), self.trials.len());
            self.trials.push(trial.clone());
        }
    }

    /// `None` if it was cancelled.
    fn trial(
        &self,
        case: &P::Case,
        prefix: &str,
        shortcuts: Shortcuts,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Trial<P::Case>>, HuntError> {
        let input = format!("{prefix}{case}");
        let full_time = self.options.limits.time;
        let mut start = if shortcuts.warm_runtime {
            Start::Warm
        } else {
            Start::Fresh
        };
        let run_for = |time: Duration, start: Start| {
            self.runs.fetch_add(1, Relaxed);
            let limits = Limits {
                time: time.min(full_time),
                ..self.options.limits
            };
            self.solution.run(&input, limits, start, is_cancelled)
        };

        let is_small = Weight::of::<P>(case).is_small();
        let has_short_limit = is_small && shortcuts.short_limit;
        let run = if has_short_limit {
            self.pace
                .run_briefly(self.is_quick(), |time| run_for(time, start))?
        } else if start == Start::Warm && !is_small {
            let warm = run_for(MAX_WARM_TIME, start)?;
            if warm.ending == Ending::OutOfTime {
                start = Start::Fresh;
                run_for(full_time, start)?
            } else {
                warm
            }
        } else {
            run_for(full_time, start)?
        };
        if run.ending == Ending::Cancelled {
            return Ok(None);
        }
        self.progress.tick();

        let was_cut_short =
            has_short_limit && run.ending == Ending::OutOfTime && run.time < full_time;
        let right = self.puzzle.answer(case, &Progress::hidden())?;
        let mut trial = Trial::new(self.puzzle, case.clone(), right, Arc::new(run), self.habits);
        trial.is_provisional = start == Start::Warm || was_cut_short;
        Ok(Some(trial))
    }
}
