//! The learner's program, ready to run.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use crate::{
    Cause, Clue, Ending, Error, Language, Limits, Obstacle, Run, Site, Start,
    command::UserCommand,
    languages::{self, Built, Executable, Inspection},
    observed::{Example, Observed},
    process::{Scratch, lock},
    source::Source,
    syntax::regex,
    warm::Pool,
};

/// The hooks in a program find the case under this name. It is not `input.txt`, so that a program
/// which asks whether that exists hears what it would on the judge.
const HOOKED_INPUT: &str = "stdin.case";
/// A command has no hooks. If it opens a file, it is most likely this one.
const COMMAND_INPUT: &str = "input.txt";
/// When this variable is set, the hooks let a program find no file, as on the judge.
const NO_FILES: &str = "COACH_NO_FILES";

/// What each runtime says as it dies for want of memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "JavaScript heap out of memory",
    "memory allocation of ",
];

/// A program that is ready to run. Dropping it kills all that it started and removes its files.
pub struct Program {
    // Fields are dropped in this order, and the folder must go last.
    pool: Pool,
    executable: Box<dyn Executable>,
    /// A command has none.
    origin: Option<Box<Origin>>,
    observed: Mutex<Observed>,
    scratch: Arc<Scratch>,
}

/// The source of a program, and what its build found.
struct Origin {
    source: Source,
    copy: PathBuf,
    obstacles: Vec<Obstacle>,
    warnings: Vec<Clue>,
}

/// What came of building a source.
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The compiler refused it.
    Refused(CompileError),
}

/// Why a compiler refused a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// The first error in the user's own file.
    pub first: Option<Clue>,
    /// What is wrong, where we can put it into plain words.
    pub cause: Option<Cause>,
    /// The compiler's words about the user's file, from that error on.
    pub output: String,
    /// What else the judge would refuse.
    pub obstacles: Vec<Obstacle>,
}

impl Program {
    /// Builds a copy of `source`.
    pub fn build(source: &Path) -> Result<Build, Error> {
        let source = Source::read(source)?;
        let scratch = Arc::new(Scratch::new(HOOKED_INPUT)?);
        let Built { copy, result } = languages::build(&source, &scratch)?;
        Ok(match result {
            Ok(ready) => {
                let origin = Origin {
                    source,
                    copy,
                    obstacles: ready.obstacles,
                    warnings: ready.warnings,
                };
                Build::Ready(Self::new(ready.executable, Some(Box::new(origin)), scratch))
            }
            Err(refusal) => Build::Refused(CompileError {
                output: source.with_users_name(refusal.output.trim_end(), &copy),
                obstacles: by_line(refusal.obstacles),
                first: refusal.first,
                cause: None,
            }),
        })
    }

    /// The user's own command. It will run elsewhere, so words that name a path are made absolute.
    pub fn from_command(words: &[OsString]) -> Result<Self, Error> {
        let command = Box::new(UserCommand::new(words)?);
        Ok(Self::new(
            command,
            None,
            Arc::new(Scratch::new(COMMAND_INPUT)?),
        ))
    }

    fn new(
        executable: Box<dyn Executable>,
        origin: Option<Box<Origin>>,
        scratch: Arc<Scratch>,
    ) -> Self {
        Self {
            pool: Pool::default(),
            executable,
            origin,
            observed: Mutex::default(),
            scratch,
        }
    }

    /// The source's language. A command has none.
    pub fn language(&self) -> Option<Language> {
        self.origin.as_ref().map(|origin| origin.source.language)
    }

    /// The judge's time with the language's allowance. A command gets a script's.
    pub fn limits(&self, judge_time: Duration) -> Limits {
        self.language()
            .unwrap_or(Language::Python)
            .limits(judge_time)
    }

    /// Whether a warm run costs only milliseconds. To find out, this may start a runtime.
    pub fn is_quick(&self) -> bool {
        let is_native = matches!(
            self.language(),
            Some(Language::C | Language::Cpp | Language::Rust)
        );
        let limits = self.limits(Duration::ZERO);
        is_native || self.pool.works(&*self.executable, &self.scratch, limits)
    }

    /// Runs the program on `input`. Several threads may do so at once.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let executable = &*self.executable;
        let warm = match start {
            Start::Warm => self
                .pool
                .run(executable, &self.scratch, input, limits, is_cancelled)?,
            Start::Fresh => None,
        };
        let outcome = match warm {
            Some(outcome) => outcome,
            None => {
                let process_limits = executable.process_limits(limits);
                self.scratch.run(
                    executable.command(limits),
                    input,
                    process_limits,
                    is_cancelled,
                )?
            }
        };
        lock(&self.observed).record(input, limits, &outcome);

        let mut run = outcome.run;
        if run.failed() && OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) {
            run.ending = Ending::OutOfMemory;
        }
        if let Some(origin) = &self.origin
            && !run.stderr.is_empty()
        {
            let stderr = executable.without_our_frames(&run.stderr);
            run.stderr = origin.source.with_users_name(&stderr, &origin.copy);
        }
        Ok(run)
    }

    /// Runs the case once more, fresh and with all instruments. A command has none.
    pub fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, Error> {
        let Some(origin) = &self.origin else {
            return Ok(Vec::new());
        };
        let case = Inspection {
            scratch: &self.scratch,
            source: &origin.source,
            input,
            limits,
        };
        self.executable.inspect(&case)
    }

    /// The warnings of a C or C++ compiler that mean a bug.
    pub fn warnings(&self) -> &[Clue] {
        self.origin.as_ref().map_or(&[], |origin| &origin.warnings)
    }

    /// Whether this is C or C++ whose sanitizers could not run. Ask after [`Self::inspect`].
    pub fn lacks_sanitizers(&self) -> bool {
        false
    }

    /// Finds out, on a simple legal input, whether the program cannot do without a file.
    pub fn probe(&self, _input: &str, _limits: Limits) -> Result<(), Error> {
        Ok(())
    }

    /// What the judge would still refuse, by line. Only runs reveal which files a program opens, so
    /// call this after them. It may run the program a few more times.
    pub fn obstacles(&self, _site: Site) -> Vec<Obstacle> {
        let Some(origin) = &self.origin else {
            return Vec::new();
        };
        let Observed {
            mut obstacles,
            examples,
        } = lock(&self.observed).clone();
        if may_differ_on_linux(&origin.source) {
            obstacles.clear();
        } else if !examples.is_empty() && examples.iter().all(|each| self.needs_no_file(each)) {
            obstacles.retain(|each| each.id != "input-file");
        }
        obstacles.extend(origin.obstacles.iter().cloned());
        by_line(obstacles)
    }

    /// Whether the program does the same when it finds no file, because it then reads standard input.
    fn needs_no_file(&self, example: &Example) -> bool {
        let mut command = self.executable.command(example.limits);
        command.env(NO_FILES, "1");
        // Without its input a program may loop, so it gets little more time than it needed.
        let time = example.run.time * 3 + Duration::from_millis(500);
        let limits = self.executable.process_limits(Limits {
            time,
            ..example.limits
        });
        let outcome = self.scratch.run(command, &example.input, limits, &|| false);
        outcome.is_ok_and(|outcome| {
            outcome.run.succeeded() && outcome.run.stdout == example.run.stdout
        })
    }
}

/// Whether the source asks which system it is on, and hears another answer than on the judge.
fn may_differ_on_linux(source: &Source) -> bool {
    let question = r"_WIN32|_WIN64|_MSC_VER|__APPLE__|__linux|sys\.platform|os\.name|platform\.system|cfg!?\((windows|unix|target_os)";
    !cfg!(target_os = "linux") && regex(question).is_match(&source.text)
}

fn by_line(mut obstacles: Vec<Obstacle>) -> Vec<Obstacle> {
    obstacles.sort_by_key(|obstacle| obstacle.line);
    obstacles.dedup();
    obstacles
}
