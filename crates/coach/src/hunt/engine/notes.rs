//! What else a hunt observed. Each note is a fact about its runs, and none is a guess.

use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use runner::Ending;

use super::{
    judge::{Judge, PATIENCE},
    output::{parts, tokens},
    report::{Counterexample, Report},
    trial::{Trial, Verdict},
};
use crate::{puzzle::Form, text, words::Text};

/// Fewer runs than this do not show that something is always so.
const MIN_RUNS_FOR_ALWAYS: usize = 10;
/// Failures share a quantity if there are so many, and at most one case in five like them passes.
const MIN_SHARING: usize = 3;
const FAILURES_FOR_ONE_PASS: usize = 4;

pub(super) fn gather(judge: &Judge<'_>, report: &mut Report) {
    let mut notes = Vec::new();
    if let Some(found) = &report.counterexample {
        let always = always(&judge.trials);
        report.is_inert = always.is_some();
        notes.extend(always);
        if !report.is_inert {
            notes.extend(about_the_case(judge, &found.trial));
            notes.extend(shared_quantity(judge, found).filter(|_| report.given.is_empty()));
            notes.extend(habits(judge));
        }
    } else {
        if report.most_time * 2 > report.limits.time {
            notes.push(text!("near-time-limit"));
        }
        if report.most_memory > Some(report.limits.memory / 2) {
            notes.push(text!("near-memory-limit"));
        }
    }
    let stopped = judge
        .trials
        .iter()
        .filter(|it| it.verdict == Verdict::TimeLimit)
        .count();
    if judge.is_slow()
        && (stopped >= PATIENCE
            || report.verdict() == Verdict::TimeLimit
            || judge.ran_out_of_time.load(Relaxed))
    {
        let place = if report.verdict() == Verdict::TimeLimit {
            0
        } else {
            notes.len()
        };
        notes.insert(place, text!("is-slow"));
    }
    if judge.ran_out_of_time.load(Relaxed) {
        notes.push(text!("time-ran-out"));
    }
    report.notes = notes;
}

/// What a program does on every case, if it has not got as far as any rule.
fn always(trials: &[Trial]) -> Option<Text> {
    let ended = trials
        .iter()
        .filter(|it| it.cases.len() == 1 && it.verdict != Verdict::TimeLimit)
        .collect_vec();
    if ended.len() < MIN_RUNS_FOR_ALWAYS || ended.iter().map(|it| it.case().answer()).all_equal() {
        return None;
    }
    if ended
        .iter()
        .all(|it| it.verdict == Verdict::RuntimeError && it.said.is_none())
    {
        return Some(text!("always-crashes"));
    }
    if ended.iter().all(|it| it.verdict == Verdict::MemoryLimit) {
        return Some(text!("always-fills-memory"));
    }
    let ended_well = ended
        .iter()
        .filter(|trial| trial.run.ending == Ending::Exited(0));
    let outputs = ended_well
        .map(|trial| trial.run.stdout.trim())
        .collect_vec();
    match outputs
        .iter()
        .all_equal_value()
        .ok()
        .filter(|_| outputs.len() == ended.len())?
    {
        &"" => Some(text!("never-prints")),
        &"None" => Some(text!("prints-none")),
        output if output.len() <= 20 => Some(text!("always-prints", output = *output)),
        _ => Some(text!("always-prints-the-same")),
    }
}

fn about_the_case(judge: &Judge<'_>, trial: &Trial) -> Option<Text> {
    let case = trial.case();
    let output = trial.run.stdout.trim();
    Some(match (&trial.run.ending, &trial.said) {
        _ if trial.cases.len() > 1 && trial.is_wrong => text!("state-is-left"),
        (Ending::TooMuchOutput, _) => text!("too-much-output"),
        (Ending::OutOfTime, _) if judge.is_slow() => return None,
        (Ending::OutOfTime, _) if case.is_small() => text!("never-ends"),
        (Ending::OutOfTime | Ending::OutOfMemory, _) if !case.is_small() => {
            text!("slow-when-large")
        }
        (_, Some(said)) if said.value == case.answer().value => {
            text!("wrong-moves", fault = case.moves_fault(said)?)
        }
        (Ending::Exited(0), None) if output.is_empty() => text!("prints-nothing-here"),
        (Ending::Exited(0), None) if !output.contains("None") => text!("not-an-answer-here"),
        (&Ending::Exited(code), None) if code != 0 && trial.expected() == output => {
            text!("bad-exit-code", code)
        }
        _ => return None,
    })
}

/// What is wrong with the output or the ending even where the answer is right.
fn habits(judge: &Judge<'_>) -> Vec<Text> {
    let is_none = |line: &str| line.trim().ends_with("None");
    let answered = judge
        .trials
        .iter()
        .filter(|it| it.failed() && it.said.is_some())
        .collect_vec();
    let has_wrong_label = |trial: &&Trial| {
        let parts = parts(&trial.run.stdout);
        let is_right = |(index, part): (usize, &String)| part.starts_with(&Form::Exam.label(index));
        judge.form == Form::Exam && !parts.iter().enumerate().all(is_right)
    };
    let prints_more = |trial: &&Trial| {
        let lines = trial.run.stdout.lines().filter(|line| !is_none(line));
        let printed = lines.map(|line| tokens(line).len()).sum::<usize>();
        let has_moves = trial.said.as_ref().is_some_and(|said| said.moves.is_some());
        let wanted = 1 + usize::from(has_moves) + usize::from(judge.form == Form::Exam);
        trial.cases.len() == 1 && printed > wanted && !has_wrong_label(trial)
    };
    let mut notes = Vec::new();
    if let Some(trial) = answered.iter().copied().find(has_wrong_label) {
        let id = if trial.run.stdout.contains('#') {
            "label-is-wrong"
        } else {
            "label-is-missing"
        };
        notes.push(text!(id));
    }
    if answered.iter().any(prints_more) {
        notes.push(text!("debug-prints"));
    }
    if judge
        .trials
        .iter()
        .any(|it| it.run.stdout.lines().next_back().is_some_and(is_none))
    {
        notes.push(text!("prints-none"));
    }
    if judge.habits.exit_code != 0 {
        notes.push(text!("bad-exit-code", code = judge.habits.exit_code));
    }
    notes
}

/// "Wrong only when N is 8": a quantity that lies in one range in all failures, and in few passes.
/// Where a pair shows the cause, there is no need of it.
fn shared_quantity(judge: &Judge<'_>, found: &Counterexample) -> Option<Text> {
    if found.twin.is_some() || found.trial.was_stopped() || found.trial.cases.len() > 1 {
        return None;
    }
    let ended = judge.trials.iter().filter(|trial| !trial.was_stopped());
    let measured = ended
        .map(|trial| (trial.is_wrong, trial.case().measures()))
        .collect_vec();
    let shared = found
        .trial
        .case()
        .measures()
        .into_iter()
        .enumerate()
        .find_map(|(index, (id, _))| {
            let values = |is_wrong| {
                measured
                    .iter()
                    .filter(move |it| it.0 == is_wrong)
                    .map(move |it| it.1[index].1)
            };
            let (least, most) = values(true).minmax().into_option()?;
            let failures = values(true).count();
            let passes_within = values(false)
                .filter(|value| (least..=most).contains(value))
                .count();
            let passes_below = values(false).filter(|&value| value < least).count();
            let passes_above = values(false).filter(|&value| value > most).count();
            let is_shared = failures >= MIN_SHARING
                && passes_within * FAILURES_FOR_ONE_PASS <= failures
                && passes_below + passes_above >= MIN_RUNS_FOR_ALWAYS;
            is_shared.then_some((id, least, most, passes_above == 0))
        });
    let (id, least, most, is_open_ended) = shared?;
    let measure = text!(format!("measure-{id}"));
    Some(match least {
        0 if id.starts_with("goes-") => return None,
        _ if id.starts_with("goes-") => text!("only-when", measure),
        _ if least == most => text!("only-at", measure, value = least),
        _ if is_open_ended => text!("only-from", measure, least),
        _ => text!("only-between", measure, least, most),
    })
}
