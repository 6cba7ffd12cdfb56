//! The one rule of blame.
//!
//! The situations are judged from the simplest up. A pair *counts* if all else that its example
//! shows has passed. It *splits* if the example fails and its twin passes. A situation fails if at
//! least three pairs that count split, and few split the other way.
//!
//! A run that had to be stopped splits a pair only if the case is small, and its twin ends at once.
//! At least one of the splits must be a true failure, and not just a run that the brief limit cut.

use std::time::Duration;

use itertools::Itertools;

use super::{suite::REQUIRED_EXAMPLES, trial::Trial, trials::Trials};
use crate::problem::{Case, Pair, Situation};

pub(super) const MIN_SPLITS: usize = 3;
/// "Few" is at most one for so many splits.
const SPLITS_FOR_ONE_BACK: usize = 4;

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
}

/// All but the first two mean "not judged".
#[derive(Clone, Debug)]
pub enum State {
    /// Its examples passed, and no more is claimed.
    Passes,
    /// The smallest pair that splits. The simplest situations have no twin.
    Fails(Box<Trial>, Option<Box<Trial>>),
    /// Its examples also show this simpler situation, which has not passed.
    RestsOn(&'static str),
    /// Some examples fail, but too few pairs split for the situation to be the cause.
    NoContrast,
    /// It fails if this example, which was cut, does not end in the whole time limit.
    MayHang(Case),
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

    /// Whether it fails beside a twin. The simplest situations have none, and stand for no rule.
    pub(crate) fn has_a_rule(&self) -> bool {
        matches!(self.state, State::Fails(_, Some(_)))
    }

    /// Whether the situation passes.
    pub fn passes(&self) -> bool {
        matches!(self.state, State::Passes)
    }
}

pub(super) fn blame(situations: &[Situation], trials: &Trials, limit: Duration) -> Vec<Check> {
    let mut checks = Vec::new();
    for situation in situations {
        checks.push(check(situation, &checks, trials, limit));
    }
    checks
}

fn check(situation: &Situation, earlier: &[Check], trials: &Trials, limit: Duration) -> Check {
    let unpassed = earlier.iter().filter(|it| !it.passes()).collect_vec();
    let rests_on = |pair: &Pair| unpassed.iter().find(|it| pair.example.shows(it.id));
    let pairs = situation.pairs.iter();
    let mut tried = Vec::from_iter(pairs.filter_map(|it| Some((it, trials.of(&it.example)?))));
    // If every example is right, it does not matter what else they show.
    if !tried.iter().all(|(_, trial)| trial.is_right()) {
        tried.retain(|(pair, _)| rests_on(pair).is_none());
    }
    let failed = tried.iter().filter(|(_, trial)| trial.is_wrong).count();
    let cases = tried.iter().filter(|(_, trial)| !trial.was_cut()).count();

    let mut splits = Vec::new();
    let mut splits_back = 0;
    for &(pair, example) in &tried {
        let twin = pair.twin.as_ref().and_then(|twin| trials.of(twin));
        let is_contrast =
            |twin: &Trial| twin.is_right() && (!example.was_stopped() || twin.ends_at_once(limit));
        if example.is_right() {
            splits_back += usize::from(twin.is_some_and(|twin| twin.is_wrong));
        } else if example.may_be_blamed() && (pair.twin.is_none() || twin.is_some_and(is_contrast))
        {
            splits.push((example, twin));
        }
    }

    let counting = situation.pairs.iter().filter(|it| rests_on(it).is_none());
    let state = if splits.len() >= MIN_SPLITS.max(splits_back * SPLITS_FOR_ONE_BACK) {
        let boxed = |trial: &Trial| Box::new(trial.clone());
        match splits.iter().find(|(example, _)| example.is_wrong) {
            Some(&(example, twin)) => State::Fails(boxed(example), twin.map(boxed)),
            None => State::MayHang(splits[0].0.case().clone()),
        }
    } else if failed == 0 && cases >= REQUIRED_EXAMPLES && cases == tried.len() {
        State::Passes
    } else if counting.count() < MIN_SPLITS
        && let Some(simpler) = situation.pairs.iter().find_map(rests_on)
    {
        State::RestsOn(simpler.id)
    } else if tried.iter().any(|(_, it)| it.is_wrong && !it.was_stopped()) {
        State::NoContrast
    } else {
        State::OutOfTime
    };
    Check {
        id: situation.id,
        cases,
        failed,
        state,
    }
}
