//! The report for a reader: the findings first, then the story, then the commands to go on with.

use std::process::ExitStatus;

use itertools::Itertools;

use super::{Counterexample, Coverage, Outcome, Report, errors, first_lines};
use crate::{
    Failure,
    hunt::{
        Args, DEFAULT_CASES,
        judge::Verdict,
        scratch::{Ending, MEGABYTE},
    },
    mistakes::{Mistake, Simulate},
    story::Narrate,
    terminal::{self, BAD, BOLD, GOOD, HINT, field, paragraph, printable},
    words::count,
};

/// A case with more lines than this goes below the findings, to keep those on the first screen.
const MAX_LEADING_LINES: usize = 12;
/// A story with more steps than this is left to `explain`.
const MAX_STEPS: usize = 12;

impl<P: Narrate + Simulate> Report<P> {
    pub(in crate::commands::hunt) fn text(
        &self,
        puzzle: &P,
        args: &Args,
    ) -> Result<String, Failure> {
        let notes: String = self
            .notes
            .iter()
            .map(|note| field("Note", &printable(note)))
            .collect();
        let repeat = |more: &[&str]| {
            format!(
                "{BOLD}Repeat this run{BOLD:#}\n  {}\n",
                self.command(puzzle, args, more)
            )
        };
        let found = match &self.outcome {
            Outcome::Accepted(coverage) => {
                return Ok(format!("{}{notes}\n{}", accepted(coverage), repeat(&[])));
            }
            Outcome::CompileError(words) => {
                let words = printable(&first_lines(words, 40));
                return Ok(format!("{BAD}CE: compile error{BAD:#}\n\n{words}\n{notes}"));
            }
            Outcome::Failed(found) => found,
        };

        let (case, story) = (
            found.trial.case.to_string(),
            puzzle.story(&found.trial.case)?,
        );
        let mut parts = vec![headline(found), case.clone(), findings(found) + &notes];
        if case.lines().count() > MAX_LEADING_LINES {
            parts.swap(1, 2);
        }
        if story.steps.len() <= MAX_STEPS {
            let story =
                crate::views::story::with_guess(&story, None, None, crate::language::Lang::En);
            parts.push(format!(
                "{BOLD}How the right answer comes about{BOLD:#}\n{story}"
            ));
        }

        let got = found
            .trial
            .said
            .iter()
            .flat_map(|said| ["--got".into(), said.value.to_string()])
            .collect_vec();
        let explain = |file: Option<String>| {
            terminal::command(
                P::NAME,
                &[vec!["explain".into()], Vec::from_iter(file), got.clone()].concat(),
                &puzzle.options(),
            )
        };
        let (more, explain): (&[&str], _) = match &args.save {
            Some(file) => (&[], explain(Some(file.to_string_lossy().into()))),
            None if case.len() > 300 => (&["--save", "case.txt"], explain(Some("case.txt".into()))),
            None => (
                &[],
                format!(
                    "echo '{}' | {}",
                    case.split_whitespace().join(" "),
                    explain(None)
                ),
            ),
        };
        parts.push(format!(
            "{}{BOLD}Explain the case{BOLD:#}\n  {explain}\n",
            repeat(more)
        ));
        Ok(parts.join("\n"))
    }

    /// The command that gives this report again.
    fn command(&self, puzzle: &P, args: &Args, more: &[&str]) -> String {
        let mut words = vec!["hunt".to_owned(), "--seed".into(), self.seed.to_string()];
        if args.cases != DEFAULT_CASES {
            words.extend(["--cases".into(), args.cases.to_string()]);
        }
        words.extend(
            args.time_limit
                .iter()
                .flat_map(|limit| ["--time-limit".into(), limit.as_secs_f64().to_string()]),
        );
        words.extend(more.iter().map(|&word| word.into()));
        match &args.source {
            Some(source) => words.push(source.to_string_lossy().into()),
            None => words.push("--".into()),
        }
        words.extend(
            args.command
                .iter()
                .map(|word| word.to_string_lossy().into()),
        );
        terminal::command(P::NAME, &words, &puzzle.options())
    }
}

fn accepted(
    Coverage {
        built_in,
        generated,
        largest: (rows, cols),
        limits,
    }: &Coverage,
) -> String {
    let covered = format!(
        "Right on {} and {}, up to {rows}x{cols}, each within {} s and {} MB.",
        count(*built_in, "built-in case"),
        count(*generated, "generated one"),
        limits.time.as_secs_f64(),
        limits.memory / MEGABYTE,
    );
    format!(
        "{GOOD}AC: accepted{GOOD:#}\n\n{}",
        field("Covered", &covered)
    )
}

fn headline<P: Simulate>(found: &Counterexample<P>) -> String {
    let verdict = match (found.trial.verdict, found.trial.run.ending) {
        (Verdict::TimeLimit, _) => {
            format!(
                "TLE: over the time limit of {} s",
                found.limits.time.as_secs_f64()
            )
        }
        (Verdict::MemoryLimit, _) => {
            format!(
                "MLE: over the memory limit of {} MB",
                found.limits.memory / MEGABYTE
            )
        }
        (Verdict::RuntimeError, Ending::Exited(status)) => {
            format!("RE: runtime error ({})", describe(status))
        }
        _ => "WA: wrong answer".into(),
    };
    paragraph(
        "",
        &format!(
            "{BAD}{verdict}{BAD:#} on run {}. The smallest case found:",
            found.first_failure
        ),
    )
}

/// `exit status: 1`, or `signal: 11 (SIGSEGV)`.
fn describe(status: ExitStatus) -> String {
    status
        .to_string()
        .replace(" (core dumped)", "")
        .replace(':', "")
        .replace(" (", ", ")
        .replace(')', "")
}

fn findings<P: Simulate>(
    Counterexample {
        trial, mistakes, ..
    }: &Counterexample<P>,
) -> String {
    let output = first_lines(&trial.run.output, 6);
    let mut text = verbatim("Right answer", &trial.right.to_string());
    text += &verbatim(
        "Your output",
        if output.is_empty() {
            "(nothing)"
        } else {
            &output
        },
    );
    text.extend(errors(trial).map(|errors| verbatim("Its errors", &errors)));
    for Mistake { id, does, fix, .. } in mistakes {
        text += &field(
            "Mistake",
            &format!("{HINT}{id}{HINT:#}: your program {does}."),
        );
        text += &field("Fix", fix);
    }
    text
}

/// A field whose lines are kept as they are.
fn verbatim(label: &str, text: &str) -> String {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    printable(text)
        .lines()
        .zip(labels)
        .map(|(line, label)| format!("{}{line}\n", terminal::margin(label)))
        .collect()
}
