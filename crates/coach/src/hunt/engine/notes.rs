//! What else a hunt observed. Each note is a fact about its runs, and none is a guess.

use std::time::Duration;

use gridcore::Dir;
use itertools::Itertools;
use runner::Ending;

use super::{
    findings::Finding,
    judge::Judge,
    output::{parts, tokens},
    trial::{Trial, Verdict},
    trials::Trials,
};
use crate::{problem::Case, puzzle::Form, text, words::Text};

/// Fewer runs than this do not show that something is always so.
const MIN_RUNS_FOR_ALWAYS: usize = 10;
/// Failures share a quantity if, for each case like them that passes, there are so many of them.
const FAILURES_FOR_ONE_PASS: usize = 4;
/// A longer output is not quoted in a note.
const MAX_QUOTED: usize = 20;
/// How many cases an exam has, as a rule.
const CASES_IN_AN_EXAM: usize = 50;

pub(super) fn gather(judge: &Judge<'_>, found: Option<&Finding>, trials: &Trials) -> Vec<Text> {
    let Some(found) = found else {
        return near_the_limits(judge, trials);
    };
    let mut notes = Vec::from_iter(about_the_case(&found.trial, trials));
    notes.extend(habits(judge, trials));
    notes.extend(shared_quantity(found, trials));
    notes
}

fn near_the_limits(judge: &Judge<'_>, trials: &Trials) -> Vec<Text> {
    let limits = judge.options.limits;
    let alone = trials.iter().filter(|it| it.is_alone());
    let slowest = alone
        .map(|it| it.run.time)
        .k_largest(CASES_IN_AN_EXAM)
        .collect_vec();
    let together: Duration = slowest.iter().sum();
    let mut notes = Vec::new();
    if judge.form == Form::Exam && together > limits.time {
        notes.push(text!(
            "slow-for-the-exam",
            cases = slowest.len(),
            time = together,
            limit = limits.time
        ));
    } else if slowest.first() > Some(&(limits.time / 2)) {
        notes.push(text!("near-time-limit"));
    }
    if trials.most_used().1 > Some(limits.memory / 2) {
        notes.push(text!("near-memory-limit"));
    }
    notes
}

/// What a program does on every case, if it has not got as far as any rule.
pub(super) fn always(trials: &Trials) -> Option<Text> {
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
            output if output.len() <= MAX_QUOTED => text!("always-prints", output),
            output => text!("always-prints-the-same", output),
        },
    });
    // A program that also runs out of time does not always do the same.
    outcomes
        .all_equal_value()
        .ok()
        .filter(|_| trials.count(|it| it.verdict == Verdict::TimeLimit) == 0)
}

fn about_the_case(trial: &Trial, trials: &Trials) -> Option<Text> {
    let case = trial.case();
    let output = trial.run.stdout.trim();
    let answers = parts(output).len();
    Some(match (&trial.run.ending, &trial.said) {
        (Ending::OutOfTime, _) if !trial.is_alone() => text!("out-of-time-together"),
        (Ending::Exited(0), _) if !trial.is_alone() && answers < trial.cases.len() => {
            text!("ends-early", answers, cases = trial.cases.len())
        }
        _ if !trial.is_alone() && trial.is_wrong() => text!("state-is-left"),
        (Ending::TooMuchOutput, _) => text!("too-much-output"),
        _ if trial.was_stopped()
            && trials.count(|it| it.was_stopped() && it.case().is_small()) == 0 =>
        {
            text!("slow-when-large")
        }
        (_, Some(said)) if said.value == case.answer().value => {
            text!("wrong-moves", fault = case.moves_fault(said)?)
        }
        (Ending::Exited(0), None) if output.is_empty() => text!("prints-nothing-here"),
        (Ending::Exited(0), None) if trial.numbers_printed() > 1 => {
            text!("prints-several-answers", numbers = trial.numbers_printed())
        }
        (Ending::Exited(0), None) if !output.contains("None") => text!("not-an-answer-here"),
        (&Ending::Exited(code @ 1..), None) if trial.has_only_a_bad_exit_code() => {
            text!("bad-exit-code", code)
        }
        _ => return None,
    })
}

/// What is wrong with the output or the ending even where the answer is right.
fn habits(judge: &Judge<'_>, trials: &Trials) -> Vec<Text> {
    let is_none = |line: &&str| line.trim().ends_with("None");
    let mut notes = Vec::new();
    for trial in trials.iter().filter(|it| it.failed()) {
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
        if !is_exam && trial.starts_with_a_label() {
            notes.push("count-is-not-read");
        } else if is_exam && !stdout.contains('#') {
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
/// Where a mistake or a rule shows the cause, there is no need of it.
fn shared_quantity(found: &Finding, trials: &Trials) -> Option<Text> {
    let case = found.trial.case();
    let is_an_edit =
        |twin: &Trial| twin.case().text().lines().count() == case.text().lines().count();
    let has_a_rule = found.situation.is_some() && found.twin.as_ref().is_some_and(is_an_edit);
    if has_a_rule
        || !found.mistakes.is_empty()
        || found.trial.was_stopped()
        || !found.trial.is_alone()
    {
        return None;
    }
    let ended = trials.iter().filter(|trial| !trial.was_stopped());
    let (wrong, right): (Vec<_>, Vec<_>) = ended.partition(|trial| trial.is_wrong());
    // The failures' least and most, and whether any case with more has passed.
    let shared_range = |quantity: &dyn Fn(&Case) -> usize| {
        let of_failures = wrong.iter().map(|it| quantity(it.case()));
        let (least, most) = of_failures.minmax().into_option()?;
        let of_passes = right.iter().map(|it| quantity(it.case())).collect_vec();
        let below = of_passes.iter().filter(|&&it| it < least).count();
        let above = of_passes.iter().filter(|&&it| it > most).count();
        let within = right.len() - below - above;
        let is_shared = wrong.len() >= within.max(1) * FAILURES_FOR_ONE_PASS;
        // A range that starts with the smallest cases says only that those were tried the most.
        (is_shared && below >= MIN_RUNS_FOR_ALWAYS).then_some((least, most, above > 0))
    };
    for (index, (id, _)) in case.measures().into_iter().enumerate() {
        let Some((least, most, passes_above)) = shared_range(&|it| it.measures()[index].1) else {
            continue;
        };
        let measure = text!(format!("measure-{id}"));
        return Some(if least == most {
            text!("only-at", measure, value = least)
        } else if passes_above {
            text!("only-between", measure, least, most)
        } else {
            text!("only-from", measure, least)
        });
    }
    let is_shared = |dir: &Dir| shared_range(&|it| it.directions().contains(dir).into()).is_some();
    let measure = match Dir::ALL.into_iter().find(is_shared)? {
        Dir::Up => text!("measure-goes-up"),
        Dir::Left => text!("measure-goes-left"),
        Dir::Right => text!("measure-goes-right"),
        Dir::Down => text!("measure-goes-down"),
    };
    Some(text!("only-when", measure))
}
