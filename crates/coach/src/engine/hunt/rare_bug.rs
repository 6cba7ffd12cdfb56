//! Finds the situation of a bug that is too rare to show in the checklist's own examples.

use itertools::Itertools;

use super::{
    Check, CheckState, HuntError, check::is_clear, judge::Judge, shrink, trial::by_weight,
};
use crate::generate::Generate;

/// How many failures outside the examples it takes to blame a situation.
pub(super) const MIN_FAILURES: usize = 4;

/// It takes several failures that nothing else explains. Each of them must show the situation, and
/// still do so when it is shrunk.
pub(super) fn blame<P: Generate>(
    judge: &mut Judge<'_, P>,
    checks: &mut [Check<P::Case>],
) -> Result<(), HuntError> {
    let puzzle = judge.puzzle;
    let unexplained = |judge: &Judge<'_, P>| {
        let failures = judge.trials().iter().filter(|trial| trial.breaks_a_rule);
        let clear = failures.filter(|trial| is_clear(puzzle, checks, &trial.case));
        by_weight(clear).into_iter().cloned().collect_vec()
    };
    let failures = unexplained(judge);
    if failures.len() < MIN_FAILURES || !judge.is_quick() {
        return Ok(());
    }
    for failure in failures.into_iter().take(MIN_FAILURES) {
        shrink::run(judge, failure, |case| is_clear(puzzle, checks, case))?;
    }

    let failures = unexplained(judge);
    let is_in_all = |check: &&mut Check<P::Case>| {
        let id = check.situation.id;
        check.situation.scale().is_none()
            && failures.iter().all(|trial| trial.situations.contains(&id))
    };
    let Some(check) = checks.iter_mut().rfind(is_in_all) else {
        return Ok(());
    };
    let showing = judge
        .trials()
        .iter()
        .filter(|trial| trial.situations.contains(&check.situation.id));
    let passed = showing.filter(|trial| !trial.breaks_a_rule).count();
    check.state = CheckState::Fails {
        failed: failures.len(),
        cases: failures.len() + passed,
        smallest: failures[0].clone(),
        threshold: None,
    };
    Ok(())
}
