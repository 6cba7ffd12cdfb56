//! `gen`: writes the mix, or cases that catch one mistake.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::Write,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{bar::Bar, console::Console, output::Output};
use crate::{Failure, Progress, Status, output, terminal, words::count};
use crate::{
    generate::{Generate, Mix},
    language::Text,
    views::files,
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
    /// Write pairs of NAME.in and NAME.out into this folder; nothing is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// A seed that is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub(crate) fn run<P: Generate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    if let Some(size) = args.size.filter(|size| !P::SIDES.contains(size)) {
        let (least, most) = P::SIDES.into_inner();
        return Err(Failure::new(format!(
            "no case of size {size} is legal: --size goes from {least} to {most}"
        )));
    }
    let mistake = args
        .catching
        .as_ref()
        .map(|id| super::mistakes::find(puzzle, id))
        .transpose()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.tell(format_args!("seed: {seed}"));
    }
    let (mix, total) = (Mix::new(puzzle, seed, args.size), args.count as usize);
    let make = |index: usize| match mistake {
        None => Ok(mix.case(index)),
        Some(mistake) => mix.catching(mistake, index).ok_or_else(|| {
            let size = args
                .size
                .map(|size| format!(" of size {size}"))
                .unwrap_or_default();
            Failure::new(format!(
                "found no case{size} that is sure to expose {}",
                mistake.id
            ))
            .help(format!(
                "try another size; `{} mistakes {}` shows a case that does",
                P::NAME,
                mistake.id
            ))
        }),
    };
    let files = |folder: &Path, index: usize| {
        let kind = mistake.map_or("case", |mistake| mistake.id);
        ["in", "out"].map(|end| folder.join(format!("{kind}-{seed}-{:04}.{end}", index + 1)))
    };

    // A request that cannot be met fails here, before anything is written.
    make(0)?;
    if let Some(folder) = &args.out {
        fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
        (0..total)
            .flat_map(|index| files(folder, index))
            .try_for_each(|file| output::ensure_free(&file))?;
    }
    // On a terminal the cases themselves show the progress.
    let mut out = Output::stdout();
    let is_shown = args.out.is_none() && out.is_terminal();
    let bar = (!is_shown).then(|| {
        Bar::start(
            console,
            Text::new("Making cases", "케이스 만드는 중"),
            total,
        )
    });
    let progress = bar.as_ref().map(Bar::progress).cloned().unwrap_or_default();
    for start in (0..total).step_by(BATCH) {
        let batch = (start..total.min(start + BATCH))
            .into_par_iter()
            .map(make)
            .inspect(|_| progress.tick());
        let mut text = String::new();
        for (case, index) in batch.collect::<Result<Vec<_>, _>>()?.iter().zip(start..) {
            match args.out.as_ref().map(|folder| files(folder, index)) {
                None => text += &format!("{}{case}", if index > 0 { "\n" } else { "" }),
                Some([input, answer]) => {
                    output::save(&input, &case.to_string())?;
                    output::save(
                        &answer,
                        &format!("{}\n", puzzle.answer(case, &Progress::hidden())?),
                    )?;
                }
            }
        }
        out.write_all(text.as_bytes())?;
        out.flush()?;
        if out.is_closed() {
            break;
        }
    }
    drop(bar);
    if let Some(folder) = &args.out {
        console.tell(format_args!(
            "wrote {} to {}",
            count(total, "case"),
            terminal::name_of(folder)
        ));
    }
    Ok(Status::Done)
}
