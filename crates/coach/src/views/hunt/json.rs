//! A report as one JSON object. Its keys, ids and verdicts are the same in every language.

use runner::{Clue, ClueKind};
use serde::Serialize;

use super::{Judged, Submission, code, excerpt, findings, obstacles};
use crate::{
    engine::hunt::{Check, CheckState, GivenResult, Report, Trial},
    generate::Generate,
    language::Lang,
    say,
};

/// The lines that are kept of `actual`, and of `stdout` and `stderr`.
const ACTUAL_LINES: usize = 40;
const OUTPUT_LINES: usize = 200;

#[derive(Default, Serialize)]
struct Json {
    source: Option<String>,
    verdict: Option<&'static str>,
    seed: u64,
    runs: usize,
    first_failure_run: Option<usize>,
    counterexample: Option<Counterexample>,
    mistakes: Vec<&'static str>,
    checklist: Vec<Situation>,
    lines: Vec<Line>,
    before_submitting: Vec<String>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cases: Vec<Given>,
}

#[derive(Serialize)]
struct Counterexample {
    input: String,
    expected: String,
    actual: String,
    stdout: String,
    stderr: String,
}

#[derive(Serialize)]
struct Situation {
    id: &'static str,
    state: &'static str,
    failed: usize,
    cases: usize,
    case: Option<String>,
}

#[derive(Serialize)]
struct Line {
    line: usize,
    kind: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Given {
    name: String,
    verdict: &'static str,
    legal: bool,
    expected: String,
    actual: String,
}

/// The object, on one line.
pub(crate) fn line<P: Generate>(submission: &Submission<P>, seed: u64, lang: Lang) -> String {
    let mut json = match &submission.result {
        Judged::Ran(report) => of_report(report, lang),
        Judged::NotCompiled(error) => {
            let output = excerpt::start(&error.output, ACTUAL_LINES);
            let note = say!(
                lang,
                "The compiler said: {output}",
                "컴파일러 메시지: {output}"
            );
            Json {
                notes: vec![note],
                ..Json::default()
            }
        }
        Judged::Not(message) => Json {
            notes: vec![message.cause.get(lang).into()],
            ..Json::default()
        },
    };
    json.source = submission
        .source
        .as_ref()
        .map(|path| path.to_string_lossy().into());
    json.verdict = submission.code();
    json.seed = seed;
    json.before_submitting = submission
        .obstacles
        .iter()
        .map(|each| obstacles::sentence(each, lang))
        .collect();
    // Scripts that were written before `before_submitting` look for its sentences here.
    json.notes.extend(json.before_submitting.clone());
    serde_json::to_string(&json).expect("a report is plain data") + "\n"
}

fn of_report<P: Generate>(report: &Report<P>, lang: Lang) -> Json {
    let mut json = Json {
        runs: report.runs,
        checklist: report.checklist.iter().map(situation).collect(),
        lines: report.clues.iter().map(source_line).collect(),
        notes: findings::notes(report, lang),
        cases: report.given.iter().map(given).collect(),
        ..Json::default()
    };
    if let Some(found) = report.counterexample() {
        let trial = &found.trial;
        json.first_failure_run = Some(found.first_failure);
        json.mistakes = found
            .diagnosis
            .named
            .iter()
            .map(|mistake| mistake.id)
            .collect();
        json.counterexample = Some(counterexample(trial));
        let errors = excerpt::both_ends(&trial.run.stderr, 12);
        if trial.run.ending != runner::Ending::Exited(0) && !errors.is_empty() {
            json.notes.push(say!(
                lang,
                "Its standard error was: {errors}",
                "표준 에러: {errors}"
            ));
        }
    }
    json
}

fn counterexample<C: ToString>(trial: &Trial<C>) -> Counterexample {
    let whole_if_short = |text: &str| {
        let excerpt = excerpt::both_ends(text, OUTPUT_LINES);
        if excerpt
            .lines()
            .eq(text.trim_end().lines().map(str::trim_end))
        {
            text.into()
        } else {
            excerpt
        }
    };
    Counterexample {
        input: trial.case.to_string(),
        expected: trial.right.to_string(),
        actual: excerpt::start(&trial.run.stdout, ACTUAL_LINES),
        stdout: whole_if_short(&trial.run.stdout),
        stderr: whole_if_short(&trial.run.stderr),
    }
}

fn situation<C: ToString>(check: &Check<C>) -> Situation {
    let (state, failed, cases) = match check.state {
        CheckState::Passes { cases } => ("passes", 0, cases),
        CheckState::Fails { failed, cases, .. } => ("fails", failed, cases),
        CheckState::Blocked | CheckState::OutOfTime => ("blocked", 0, 0),
    };
    let case = check.failure().map(|trial| trial.case.to_string());
    Situation {
        id: check.situation.id,
        state,
        failed,
        cases,
        case,
    }
}

fn source_line(clue: &Clue) -> Line {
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
    Line {
        line: clue.line,
        kind,
        text: text.clone(),
    }
}

fn given<C>(result: &GivenResult<C>) -> Given {
    Given {
        name: result.name.clone(),
        verdict: code(result.trial.verdict),
        legal: result.is_legal,
        expected: result.trial.right.to_string(),
        actual: excerpt::start(&result.trial.run.stdout, ACTUAL_LINES),
    }
}
