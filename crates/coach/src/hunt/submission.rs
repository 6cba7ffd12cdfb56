//! Builds one program with the runner, and hands it to the engine.

use std::{
    io,
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use itertools::Itertools;
use runner::{
    Build, Clue, CompileError, Error, Language, Limits, Obstacle, Program, Run, Search, Site, Start,
};

use super::{
    args::Args,
    engine::{self, Finding, Halt, Options, Report, Solution, Startup, Suite, Verdict},
    kin, remarks,
};
use crate::{
    input::source::inputs_at,
    problem::{Case, Given, Problem},
    puzzle::Form,
    terminal::{Console, Failure, Progress, Status},
    text,
    words::Text,
};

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
    /// It is set aside as no program for this problem, for this reason.
    Skipped(Text),
    NotJudged(Text),
}

impl Submission {
    /// Of a file that gets no verdict.
    pub(super) fn new(source: &Path, outcome: Outcome) -> Self {
        Self {
            source: Some(source.into()),
            outcome,
            obstacles: Vec::new(),
        }
    }

    pub(super) fn is_set_aside(&self) -> bool {
        matches!(self.outcome, Outcome::Skipped(_))
    }

    pub(super) fn report(&self) -> Option<&Report> {
        match &self.outcome {
            Outcome::Ran(report) => Some(report),
            _ => None,
        }
    }

    pub(super) fn counterexample(&self) -> Option<&Finding> {
        self.report()?.counterexample()
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.report()
            .is_some_and(|report| report.verdict() == Verdict::Accepted)
    }

    pub(super) fn status(&self) -> Status {
        match &self.outcome {
            Outcome::Ran(_) if self.is_accepted() => Status::Done,
            Outcome::Ran(_) | Outcome::NotCompiled(_) => Status::Rejected,
            Outcome::Skipped(_) => Status::Done,
            Outcome::NotJudged(_) => Status::Failed,
        }
    }
}

impl Hunter<'_> {
    /// Reads the cases of `--input`.
    pub(super) fn read_given(&mut self) -> Result<(), Failure> {
        self.given.clear();
        for file in self.args.input.iter().flat_map(|path| inputs_at(path)) {
            self.given
                .extend(self.problem.read(&file?, None, self.console)?);
        }
        Ok(())
    }

    /// Judges `source`, or else the user's command. It tries the `kept` input first, and is
    /// interrupted once the source `is_stale`.
    pub(super) fn judge(
        &self,
        source: Option<&Path>,
        kept: Option<Vec<Case>>,
        progress: &Progress,
        is_stale: &(dyn Fn() -> bool + Sync),
    ) -> Result<Submission, Failure> {
        let build = match source {
            Some(source) => Program::build(source),
            None => Program::from_command(&self.args.command).map(Build::Ready),
        };
        let build = build.map_err(|error| failure(error, source))?;
        self.judge_build(build, source, kept, progress, is_stale)
    }

    /// Judges a `source` that names no problem, unless it turns out to be no attempt at ours.
    pub(super) fn judge_if_an_attempt(&self, source: &Path) -> Result<Submission, Failure> {
        let failure = |error| failure(error, Some(source));
        let build = Program::build(source).map_err(failure)?;
        let doubt = match &build {
            Build::Ready(program) => kin::doubt(program, self.problem).map_err(failure)?,
            Build::Refused(_) => Some(text!("aside-does-not-compile")),
        };
        match doubt {
            Some(why) => Ok(Submission::new(source, Outcome::Skipped(why))),
            None => self.judge_build(build, Some(source), None, &Progress::hidden(), &|| false),
        }
    }

    fn judge_build(
        &self,
        build: Build,
        source: Option<&Path>,
        kept: Option<Vec<Case>>,
        progress: &Progress,
        is_stale: &(dyn Fn() -> bool + Sync),
    ) -> Result<Submission, Failure> {
        let (obstacles, outcome) = match build {
            Build::Refused(error) => (error.obstacles.clone(), Outcome::NotCompiled(error.into())),
            Build::Ready(program) => {
                let built = Built { program, is_stale };
                let mut report = self
                    .hunt(&built, kept, progress)
                    .map_err(|halt| halted(halt, source))?;
                let site = match report.form {
                    Form::Single => Site::Boj,
                    Form::Exam => Site::Exam,
                };
                remarks::add(&mut report, &built.program, self.problem)
                    .map_err(|error| failure(error, source))?;
                (built.program.obstacles(site), Outcome::Ran(report.into()))
            }
        };
        Ok(Submission {
            source: source.map(Path::to_owned),
            outcome,
            obstacles,
        })
    }

    fn hunt(
        &self,
        built: &Built<'_>,
        kept: Option<Vec<Case>>,
        progress: &Progress,
    ) -> Result<Report, Halt> {
        let mut limits = built.program.limits(self.problem.time_limit);
        limits.time = self.args.time_limit.unwrap_or(limits.time);
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let start = Instant::now();
        let options = Options {
            limits,
            jobs: self.args.jobs.map_or_else(cores, usize::from),
            generated: self.args.cases.map(|cases| cases as usize),
            form: self.form,
            kept,
            clock: &|| start.elapsed(),
            progress,
        };
        if self.given.is_empty() {
            engine::hunt(&self.suite, built, &options)
        } else {
            engine::judge_given(self.problem, &self.given, built, &options)
        }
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

/// After Ctrl-C there is no verdict, but what was tried is told.
fn halted(
    Halt {
        error,
        cases,
        failed,
    }: Halt,
    source: Option<&Path>,
) -> Failure {
    match error {
        Error::Interrupted => text!("interrupted-after", cases, failed).into(),
        error => failure(error, source),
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
