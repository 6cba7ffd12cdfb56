//! What else a hunt observed. Each note is a fact about its runs, and none is a guess.

use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use runner::Ending;

use super::{
    counterexample::Counterexample,
    judge::{Judge, PATIENCE},
    output::{parts, tokens},
    trial::{Trial, Verdict, most_used},
};
use crate::{puzzle::Form, text, words::Text};

/// Fewer runs than this do not show that something is always so.
const MIN_RUNS_FOR_ALWAYS: usize = 10;
/// Failures share a quantity if there are so many, and at most one case in five like them passes.
const MIN_SHARING: usize = 3;
const FAILURES_FOR_ONE_PASS: usize = 4;

/// What a program `always` does is all that is said of its output.
pub(super) fn gather(
    judge: &Judge<'_>,
    found: Option<&Counterexample>,
    always: Option<Text>,
) -> Vec<Text> {
    let mut notes = Vec::from_iter(always);
    match found {
        Some(found) if notes.is_empty() => {
            notes.extend(about_the_case(judge, &found.trial));
            notes.extend(shared_quantity(judge, found));
            notes.extend(habits(judge));
        }
        Some(_) => {}
        None => {
            let (time, memory) = most_used(&judge.trials);
            let limits = judge.options.limits;
            notes.extend((time > limits.time / 2).then(|| text!("near-time-limit")));
            notes.extend((memory > Some(limits.memory / 2)).then(|| text!("near-memory-limit")));
        }
    }
    let ran_out_of_time = judge.ran_out_of_time.load(Relaxed);
    let is_timed_out = found.is_some_and(|it| it.trial.verdict == Verdict::TimeLimit);
    let has_cost_cases = ran_out_of_time || judge.count(Trial::was_cut_short) >= PATIENCE;
    if judge.is_slow() && !is_timed_out && has_cost_cases {
        notes.push(text!("is-slow"));
    }
    notes.extend(ran_out_of_time.then(|| text!("time-ran-out")));
    notes
}

/// What a program does on every case, if it has not got as far as any rule.
pub(super) fn always(trials: &[Trial]) -> Option<Text> {
    let has_ended = |it: &&Trial| it.is_alone() && it.verdict != Verdict::TimeLimit;
    let ended = trials.iter().filter(has_ended);
    let answers = ended.clone().map(|it| it.case().answer()).collect_vec();
    if answers.len() < MIN_RUNS_FOR_ALWAYS || answers.iter().all_equal() {
        return None;
    }
    let mut outcomes = ended.map(|trial| match trial.verdict {
        Verdict::RuntimeError if trial.said.is_none() => text!("always-crashes"),
        Verdict::MemoryLimit => text!("always-fills-memory"),
        _ => match trial.run.stdout.trim() {
            "" => text!("never-prints"),
            "None" => text!("prints-none"),
            output if output.len() <= 20 => text!("always-prints", output),
            output => text!("always-prints-the-same", output),
        },
    });
    outcomes.all_equal_value().ok()
}

fn about_the_case(judge: &Judge<'_>, trial: &Trial) -> Option<Text> {
    let case = trial.case();
    let output = trial.run.stdout.trim();
    Some(match (&trial.run.ending, &trial.said) {
        _ if !trial.is_alone() && trial.is_wrong => text!("state-is-left"),
        (Ending::TooMuchOutput, _) => text!("too-much-output"),
        (Ending::OutOfTime, _) if judge.is_slow() => text!("is-slow"),
        (Ending::OutOfTime, _) if case.is_small() => text!("never-ends"),
        (Ending::OutOfTime | Ending::OutOfMemory, _) if !case.is_small() => {
            text!("slow-when-large")
        }
        (_, Some(said)) if said.value == case.answer().value => {
            text!("wrong-moves", fault = case.moves_fault(said)?)
        }
        (Ending::Exited(0), None) if output.is_empty() => text!("prints-nothing-here"),
        (Ending::Exited(0), None) if !output.contains("None") => text!("not-an-answer-here"),
        (&Ending::Exited(code @ 1..), None) if trial.expected() == output => {
            text!("bad-exit-code", code)
        }
        _ => return None,
    })
}

/// What is wrong with the output or the ending even where the answer is right.
fn habits(judge: &Judge<'_>) -> Vec<Text> {
    let is_none = |line: &&str| line.trim().ends_with("None");
    let mut notes = Vec::new();
    for trial in judge.trials.iter().filter(|it| it.failed()) {
        let stdout = &trial.run.stdout;
        if stdout.lines().next_back().as_ref().is_some_and(is_none) {
            notes.push("prints-none");
        }
        let Some(said) = &trial.said else { continue };
        let is_exam = judge.form == Form::Exam;
        let has_label =
            |(index, part): (usize, &String)| part.starts_with(&Form::Exam.label(index));
        let printed = stdout.lines().filter(|it| !is_none(it)).flat_map(tokens);
        let wanted = 1 + usize::from(said.moves.is_some()) + usize::from(is_exam);
        if is_exam && !stdout.contains('#') {
            notes.push("label-is-missing");
        } else if is_exam && !parts(stdout).iter().enumerate().all(has_label) {
            notes.push("label-is-wrong");
        } else if trial.is_alone() && printed.count() > wanted {
            notes.push("debug-prints");
        }
    }
    let code = judge.habits.exit_code;
    let exit = (code != 0).then(|| text!("bad-exit-code", code));
    let notes = notes.into_iter().unique().map(Text::message);
    notes.chain(exit).collect()
}

/// "Wrong only when N is 8": a quantity that lies in one range in all failures, and in few passes.
/// Where a pair shows the cause, there is no need of it.
fn shared_quantity(judge: &Judge<'_>, found: &Counterexample) -> Option<Text> {
    if found.twin.is_some() || found.trial.was_stopped() || !found.trial.is_alone() {
        return None;
    }
    let ended = judge.trials.iter().filter(|trial| !trial.was_stopped());
    let (wrong, right): (Vec<_>, Vec<_>) = ended.partition(|trial| trial.is_wrong);
    let [wrong, right] =
        [wrong, right].map(|trials| Vec::from_iter(trials.iter().map(|it| it.case().measures())));
    for (index, (id, _)) in found.trial.case().measures().into_iter().enumerate() {
        let (least, most) = wrong.iter().map(|it| it[index].1).minmax().into_option()?;
        let below = right.iter().filter(|it| it[index].1 < least).count();
        let above = right.iter().filter(|it| it[index].1 > most).count();
        let within = right.len() - below - above;
        let is_shared = wrong.len() >= MIN_SHARING.max(within * FAILURES_FOR_ONE_PASS);
        if !is_shared || below + above < MIN_RUNS_FOR_ALWAYS {
            continue;
        }
        let measure = text!(format!("measure-{id}"));
        return match (least, id.starts_with("goes-")) {
            (0, true) => None,
            (_, true) => Some(text!("only-when", measure)),
            _ if least == most => Some(text!("only-at", measure, value = least)),
            _ if above == 0 => Some(text!("only-from", measure, least)),
            _ => Some(text!("only-between", measure, least, most)),
        };
    }
    None
}
