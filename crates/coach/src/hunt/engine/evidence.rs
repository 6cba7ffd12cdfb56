//! The program's own evidence: lines of its source that a tool points at.

use itertools::Itertools;
use rayon::prelude::*;
use runner::{Clue, ClueKind, Error};

use super::{
    blame::Check,
    findings::Finding,
    judge::Judge,
    trial::{Trial, Verdict},
    trials::Trials,
};

/// How many findings are run with instruments.
const MAX_INSPECTED: usize = 4;

/// The clues of each finding, from the first on.
pub(super) fn of_findings(
    judge: &Judge<'_>,
    findings: &[Finding],
) -> Result<Vec<Vec<Clue>>, Error> {
    // One look at a program that does not end is enough.
    let first_stopped = findings.iter().position(|it| it.trial.was_stopped());
    let inspect = |(index, found): (usize, &Finding)| {
        if found.trial.was_stopped() && Some(index) != first_stopped {
            return Ok(Vec::new());
        }
        inspect(judge, &found.trial)
    };
    findings
        .par_iter()
        .take(MAX_INSPECTED)
        .enumerate()
        .map(inspect)
        .collect()
}

/// What C and C++ do wrong without showing it. Of the cases whose most demanding situation is the
/// same, the largest is the likeliest to overrun an array.
pub(super) fn of_silent_faults(
    judge: &Judge<'_>,
    checklist: &[Check],
    trials: &Trials,
) -> Result<Vec<Clue>, Error> {
    if !judge.solution.can_fail_silently() {
        return Ok(Vec::new());
    }
    // On a case that no judge gives, it is not the program's fault.
    let ended = trials
        .iter()
        .filter(|it| !it.was_stopped() && it.case().is_legal());
    let largest_first = ended.sorted_by_key(|trial| trial.weight()).rev();
    let last_shown = |trial: &&Trial| checklist.iter().rposition(|it| trial.case().shows(it.id));
    let largest = largest_first.unique_by(last_shown).collect_vec();
    let clues: Result<Vec<_>, _> = largest
        .into_par_iter()
        .map(|it| inspect(judge, it))
        .collect();
    Ok(clues?.concat())
}

fn inspect(judge: &Judge<'_>, trial: &Trial) -> Result<Vec<Clue>, Error> {
    let has_no_answer =
        trial.was_stopped() || trial.is_wrong() && trial.verdict != Verdict::WrongAnswer;
    if !has_no_answer && !judge.solution.can_fail_silently() {
        return Ok(Vec::new());
    }
    let mut clues = judge
        .solution
        .inspect(&trial.input(), judge.options.limits)?;
    // Instruments slow a run down, and take memory. What only they cause is not evidence.
    clues.retain(|clue| match clue.kind {
        ClueKind::Stuck => trial.was_stopped() && trial.is_wrong(),
        ClueKind::Crash => trial.failed(),
        _ => true,
    });
    Ok(clues)
}
