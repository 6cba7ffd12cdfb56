//! Builds one program with the runner, and hands it to the engine.

use std::{
    io,
    path::{Path, PathBuf},
    thread,
};

use itertools::Itertools;
use runner::{Build, CompileError, Error, Language, Obstacle, Program, Search, Site, Trace};

use super::{
    args::Args,
    built::Built,
    engine::{self, Finding, Halt, Options, Report, Suite, Trial, Verdict},
    remarks,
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
    /// The names of those that have no answer, such as one with a cell off the map.
    pub(super) unsolvable: Vec<Text>,
    pub(super) console: &'static Console,
}

/// One program, and what came of it.
pub(super) struct Submission {
    /// As the user gave it. `None` for a command.
    pub(super) source: Option<PathBuf>,
    pub(super) outcome: Outcome,
    /// What the judge would still refuse.
    pub(super) obstacles: Vec<Obstacle>,
    /// With `--trace`, the run of the case that the report shows.
    pub(super) trace: Option<Trace>,
}

pub(super) enum Outcome {
    Ran(Box<Report>),
    NotCompiled(Box<CompileError>),
    /// It is set aside as no program for this problem, for this reason.
    Skipped(Text),
    /// It may be an attempt, but we chose not to judge it.
    NotRun(Text),
    /// We tried to judge it, and could not.
    NotJudged(Text),
}

impl Submission {
    /// Of a file that gets no verdict.
    pub(super) fn new(source: &Path, outcome: Outcome) -> Self {
        Self {
            source: Some(source.into()),
            outcome,
            obstacles: Vec::new(),
            trace: None,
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

    /// Whether the answers are right, and yet the judge may refuse the file.
    pub(super) fn is_not_ready(&self) -> bool {
        let has_undefined_behaviour = self.report().is_some_and(|it| !it.clues.is_empty());
        self.is_accepted() && (has_undefined_behaviour || !self.obstacles.is_empty())
    }

    pub(super) fn status(&self) -> Status {
        match &self.outcome {
            Outcome::Ran(_) if self.is_accepted() => Status::Done,
            Outcome::Ran(_) | Outcome::NotCompiled(_) => Status::Rejected,
            Outcome::Skipped(_) | Outcome::NotRun(_) => Status::Done,
            Outcome::NotJudged(_) => Status::Failed,
        }
    }
}

impl Hunter<'_> {
    /// Reads the cases of `--input`.
    pub(super) fn read_given(&mut self) -> Result<(), Failure> {
        let mut unsolvable = Vec::new();
        self.given.clear();
        for file in self.args.input.iter().flat_map(|path| inputs_at(path)) {
            for case in self.problem.rules.read(&file?, None, self.console)? {
                match case {
                    Ok(given) => self.given.push(given),
                    Err(case) => unsolvable.push(case),
                }
            }
        }
        if let Some(first) = unsolvable.first().filter(|_| self.given.is_empty()) {
            return Err(first.why.clone());
        }
        unsolvable.iter().for_each(|it| it.why.warn(self.console));
        self.unsolvable = unsolvable.into_iter().map(|it| it.name).collect();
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

    /// Whether `source` builds, and is right on more of the simplest cases than it could be by chance.
    pub(super) fn answers_the_simplest(&self, source: &Path) -> bool {
        let Ok(Build::Ready(program)) = Program::build(source) else {
            return false;
        };
        let (built, hidden) = (self.built(program, &|| false), Progress::hidden());
        engine::answers_the_simplest(self.problem, &built, &self.options(&built, None, &hidden))
    }

    /// A source that must not be run, for the reason `why`, can still fail to compile.
    pub(super) fn only_build(&self, source: &Path, why: Text) -> Result<Submission, Failure> {
        match Program::build(source) {
            Ok(refused @ Build::Refused(_)) => {
                self.judge_build(refused, Some(source), None, &Progress::hidden(), &|| false)
            }
            _ => Ok(Submission::new(source, Outcome::NotRun(why))),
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
        let mut trace = None;
        let (obstacles, outcome) = match build {
            Build::Refused(error) => (error.obstacles.clone(), Outcome::NotCompiled(error.into())),
            Build::Ready(program) => {
                let built = self.built(program, is_stale);
                let options = self.options(&built, kept, progress);
                let report = if self.given.is_empty() {
                    engine::hunt(&self.suite, &built, &options)
                } else {
                    engine::judge_given(self.problem, &self.given, &built, &options)
                };
                let mut report = report.map_err(|halt| halted(halt, source))?;
                report.unsolvable.clone_from(&self.unsolvable);
                let site = match report.form {
                    Form::Single => Site::Boj,
                    Form::Exam => Site::Exam,
                };
                remarks::add(&mut report, &built, self.problem)
                    .map_err(|error| failure(error, source))?;
                if let Some(trial) = self.shown_trial(&report).filter(|_| self.args.trace) {
                    trace = built
                        .program
                        .trace(&trial.input(), report.limits)
                        .map_err(|error| failure(error, source))?;
                    let is_python = built.program.language() == Some(Language::Python);
                    let why_not = if is_python {
                        "no-trace"
                    } else {
                        "trace-is-for-python"
                    };
                    report.notes.extend(trace.is_none().then(|| text!(why_not)));
                }
                (built.program.obstacles(site), Outcome::Ran(report.into()))
            }
        };
        Ok(Submission {
            source: source.map(Path::to_owned),
            outcome,
            obstacles,
            trace,
        })
    }

    /// The run that a report is about: a failure, or else the first of the user's own cases.
    pub(super) fn shown_trial<'a>(&self, report: &'a Report) -> Option<&'a Trial> {
        let found = if self.args.watch {
            report.to_work_on()
        } else {
            report.counterexample()
        };
        found
            .map(|it| &it.trial)
            .or(report.given.first().map(|it| &it.1))
    }

    fn built<'a>(&self, program: Program, is_stale: &'a (dyn Fn() -> bool + Sync)) -> Built<'a> {
        let mut limits = program.limits(self.problem.time_limit);
        limits.time = self.args.time_limit.unwrap_or(limits.time);
        Built::new(program, limits, is_stale)
    }

    fn options<'a>(
        &self,
        built: &Built<'_>,
        kept: Option<Vec<Case>>,
        progress: &'a Progress,
    ) -> Options<'a> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        Options {
            limits: built.limits,
            jobs: self.args.jobs.map_or_else(cores, usize::from),
            generated: self.args.cases.map(|cases| cases as usize),
            form: self.form,
            kept,
            progress,
        }
    }
}

/// After Ctrl-C there is no verdict, but what was tried is told.
fn halted(halt: Halt, source: Option<&Path>) -> Failure {
    let Halt {
        error: Error::Interrupted,
        cases,
        failed,
        preview,
    } = halt
    else {
        return failure(halt.error, source);
    };
    let lines =
        preview
            .map(|it| *it)
            .into_iter()
            .chain([text!("interrupted-after", cases, failed)]);
    Text::Joined(lines.collect(), "\n").into()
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
        Error::CopyDoesNotBuild => text!("copy-does-not-build", file),
        Error::NoCommand => text!("no-command"),
        Error::CommandNotFound { name } => text!("command-not-found", name),
        Error::CannotStart { name, cause } => text!("cannot-start", name, error = &cause),
        Error::Scratch(cause) => text!("no-scratch-folder", error = &cause),
    })
}
