//! A report as one JSON object. Its keys, ids and verdicts are the same in every language.

use std::collections::BTreeMap;

use itertools::Itertools;
use runner::{Clue, ClueKind, Ending, TracedLine};
use serde_json::{Value, json};

use super::{commands, phrases};
use crate::{
    hunt::{
        engine::{Check, Report, State, Trial},
        submission::{Hunter, Outcome, Submission},
    },
    problem::{Given, Problem},
    terminal::excerpt,
    text,
    words::{Text, Words, printable},
};

/// The lines that are kept of `actual`, and of `stdout` and `stderr`.
const ACTUAL_LINES: usize = 40;
const OUTPUT_LINES: usize = 200;

pub(crate) fn line(hunter: &Hunter<'_>, submission: &Submission, words: &Words) -> Value {
    let report = submission.report();
    let found = submission.counterexample();
    let obstacles = submission.before_submitting();
    let say_each = |texts: &[Text]| texts.iter().map(|text| words.say(text)).collect_vec();
    let mut notes = submission.notes();
    if let Outcome::NotCompiled(error) = &submission.outcome {
        let output = excerpt::start(&error.output, ACTUAL_LINES);
        notes.push(text!("compiler-output", output));
    }
    if let Some(run) = found.map(|found| &found.trial.run)
        && run.ending != Ending::Exited(0)
        && !run.stderr.trim().is_empty()
    {
        let output = excerpt::both_ends(&run.stderr, 12);
        notes.push(text!("error-output", output));
    }
    notes.extend(commands::to_judge(hunter, submission));
    notes.extend(obstacles.clone());
    let clues = report.iter().flat_map(|report| report.all_clues());
    let mistakes = report.iter().flat_map(|report| &report.mistakes);
    let mut object = json!({
        "source": submission.source.as_ref().map(|path| printable(&path.to_string_lossy())),
        "verdict": submission.code(),
        "form": report.map(|report| report.form).or(hunter.form).unwrap_or_default(),
        "seed": hunter.seed,
        "runs": report.map_or(0, |report| report.runs),
        "first_failure_run": report.and_then(|report| report.first_failure),
        "counterexample": found.map(|found| counterexample(&found.trial)),
        "mistakes": mistakes.map(|member| hunter.problem.known(member).id).collect_vec(),
        "checklist": report.map_or(Vec::new(), |it| checklist(hunter.problem, it)),
        "lines": clues.map(source_line).collect_vec(),
        "notes": say_each(&notes),
        "before_submitting": say_each(&obstacles),
    });
    if let Some(report) = report.filter(|report| !report.given.is_empty()) {
        let case = |(given, trial): &(Given, Trial)| {
            json!({
                "name": words.say(&given.name()),
                "verdict": phrases::code(trial.verdict),
                "legal": trial.case().is_legal(),
                "expected": trial.expected(),
                "actual": actual(trial),
            })
        };
        let unsolvable = |name| json!({"name": words.say(name), "verdict": null, "legal": false, "expected": null, "actual": null});
        let cases = report.given.iter().map(case);
        object["cases"] = cases
            .chain(report.unsolvable.iter().map(unsolvable))
            .collect();
    }
    if hunter.args.trace {
        object["trace"] = submission
            .trace
            .iter()
            .flat_map(|it| &it.lines)
            .map(traced_line)
            .collect();
    }
    object
}

fn traced_line(traced: &TracedLine) -> Value {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for values in &traced.values {
        for round in values.rounds() {
            for (index, name) in values.names.iter().enumerate() {
                by_name
                    .entry(name)
                    .or_default()
                    .push(round.map_or("...", |it| &it[index]));
            }
        }
    }
    json!({"line": traced.line, "runs": traced.runs, "values": by_name})
}

fn actual(trial: &Trial) -> String {
    printable(&excerpt::start(&trial.run.stdout, ACTUAL_LINES))
}

fn counterexample(trial: &Trial) -> Value {
    let whole_if_short = |text: &str| {
        let excerpt = excerpt::both_ends(text, OUTPUT_LINES);
        let is_whole = excerpt
            .lines()
            .eq(text.trim_end().lines().map(str::trim_end));
        printable(if is_whole { text } else { &excerpt })
    };
    json!({
        "input": trial.input(),
        "expected": trial.expected(),
        "actual": actual(trial),
        "stdout": whole_if_short(&trial.run.stdout),
        "stderr": whole_if_short(&trial.run.stderr),
    })
}

fn checklist(problem: &Problem, report: &Report) -> Vec<Value> {
    let line = |check: &Check| {
        let found = report
            .findings
            .iter()
            .filter(|it| it.situation == Some(check.id));
        let mistakes = found.flat_map(|it| &it.mistakes);
        situation(check, mistakes.map(|it| problem.known(it).id).collect())
    };
    report.checklist.iter().map(line).collect()
}

fn situation(check: &Check, mistakes: Vec<&str>) -> Value {
    let (state, failed, cases, twin) = match &check.state {
        State::Passes => ("passes", 0, check.cases, None),
        State::Fails(_, twin) => ("fails", check.failed, check.cases, twin.as_deref()),
        _ => ("blocked", 0, 0, None),
    };
    let [case, twin] = [check.failure(), twin].map(|trial| trial.map(Trial::input));
    json!({
        "id": check.id,
        "state": state,
        "failed": failed,
        "cases": cases,
        "case": case,
        "twin": twin,
        "mistakes": mistakes,
    })
}

fn source_line(clue: &Clue) -> Value {
    let kind = match clue.kind {
        ClueKind::Crash => "crash",
        ClueKind::Stuck => "stuck",
        ClueKind::Sanitizer => "sanitizer",
        ClueKind::Warning | ClueKind::Error => "warning",
    };
    let text = if clue.text.is_empty() {
        &clue.code
    } else {
        &clue.text
    };
    json!({"line": clue.line, "kind": kind, "text": printable(text)})
}
