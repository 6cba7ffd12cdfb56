//! Finds the situations in which a program is wrong.
//!
//! The situations are judged from the simplest up. A failure is blamed on a situation only by
//! contrast: the case shows nothing else but situations that have passed. So an example that also
//! shows a failing situation is set aside, and if too few are left, the situation is blocked.
//!
//! A bug that has no situation of its own may strike in a few examples of any. Those examples
//! are trimmed to lose their situation. If they still fail, the situation is blocked too.

use std::time::Instant;

use itertools::Itertools;

use super::{
    Check, CheckState, HuntError, Suite, Trial, Verdict,
    check::{block_what_size_explains, is_clear, is_tiny},
    judge::Judge,
    shrink, threshold,
    trial::failures_in,
};
use crate::{
    generate::Generate,
    input::is_legal,
    situations::{Scale, Situation, shown_by},
};

/// With fewer examples than this left, a situation cannot be blamed.
const MIN_EXAMPLES: usize = 3;
/// Once the time is up, a program that has not failed still gets so many examples of each.
const LATE_EXAMPLES: usize = 2;
/// How many trimmed forms of its failing examples are tried before a situation is blamed.
const MAX_TRIMMED: usize = 40;

/// Judges every situation.
pub(super) fn run<P: Generate>(
    judge: &mut Judge<'_, P>,
    suite: &Suite<'_, P>,
    deadline: Instant,
) -> Result<Vec<Check<P::Case>>, HuntError> {
    let mut checks = Vec::new();
    for (situation, examples) in judge.puzzle.situations().iter().zip(&suite.examples) {
        let state = judge_situation(judge, situation, examples, &checks, deadline)?;
        checks.push(Check { situation, state });
    }
    block_what_size_explains::<P>(&mut checks);
    Ok(checks)
}

fn judge_situation<P: Generate>(
    judge: &mut Judge<'_, P>,
    situation: &Situation<P::Case>,
    examples: &[P::Case],
    earlier: &[Check<P::Case>],
    deadline: Instant,
) -> Result<CheckState<P::Case>, HuntError> {
    let (clear, set_aside): (Vec<_>, Vec<_>) = examples
        .iter()
        .cloned()
        .partition(|case| is_clear(judge.puzzle, earlier, case));
    let mut foundations = earlier
        .iter()
        .filter(|check| situation.builds_on.contains(&check.situation.id));
    if !foundations.all(Check::passes) || clear.len() < MIN_EXAMPLES {
        return pass_or_block(judge, examples, earlier, deadline);
    }

    let mut trials = judge.run_until_slow(&clear, Some(deadline))?;
    if trials.is_empty() && judge.first_failure().is_none() {
        // The last examples are the largest, and the likeliest to be too slow.
        trials = judge.run_until_slow(&clear[clear.len() - LATE_EXAMPLES..], None)?;
    }
    if situation.scale().is_some()
        && !has_hit_a_limit(earlier)
        && !trials.iter().any(Trial::hit_a_limit)
    {
        // A wrong answer elsewhere does not explain why a large case takes too long.
        let others = judge.run(&set_aside, Trial::hit_a_limit, Some(deadline))?;
        trials.extend(
            others
                .into_iter()
                .filter(|trial| trial.verdict == Verdict::TimeLimit),
        );
    }

    if trials.is_empty() {
        Ok(CheckState::OutOfTime)
    } else if trials.iter().all(|trial| !trial.breaks_a_rule) {
        Ok(CheckState::Passes {
            cases: trials.len(),
        })
    } else if let Some(scale) = situation.scale() {
        blame_size(judge, situation.id, scale, examples, &trials, earlier)
    } else {
        blame_rule(judge, situation.id, &trials, earlier, deadline)
    }
}

fn has_hit_a_limit<C>(checks: &[Check<C>]) -> bool {
    checks
        .iter()
        .filter_map(Check::failure)
        .any(Trial::hit_a_limit)
}

/// Some of `trials`, which are of the situation `id`, have failed.
fn blame_rule<P: Generate>(
    judge: &mut Judge<'_, P>,
    id: &str,
    trials: &[Trial<P::Case>],
    earlier: &[Check<P::Case>],
    deadline: Instant,
) -> Result<CheckState<P::Case>, HuntError> {
    let failures = failures_in(trials);
    let failed = failures.len();
    let cases = trials.len();
    // Two bugs can together spoil a case that neither spoils alone. So once one is known, it takes
    // more to blame a situation.
    let has_other_bug = !earlier.iter().all(Check::passes);
    if has_other_bug && failed == 1 {
        return Ok(CheckState::Blocked);
    }
    let are_time_outs = failures
        .iter()
        .all(|trial| trial.verdict == Verdict::TimeLimit);
    if are_time_outs && is_slow_on_small_cases(judge) {
        return Ok(CheckState::Blocked);
    }
    let is_nearly_all = failed * 4 >= cases * 3;
    if !is_nearly_all && fails_without(judge, id, &failures, deadline)? {
        return Ok(CheckState::Blocked);
    }

    let mut smallest = failures[0].clone();
    if judge.is_quick() && !smallest.hit_a_limit() {
        let puzzle = judge.puzzle;
        let shown = smallest.situations.clone();
        smallest = shrink::run(judge, smallest, |case| shown_by(puzzle, case) == shown)?.trial;
    }
    Ok(CheckState::Fails {
        failed,
        cases,
        smallest,
        threshold: None,
    })
}

/// Whether several small cases have passed only after half of the time limit. Which of them such a
/// program does not finish is chance.
fn is_slow_on_small_cases<P: Generate>(judge: &Judge<'_, P>) -> bool {
    let is_slow = |trial: &&Trial<P::Case>| {
        let is_near_the_limit = trial.run.time * 2 > judge.options.limits.time;
        trial.weight.is_small() && !trial.breaks_a_rule && is_near_the_limit
    };
    judge.trials().iter().filter(is_slow).count() >= MIN_EXAMPLES
}

/// The same as [`blame_rule`], for a situation about size.
fn blame_size<P: Generate>(
    judge: &mut Judge<'_, P>,
    id: &str,
    scale: &Scale<P::Case>,
    examples: &[P::Case],
    trials: &[Trial<P::Case>],
    earlier: &[Check<P::Case>],
) -> Result<CheckState<P::Case>, HuntError> {
    let failures = failures_in(trials);
    let failed = failures.len();
    let cases = trials.len();
    let (smallest, threshold) = threshold::find(judge, scale, examples, &failures, earlier)?;
    // If a large case passes and a tiny one fails, size is not the cause.
    if is_tiny::<P>(&smallest.case) && !smallest.situations.contains(&id) && failed < cases {
        return Ok(CheckState::Blocked);
    }
    Ok(CheckState::Fails {
        failed,
        cases,
        smallest,
        threshold,
    })
}

/// For a situation that cannot be blamed. It still passes if all its examples do.
fn pass_or_block<P: Generate>(
    judge: &mut Judge<'_, P>,
    examples: &[P::Case],
    earlier: &[Check<P::Case>],
    deadline: Instant,
) -> Result<CheckState<P::Case>, HuntError> {
    if has_hit_a_limit(earlier) {
        return Ok(CheckState::Blocked);
    }
    let trials = judge.run(examples, |trial| trial.breaks_a_rule, Some(deadline))?;
    if trials.len() < examples.len() || trials.iter().any(|trial| trial.breaks_a_rule) {
        return Ok(CheckState::Blocked);
    }
    Ok(CheckState::Passes {
        cases: trials.len(),
    })
}

/// Whether a trimmed form of one of the `failures` fails too, though it has lost the situation `id`
/// and gained no other.
fn fails_without<P: Generate>(
    judge: &mut Judge<'_, P>,
    id: &str,
    failures: &[&Trial<P::Case>],
    deadline: Instant,
) -> Result<bool, HuntError> {
    let mut trimmed = Vec::new();
    for failure in failures {
        let is_left = |shown: &&str| *shown != id && failure.situations.contains(shown);
        let is_simpler = |case: &P::Case| {
            let shown = judge.puzzle.situations_in(case);
            !shown.is_empty() && shown.iter().all(is_left)
        };
        let legal = P::smaller(&failure.case).into_iter().filter(is_legal::<P>);
        trimmed.extend(legal.filter(is_simpler));
    }
    let trimmed = trimmed.into_iter().unique().take(MAX_TRIMMED).collect_vec();
    let trials = judge.run(&trimmed, |trial| trial.breaks_a_rule, Some(deadline))?;
    Ok(trials.iter().any(|trial| trial.breaks_a_rule))
}
