//! Builds each program with the runner, and hands it to the engine.

use std::{path::Path, sync::OnceLock, thread};

use runner::{Build, Clue, Language, Limits, Program, Run, Start};

use super::{Args, sources::FoundSource};
use crate::{
    Progress,
    commands::{Failure, bar::Bar, console::Console},
    engine::hunt::{self, GivenCase, HuntError, Options, Solution, Startup, Suite},
    generate::Generate,
    views::{
        hunt::{Judged, Submission, errors},
        message::Message,
    },
};

/// What the programs are judged on.
pub(super) enum Cases<'a, P: Generate> {
    /// The suite is made while the first program is built.
    OfSeed {
        seed: u64,
        suite: OnceLock<Suite<'a, P>>,
    },
    Given(&'a [GivenCase<P::Case>]),
}

impl<P: Generate> Cases<'_, P> {
    pub(super) fn of_seed(seed: u64) -> Self {
        Self::OfSeed {
            seed,
            suite: OnceLock::new(),
        }
    }
}

pub(super) struct Hunter<'a, P: Generate> {
    pub(super) puzzle: &'a P,
    pub(super) args: &'a Args,
    pub(super) cases: Cases<'a, P>,
    pub(super) console: Console,
}

impl<P: Generate> Hunter<'_, P> {
    /// Judges the one source, or the command. If that cannot be done, the job has failed.
    pub(super) fn judge_one(&self) -> Result<Submission<P>, Failure> {
        let source = self.args.sources.first().map(|source| source.as_path());
        let bar = Bar::start(self.console, errors::JUDGING, 1);
        let submission = self.judge(source, bar.progress())?;
        match submission.result {
            Judged::Not(message) => Err(message.into()),
            _ => Ok(submission),
        }
    }

    /// Judges each of `sources`. One that cannot be judged does not stop the others.
    pub(super) fn judge_group(
        &self,
        sources: Vec<FoundSource>,
    ) -> Result<Vec<Submission<P>>, Failure> {
        let all = sources.len();
        let bar = Bar::start(self.console, errors::JUDGING_A_GROUP, all);
        let mut submissions = Vec::new();
        for FoundSource { path, problem } in sources {
            submissions.push(match problem {
                Some(message) => not_judged(Some(&path), message),
                None => self.judge(Some(&path), &Progress::hidden())?,
            });
            bar.progress().tick();
        }
        Ok(submissions)
    }

    /// Fails only on an interrupt.
    fn judge(&self, source: Option<&Path>, progress: &Progress) -> Result<Submission<P>, Failure> {
        let message = match self.build_and_hunt(source, progress) {
            Ok(submission) => return Ok(submission),
            Err(HuntError::Runner(runner::Error::Interrupted)) => return Err(Failure::Interrupted),
            Err(HuntError::Runner(error)) => errors::of_runner(&error, source),
            Err(HuntError::Refused(refusal)) => Message::new(self.puzzle.refusal_text(&refusal)),
        };
        Ok(not_judged(source, message))
    }

    fn build_and_hunt(
        &self,
        source: Option<&Path>,
        progress: &Progress,
    ) -> Result<Submission<P>, HuntError> {
        let build = thread::scope(|scope| {
            if let Cases::OfSeed { seed, suite } = &self.cases {
                scope.spawn(|| suite.get_or_init(|| Suite::new(self.puzzle, *seed)));
            }
            match source {
                Some(source) => Program::build(source),
                None => Program::from_command(&self.args.command).map(Build::Ready),
            }
        });
        let source = source.map(Path::to_owned);
        let program = match build? {
            Build::Ready(program) => program,
            Build::Refused(error) => {
                let obstacles = error.obstacles.clone();
                return Ok(Submission {
                    source,
                    result: Judged::NotCompiled(error),
                    obstacles,
                });
            }
        };

        let mut limits = program.limits(P::TIME_LIMIT);
        limits.time = self.args.time_limit.unwrap_or(limits.time);
        let options = Options {
            limits,
            jobs: self.args.jobs(),
            generated: self.args.cases.map(|cases| cases as usize),
        };
        let report = match &self.cases {
            Cases::OfSeed { seed, suite } => {
                let suite = suite.get_or_init(|| Suite::new(self.puzzle, *seed));
                hunt::hunt(suite, &program, options, progress)?
            }
            Cases::Given(given) => {
                hunt::judge_given(self.puzzle, given, &program, options, progress)?
            }
        };
        Ok(Submission {
            source,
            result: Judged::Ran(report.into()),
            obstacles: program.obstacles(),
        })
    }
}

fn not_judged<P: Generate>(source: Option<&Path>, message: Message) -> Submission<P> {
    Submission {
        source: source.map(Path::to_owned),
        result: Judged::Not(message),
        obstacles: Vec::new(),
    }
}

impl Solution for Program {
    fn startup(&self) -> Startup {
        match self.language() {
            Some(Language::C | Language::Cpp | Language::Rust) => Startup::Native,
            _ if self.is_quick() => Startup::Warm,
            _ => Startup::Cold,
        }
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, runner::Error> {
        Program::run(self, input, limits, start, is_cancelled)
    }

    fn can_fail_silently(&self) -> bool {
        matches!(self.language(), Some(Language::C | Language::Cpp))
    }

    fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, runner::Error> {
        Program::inspect(self, input, limits)
    }

    fn warnings(&self) -> Result<Vec<Clue>, runner::Error> {
        Program::warnings(self)
    }
}
