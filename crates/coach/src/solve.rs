//! The default command: print each case's answer.

use std::{
    io::Write,
    ops::Range,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use rayon::prelude::*;

use crate::{
    input::{Read, entry::Entry, scan::Contents, source::Source},
    puzzle::{Answer, Form},
    terminal::{Console, Failure, Output, Progress, Status},
};

/// A thread reads cases with about so many cells in all, solves them, and comes back for more.
const CELLS_IN_A_BATCH: usize = 4096;

pub(crate) fn run<P: Read>(
    puzzle: &P,
    files: &[PathBuf],
    form: Form,
    console: &'static Console,
) -> Result<Status, Failure> {
    let solve_file = |file: &Path| {
        let source = Source::open(file, console)?;
        let (answers, contents) = answers_with_warnings(puzzle, &source, 0..usize::MAX, console)?;
        if let Some(rejection) = &contents.rejection {
            return Err(source.quote(rejection));
        }
        Ok::<_, Failure>((source.name, answers))
    };
    let mut status = Status::Done;
    let mut out = Output::stdout();
    for file in files {
        match solve_file(file) {
            Ok((name, answers)) => {
                let mut margin = String::new();
                if files.len() > 1 {
                    margin = console.words(false).say(&name) + ": ";
                }
                for (index, Answer { value, moves }) in answers.iter().flatten().enumerate() {
                    writeln!(out, "{margin}{}{value}", form.label(index))?;
                    if let Some(moves) = moves {
                        writeln!(out, "{margin}{moves}")?;
                    }
                }
                out.flush()?;
            }
            Err(failure) => status = failure.report(console),
        }
    }
    Ok(status)
}

/// The answers, batch by batch.
type Answers = Vec<Vec<Answer>>;

/// Reads all of `source`, and answers each of the `wanted` cases that can be solved.
/// No case is kept, so whoever needs the cases reads them again.
pub(crate) fn answers<P: Read>(
    puzzle: &P,
    source: &Source,
    wanted: Range<usize>,
    console: &'static Console,
) -> Result<(Answers, Contents), Failure> {
    let mut cases = source.cases::<P>();
    let entries = cases.by_ref().take(wanted.end).skip(wanted.start);
    let solvable = entries.filter(|entry| entry.rejection.is_none());
    let answers = on_all_cores(puzzle, solvable, source, console);
    let contents = source.finish(cases)?;
    for warning in &contents.warnings {
        source.quote(warning).warn(console);
    }
    Ok((answers?, contents))
}

/// [`answers`], with a warning for each claim that differs.
pub(crate) fn answers_with_warnings<P: Read>(
    puzzle: &P,
    source: &Source,
    wanted: Range<usize>,
    console: &'static Console,
) -> Result<(Answers, Contents), Failure> {
    let (answers, contents) = answers(puzzle, source, wanted.clone(), console)?;
    if !contents.claims.is_empty() {
        let entries = source.cases::<P>().enumerate().skip(wanted.start);
        let entries = entries.filter(|(_, entry)| entry.rejection.is_none());
        for (right, (index, entry)) in answers.iter().flatten().zip(entries) {
            for claim in contents.claims_about(index) {
                if let Some(fault) = claim.fault(puzzle, &entry.case, right) {
                    source.quote(&fault).warn(console);
                }
            }
        }
    }
    Ok((answers, contents))
}

fn on_all_cores<P: Read>(
    puzzle: &P,
    entries: impl Iterator<Item = Entry<P::Case>> + Send,
    source: &Source,
    console: &'static Console,
) -> Result<Answers, Failure> {
    let answer = |entry: &Entry<P::Case>, progress: &Progress| {
        let answer = puzzle.answer(&entry.case, progress);
        answer.map_err(|why| source.quote(&entry.span.fault(why)))
    };
    let entries = match entries.exactly_one() {
        // One case needs no threads, and has the bar to itself.
        Ok(entry) => {
            let progress = Progress::start(console, "solving", 1);
            return Ok(vec![vec![answer(&entry, &progress)?]]);
        }
        Err(entries) => entries,
    };
    let batches = entries.batching(|entries| {
        let mut cells = 0;
        let batch = entries.take_while_inclusive(|entry| {
            cells += entry.cells;
            cells < CELLS_IN_A_BATCH
        });
        Some(batch.collect_vec()).filter(|batch| !batch.is_empty())
    });
    let lines = memchr::memchr_iter(b'\n', source.text.as_bytes()).count();
    let progress = Progress::start(console, "solving-line", lines);
    let solve = |batch: Vec<Entry<P::Case>>| {
        progress.set(batch[0].span.line(), lines);
        let mut answers = Vec::with_capacity(batch.len());
        for entry in &batch {
            answers.push(answer(entry, &Progress::hidden())?);
        }
        Ok(answers)
    };
    let numbered = batches.enumerate().par_bridge();
    let mut solved: Vec<_> = numbered.map(|(index, it)| (index, solve(it))).collect();
    solved.sort_by_key(|(index, _)| *index);
    solved.into_iter().map(|(_, answers)| answers).collect()
}
