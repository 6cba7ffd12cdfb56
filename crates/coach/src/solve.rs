//! The default command: print each case's answer.

use std::{
    fmt::Write as _,
    io::Write,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use crate::{
    input::{Read, entry::Entry, source::Source},
    puzzle::{Answer, Form},
    terminal::{Console, Failure, Output, Progress, Status},
};

pub(crate) fn run<P: Read>(
    puzzle: &P,
    files: &[PathBuf],
    form: Form,
    console: &'static Console,
) -> Result<Status, Failure> {
    let answer_lines = |file: &Path| {
        let source = Source::open(file, console)?;
        let entries = source.entries::<P>(Some(console))?;
        let mut lines = String::new();
        for (index, answer) in answers_with_warnings(puzzle, &entries, &source, console)?
            .iter()
            .enumerate()
        {
            let _ = writeln!(lines, "{}{answer}", form.label(index));
        }
        if files.len() > 1 {
            let name = console.words(false).say(&source.name);
            lines = lines
                .lines()
                .flat_map(|line| [&name, ": ", line, "\n"])
                .collect();
        }
        Ok::<_, Failure>(lines)
    };
    let mut status = Status::Done;
    let mut out = Output::stdout();
    for file in files {
        match answer_lines(file) {
            Ok(lines) => out.write_all(lines.as_bytes()).and_then(|()| out.flush())?,
            Err(failure) => status = failure.report(console),
        }
    }
    Ok(status)
}

/// The answers, found on all cores.
pub(crate) fn answers<P: Read>(
    puzzle: &P,
    entries: &[&Entry<P::Case>],
    source: &Source,
    console: &'static Console,
) -> Result<Vec<Answer>, Failure> {
    let progress = Progress::start(console, "solving", entries.len());
    let results: Vec<_> = match entries {
        // One case needs no threads, and has the bar to itself.
        [entry] => vec![puzzle.answer(&entry.case, &progress)],
        _ => entries
            .par_iter()
            .map(|entry| puzzle.answer(&entry.case, &Progress::hidden()))
            .inspect(|_| progress.tick())
            .collect(),
    };
    let results = results.into_iter().zip(entries);
    results
        .map(|(result, entry)| result.map_err(|why| source.quote(&entry.span.fault(why))))
        .collect()
}

/// [`answers`], with a warning for each that is written beside its case and differs.
pub(crate) fn answers_with_warnings<P: Read>(
    puzzle: &P,
    entries: &[Entry<P::Case>],
    source: &Source,
    console: &'static Console,
) -> Result<Vec<Answer>, Failure> {
    let answers = answers(puzzle, &Vec::from_iter(entries), source, console)?;
    for (entry, right) in entries.iter().zip(&answers) {
        for claim in &entry.claims {
            if let Some(fault) = claim.inline_fault(puzzle, &entry.case, right) {
                source.quote(&fault).warn(console);
            }
        }
    }
    Ok(answers)
}
