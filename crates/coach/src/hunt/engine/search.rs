//! The steps of a hunt, in order.

use std::time::Duration;

use itertools::Itertools;
use runner::Error;

use super::{
    blame::{Check, State, blame},
    counterexample::{self, Counterexample},
    form,
    judge::{Judge, PATIENCE},
    leftovers, naming,
    report::Report,
    solution::{Options, Solution},
    suite::Suite,
    trial::{Trial, Verdict},
};
use crate::{
    problem::{Case, Situation},
    puzzle::Form,
    terminal::Progress,
};

/// Generated cases are made so many at a time. Once a situation fails, one batch is all.
const BATCH: usize = 200;
/// The same if each run starts a runtime.
const COLD_BATCH: usize = 20;
const BATCHES: usize = 5;
/// No more generated cases are run after so many failures.
const ENOUGH_FAILURES: usize = 2_000;
/// A slow program is searched for wrong answers until so many runs have had to be stopped.
const PATIENCE_IF_SLOW: usize = 20;
/// Of the time for searching, this much is kept for shrinking and naming.
const TIME_TO_SHRINK: Duration = Duration::from_secs(3);

/// Judges `solution` on the cases of `suite`, and finds out what is wrong with it.
pub fn hunt(
    suite: &Suite<'_>,
    solution: &dyn Solution,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Error> {
    let problem = suite.mix.problem;
    let situations = problem.checklist();
    let judge = &mut Judge::new(solution, options, progress);
    let examples: usize = situations.iter().map(|it| it.pairs.len()).sum();
    progress.set(
        0,
        examples + options.generated.unwrap_or(batch(judge) * BATCHES),
    );
    let first_cases = [options.first.clone(), problem.built_in_cases()].concat();
    form::settle(judge, &first_cases)?;

    // Another round follows only if a shortcut has misled. It repeats no run that still counts.
    loop {
        judge.time_to_spare = Some(TIME_TO_SHRINK);
        judge.run_each(&first_cases, PATIENCE)?;
        run_pairs(judge, situations)?;
        let checklist = blame(situations, |case| judge.trial_of(case), judge.is_slow());
        run_generated(judge, suite, &checklist)?;
        run_hardest(judge, problem.hardest_case())?;

        judge.time_to_spare = Some(Duration::ZERO);
        let mut in_sequence = None;
        if judge.form == Form::Exam && judge.count(|it| it.is_alone() && it.is_wrong) == 0 {
            in_sequence = leftovers::find(judge, suite.mix.seed)?;
        }
        let mut found = counterexample::choose(judge, &checklist, in_sequence)?;
        let naming = naming::name(judge, &suite.mix)?;
        if judge.confirm(&to_confirm(judge, found.as_ref(), &checklist))? {
            if let Some(found) = &mut found {
                found.trial = judge.latest(&found.trial);
                found.mistakes = naming.that_change(found.trial.case());
            }
            return Report::new(judge, found, checklist, naming.named);
        }
        // If the program is slow, the next round then needs to keep less time back.
        run_hardest(judge, problem.hardest_case())?;
    }
}

fn batch(judge: &Judge<'_>) -> usize {
    if judge.is_quick() { BATCH } else { COLD_BATCH }
}

/// Runs each situation's examples, and their twins if any fails.
fn run_pairs(judge: &mut Judge<'_>, situations: &[Situation]) -> Result<(), Error> {
    // Where the time may not last, each situation first gets its largest example.
    if !judge.is_quick() {
        let largest = situations.iter().filter_map(|it| it.examples().pop());
        judge.run_each(&largest.collect_vec(), PATIENCE)?;
    }
    let mut too_slow: Vec<&str> = Vec::new();
    for situation in situations {
        let mut examples = situation.examples();
        // These pairs would not count, and each would take long.
        examples.retain(|case| !too_slow.iter().any(|id| case.shows(id)));
        let trials = judge.run_each(&examples, PATIENCE)?;
        if trials.len() < examples.len() {
            too_slow.push(situation.id);
        }
        if trials.iter().any(|it| it.is_wrong && it.is_telling(false)) {
            let mut pairs = Vec::from_iter(&situation.pairs);
            pairs.retain(|pair| judge.trial_of(&pair.example).is_some());
            let twins = pairs.iter().filter_map(|pair| pair.twin.clone());
            judge.run_each(&twins.collect_vec(), PATIENCE)?;
        }
    }
    Ok(())
}

/// A program that has not failed yet gets the hardest case as on the judge, however late it is.
fn run_hardest(judge: &mut Judge<'_>, case: Case) -> Result<(), Error> {
    let is_slow = judge.is_slow();
    let has_failed = judge.count(|it| it.failed() && !it.is_undecided(is_slow)) > 0;
    if !has_failed && judge.trial_of(&case).is_none_or(|it| it.is_provisional) {
        for trial in judge.run_as_the_judge(&[vec![case]])? {
            judge.remember(&trial);
        }
        judge.has_run_the_hardest = true;
    }
    Ok(())
}

/// Looks for failures that the checklist has no place for, and for answers that tell one mistake
/// from another.
fn run_generated(
    judge: &mut Judge<'_>,
    suite: &Suite<'_>,
    checklist: &[Check],
) -> Result<(), Error> {
    let batch = batch(judge);
    let asked_for = judge.options.generated;
    let mut count = asked_for.unwrap_or(batch * BATCHES);
    if checklist.iter().any(|check| check.failure().is_some()) {
        count = count.min(batch);
    } else if asked_for.is_some() {
        judge.time_to_spare = None;
    }
    let mut patience = PATIENCE;
    if judge.is_slow() {
        patience = PATIENCE_IF_SLOW;
    }
    for start in (0..count).step_by(batch) {
        let mut cases = suite.generated(start..count.min(start + batch), judge.is_quick());
        if judge.count(Trial::was_stopped) > 0 {
            cases.retain(Case::is_small);
        }
        let trials = judge.run_each(&cases, patience)?;
        if trials.len() < cases.len() || judge.count(Trial::failed) > ENOUGH_FAILURES {
            break;
        }
    }
    Ok(())
}

/// The trials that the report rests on. One time-out stands for all, since each takes so long.
fn to_confirm(
    judge: &Judge<'_>,
    found: Option<&Counterexample>,
    checklist: &[Check],
) -> Vec<Trial> {
    let Some(found) = found else {
        let largest = judge.trials.iter().k_largest_by_key(2, |it| it.weight());
        let slowest = judge.trials.iter().max_by_key(|trial| trial.run.time);
        return largest.chain(slowest).cloned().collect();
    };
    let mut cases = Vec::from_iter(found.twin.iter().chain(&found.trial.cases));
    for check in checklist {
        if let State::Fails(trial, twin) = &check.state {
            cases.extend(trial.cases.iter().chain(twin));
        }
    }
    let others = cases.into_iter().filter_map(|case| judge.trial_of(case));
    let trials = [&found.trial].into_iter().chain(others).cloned();
    let (mut chosen, ended): (Vec<_>, Vec<_>) =
        trials.partition(|it| it.verdict == Verdict::TimeLimit);
    chosen.truncate(1);
    [chosen, ended].concat()
}
