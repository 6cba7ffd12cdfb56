//! The program's own evidence: lines of its source that a tool points at.

use itertools::Itertools;
use rayon::prelude::*;
use runner::{Clue, ClueKind, Error};

use super::{
    blame::Check,
    counterexample::Counterexample,
    judge::Judge,
    trial::{Trial, Verdict},
};

/// How many other failures than the counterexample are run with instruments.
const MAX_OTHERS: usize = 3;

/// Gives the counterexample its own clues, and returns those of other runs.
pub(super) fn gather(
    judge: &Judge<'_>,
    found: Option<&mut Counterexample>,
    checklist: &[Check],
) -> Result<Vec<Clue>, Error> {
    let main = found.as_ref().map(|found| &found.trial);
    let failures = checklist.iter().filter_map(Check::failure).take(MAX_OTHERS);
    let mut trials = main.into_iter().chain(failures).collect_vec();
    if judge.solution.can_fail_silently() {
        // Of the cases whose most demanding situation is the same, the largest is the likeliest to
        // overrun an array. On a case that no judge gives, that is not the program's fault.
        let ended = judge.trials.iter().filter(|trial| !trial.was_stopped());
        let largest_first = ended.sorted_by_key(|trial| trial.weight()).rev();
        let last_shown =
            |trial: &&Trial| checklist.iter().rposition(|it| trial.case().shows(it.id));
        let largest = largest_first.unique_by(last_shown);
        trials.extend(largest.filter(|it| it.case().is_legal()));
    }
    // One look at a program that does not end is enough.
    let trials = trials
        .into_iter()
        .unique_by(|it| (!it.was_stopped()).then_some(&it.cases));
    let inspections = trials
        .collect_vec()
        .into_par_iter()
        .map(|it| inspect(judge, it));
    let clues: Result<Vec<_>, _> = judge.pool.install(|| inspections.collect());
    let mut clues = clues?.into_iter();
    let mut lines = Vec::new();
    if let Some(found) = found {
        found.clues = clues.next().unwrap_or_default();
        lines.extend(found.clues.iter().map(|clue| clue.line));
    }
    let others = clues.flatten().filter(|clue| !lines.contains(&clue.line));
    Ok(others.unique_by(|clue| clue.line).collect())
}

fn inspect(judge: &Judge<'_>, trial: &Trial) -> Result<Vec<Clue>, Error> {
    let has_no_answer = trial.is_wrong && trial.verdict != Verdict::WrongAnswer;
    if !has_no_answer && !judge.solution.can_fail_silently() {
        return Ok(Vec::new());
    }
    let mut clues = judge
        .solution
        .inspect(&trial.input(), judge.options.limits)?;
    // Instruments slow a run down, and take memory. What only they cause is not evidence.
    clues.retain(|clue| match clue.kind {
        ClueKind::Stuck => trial.was_stopped(),
        ClueKind::Crash => trial.failed(),
        _ => true,
    });
    Ok(clues)
}
