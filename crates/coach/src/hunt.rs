//! `hunt`: judges one program or a group, and shows what is wrong with each.
//!
//! | Module | Job |
//! |---|---|
//! | `args` | the flags, and the commands that a report suggests |
//! | `group`, `kin` | choose the programs of a folder |
//! | `submission` | builds one program with the crate `runner`, and hands it to the engine |
//! | `engine` | the search itself |
//! | `report` | words the result, as text, as JSON and as a page |
//! | `watch` | judges again at each save |

pub(crate) mod args;
pub(crate) mod engine;
mod group;
mod kin;
mod report;
mod submission;
mod watch;

use std::io::Write;

use itertools::Itertools;

use self::{
    args::Args,
    engine::Suite,
    submission::{Hunter, Submission},
};
use crate::{
    generator::fresh_seed,
    input::source::inputs_at,
    problem::Problem,
    puzzle::Form,
    terminal::{Console, Failure, Format, Progress, Status, output},
    text,
};

pub(crate) fn run(
    problem: &Problem,
    args: &Args,
    form: Option<Form>,
    console: &'static Console,
) -> Result<Status, Failure> {
    args.check()?;
    let mut given = Vec::new();
    for file in args.input.iter().flat_map(|path| inputs_at(path)) {
        let file = file?;
        given.extend(
            problem
                .read(&file, None, console)?
                .into_iter()
                .map(|case| (file.clone(), case)),
        );
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let suite = Suite::new(problem, seed);
    let hunter = Hunter {
        problem,
        args,
        form,
        seed,
        suite,
        given,
        console,
    };
    if args.watch {
        return watch::run(&hunter, &args.sources[0]);
    }
    let (submissions, elsewhere) = if args.is_group() {
        judge_group(&hunter)?
    } else {
        let progress = Progress::start(console, "judging", 1);
        let source = args.sources.first().map(|source| source.as_path());
        (
            vec![hunter.judge(source, Vec::new(), &progress, &|| false)?],
            0,
        )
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
        Format::Text if args.is_group() => out.show(&report::text::table(
            &hunter,
            &submissions,
            elsewhere,
            words,
        ))?,
        Format::Text => out.show(&report::text::whole(&hunter, &submissions[0], words))?,
    }
    out.flush()?;
    saved?;
    Ok(submissions
        .iter()
        .map(Submission::status)
        .max()
        .unwrap_or(Status::Done))
}

/// One program that cannot be judged does not stop the others. The files of other problems are
/// only counted.
fn judge_group(hunter: &Hunter<'_>) -> Result<(Vec<Submission>, usize), Failure> {
    let sources = &hunter.args.sources;
    let group = group::choose(sources, hunter.problem);
    if group.members.is_empty() {
        let folder = sources.iter().map(|source| source.as_path()).collect_vec();
        let folder = crate::words::Text::commas(folder);
        return Err(text!("no-programs", folder, files = group.elsewhere).into());
    }
    let progress = Progress::start(hunter.console, "judging-a-group", group.members.len());
    let mut submissions = Vec::new();
    for (path, choice) in group.members {
        let judged = match choice {
            group::Choice::Run => {
                hunter.judge(Some(&path), Vec::new(), &Progress::hidden(), &|| false)
            }
            group::Choice::Skip(reason) => Ok(Submission::skipped(&path, reason)),
            group::Choice::Fail(failure) => Err(failure),
        };
        submissions.push(match judged {
            Err(failure) if failure != Failure::interrupted() => {
                Submission::not_judged(&path, failure)
            }
            judged => judged?,
        });
        progress.tick();
    }
    Ok((submissions, group.elsewhere))
}
