//! `gen`: writes the mix, or cases that catch one mistake or show one situation.

pub(crate) mod mix;

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::Write,
    path::PathBuf,
};

use rayon::prelude::*;

use self::mix::Mix;
use crate::{
    problem::{Case, Problem},
    puzzle::Form,
    terminal::{Console, Failure, Output, Progress, Status, output},
    text,
};

/// Cases are made on all cores, and written, so many at a time.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[arg(long, value_name = "DIR", display_order = 100)]
    out: Option<PathBuf>,
}

/// The options that need a problem's third step.
#[derive(Default, clap::Args)]
pub(crate) struct Only {
    #[arg(long, value_name = "MISTAKE")]
    catching: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = ["catching", "size"])]
    situation: Option<String>,
}

/// A seed that is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

pub(crate) fn run(
    problem: &Problem,
    args: &Args,
    only: &Only,
    form: Option<Form>,
    console: &'static Console,
) -> Result<Status, Failure> {
    let form = form.unwrap_or_default();
    if let Some(size) = args.size.filter(|size| !problem.sides.contains(size)) {
        let (least, most) = problem.sides.clone().into_inner();
        return Err(text!("illegal-size", size, least, most).into());
    }
    let mistake = only
        .catching
        .as_ref()
        .map(|id| problem.mistake(id))
        .transpose()?;
    let situation = only
        .situation
        .as_ref()
        .map(|id| problem.situation(id))
        .transpose()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    if args.seed.is_none() {
        console.tell(&text!("seed-is", seed));
    }
    let mix = Mix {
        problem,
        seed,
        side: args.size,
    };
    let make = |index| match (mistake, situation) {
        (Some(mistake), _) => mix.catching(mistake, index).ok_or_else(|| {
            let command = problem.command("mistakes", &[mistake.id]);
            Failure::from(text!("none-catches", id = mistake.id, command))
        }),
        (_, Some(situation)) => Ok(mix.showing(situation, index)),
        _ => {
            let case = mix.case(index);
            match args.size.filter(|&size| case.size() != (size, size)) {
                Some(size) => Err(text!("none-of-that-size", size).into()),
                None => Ok(case),
            }
        }
    };
    // A request that cannot be met fails here, before anything is written.
    make(0)?;
    let total = args.count as usize;
    let batches = (0..total)
        .step_by(BATCH)
        .map(|start| start..total.min(start + BATCH));
    let batches = batches.map(|places| places.into_par_iter().map(make).collect::<Vec<_>>());
    let cases = batches.flatten().enumerate();

    let Some(folder) = output::file_named(args.out.as_deref()) else {
        print(cases, total, form, console)?;
        return Ok(Status::Done);
    };
    // In the exam's form, all cases go into one pair of files.
    let per_file = if form == Form::Exam { total } else { 1 };
    let kind = only
        .catching
        .as_deref()
        .or(only.situation.as_deref())
        .unwrap_or("case");
    let files = |index: usize| {
        let name = match form {
            Form::Single => format!("{kind}-{seed}-{:04}", index + 1),
            Form::Exam => format!("{kind}-{seed}-exam"),
        };
        ["in", "out"].map(|end| folder.join(format!("{name}.{end}")))
    };
    fs::create_dir_all(folder).map_err(|error| output::unwritable(folder, &error))?;
    (0..total)
        .step_by(per_file)
        .flat_map(files)
        .try_for_each(|file| output::ensure_free(&file))?;
    let progress = Progress::start(console, "making-cases", total);
    let mut input = form.heading(total);
    let mut answers = String::new();
    for (index, case) in cases {
        let case = case?;
        input += case.text();
        answers += &format!("{}{}\n", form.label(index), case.answer());
        if (index + 1).is_multiple_of(per_file) {
            let [input_file, answer_file] = files(index);
            output::save(&input_file, &std::mem::take(&mut input))?;
            output::save(&answer_file, &std::mem::take(&mut answers))?;
        }
        progress.tick();
    }
    drop(progress);
    console.tell(&text!("wrote-cases", cases = total, folder));
    Ok(Status::Done)
}

fn print(
    cases: impl Iterator<Item = (usize, Result<Case, Failure>)>,
    total: usize,
    form: Form,
    console: &'static Console,
) -> Result<(), Failure> {
    let mut out = Output::stdout();
    // On a terminal the cases themselves show the progress.
    let progress = if out.is_terminal {
        Progress::hidden()
    } else {
        Progress::start(console, "making-cases", total)
    };
    write!(out, "{}", form.heading(total))?;
    for (index, case) in cases {
        // A program that reads the exam's form line by line expects no empty ones.
        let gap = if index > 0 && form == Form::Single {
            "\n"
        } else {
            ""
        };
        write!(out, "{gap}{}", case?.text())?;
        progress.tick();
        if out.is_closed {
            break;
        }
    }
    Ok(out.flush()?)
}
