//! The steps of a hunt, in order.

use std::{
    slice,
    time::{Duration, Instant},
};

use itertools::Itertools;
use runner::Error;

use super::{
    blame::{Check, State, blame},
    evidence, form,
    judge::{Judge, PATIENCE},
    leftovers, naming, notes,
    report::{Counterexample, Report},
    shrink,
    solution::{Options, Solution},
    suite::Suite,
    trial::{Trial, Verdict},
};
use crate::{
    problem::{Case, Situation},
    puzzle::Form,
    terminal::progress::Progress,
};

/// How many generated cases a program gets, if its runs start quickly and if they do not.
const QUICK_CASES: usize = 1_000;
const COLD_CASES: usize = 100;
/// They are made so many at a time. Once a situation fails, one batch is all.
const BATCH: usize = 200;
/// A slow program is searched for wrong answers until so many runs have had to be stopped.
const PATIENCE_IF_SLOW: usize = 20;
/// Of the time for searching, this much is kept for shrinking and naming.
const TIME_TO_SHRINK: Duration = Duration::from_secs(3);
/// Under a very high time limit, the search still gets this long.
const LEAST_SEARCH: Duration = Duration::from_secs(9);

/// Judges `solution` on the cases of `suite`, and finds out what is wrong with it.
pub fn hunt(
    suite: &Suite<'_>,
    solution: &dyn Solution,
    options: &Options,
    progress: &Progress,
) -> Result<Report, Error> {
    let start = Instant::now();
    let problem = suite.mix.problem;
    let judge = &mut Judge::new(solution, options, progress);
    let examples: usize = problem.checklist().iter().map(|it| it.pairs.len()).sum();
    progress.set(0, examples + generated_count(judge));
    let first_cases = [options.first.clone(), problem.built_in_cases()].concat();
    form::settle(judge, &first_cases)?;

    // Another round follows only if a shortcut has misled. It runs just what was forgotten.
    let (checklist, mut found, naming) = loop {
        judge.deadline = Some(deadline(judge, start) - TIME_TO_SHRINK);
        judge.run_each(&first_cases, PATIENCE)?;
        run_pairs(judge, problem.checklist(), start)?;
        let checklist = blame(
            problem.checklist(),
            |case| judge.trial_of(case),
            judge.is_slow(),
        );
        run_generated(judge, suite, &checklist)?;

        judge.deadline = Some(deadline(judge, start));
        let mut in_sequence = None;
        if judge.form == Form::Exam
            && !judge
                .trials
                .iter()
                .any(|it| it.cases.len() == 1 && it.is_wrong)
        {
            in_sequence = leftovers::find(judge, suite.mix.seed)?;
        }
        let found = counterexample(judge, problem.checklist(), &checklist, in_sequence)?;
        let naming = naming::name(judge, &suite.mix)?;
        if judge.confirm(&to_confirm(judge, found.as_ref(), &checklist))? {
            break (checklist, found, naming);
        }
    };

    if let Some(found) = &mut found {
        found.trial = judge.latest(&found.trial);
        let case = found.trial.case();
        let matters = |&member: &_| {
            case.simulate(&naming::without(&naming.suspect, member))
                != case.simulate(&naming.suspect)
        };
        found.mistakes = naming.named.iter().copied().filter(matters).collect();
    }
    let mut report = Report::new(judge, found);
    report.checklist = checklist;
    report.mistakes = naming.named;
    evidence::gather(judge, &mut report)?;
    notes::gather(judge, &mut report);
    Ok(report)
}

/// The search ends in time to confirm its result. Where runs have to be stopped, that can take
/// twice the limit, since a program may sleep.
fn deadline(judge: &Judge<'_>, start: Instant) -> Instant {
    let limits = if judge.trials.iter().any(Trial::was_stopped) {
        2
    } else {
        1
    };
    let search = judge
        .options
        .budget
        .saturating_sub(judge.options.limits.time * limits);
    start + search.max(LEAST_SEARCH)
}

fn generated_count(judge: &Judge<'_>) -> usize {
    let usual = if judge.is_quick() {
        QUICK_CASES
    } else {
        COLD_CASES
    };
    judge.options.generated.unwrap_or(usual)
}

/// Runs each situation's examples, and their twins if any fails.
fn run_pairs(judge: &mut Judge<'_>, checklist: &[Situation], start: Instant) -> Result<(), Error> {
    // Where the time may not last, each situation first gets its largest example.
    if !judge.is_quick() {
        let largest = checklist
            .iter()
            .filter_map(|situation| situation.examples().pop());
        judge.run_each(&largest.collect_vec(), PATIENCE)?;
    }
    let mut too_slow = Vec::new();
    for situation in checklist {
        let mut examples = situation.examples();
        // These pairs would not count, and each would take long.
        examples.retain(|case| !too_slow.iter().any(|id: &&str| case.shows(id)));
        let trials = judge.run_each(&examples, PATIENCE)?;
        if trials.len() < examples.len() {
            too_slow.push(situation.id);
        }
        if trials
            .iter()
            .any(|trial| trial.is_wrong && (trial.case().is_small() || !trial.was_stopped()))
        {
            let were_run = situation
                .pairs
                .iter()
                .filter(|it| judge.trial_of(&it.example).is_some());
            judge.run_each(
                &were_run.filter_map(|pair| pair.twin.clone()).collect_vec(),
                PATIENCE,
            )?;
        }
        judge.deadline = Some(deadline(judge, start) - TIME_TO_SHRINK);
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
    let mut count = generated_count(judge);
    if checklist.iter().any(|check| check.failure().is_some()) {
        count = count.min(if judge.is_quick() {
            BATCH
        } else {
            COLD_CASES / 4
        });
    } else if judge.options.generated.is_some() {
        judge.deadline = None;
    }
    let patience = if judge.is_slow() {
        PATIENCE_IF_SLOW
    } else {
        PATIENCE
    };
    let most_failures = judge.trials.iter().filter(|trial| trial.failed()).count() + QUICK_CASES;
    for start in (0..count).step_by(BATCH) {
        let mut cases = suite.generated(start..count.min(start + BATCH), judge.is_quick());
        if judge.trials.iter().any(Trial::was_stopped) {
            cases.retain(Case::is_small);
        }
        let stops = judge
            .run_each(&cases, patience)?
            .iter()
            .filter(|it| it.was_stopped())
            .count();
        if stops >= PATIENCE
            || judge.is_late()
            || judge.trials.iter().filter(|it| it.failed()).count() > most_failures
        {
            break;
        }
    }
    Ok(())
}

/// The one failure to tell of: an example of the simplest situation that fails with the verdict of
/// the first failing case, or else the smallest case that does.
fn counterexample(
    judge: &mut Judge<'_>,
    situations: &[Situation],
    checklist: &[Check],
    in_sequence: Option<Trial>,
) -> Result<Option<Counterexample>, Error> {
    // Whether a slow program would have ended is not known, so any other failure comes first.
    let is_slow = judge.is_slow();
    let is_undecided = |it: &Trial| {
        it.verdict == Verdict::TimeLimit && it.is_provisional && (is_slow || !it.case().is_small())
    };
    let failures = judge
        .trials
        .iter()
        .enumerate()
        .filter(|(_, trial)| trial.failed());
    let Some((index, first)) = failures.min_by_key(|(_, trial)| is_undecided(trial)) else {
        return Ok(None);
    };
    let verdict = first.verdict;
    let mut found = Counterexample::new(index + 1, first.clone());
    let alike = judge
        .trials
        .iter()
        .filter(|it| it.verdict == verdict && it.cases.len() == 1);
    let blamed = situations
        .iter()
        .zip(checklist)
        .find_map(|(situation, check)| match &check.state {
            State::Fails(trial, twin) if trial.verdict == verdict => Some((situation, trial, twin)),
            _ => None,
        });

    if is_undecided(first) {
        // The largest case is the likeliest to need more than the whole limit.
        found.trial = alike
            .max_by_key(|it| (!it.is_provisional, it.case().weight()))
            .unwrap_or(first)
            .clone();
    } else if let Some((situation, example, twin)) = blamed {
        // A smaller case must bring in no other reason to fail.
        let is_harmless = |check: &&Check| {
            check.passes() || matches!(check.state, State::RestsOn(id) if id == situation.id)
        };
        let harmless = checklist
            .iter()
            .filter(is_harmless)
            .map(|check| check.id)
            .collect_vec();
        let is_clear = |id: &&str| example.case().shows(id) || harmless.contains(id);
        let allowed =
            |case: &Case| case.shows(situation.id) && case.situations().iter().all(is_clear);
        found.situation = Some(situation.id);
        let smallest = alike
            .filter(|it| it.is_wrong && allowed(it.case()))
            .min_by_key(|it| it.case().weight());
        found.trial = shrink::shrink(judge, smallest.unwrap_or(example).clone(), &allowed)?;
        if twin.is_some() {
            let lacks_it =
                |case: &Case| !case.shows(situation.id) && case.situations().iter().all(is_clear);
            found.twin = shrink::twin(judge, found.trial.case(), lacks_it)?;
        }
    } else {
        let smallest = alike
            .min_by_key(|it| (!it.is_wrong, it.case().weight()))
            .cloned();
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

/// The trials that the report rests on. One time-out stands for all, since each takes so long.
fn to_confirm(
    judge: &Judge<'_>,
    found: Option<&Counterexample>,
    checklist: &[Check],
) -> Vec<Trial> {
    let Some(found) = found else {
        let largest = judge
            .trials
            .iter()
            .k_largest_by_key(2, |trial| trial.case().weight());
        let slowest = judge.trials.iter().max_by_key(|trial| trial.run.time);
        return largest.chain(slowest).cloned().collect();
    };
    let mut cases = Vec::from_iter(&found.twin);
    if found.trial.cases.len() > 1 {
        cases.extend(&found.trial.cases);
    }
    for check in checklist {
        if let State::Fails(trial, twin) = &check.state {
            cases.extend([trial.case()].into_iter().chain(twin));
        }
    }
    let others = cases.into_iter().filter_map(|case| judge.trial_of(case));
    let trials = slice::from_ref(&found.trial).iter().chain(others).cloned();
    let (time_outs, mut ended): (Vec<_>, Vec<_>) =
        trials.partition(|it| it.verdict == Verdict::TimeLimit);
    ended.splice(..0, time_outs.into_iter().take(1));
    ended
}
