//! The report as one JSON object.

use serde::Serialize;

use super::{Counterexample, Outcome, Report, errors, first_lines};
use crate::{hunt::judge::Verdict, mistakes::Simulate};

#[derive(Serialize)]
struct Json {
    verdict: Verdict,
    seed: u64,
    runs: usize,
    first_failure_run: Option<usize>,
    counterexample: Option<JsonCase>,
    mistakes: Vec<&'static str>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct JsonCase {
    input: String,
    expected: String,
    actual: String,
}

impl<P: Simulate> Report<P> {
    pub(in crate::commands::hunt) fn json(&self) -> String {
        let mut json = Json {
            verdict: Verdict::Accepted,
            seed: self.seed,
            runs: self.runs,
            first_failure_run: None,
            counterexample: None,
            mistakes: Vec::new(),
            notes: self.notes.clone(),
        };
        match &self.outcome {
            Outcome::Accepted(_) => {}
            Outcome::CompileError(words) => {
                json.verdict = Verdict::CompileError;
                json.notes
                    .push(format!("The compiler said: {}", first_lines(words, 40)));
            }
            Outcome::Failed(Counterexample {
                first_failure,
                trial,
                mistakes,
                ..
            }) => {
                json.verdict = trial.verdict;
                json.first_failure_run = Some(*first_failure);
                json.mistakes = mistakes.iter().map(|mistake| mistake.id).collect();
                json.notes.extend(
                    errors(trial).map(|errors| format!("Its standard error ended with: {errors}")),
                );
                let (input, expected) = (trial.case.to_string(), trial.right.to_string());
                json.counterexample = Some(JsonCase {
                    input,
                    expected,
                    actual: first_lines(&trial.run.output, 40),
                });
            }
        }
        serde_json::to_string(&json).expect("a report is plain data")
    }
}
