//! The one rule of blame.
//!
//! The situations are judged from the simplest up. A pair *counts* if all else that its example
//! shows has passed. It *splits* if the example fails and its twin passes. A situation fails if at
//! least three pairs that count split, and few split the other way.
//!
//! A run that was stopped says nothing of a rule, unless the case is small and the program quick.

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
    let telling = |case: &Case| {
        trial_of(case).filter(|trial| !trial.was_stopped() || case.is_small() && !is_slow)
    };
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
    let twin_is_wrong = |pair: &Pair| pair.twin.as_ref().map_or(Some(false), is_wrong);
    let obstacle = |pair: &Pair| {
        earlier
            .iter()
            .find(|it| !it.passes() && pair.example.shows(it.id))
    };
    let all_pass = situation
        .pairs
        .iter()
        .all(|pair| is_wrong(&pair.example) == Some(false));
    let counted = situation
        .pairs
        .iter()
        .filter(|pair| all_pass || obstacle(pair).is_none())
        .collect_vec();
    let outcomes = counted
        .iter()
        .map(|pair| (is_wrong(&pair.example), twin_is_wrong(pair)))
        .collect_vec();
    let count = |example, twin| {
        outcomes
            .iter()
            .filter(|&&it| it == (Some(example), Some(twin)))
            .count()
    };
    let (splits, splits_back) = (count(true, false), count(false, true));
    let cases = outcomes
        .iter()
        .filter(|(example, _)| example.is_some())
        .count();
    let failed = outcomes
        .iter()
        .filter(|(example, _)| *example == Some(true))
        .count();
    let first_split = outcomes
        .iter()
        .position(|&it| it == (Some(true), Some(false)));

    let state = if let Some(pair) = first_split.map(|index| counted[index])
        && let Some(trial) = trial_of(&pair.example)
        && splits >= MIN_SPLITS
        && splits_back * SPLITS_FOR_ONE_BACK <= splits
    {
        State::Fails(trial.clone(), pair.twin.clone())
    } else if let Some(simpler) = situation
        .pairs
        .iter()
        .find_map(obstacle)
        .filter(|_| counted.len() < MIN_SPLITS)
    {
        State::RestsOn(simpler.id)
    } else if failed > 0 {
        State::NoContrast
    } else if cases < counted.len() {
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
