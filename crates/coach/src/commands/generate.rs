//! `gen`: writes the mix, or cases that catch one mistake or show one situation.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::Write,
    ops::Range,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{
    Failure, Status,
    bar::Bar,
    console::Console,
    invocation::invocation,
    mistakes,
    output::{self, Output},
    situations,
};
use crate::{
    Progress,
    generate::{Dice, Generate, Mix},
    mistakes::Mistake,
    situations::{Situation, examples},
    views::{files, generate as view},
};

/// Cases are made on all cores, and written, so many at a time.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same cases; without it one is chosen, and printed on standard error
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many cases, up to 1,000,000
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Make every board N by N
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Write only cases that expose this mistake
    #[arg(long, value_name = "MISTAKE")]
    catching: Option<String>,
    /// Write only cases that show this situation of the checklist, and little else
    #[arg(long, value_name = "ID", conflicts_with_all = ["catching", "size"])]
    situation: Option<String>,
    /// Write pairs of NAME.in and NAME.out into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// A seed that is short enough to type.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

enum Kind<P: Generate> {
    Mix,
    Catching(&'static Mistake<P::Flaw>),
    Showing(&'static Situation<P::Case>),
}

/// The endless list of cases that the arguments stand for.
struct Cases<'a, P: Generate> {
    puzzle: &'a P,
    kind: Kind<P>,
    seed: u64,
    size: Option<usize>,
}

impl<P: Generate> Cases<'_, P> {
    fn make(&self, places: Range<usize>) -> Result<Vec<P::Case>, Failure> {
        let mix = Mix::new(self.puzzle, self.seed, self.size);
        match self.kind {
            Kind::Mix => Ok(places
                .into_par_iter()
                .map(|index| mix.case(index))
                .collect()),
            Kind::Catching(mistake) => {
                let cases: Option<_> = places
                    .into_par_iter()
                    .map(|index| mix.catching(mistake, index))
                    .collect();
                cases.ok_or_else(|| {
                    let command = invocation(self.puzzle).line("mistakes", &[mistake.id]);
                    view::none_catches(mistake.id, self.size, &command).into()
                })
            }
            Kind::Showing(situation) => {
                // Examples come in sets, each of which is as varied as it can be.
                let dice = &mut Dice::new(self.seed, places.start as u64);
                let mut cases = Vec::new();
                while cases.len() < places.len() {
                    let set = examples(self.puzzle, situation, dice);
                    if set.is_empty() {
                        return Err(view::none_shows(situation.id).into());
                    }
                    cases.extend(set);
                }
                cases.truncate(places.len());
                Ok(cases)
            }
        }
    }

    /// The `.in` and the `.out` file of the case at `index`.
    fn files(&self, folder: &Path, index: usize) -> [PathBuf; 2] {
        let kind = match self.kind {
            Kind::Mix => "case",
            Kind::Catching(mistake) => mistake.id,
            Kind::Showing(situation) => situation.id,
        };
        ["in", "out"].map(|end| folder.join(format!("{kind}-{}-{:04}.{end}", self.seed, index + 1)))
    }
}

pub(crate) fn run<P: Generate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    if let Some(size) = args.size
        && !P::SIDES.contains(&size)
    {
        return Err(view::illegal_size(size, P::SIDES).into());
    }
    let kind = match (&args.catching, &args.situation) {
        (Some(id), _) => Kind::Catching(mistakes::find(puzzle, id)?),
        (_, Some(id)) => Kind::Showing(situations::find(puzzle, id)?),
        _ => Kind::Mix,
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.tell(view::seed(seed, console.stderr_lang()));
    }
    let cases = Cases {
        puzzle,
        kind,
        seed,
        size: args.size,
    };
    let total = args.count as usize;
    // A request that cannot be met fails here, before anything is written.
    cases.make(0..1)?;
    match output::file_named(args.out.as_deref()) {
        Some(folder) => save(&cases, total, folder, console)?,
        None => print(&cases, total, console)?,
    }
    Ok(Status::Done)
}

fn batches(total: usize) -> impl Iterator<Item = Range<usize>> {
    (0..total)
        .step_by(BATCH)
        .map(move |start| start..total.min(start + BATCH))
}

fn print<P: Generate>(cases: &Cases<'_, P>, total: usize, console: Console) -> Result<(), Failure> {
    let mut out = Output::stdout();
    // On a terminal the cases themselves show the progress.
    let bar = (!out.is_terminal()).then(|| Bar::start(console, view::MAKING, total));
    for places in batches(total) {
        for (case, index) in cases.make(places.clone())?.iter().zip(places.clone()) {
            let gap = if index > 0 { "\n" } else { "" };
            write!(out, "{gap}{case}")?;
        }
        out.flush()?;
        if out.is_closed() {
            break;
        }
        if let Some(bar) = &bar {
            bar.progress().set(places.end, total);
        }
    }
    Ok(())
}

fn save<P: Generate>(
    cases: &Cases<'_, P>,
    total: usize,
    folder: &Path,
    console: Console,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
    for file in (0..total).flat_map(|index| cases.files(folder, index)) {
        output::ensure_free(&file)?;
    }
    let bar = Bar::start(console, view::MAKING, total);
    for places in batches(total) {
        for (case, index) in cases.make(places.clone())?.iter().zip(places) {
            let answer = cases.puzzle.answer(case, &Progress::hidden());
            let answer = answer.map_err(|refusal| Failure::refused(cases.puzzle, &refusal))?;
            let [input_file, answer_file] = cases.files(folder, index);
            output::save(&input_file, &case.to_string())?;
            output::save(&answer_file, &format!("{answer}\n"))?;
            bar.progress().tick();
        }
    }
    drop(bar);
    console.tell(view::wrote(total, folder, console.stderr_lang()));
    Ok(())
}
