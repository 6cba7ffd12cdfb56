//! `hunt`: judges one program or a group, and shows what is wrong with each.

mod next;
mod program;
mod sources;

use std::{ffi::OsString, io::Write, path::PathBuf, thread, time::Duration};

use self::{
    program::{Cases, Hunter},
    sources::OwnCases,
};
use super::{
    Failure, Status,
    console::Console,
    explain::MAX_DRAWN_SIDE,
    generate::fresh_seed,
    invocation::invocation,
    output::{self, Output},
};
use crate::{
    engine::hunt::Verdict,
    generate::Generate,
    language::Lang,
    story::{Narrate, Walkthrough},
    views::hunt::{self as view, Judged, Submission, errors},
};

#[derive(clap::Args)]
#[command(after_help = "The program runs with your rights: this is no sandbox.")]
pub(crate) struct Args {
    /// A C, C++, Java, Python, Rust or JavaScript file, as it is. Several, or a folder, give a table
    #[arg(
        value_name = "SOURCE|DIR",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    sources: Vec<PathBuf>,
    /// For any other language: the command that runs your program
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Judge on the cases of this file or folder alone; can be given several times
    #[arg(long, value_name = "FILE|DIR", conflicts_with = "cases")]
    input: Vec<PathBuf>,
    /// The same seed gives the same report; without it one is chosen
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many generated cases to run after the checklist [default: 1,000, or 100 where each run starts a runtime]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    cases: Option<u32>,
    /// The CPU time for one run, in place of the judge's limit for the language
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many runs at a time [default: one for each core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Write the counterexample to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A report to read, one JSON object for each program, or a page that works offline
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Write the report to this new file, as UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=3600.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 3600"),
    }
}

impl Args {
    fn is_group(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|source| source.is_dir())
    }

    fn jobs(&self) -> usize {
        match self.jobs {
            Some(jobs) => jobs.into(),
            None => thread::available_parallelism().map_or(1, usize::from),
        }
    }

    /// Fails at once, and not after a long hunt, if a file cannot be written.
    fn check_files(&self) -> Result<(), Failure> {
        if let Some(file) = &self.save {
            if self.is_group() {
                return Err(errors::save_takes_one_program().into());
            }
            if file == "-" {
                return Err(errors::save_takes_a_file().into());
            }
            output::ensure_free(file)?;
        }
        output::file_named(self.out.as_deref()).map_or(Ok(()), output::ensure_free)
    }
}

pub(crate) fn run<P: Narrate + Generate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    args.check_files()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let own_cases = OwnCases::read(puzzle, &args.input, console)?;
    let cases = if args.input.is_empty() {
        Cases::of_seed(seed)
    } else {
        Cases::Given(&own_cases.cases)
    };
    let hunter = Hunter {
        puzzle,
        args,
        cases,
        console,
    };
    let submissions = if args.is_group() {
        hunter.judge_group(sources::programs_at(&args.sources)?)?
    } else {
        vec![hunter.judge_one()?]
    };

    let mut out = Output::open(args.out.as_deref())?;
    let saved = save(args, &submissions[0]);
    match args.format {
        Format::Json => {
            for submission in &submissions {
                out.write_all(
                    view::json::line(submission, seed, console.script_lang()).as_bytes(),
                )?;
            }
        }
        Format::Html => {
            let lang = console.page_lang();
            let walkthroughs = submissions
                .iter()
                .map(|each| walkthrough(puzzle, each, lang));
            view::page::write(&mut out, puzzle, &submissions, walkthroughs.collect(), lang)?;
        }
        Format::Text => {
            let lang = out.lang(console);
            let suggest = next::Suggester {
                invocation: invocation(puzzle),
                args,
                seed,
            };
            out.show(if args.is_group() {
                view::table::text(&submissions, suggest.details(&submissions).as_deref(), lang)
            } else {
                let submission = &submissions[0];
                let next = suggest.after(submission, &own_cases);
                view::text::report(
                    puzzle,
                    submission,
                    walkthrough(puzzle, submission, lang).as_ref(),
                    &next,
                    lang,
                )
            })?;
        }
    }
    out.flush()?;
    saved?;
    Ok(submissions.iter().map(status).max().unwrap_or(Status::Done))
}

fn save<P: Generate>(args: &Args, submission: &Submission<P>) -> Result<(), Failure> {
    let found = submission
        .report()
        .and_then(|report| report.counterexample());
    match (&args.save, found) {
        (Some(file), Some(found)) => output::save(file, &found.trial.case.to_string()),
        _ => Ok(()),
    }
}

/// The story of the counterexample, if there is one that can be drawn.
fn walkthrough<P: Narrate + Generate>(
    puzzle: &P,
    submission: &Submission<P>,
    lang: Lang,
) -> Option<Walkthrough> {
    let found = submission.report()?.counterexample()?;
    let (rows, cols) = P::size(&found.trial.case);
    if rows.max(cols) > MAX_DRAWN_SIDE {
        return None;
    }
    Walkthrough::new(puzzle, &found.trial.case, found.wrong_flaws(), lang).ok()
}

fn status<P: Generate>(submission: &Submission<P>) -> Status {
    match &submission.result {
        Judged::Ran(report) if report.verdict() == Verdict::Accepted => Status::Done,
        Judged::Ran(_) | Judged::NotCompiled(_) => Status::Rejected,
        Judged::Not(_) => Status::Failed,
    }
}
