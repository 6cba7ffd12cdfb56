//! `hunt`: judges one program or a group, and shows what is wrong with each.
//!
//! | Module | Job |
//! |---|---|
//! | `args` | the flags, and the commands that a report suggests |
//! | `group`, `kin` | choose the programs of a folder |
//! | `submission` | builds one program with the crate `runner`, and hands it to the engine |
//! | `engine` | the search itself |
//! | `remarks` | adds what depends on the language: warnings, PyPy, the exam's stack |
//! | `report` | words the result, as text, as JSON and as a page |
//! | `watch` | judges again at each save |

pub(crate) mod args;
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
        console,
    };
    hunter.read_given()?;
    if args.watch {
        return watch::run(&mut hunter, &args.sources[0]);
    }
    let (submissions, elsewhere) = if args.is_group() {
        judge_group(&hunter)?
    } else {
        let progress = Progress::start(console, "judging", 1);
        let source = args.sources.first().map(|source| source.as_path());
        let submission = hunter.judge(source, None, &progress, &|| false)?;
        (vec![submission], 0)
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
            if elsewhere > 0 {
                console.tell(&text!("files-of-other-problems", files = elsewhere));
            }
        }
        Format::Html => report::page::write(&mut out, &hunter, &submissions, elsewhere, words)?,
        Format::Text if args.is_group() => {
            let table = report::table::text(&hunter, &submissions, elsewhere, words);
            out.show(&table)?;
        }
        Format::Text => out.show(&report::text::whole(&hunter, &submissions[0], words))?,
    }
    out.flush()?;
    saved?;
    let worst = submissions.iter().map(Submission::status).max();
    Ok(worst.unwrap_or(Status::Done))
}

/// One program that cannot be judged does not stop the others. The files of other problems are
/// only counted.
fn judge_group(hunter: &Hunter<'_>) -> Result<(Vec<Submission>, usize), Failure> {
    let sources = &hunter.args.sources;
    let group = group::choose(sources, hunter.problem);
    if group.members.is_empty() {
        let folder = Text::commas(sources.iter().map(PathBuf::as_path));
        return Err(text!("no-programs", folder, files = group.elsewhere).into());
    }
    let progress = Progress::start(hunter.console, "judging-a-group", group.members.len());
    let mut submissions = Vec::new();
    for (path, choice) in group.members {
        let unjudged = |outcome| Submission {
            source: Some(path.clone()),
            outcome,
            obstacles: Vec::new(),
        };
        let judge = || hunter.judge(Some(&path), None, &Progress::hidden(), &|| false);
        submissions.push(match choice {
            Choice::Skip(reason) => unjudged(Outcome::Skipped(reason)),
            Choice::Fail(reason) => unjudged(Outcome::NotJudged(reason)),
            Choice::Run => match judge() {
                Err(failure) if !runner::is_interrupted() => {
                    unjudged(Outcome::NotJudged(failure.text))
                }
                judged => judged?,
            },
        });
        progress.tick();
    }
    Ok((submissions, group.elsewhere))
}
