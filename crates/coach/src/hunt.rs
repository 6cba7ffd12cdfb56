//! `hunt`: judges one program or a group, and shows what is wrong with each.
//!
//! | Module | Job |
//! |---|---|
//! | `args` | the flags, and the commands that a report suggests |
//! | `group`, `kin` | choose the programs of a folder, by their sources and by what they do |
//! | `submission`, `built` | build one program with the crate `runner`, and hand it to the engine |
//! | `engine` | the search itself |
//! | `remarks` | adds what depends on the language: warnings, PyPy, the exam's stack |
//! | `report` | words the result, as text, as JSON and as a page |
//! | `watch` | judges again at each save |

pub(crate) mod args;
mod built;
pub(crate) mod engine;
mod group;
mod kin;
mod remarks;
mod report;
mod submission;
mod watch;

use std::{io::Write, path::PathBuf};

use self::{
    args::Args,
    engine::Suite,
    group::Choice,
    submission::{Hunter, Outcome, Submission},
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
        judge_group(&hunter)?
    } else {
        let progress = Progress::start(console, "judging", 1);
        let source = args.sources.first().map(|source| source.as_path());
        let submission = hunter.judge(source, None, &progress, &|| false)?;
        vec![submission]
    };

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
    if submissions.iter().all(Submission::is_set_aside) {
        return Err(no_programs(args));
    }
    let worst = submissions.iter().map(Submission::status).max();
    Ok(worst.unwrap_or(Status::Done))
}

/// One program that cannot be judged does not stop the others. What is set aside comes last.
fn judge_group(hunter: &Hunter<'_>) -> Result<Vec<Submission>, Failure> {
    let members = group::choose(&hunter.args.sources, hunter.problem.number);
    if members.is_empty() {
        return Err(no_programs(hunter.args));
    }
    let is_run = |choice: &Choice| matches!(choice, Choice::Judge | Choice::Try);
    let to_run = members.iter().filter(|(_, choice)| is_run(choice)).count();
    let progress = Progress::start(hunter.console, "judging-a-group", to_run);
    let mut submissions = Vec::new();
    for (path, choice) in members {
        let judged = match &choice {
            Choice::Judge => hunter.judge(Some(&path), None, &Progress::hidden(), &|| false),
            Choice::Try => hunter.judge_if_an_attempt(&path),
            Choice::SetAside(why) => Ok(Submission::new(&path, Outcome::Skipped(why.clone()))),
            Choice::Fail(why) => Err(why.clone().into()),
        };
        submissions.push(match judged {
            Err(failure) if !runner::is_interrupted() => {
                Submission::new(&path, Outcome::NotJudged(failure.text))
            }
            judged => judged?,
        });
        if is_run(&choice) {
            progress.tick();
        }
    }
    submissions.sort_by_key(Submission::is_set_aside);
    Ok(submissions)
}

fn no_programs(args: &Args) -> Failure {
    let folder = Text::commas(args.sources.iter().map(PathBuf::as_path));
    text!("no-programs", folder).into()
}
