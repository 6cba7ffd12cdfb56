//! The one rule of blame.
//!
//! The situations are judged from the simplest up. A pair *counts* if all else that its example
//! shows has passed. It *splits* if the example fails and its twin passes. A situation fails if at
//! least three pairs that count split, and few split the other way.
//!
//! A run that had to be stopped counts only if its case is small, and the program ends at once on
//! all other small cases. Otherwise the program is just slow. Most such runs were only cut at the
//! brief limit, so one case that shows the situation must also have failed in full.

use std::time::Duration;

use itertools::Itertools;

use super::{trial::Trial, trials::Trials};
use crate::problem::{Case, Pair, REQUIRED_EXAMPLES, Situation};

pub(super) const MIN_SPLITS: usize = 3;
/// "Few" is at most one for so many splits.
const SPLITS_FOR_ONE_BACK: usize = 4;
/// A run ends "at once" within this part of the time limit.
const AT_ONCE: f64 = 0.25;

/// One line of the checklist.
#[derive(Clone, Debug)]
pub struct Check {
    /// The situation's id.
    pub id: &'static str,
    /// How many examples the state rests on, and how many of those failed.
    pub cases: usize,
    /// See `cases`.
    pub failed: usize,
    /// What came of them.
    pub state: State,
    /// The simplest situations stand for no rule.
    pub(crate) has_a_rule: bool,
}

/// All but the first two mean "not judged".
#[derive(Clone, Debug)]
pub enum State {
    /// Enough of its examples passed. Others may have failed, if they also show a simpler situation
    /// that does not pass.
    Passes,
    /// The smallest case that fails because of it, with its twin if that is known.
    Fails(Box<Trial>, Option<Box<Trial>>),
    /// Its examples also show this simpler situation, which has not passed.
    RestsOn(&'static str),
    /// Some examples fail, but too few pairs split for the situation to be the cause.
    NoContrast,
    /// It fails if this example, which was cut, does not end in the whole time limit.
    MayHang(Case),
    /// Its pairs split, but for a cause that is no fault in its rule: named mistakes that would not
    /// fail it alone, or a program that is slow or does the same on every case.
    OtherCause,
    /// Too few of its examples have a result.
    OutOfTime,
}

impl Check {
    /// The trial of the smallest pair that splits, if the situation fails.
    pub fn failure(&self) -> Option<&Trial> {
        match &self.state {
            State::Fails(trial, _) => Some(trial),
            _ => None,
        }
    }

    /// Whether the situation passes.
    pub fn passes(&self) -> bool {
        matches!(self.state, State::Passes)
    }
}

/// Whether a trial that is not right may count against a rule.
pub(super) fn may_be_blamed(trials: &Trials, limit: Duration) -> impl Fn(&Trial) -> bool + use<> {
    let mut ended = trials
        .iter()
        .filter(|it| it.case().is_small() && !it.was_stopped());
    let ends_at_once = ended.all(|it| it.run.time < limit.mul_f64(AT_ONCE));
    move |trial| {
        !trial.is_right() && (!trial.was_stopped() || ends_at_once && trial.case().is_small())
    }
}

pub(super) fn blame(situations: &[Situation], trials: &Trials, limit: Duration) -> Vec<Check> {
    let may_be_blamed = may_be_blamed(trials, limit);
    let mut checks = Vec::new();
    for situation in situations {
        checks.push(check(situation, &checks, trials, &may_be_blamed));
    }
    checks
}

fn check(
    situation: &Situation,
    earlier: &[Check],
    trials: &Trials,
    may_be_blamed: &dyn Fn(&Trial) -> bool,
) -> Check {
    let unpassed = earlier.iter().filter(|it| !it.passes()).collect_vec();
    let rests_on = |pair: &Pair| unpassed.iter().find(|it| pair.example.shows(it.id));
    let pairs = situation.pairs.iter();
    let mut tried = Vec::from_iter(pairs.filter_map(|it| Some((it, trials.of(&it.example)?))));
    // If every example is right, it does not matter what else they show.
    if !tried.iter().all(|(_, trial)| trial.is_right()) {
        tried.retain(|(pair, _)| rests_on(pair).is_none());
    }
    let failed = tried.iter().filter(|(_, trial)| trial.is_wrong()).count();
    let cases = tried.iter().filter(|(_, trial)| !trial.was_cut()).count();

    let mut splits = Vec::new();
    let mut splits_back = 0;
    for &(pair, example) in &tried {
        let twin = pair.twin.as_ref().and_then(|twin| trials.of(twin));
        if example.is_right() {
            splits_back += usize::from(twin.is_some_and(|twin| twin.is_wrong()));
        } else if may_be_blamed(example)
            && (pair.twin.is_none() || twin.is_some_and(Trial::is_right))
        {
            splits.push((example, twin));
        }
    }

    let counting = situation.pairs.iter().filter(|it| rests_on(it).is_none());
    let state = if splits.len() >= MIN_SPLITS.max(splits_back * SPLITS_FOR_ONE_BACK) {
        let boxed = |trial: &Trial| Box::new(trial.clone());
        let is_runaway = |it: &Trial| it.is_wrong() && it.was_stopped() && it.is_alone();
        let is_explained = |it: &Trial| {
            unpassed
                .iter()
                .any(|other| other.failure().is_some() && it.case().shows(other.id))
        };
        let runaway = trials.smallest(|it| {
            is_runaway(it)
                && may_be_blamed(it)
                && it.case().shows(situation.id)
                && !is_explained(it)
        });
        let wrong = splits.iter().filter(|(example, _)| example.is_wrong());
        let best = wrong
            .min_by_key(|(example, twin)| twin.is_some_and(|it| example.is_lucky_on(it.case())));
        match (best, runaway) {
            (Some(&(example, twin)), _) => State::Fails(boxed(example), twin.map(boxed)),
            (None, Some(runaway)) => State::Fails(boxed(runaway), None),
            (None, None) => State::MayHang(splits[0].0.case().clone()),
        }
    } else if failed == 0 && cases >= REQUIRED_EXAMPLES && cases == tried.len() {
        State::Passes
    } else if counting.count() < MIN_SPLITS
        && let Some(simpler) = situation.pairs.iter().find_map(rests_on)
    {
        State::RestsOn(simpler.id)
    } else if tried
        .iter()
        .any(|(_, it)| it.is_wrong() && !it.was_stopped())
    {
        State::NoContrast
    } else {
        State::OutOfTime
    };
    Check {
        id: situation.id,
        cases,
        failed,
        state,
        has_a_rule: !situation.is_simplest(),
    }
}
