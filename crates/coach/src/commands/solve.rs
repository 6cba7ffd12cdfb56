//! The default command: print each case's answer.

use std::{
    fmt::Write as _,
    io::Write,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{bar::Bar, console::Console, output::Output};
use crate::{
    Answer, Failure, Progress, Puzzle, Status,
    input::{Entry, Fault, Read, Severity, Source},
    language::Text,
};

pub(crate) fn run<P: Read>(
    puzzle: &P,
    files: &[PathBuf],
    console: Console,
) -> Result<Status, Failure> {
    let mut status = Status::Done;
    let mut out = Output::stdout();
    for file in files {
        match answer_lines(puzzle, file, files.len() > 1, console) {
            Ok(lines) => {
                out.write_all(lines.as_bytes())?;
                out.flush()?;
            }
            Err(failure) => status = failure.report(console),
        }
    }
    Ok(status)
}

fn answer_lines<P: Read>(
    puzzle: &P,
    file: &Path,
    named: bool,
    console: Console,
) -> Result<String, Failure> {
    let source = Source::open(file)?;
    let entries = source.cases::<P>()?;
    let mut lines = String::new();
    for (entry, answer) in entries
        .iter()
        .zip(answers(puzzle, &entries, &source, console)?)
    {
        warn_of_claims(puzzle, entry, &answer, &source, console);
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
    console: Console,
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
    let bar = Bar::start(console, Text::new("Solving", "푸는 중"), entries.len());
    let progress = bar.progress();
    let answers: Vec<_> = match entries[..] {
        // One case needs no threads, and has the bar to itself.
        [entry] => vec![answer(entry, progress)],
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
    console: Console,
) {
    for fault in entry
        .claims
        .iter()
        .filter_map(|claim| claim.inline_fault(puzzle, &entry.case, right))
    {
        console.tell(fault.render(Severity::Warning, source));
    }
}
