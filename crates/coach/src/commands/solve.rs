//! The default command: print each case's answer.

use std::{
    fmt::Write as _,
    io::Write,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{Failure, Status, bar::Bar, console::Console, output::Output, source::Source};
use crate::{
    Answer, Progress, Puzzle,
    engine::input::{Entry, Read},
    views::{input as view, message::Message},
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

/// What to print for `file`. With `is_named`, each line starts with the file's name.
fn answer_lines<P: Read>(
    puzzle: &P,
    file: &Path,
    is_named: bool,
    console: Console,
) -> Result<String, Failure> {
    let source = Source::open(file, console)?;
    let entries = source.cases::<P>(console)?;
    let answers = answers(puzzle, &entries, &source, console)?;
    let mut lines = String::new();
    for (entry, answer) in entries.iter().zip(answers) {
        warn_of_claims(puzzle, entry, &answer, &source, console);
        let _ = writeln!(lines, "{answer}");
    }
    if is_named {
        let named = |line| [&source.name, ": ", line, "\n"];
        return Ok(lines.lines().flat_map(named).collect());
    }
    Ok(lines)
}

/// The answers, found on all cores.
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
    let bar = Bar::start(console, view::SOLVING, entries.len());
    let results: Vec<_> = match entries[..] {
        // One case needs no threads, and has the bar to itself.
        [entry] => vec![puzzle.answer(&entry.case, bar.progress())],
        _ => entries
            .par_iter()
            .map(|entry| puzzle.answer(&entry.case, &Progress::hidden()))
            .inspect(|_| bar.progress().tick())
            .collect(),
    };
    let located = results.into_iter().zip(entries).map(|(result, entry)| {
        result.map_err(|refusal| {
            source.failure_at(entry.span, &Message::new(puzzle.refusal_text(&refusal)))
        })
    });
    located.collect()
}

/// Warns of each answer that is written beside the case and is not the `right` one.
pub(crate) fn warn_of_claims<P: Read>(
    puzzle: &P,
    entry: &Entry<P::Case>,
    right: &Answer,
    source: &Source,
    console: Console,
) {
    for claim in &entry.claims {
        if let Some(fault) = claim.inline_fault(puzzle, &entry.case, right) {
            source.warn::<P>(&fault, console);
        }
    }
}
