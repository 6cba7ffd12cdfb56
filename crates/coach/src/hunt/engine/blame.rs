//! The one rule of blame.
//!
//! The situations are judged from the simplest up. A pair *counts* if all else that its example
//! shows has passed. It *splits* if the example fails and its twin passes. A situation fails if at
//! least three pairs that count split, and few split the other way.

use itertools::Itertools;

use super::trial::Trial;
use crate::problem::{Case, Pair, Situation};

const MIN_SPLITS: usize = 3;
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
    Fails(Trial, Option<Case>),
    /// Its examples also show this simpler situation, which has not passed.
    RestsOn(&'static str),
    /// Some examples fail, but too few pairs split for the situation to be the cause.
    NoContrast,
    /// Its examples were stopped, or never run.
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

/// Judges each situation by the trials that `trial_of` knows.
pub(super) fn blame<'a>(
    checklist: &[Situation],
    trial_of: impl Fn(&Case) -> Option<&'a Trial>,
    is_slow: bool,
) -> Vec<Check> {
    let telling = |case: &Case| trial_of(case).filter(|it| it.is_telling(is_slow));
    let mut checks = Vec::new();
    for situation in checklist {
        checks.push(check(situation, &checks, &telling));
    }
    checks
}

fn check<'a>(
    situation: &Situation,
    earlier: &[Check],
    trial_of: &impl Fn(&Case) -> Option<&'a Trial>,
) -> Check {
    let is_wrong = |case: &Case| trial_of(case).map(|trial| trial.is_wrong);
    let unpassed = earlier.iter().filter(|it| !it.passes()).collect_vec();
    let rests_on = |pair: &Pair| unpassed.iter().find(|it| pair.example.shows(it.id));
    let mut pairs = Vec::from_iter(&situation.pairs);
    // If every example is right, it does not matter what else they show.
    if pairs.iter().any(|it| is_wrong(&it.example) != Some(false)) {
        pairs.retain(|pair| rests_on(pair).is_none());
    }
    let mut cases = 0;
    let mut failed = 0;
    let mut splits = Vec::new();
    let mut splits_back = 0;
    for Pair { example, twin } in &pairs {
        let Some(trial) = trial_of(example) else {
            continue;
        };
        cases += 1;
        failed += usize::from(trial.is_wrong);
        match (trial.is_wrong, twin.as_ref().map_or(Some(false), is_wrong)) {
            (true, Some(false)) => splits.push(State::Fails(trial.clone(), twin.clone())),
            (false, Some(true)) => splits_back += 1,
            _ => {}
        }
    }
    let state = if splits.len() >= MIN_SPLITS.max(splits_back * SPLITS_FOR_ONE_BACK) {
        splits.swap_remove(0)
    } else if pairs.len() < MIN_SPLITS
        && let Some(simpler) = situation.pairs.iter().find_map(rests_on)
    {
        State::RestsOn(simpler.id)
    } else if failed > 0 {
        State::NoContrast
    } else if cases < pairs.len() {
        State::OutOfTime
    } else {
        State::Passes
    };
    Check {
        id: situation.id,
        cases,
        failed,
        state,
    }
}
