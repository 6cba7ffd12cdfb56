//! The program's own evidence: lines of its source that a tool points at.

use itertools::Itertools;
use rayon::prelude::*;
use runner::{Clue, ClueKind, Error};

use super::{
    blame::Check,
    judge::Judge,
    report::Report,
    trial::{Trial, Verdict},
};

/// How many other failures than the counterexample are run with instruments.
const MAX_OTHERS: usize = 3;

pub(super) fn gather(judge: &Judge<'_>, report: &mut Report) -> Result<(), Error> {
    let solution = judge.solution;
    let main = report.counterexample.as_ref().map(|found| &found.trial);
    let mut others = report
        .checklist
        .iter()
        .filter_map(Check::failure)
        .take(MAX_OTHERS)
        .collect_vec();
    if solution.can_fail_silently() {
        // For each set of situations' sizes, the largest case is the likeliest to overrun an array.
        // An overrun on a case that the judge would never give is not the program's fault.
        let ended = judge.trials.iter().filter(|trial| !trial.was_stopped());
        let largest_first = ended.sorted_by_key(|trial| trial.case().weight()).rev();
        let last_shown = |trial: &&Trial| {
            report
                .checklist
                .iter()
                .rposition(|it| trial.case().shows(it.id))
        };
        others.extend(
            largest_first
                .unique_by(last_shown)
                .filter(|it| it.case().is_legal()),
        );
    }
    // One look at a program that does not end is enough.
    others.retain(|other| !(other.was_stopped() && main.is_some_and(Trial::was_stopped)));

    let inspect = |trial: &&Trial| -> Result<Vec<Clue>, Error> {
        let has_no_answer = trial.is_wrong && trial.verdict != Verdict::WrongAnswer;
        if !has_no_answer && !solution.can_fail_silently() {
            return Ok(Vec::new());
        }
        let mut clues = solution.inspect(&trial.input(), judge.options.limits)?;
        // Instruments slow a run down, and take memory. What only they cause is not evidence.
        clues.retain(|clue| match clue.kind {
            ClueKind::Stuck => trial.was_stopped(),
            ClueKind::Crash => trial.failed(),
            _ => true,
        });
        Ok(clues)
    };
    let trials = main
        .into_iter()
        .chain(others)
        .unique_by(|trial| &trial.cases)
        .collect_vec();
    let mut clues: Vec<_> = judge
        .pool
        .install(|| trials.par_iter().map(inspect).collect::<Result<_, _>>())?;
    let mut lines = Vec::new();
    if let Some(found) = &mut report.counterexample {
        found.clues = clues.remove(0);
        lines.extend(found.clues.iter().map(|clue| clue.line));
    }
    let others = clues
        .into_iter()
        .flatten()
        .filter(|clue| !lines.contains(&clue.line));
    report.clues = others.unique_by(|clue| clue.line).collect();
    Ok(())
}
