//! The default command: print each case's answer.

use std::{
    fmt::Write as _,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use crate::{
    Answer, Failure, Progress, Puzzle, Status,
    input::{Entry, Fault, Read, Severity, Source},
    terminal,
};

pub(crate) fn run<P: Read>(puzzle: &P, files: &[PathBuf]) -> Result<Status, Failure> {
    let mut status = Status::Done;
    for file in files {
        match answer_lines(puzzle, file, files.len() > 1) {
            Ok(lines) => io::stdout().write_all(lines.as_bytes())?,
            Err(failure) => status = failure.report(),
        }
    }
    Ok(status)
}

fn answer_lines<P: Read>(puzzle: &P, file: &Path, named: bool) -> Result<String, Failure> {
    let source = Source::open(file)?;
    let entries = source.cases::<P>()?;
    let mut lines = String::new();
    for (entry, answer) in entries.iter().zip(answers(puzzle, &entries, &source)?) {
        warn_of_claims(puzzle, entry, &answer, &source);
        let _ = writeln!(lines, "{answer}");
    }
    if named {
        lines = lines
            .lines()
            .flat_map(|line| [&source.name, ": ", line, "\n"])
            .collect();
    }
    Ok(lines)
}

/// The answers of cases that have no rejection, found on all cores.
pub(crate) fn answers<'a, P: Puzzle, E>(
    puzzle: &P,
    entries: E,
    source: &Source,
) -> Result<Vec<Answer>, Failure>
where
    E: IntoIterator<Item = &'a Entry<P::Case>>,
    P::Case: 'a,
{
    let entries = Vec::from_iter(entries);
    let answer = |entry: &Entry<P::Case>, progress: &Progress| {
        puzzle
            .answer(&entry.case, progress)
            .map_err(|refusal| Fault::new(entry.span, refusal.0))
    };
    let progress = Progress::start("Solving", entries.len());
    let answers: Vec<_> = match entries[..] {
        // One case needs no threads, and has the bar to itself.
        [entry] => vec![answer(entry, &progress)],
        _ => (entries
            .par_iter()
            .map(|entry| answer(entry, &Progress::hidden())))
        .inspect(|_| progress.tick())
        .collect(),
    };
    answers
        .into_iter()
        .map(|answer| answer.map_err(|fault| source.failure(&fault)))
        .collect()
}

pub(crate) fn warn_of_claims<P: Puzzle>(
    puzzle: &P,
    entry: &Entry<P::Case>,
    right: &Answer,
    source: &Source,
) {
    for fault in entry
        .claims
        .iter()
        .filter_map(|claim| claim.inline_fault(puzzle, &entry.case, right))
    {
        terminal::tell(fault.render(Severity::Warning, source));
    }
}
