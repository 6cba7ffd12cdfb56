//! Chooses the failures that a report tells of.

use runner::{Clue, Error};

use super::{
    blame::{Check, State},
    budget::Budget,
    judge::Judge,
    leftovers,
    naming::Naming,
    shrink,
    trial::Trial,
    trials::Trials,
};
use crate::problem::{Case, Member};

/// A failure, and what is known of its cause.
pub struct Finding {
    /// The run that fails.
    pub trial: Trial,
    /// The failing situation that it is an example of.
    pub situation: Option<&'static str>,
    /// One edit away, without that situation, and answered rightly.
    pub twin: Option<Trial>,
    /// The named mistakes that give this very answer.
    pub mistakes: Vec<Member>,
    pub(crate) clues: Vec<Clue>,
}

impl Finding {
    pub(super) fn new(trial: Trial) -> Self {
        Self {
            trial,
            situation: None,
            twin: None,
            mistakes: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// The smallest pair that splits, if the situation fails.
    fn of(check: &Check) -> Option<Self> {
        let State::Fails(trial, twin) = &check.state else {
            return None;
        };
        Some(Self {
            situation: Some(check.id),
            twin: twin
                .as_deref()
                .filter(|it| !trial.is_lucky_on(it.case()))
                .cloned(),
            ..Self::new(Trial::clone(trial))
        })
    }
}

/// A small failure with the verdict of the `first`: if possible, an example of a failing situation.
pub(super) fn counterexample(
    judge: &Judge<'_>,
    first: &Trial,
    checklist: &[Check],
    trials: &mut Trials,
    budget: Budget,
) -> Result<Finding, Error> {
    if first.is_wrong() && judge.options.kept.as_ref() == Some(&first.cases) {
        let mut failing = checklist.iter().filter(|check| check.failure().is_some());
        let situation = failing
            .find(|check| first.case().shows(check.id))
            .map(|it| it.id);
        return Ok(Finding {
            situation,
            ..Finding::new(first.clone())
        });
    }
    let mut failing = checklist.iter().filter_map(Finding::of);
    match failing.find(|it| it.trial.verdict == first.verdict) {
        // Another case would have to be given the whole time limit again.
        Some(mut found) if found.trial.was_stopped() => {
            let lacks_it = |case: &Case| found.situation.is_some_and(|id| !case.shows(id));
            let has_a_rule = checklist
                .iter()
                .any(|it| Some(it.id) == found.situation && it.has_a_rule);
            if found.twin.is_none() && has_a_rule {
                found.twin = shrink::twin(judge, &found.trial, &lacks_it, trials, budget)?;
            }
            Ok(found)
        }
        Some(found) => smaller_example(judge, found, checklist, trials, budget),
        None => unexplained(judge, first, trials, budget),
    }
}

fn smaller_example(
    judge: &Judge<'_>,
    found: Finding,
    checklist: &[Check],
    trials: &mut Trials,
    budget: Budget,
) -> Result<Finding, Error> {
    let id = found.situation.expect("it is from the checklist");
    let is_simplest = checklist.iter().any(|it| it.id == id && !it.has_a_rule);
    // A smaller case must bring in no other reason to fail, and a simplest case must stay plain.
    let is_harmless = |other: &Check| match other.state {
        State::RestsOn(simpler) if simpler == id && !is_simplest => true,
        _ => other.passes() || found.trial.case().shows(other.id),
    };
    let is_clear = |case: &Case| {
        checklist
            .iter()
            .all(|it| is_harmless(it) || !case.shows(it.id))
    };
    let allowed = |case: &Case| case.shows(id) && is_clear(case);
    let smallest =
        trials.smallest(|it| it.is_alone() && it.fails_like(&found.trial) && allowed(it.case()));
    let smallest = smallest.unwrap_or(&found.trial).clone();
    let trial = shrink::shrink(judge, smallest, &allowed, trials, budget)?;

    let lacks_it = |case: &Case| is_simplest || !case.shows(id) && is_clear(case);
    let twin = shrink::twin(judge, &trial, &lacks_it, trials, budget)?;
    // A pair says more than a smaller case alone.
    if twin.is_none() && !is_simplest && found.twin.is_some() && found.trial.case().is_small() {
        return Ok(found);
    }
    Ok(Finding {
        trial,
        twin,
        ..found
    })
}

fn unexplained(
    judge: &Judge<'_>,
    first: &Trial,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Finding, Error> {
    let smallest = trials.smallest(|it| it.failed() && it.verdict == first.verdict);
    let mut trial = smallest.unwrap_or(first).clone();
    // It is only slow, and a smaller case would not show that.
    if trial.was_stopped() && trial.is_alone() && !trial.case().is_small() {
        return Ok(Finding::new(trial));
    }
    let fewest = leftovers::fewest(judge, trial.clone(), trials, budget)?;
    let shrunk = shrink::shrink(judge, fewest, &|_| true, trials, budget)?;
    if shrunk.was_cut() {
        let mut again = judge.run_in_full(&[shrunk.cases], trials)?;
        trial = again.pop_if(|it| it.fails_like(&trial)).unwrap_or(trial);
    } else {
        trial = shrunk;
    }
    let mut twin = None;
    if trial.is_wrong() && trial.is_alone() {
        twin = shrink::twin(judge, &trial, &|_| true, trials, budget)?;
    }
    Ok(Finding {
        twin,
        ..Finding::new(trial)
    })
}

/// The `counterexample`, and after it a case for each other failing situation, each other named
/// mistake and each other verdict. So a time-out hides no wrong answer.
pub(super) fn all(
    counterexample: Finding,
    checklist: &[Check],
    naming: &Naming,
    trials: &Trials,
) -> Vec<Finding> {
    let with_names = |found: Finding| Finding {
        mistakes: naming.behind(&found.trial),
        ..found
    };
    let others = checklist
        .iter()
        .filter(|it| Some(it.id) != counterexample.situation);
    let others = Vec::from_iter(others.filter_map(Finding::of));
    let mut all = Vec::from_iter([counterexample].into_iter().chain(others).map(with_names));
    for member in &naming.named {
        if all.iter().all(|found| !found.mistakes.contains(member)) {
            let proof = trials.smallest(|it| it.is_wrong() && naming.behind(it).contains(member));
            all.extend(proof.cloned().map(Finding::new).map(with_names));
        }
    }
    let is_told = |all: &[Finding], trial: &Trial| all.iter().any(|it| trial.fails_like(&it.trial));
    while let Some(trial) = trials.smallest(|it| it.is_wrong() && !is_told(&all, it)) {
        all.push(with_names(Finding::new(trial.clone())));
    }
    all
}
