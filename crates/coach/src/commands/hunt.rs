//! `hunt`: judges a learner's program, shrinks its failure and names the mistake.
//!
//! | Step | Module |
//! |---|---|
//! | build the program in a scratch folder | `program` |
//! | run it under the judge's limits | `scratch`, `watch` |
//! | give verdicts, in an order that threads cannot change | `judge` |
//! | find, then shrink, a failure | `search`, `shrink` |
//! | say what is wrong | `diagnose`, `hints`, `report` |

mod diagnose;
mod hints;
mod judge;
mod program;
mod report;
mod scratch;
mod search;
mod shrink;
mod watch;

use std::{ffi::OsString, path::PathBuf, thread, time::Duration};

use self::{
    judge::Judge,
    program::{Build, Program},
    report::{Outcome, Report},
    scratch::Scratch,
};
use crate::{
    Failure, Status,
    commands::generate::fresh_seed,
    generate::Generate,
    output::{self, Output},
    story::Narrate,
};

const DEFAULT_CASES: u32 = 200;

#[derive(clap::Args)]
#[command(after_help = "The program runs with your rights: this is no sandbox.")]
pub(crate) struct Args {
    /// A C, C++, Java, Python, Rust or JavaScript file, as you would submit it
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// For any other language: the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The same seed gives the same report; without it one is chosen
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many generated cases to run after the built-in ones
    #[arg(long, value_name = "K", default_value_t = DEFAULT_CASES, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    cases: u32,
    /// The limit on one run, in place of the judge's and its allowance for the language
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many runs at a time [default: one for each core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Write the counterexample to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A report to read, or one JSON object
    #[arg(long, value_enum, default_value = "text")]
    format: View,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum View {
    Text,
    Json,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 3600".into())
}

pub(crate) fn run<P: Narrate + Generate>(
    puzzle: &P,
    args: &Args,
    console: super::console::Console,
) -> Result<Status, Failure> {
    args.save.as_deref().map(output::ensure_free).transpose()?;
    let report = hunt(puzzle, args)?;
    let saved = match (&args.save, &report.outcome) {
        (Some(file), Outcome::Failed(found)) => output::save(file, &found.trial.case.to_string()),
        _ => Ok(()),
    };
    let text = match args.format {
        View::Text => report.text(puzzle, args)?,
        View::Json => report.json() + "\n",
    };
    let mut out = Output::stdout();
    let _ = out.lang(console);
    let _ = console.page_lang();
    let shown = out.show(text);
    saved?;
    // A closed pipe does not hide the verdict from the exit code.
    let status = if matches!(report.outcome, Outcome::Accepted(_)) {
        Status::Done
    } else {
        Status::Rejected
    };
    Ok(shown.map_or_else(
        |error| Failure::from(error).report(console).max(status),
        |()| status,
    ))
}

fn hunt<P: Generate>(puzzle: &P, args: &Args) -> Result<Report<P>, Failure> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let scratch = Scratch::new()?;
    let mut notes = Vec::new();
    let program = match &args.source {
        None => Program::from_command(&args.command)?,
        Some(source) => match Program::build(source, &scratch, &mut notes)? {
            Build::Done(program) => program,
            Build::Refused(words) => {
                return Ok(Report {
                    seed,
                    runs: 0,
                    outcome: Outcome::CompileError(words),
                    notes,
                });
            }
        },
    };
    let mut limits = program.allowance.limits(P::TIME_LIMIT);
    limits.time = args.time_limit.unwrap_or(limits.time);
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let judge = Judge::new(
        puzzle,
        &program,
        &scratch,
        limits,
        args.jobs.map_or_else(cores, usize::from),
    );
    if !watch::can_measure_memory() {
        notes
            .push("Memory cannot be measured on this system, so its limit was not applied.".into());
    }
    let outcome = search::run(&judge, seed, args.cases as usize, &mut notes)?;
    Ok(Report {
        seed,
        runs: judge.runs(),
        outcome,
        notes,
    })
}
