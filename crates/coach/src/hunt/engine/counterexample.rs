//! Chooses the one failure that a report tells of.

use runner::{Clue, Error};

use super::{
    blame::{Check, State},
    judge::Judge,
    shrink,
    trial::{Trial, Verdict},
};
use crate::problem::{Case, Member};

/// A failure, and what is known of its cause.
pub struct Counterexample {
    /// The place of the first failing case among all, from 1.
    pub first_failure: usize,
    /// The smallest failure that was found with that one's verdict.
    pub trial: Trial,
    /// The failing situation that it is an example of.
    pub situation: Option<&'static str>,
    /// One edit away, without that situation, and answered rightly.
    pub twin: Option<Case>,
    /// The named mistakes that change its answer.
    pub(crate) mistakes: Vec<Member>,
    pub(crate) clues: Vec<Clue>,
}

impl Counterexample {
    pub(super) fn new(first_failure: usize, trial: Trial) -> Self {
        Self {
            first_failure,
            trial,
            situation: None,
            twin: None,
            mistakes: Vec::new(),
            clues: Vec::new(),
        }
    }
}

/// An example of the simplest situation that fails with the verdict of the first failing case, or
/// else the smallest case that does. `in_sequence` is a run of several cases that has failed.
pub(super) fn choose(
    judge: &mut Judge<'_>,
    checklist: &[Check],
    in_sequence: Option<Trial>,
) -> Result<Option<Counterexample>, Error> {
    // Whether a slow program would have ended is not known, so any other failure comes first.
    let is_slow = judge.is_slow();
    let failures = judge.trials.iter().zip(1..).filter(|(it, _)| it.failed());
    let Some((first, place)) = failures.min_by_key(|(it, _)| it.is_undecided(is_slow)) else {
        return Ok(None);
    };
    let verdict = first.verdict;
    let mut found = Counterexample::new(place, first.clone());
    let is_alike = |it: &Trial| it.verdict == verdict && it.is_alone();

    if first.is_undecided(is_slow) {
        // The largest case is the likeliest to need more than the whole limit.
        let alike = judge.trials.iter().filter(|it| is_alike(it));
        found.trial = alike.max_by_key(|it| it.weight()).unwrap_or(first).clone();
    } else if let Some(check) = checklist
        .iter()
        .find(|it| it.failure().is_some_and(is_alike))
        && let State::Fails(example, twin) = &check.state
    {
        // A smaller case must bring in no other reason to fail.
        let is_harmless = |other: &Check| match other.state {
            State::RestsOn(id) if id == check.id => true,
            _ => other.passes() || example.case().shows(other.id),
        };
        let is_clear = |case: &Case| {
            checklist
                .iter()
                .all(|it| is_harmless(it) || !case.shows(it.id))
        };
        let allowed = |case: &Case| case.shows(check.id) && is_clear(case);
        let smallest = judge.smallest(|it| is_alike(it) && allowed(it.case()));
        found.situation = Some(check.id);
        found.trial = shrink::shrink(judge, smallest.unwrap_or(example.clone()), &allowed)?;
        if twin.is_some() {
            let lacks_it = |case: &Case| !case.shows(check.id) && is_clear(case);
            found.twin = shrink::twin(judge, found.trial.case(), lacks_it)?;
        }
    } else {
        // State that is left over matters more than a habit of every single case.
        let smallest = judge.smallest(|it| is_alike(it) && !it.is_undecided(is_slow));
        let chosen = match in_sequence {
            Some(trial) if trial.is_wrong => Some(trial),
            in_sequence => smallest.or(in_sequence),
        };
        found.trial = chosen.unwrap_or(found.trial);
        // With no shortcut left, each step would take the whole time limit.
        if verdict != Verdict::TimeLimit || found.trial.is_provisional {
            found.trial = shrink::shrink(judge, found.trial, &|_| true)?;
        }
    }
    Ok(Some(found))
}
