//! `hunt`: judges one program or a group, and shows what is wrong with each.
//!
//! | Module | Job |
//! |---|---|
//! | `args` | the flags, and the commands that a report suggests |
//! | `group` | chooses the programs of a folder |
//! | `submission`, `built` | build one program with the crate `runner`, and hand it to the engine |
//! | `engine` | the search itself |
//! | `remarks` | adds what depends on the language: warnings, PyPy, the exam's stack |
//! | `report` | words the result, as text, as JSON and as a page |
//! | `watch` | judges again at each save |

pub(crate) mod args;
mod built;
pub(crate) mod engine;
mod group;

mod remarks;
mod report;
mod submission;
mod watch;

use std::{io::Write, path::PathBuf};

use self::{
    args::Args,
    engine::Suite,
    submission::{Hunter, Submission},
};
use crate::{
    generator::fresh_seed,
    problem::Problem,
    puzzle::Form,
    terminal::{Console, Failure, Format, Progress, Status, output},
    text,
    words::Text,
};

pub(crate) fn run(
    problem: &Problem,
    args: &Args,
    form: Option<Form>,
    console: &'static Console,
) -> Result<Status, Failure> {
    args.check()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let suite = Suite::new(problem, seed);
    let mut hunter = Hunter {
        problem,
        args,
        form,
        seed,
        suite,
        given: Vec::new(),
        unsolvable: Vec::new(),
        console,
    };
    hunter.read_given()?;
    if args.watch {
        return watch::run(&mut hunter, &args.sources[0]);
    }
    let submissions = if args.is_group() {
        group::judge(&hunter)?
    } else {
        let progress = Progress::start(console, "judging", 1);
        let source = args.sources.first().map(|source| source.as_path());
        let submission = hunter.judge(source, None, &progress, &|| false)?;
        vec![submission]
    };

    if submissions.is_empty() {
        return Err(no_programs(args));
    }

    let (mut out, words) = args.to.open(console)?;
    let saved = match (&args.save, submissions[0].counterexample()) {
        (Some(file), Some(found)) => output::save(file, &found.trial.input()),
        _ => Ok(()),
    };
    match args.to.format {
        Format::Json => {
            for submission in &submissions {
                writeln!(out, "{}", report::json::line(&hunter, submission, words))?;
            }
        }
        Format::Html => report::page::write(&mut out, &hunter, &submissions, words)?,
        Format::Text if args.is_group() => {
            out.show(&report::table::text(&hunter, &submissions, words))?;
        }
        Format::Text => out.show(&report::text::whole(&hunter, &submissions[0], words))?,
    }
    out.flush()?;
    saved?;
    if submissions
        .iter()
        .all(|it| it.code().is_none() && it.status() == Status::Done)
    {
        return Err(no_programs(args));
    }
    let worst = submissions.iter().map(Submission::status).max();
    Ok(worst.unwrap_or(Status::Done))
}

fn no_programs(args: &Args) -> Failure {
    let folder = Text::commas(args.sources.iter().map(PathBuf::as_path));
    text!("no-programs", folder).into()
}
