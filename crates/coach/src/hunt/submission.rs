//! Builds one program with the runner, and hands it to the engine.

use std::{
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use itertools::Itertools;
use runner::{
    Build, Clue, CompileError, Error, Language, Limits, Obstacle, Program, Run, Search, Site, Start,
};

use super::{
    args::Args,
    engine::{self, Counterexample, Options, Report, Solution, Startup, Suite, Verdict},
    kin,
};
use crate::{
    problem::{Case, Given, Problem},
    puzzle::Form,
    terminal::{Console, Failure, Progress, Status},
    text,
    words::Text,
};

/// With the build before it and a look at the source after it, a hunt ends within 30 s.
const BUDGET: Duration = Duration::from_secs(24);

/// What all programs of one command are judged by.
pub(super) struct Hunter<'a> {
    pub(super) problem: &'a Problem,
    pub(super) args: &'a Args,
    pub(super) form: Option<Form>,
    pub(super) seed: u64,
    pub(super) suite: Suite<'a>,
    /// The cases of `--input`.
    pub(super) given: Vec<Given>,
    pub(super) console: &'static Console,
}

/// One program, and what came of it.
pub(super) struct Submission {
    /// As the user gave it. `None` for a command.
    pub(super) source: Option<PathBuf>,
    pub(super) outcome: Outcome,
    /// What the judge would still refuse.
    pub(super) obstacles: Vec<Obstacle>,
}

pub(super) enum Outcome {
    Ran(Box<Report>),
    NotCompiled(Box<CompileError>),
    /// It is no program for this problem, for this reason.
    Skipped(Text),
    NotJudged(Text),
}

impl Submission {
    pub(super) fn report(&self) -> Option<&Report> {
        match &self.outcome {
            Outcome::Ran(report) => Some(report),
            _ => None,
        }
    }

    pub(super) fn counterexample(&self) -> Option<&Counterexample> {
        self.report()?.counterexample.as_ref()
    }

    pub(super) fn status(&self) -> Status {
        match &self.outcome {
            Outcome::Ran(report) if report.verdict() == Verdict::Accepted => Status::Done,
            Outcome::Ran(_) | Outcome::NotCompiled(_) => Status::Rejected,
            Outcome::Skipped(_) => Status::Done,
            Outcome::NotJudged(_) => Status::Failed,
        }
    }
}

impl Hunter<'_> {
    /// Judges `source`, or else the user's command. It tries the cases of `first` first, and is
    /// interrupted once the source `is_stale`.
    pub(super) fn judge(
        &self,
        source: Option<&Path>,
        first: Vec<Case>,
        progress: &Progress,
        is_stale: &(dyn Fn() -> bool + Sync),
    ) -> Result<Submission, Failure> {
        let judged = || {
            let build = match source {
                Some(source) => Program::build(source)?,
                None => Build::Ready(Program::from_command(&self.args.command)?),
            };
            match build {
                Build::Ready(program) => self.hunt(&Built { program, is_stale }, first, progress),
                Build::Refused(error) => {
                    Ok((error.obstacles.clone(), Outcome::NotCompiled(error.into())))
                }
            }
        };
        let (obstacles, outcome) = judged().map_err(|error| failure(error, source))?;
        Ok(Submission {
            source: source.map(Path::to_owned),
            outcome,
            obstacles,
        })
    }

    fn hunt(
        &self,
        built: &Built<'_>,
        first: Vec<Case>,
        progress: &Progress,
    ) -> Result<(Vec<Obstacle>, Outcome), Error> {
        let program = &built.program;
        let mut limits = program.limits(self.problem.time_limit);
        limits.time = self.args.time_limit.unwrap_or(limits.time);
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let options = Options {
            limits,
            jobs: self.args.jobs.map_or_else(cores, usize::from),
            generated: self.args.cases.map(|cases| cases as usize),
            form: self.form,
            budget: BUDGET,
            first,
        };
        let mut report = if self.given.is_empty() {
            engine::hunt(&self.suite, built, &options, progress)?
        } else {
            engine::judge_given(self.problem, &self.given, built, &options, progress)?
        };

        let is_new = |warning: &&Clue| report.all_clues().all(|clue| clue.line != warning.line);
        let warnings = program.warnings().iter().filter(is_new);
        report.clues.extend(warnings.cloned().collect_vec());
        let wrong = report.trials.iter().filter(|it| it.is_wrong);
        let is_mostly_wrong = wrong.clone().count() * 2 > report.trials.len();
        // A program that never ends would not end on another problem's cases either.
        if is_mostly_wrong
            && !wrong.into_iter().all(|it| it.was_stopped())
            && let Some(command) = kin::command_for(program, self.problem.name, limits)?
        {
            report.notes = vec![text!("belongs-elsewhere", command)];
            report.is_inert = true;
        }
        if program.lacks_sanitizers() {
            report.notes.push(text!("no-sanitizers"));
        }
        let obstacles = program.obstacles(match report.form {
            Form::Single => Site::Boj,
            Form::Exam => Site::Exam,
        });
        Ok((obstacles, Outcome::Ran(report.into())))
    }
}

struct Built<'a> {
    program: Program,
    is_stale: &'a (dyn Fn() -> bool + Sync),
}

impl Solution for Built<'_> {
    fn startup(&self) -> Startup {
        match self.program.language() {
            Some(Language::C | Language::Cpp | Language::Rust) => Startup::Native,
            _ if self.program.is_quick() => Startup::Warm,
            _ => Startup::Cold,
        }
    }

    fn prepare(&self, input: &str, limits: Limits) -> Result<(), Error> {
        self.program.probe(input, limits)
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let run = self.program.run(input, limits, start, &|| {
            is_cancelled() || (self.is_stale)()
        });
        if (self.is_stale)() {
            Err(Error::Interrupted)
        } else {
            run
        }
    }

    fn can_fail_silently(&self) -> bool {
        matches!(self.program.language(), Some(Language::C | Language::Cpp))
    }

    fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, Error> {
        self.program.inspect(input, limits)
    }
}

/// Why the runner cannot judge `source`.
fn failure(error: Error, source: Option<&Path>) -> Failure {
    let file = source.unwrap_or(Path::new(""));
    let about = |id: &'static str, search: Search| {
        let tool = text!(format!("tool-{:?}", search.language).to_lowercase());
        text!(id, tool, variable = search.variable)
    };
    Failure::from(match error {
        Error::Interrupted => return Failure::interrupted(),
        Error::NoSuchFile => return Failure::unreadable(file, &io::ErrorKind::NotFound.into()),
        Error::Unreadable(error) => return Failure::unreadable(file, &error),
        Error::SourceTooLarge { limit } => text!("too-large", file, megabytes = limit >> 20),
        Error::UnknownLanguage => text!("unknown-language", file),
        Error::ToolMissing(search) => match search.chosen() {
            Some(value) => about("chosen-tool-is-missing", search).with("value", Path::new(&value)),
            None => {
                about("tool-is-missing", search).with("names", Text::list(search.names.to_vec()))
            }
        },
        Error::ToolBroken {
            search,
            command,
            output,
        } => about("tool-is-broken", search)
            .with("command", command)
            .with("output", output.trim().lines().take(6).join("\n")),
        Error::BuildOverLimit => text!("build-over-limit"),
        Error::NoCommand => text!("no-command"),
        Error::CommandNotFound { name } => text!("command-not-found", name),
        Error::CannotStart { name, cause } => text!("cannot-start", name, error = &cause),
        Error::Scratch(cause) => text!("no-scratch-folder", error = &cause),
    })
}
