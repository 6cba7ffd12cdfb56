//! One line of the checklist, and which failures it explains.

use itertools::Itertools;

use super::{Threshold, Trial};
use crate::{
    generate::Generate,
    situations::{Situation, shown_by},
};

/// One line of the checklist.
#[derive(Clone, Debug)]
pub struct Check<C: 'static> {
    pub situation: &'static Situation<C>,
    pub state: CheckState<C>,
}

#[derive(Clone, Debug)]
pub enum CheckState<C> {
    Passes {
        cases: usize,
    },
    Fails {
        failed: usize,
        cases: usize,
        smallest: Trial<C>,
        /// Where the failures start, if the situation is about size.
        threshold: Option<Threshold>,
    },
    /// Not judged, since something simpler fails.
    Blocked,
    /// Not judged, since the program is too slow.
    OutOfTime,
}

impl<C> Check<C> {
    /// The smallest failure, if the situation fails.
    pub fn failure(&self) -> Option<&Trial<C>> {
        match &self.state {
            CheckState::Fails { smallest, .. } => Some(smallest),
            _ => None,
        }
    }

    /// Whether the situation fails, and the case of `trial` shows it.
    pub fn explains(&self, trial: &Trial<C>) -> bool {
        self.failure().is_some() && self.may_explain(&trial.case, &trial.situations)
    }

    pub(super) fn passes(&self) -> bool {
        matches!(self.state, CheckState::Passes { .. })
    }

    /// Whether this line may be why the program fails on `case`, which shows `situations`.
    pub(super) fn may_explain(&self, case: &C, situations: &[&str]) -> bool {
        if let CheckState::Fails {
            threshold: Some(threshold),
            ..
        } = &self.state
            && let Some(scale) = self.situation.scale()
        {
            return (scale.measure)(case) > threshold.right_up_to;
        }
        !self.passes() && situations.contains(&self.situation.id)
    }
}

/// Whether nothing in `checks` can be why the program fails on `case`.
pub(super) fn is_clear<P: Generate>(puzzle: &P, checks: &[Check<P::Case>], case: &P::Case) -> bool {
    let situations = shown_by(puzzle, case);
    !checks
        .iter()
        .any(|check| check.may_explain(case, &situations))
}

/// The same for a case that has been run.
pub(super) fn is_unexplained<C>(checks: &[Check<C>], trial: &Trial<C>) -> bool {
    !checks
        .iter()
        .any(|check| check.may_explain(&trial.case, &trial.situations))
}

/// Some rules need a fairly large case. If even the smallest that fails is past a size at which the
/// program goes wrong anyway, the rule cannot be judged.
pub(super) fn block_what_size_explains<P: Generate>(checks: &mut [Check<P::Case>]) {
    // The situations about size come last.
    let rule_count = checks.partition_point(|check| check.situation.scale().is_none());
    let (rules, sizes) = checks.split_at_mut(rule_count);
    for rule in rules {
        if let Some(smallest) = rule.failure()
            && !is_tiny::<P>(&smallest.case)
            && sizes.iter().any(|size| size.explains(smallest))
        {
            rule.state = CheckState::Blocked;
        }
    }
}

/// Whether the board is too small to meet any limit of a program.
pub(super) fn is_tiny<P: Generate>(case: &P::Case) -> bool {
    let (rows, cols) = P::size(case);
    rows * cols <= P::SMALL_SIDE.pow(2)
}

/// Makes `trial` the case of the one failing line that explains it, if it is no larger and as pure.
/// A hang need not be as pure, since each case that is shown costs a whole time limit to confirm.
pub(super) fn adopt_smaller_case<C: Clone>(checks: &mut [Check<C>], trial: &Trial<C>) {
    let explaining = checks.iter_mut().filter(|check| check.explains(trial));
    if let Ok(check) = explaining.exactly_one()
        && let CheckState::Fails { smallest, .. } = &mut check.state
        && trial.breaks_a_rule
        && trial.weight <= smallest.weight
        && (trial.situations.len() <= smallest.situations.len() || trial.hit_a_limit())
    {
        *smallest = trial.clone();
    }
}
