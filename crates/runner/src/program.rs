//! The learner's program, ready to run.

mod inspection;

use std::{
    collections::HashMap,
    ffi::OsString,
    iter,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use crate::{
    Cause, Clue, CompileError, Ending, Error, Language, Limits, Obstacle, ObstacleId, Run, Site,
    Start, command, languages, paths,
    pool::Pool,
    process::{SUPPLIED, Scratch, lock},
    recipe::{Engine, Instruments, Recipe},
    run::Job,
    source::Source,
    syntax::regex,
    tool::Tool,
    toolchain,
};

/// What each runtime says as it dies for want of memory.
const OUT_OF_MEMORY: &str = "java.lang.OutOfMemoryError|\nMemoryError|std::bad_alloc|\
    JavaScript heap out of memory|memory allocation of ";
/// A source without any of these opens no file.
const MAY_OPEN_A_FILE: &str = r"(?i)open|file|fstream|resource|pathlib|\bfs\b|require|input\.txt";
/// That name, outside a comment.
const NAMES_THE_USUAL_FILE: &str = r"(?m)^[^/#\n]*\binput\.txt";
/// A source with one of these may take other turns here than on the judge, which is Linux.
const ASKS_FOR_THE_SYSTEM: &str = r"_WIN32|_WIN64|_MSC_VER|__APPLE__|__linux|sys\.platform|os\.name|platform\.system|cfg!?\((windows|unix|target_os)";

/// A program that is ready to run. Dropping it kills all that it started and removes its files.
pub struct Program {
    pool: Pool,
    /// A command has none.
    source: Option<Source>,
    seen: Mutex<Seen>,
}

/// What runs have revealed.
#[derive(Default)]
struct Seen {
    /// The file that the program cannot do without.
    needed_file: Option<Obstacle>,
    obstacles: Vec<Obstacle>,
    /// For each input that ran out of time, its last limit.
    timed_out: HashMap<String, Duration>,
}

/// What came of building a source.
#[expect(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The compiler refused it.
    Refused(CompileError),
}

impl Program {
    /// Builds a copy of `source`.
    pub fn build(source: &Path) -> Result<Build, Error> {
        Self::build_with(Source::read(source)?, None)
    }

    fn build_with(source: Source, pypy: Option<&Tool>) -> Result<Build, Error> {
        let scratch = Arc::new(Scratch::new()?);
        Ok(match languages::build(&source, &scratch, pypy)? {
            Ok(recipe) => Build::Ready(Self::new(recipe, scratch, Some(source))),
            Err(error) => Build::Refused(error),
        })
    }

    /// `source`, and then the user's other files that it may need. This builds and runs nothing.
    pub fn files(source: &Path) -> Vec<PathBuf> {
        let helpers = Source::read(source).into_iter().flat_map(|it| it.helpers);
        iter::once(source.into())
            .chain(helpers.map(|it| it.path))
            .collect()
    }

    /// The same Python program under `pypy3`, with what [`Self::probe`] has found. `None` if PyPy is
    /// missing, cannot build the program, or runs it already.
    pub fn under_pypy(&self) -> Option<Self> {
        let source = self
            .source
            .as_ref()
            .filter(|it| it.language == Language::Python);
        let source = source.filter(|_| self.pool.recipe.engine != Engine::PyPy)?;
        let pypy = toolchain::locate("pypy3".as_ref())?;
        let Ok(Build::Ready(program)) = Self::build_with(source.clone(), Some(&pypy)) else {
            return None;
        };
        lock(&program.seen).needed_file = lock(&self.seen).needed_file.clone();
        Some(program)
    }

    /// The user's own command. It will run elsewhere, so words that name a path are made absolute.
    pub fn from_command(words: &[OsString]) -> Result<Self, Error> {
        let recipe = Recipe::new(command::locate(words)?, &[], Instruments::new(|_| None));
        Ok(Self::new(recipe, Arc::new(Scratch::new()?), None))
    }

    fn new(recipe: Recipe, scratch: Arc<Scratch>, source: Option<Source>) -> Self {
        let pool = Pool::new(recipe, scratch);
        let seen = Mutex::default();
        Self { pool, source, seen }
    }

    /// The source's language. A command has none.
    pub fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    fn is_c(&self) -> bool {
        matches!(self.language(), Some(Language::C | Language::Cpp))
    }

    /// The judge's time with the language's allowance. A command gets a script's.
    pub fn limits(&self, judge_time: Duration) -> Limits {
        let language = self.language().unwrap_or(Language::Python);
        language.limits(judge_time)
    }

    /// Whether a warm run costs only milliseconds. To find out, this may start a runtime.
    pub fn is_quick(&self) -> bool {
        let is_native = self.is_c() || self.language() == Some(Language::Rust);
        is_native || self.pool.can_be_warm(self.limits(Duration::ZERO))
    }

    /// Runs the program on a simple legal input, as the judge would, with no file to find. If it cannot
    /// do without one, later runs get their case as a file too. Each call decides anew.
    pub fn probe(&self, input: &str, limits: Limits) -> Result<(), Error> {
        lock(&self.seen).needed_file = None;
        // Nothing is known of a command, so it may do anything.
        let source = self.source.as_ref();
        let has = |words| source.is_none_or(|source| regex(words).is_match(&source.all_text()));
        if !has(MAY_OPEN_A_FILE) {
            return Ok(());
        }
        let mut job = self.job(input, limits);
        let judged = self.pool.run_fresh(job)?;
        let mut missed = judged.notes.obstacles;
        missed.retain(|each| each.id == ObstacleId::InputFile);
        // The usual file may be opened in a way that no hook sees.
        if has(NAMES_THE_USUAL_FILE) {
            missed.push(Obstacle::new(ObstacleId::InputFile, None, SUPPLIED));
        }
        job.has_file = true;
        let is_needed = match (judged.run.succeeded(), judged.has_read_stdin) {
            (true, true) => false,
            // Standard input that is opened by its name leaves no trace.
            (true, false) => source.is_none() || !has(r"stdin\.case|/fd/0"),
            (false, true) => !missed.is_empty() && self.pool.run_fresh(job)?.run.succeeded(),
            (false, false) => true,
        };
        lock(&self.seen).needed_file = missed.into_iter().next().filter(|_| is_needed);
        Ok(())
    }

    fn job<'a>(&'a self, input: &'a str, limits: Limits) -> Job<'a> {
        let mut job = Job::new(input, limits);
        job.helpers = &self.pool.recipe.helpers;
        job.has_file = lock(&self.seen).needed_file.is_some();
        job
    }

    /// Runs the program on `input`. Several threads may do so at once.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut job = self.job(input, limits);
        job.is_cancelled = is_cancelled;
        let outcome = match start {
            Start::Warm => self.pool.run_warm(job)?,
            Start::Fresh => self.pool.run_fresh(job)?,
        };
        let mut run = outcome.run;
        let mut last_words = OUT_OF_MEMORY.split('|');
        if run.failed() && last_words.any(|words| run.stderr.contains(words)) {
            run.ending = Ending::OutOfMemory;
        }
        run.stdout = paths::hide(&run.stdout);
        run.stderr = match &self.source {
            Some(source) => source.for_the_user(&run.stderr),
            None => paths::hide(&run.stderr),
        };

        let mut seen = lock(&self.seen);
        let starts_with_a_space = run.stdout.trim_end().starts_with(char::is_whitespace);
        let in_output =
            starts_with_a_space.then(|| Obstacle::new(ObstacleId::LeadingSpace, None, ""));
        for obstacle in outcome.notes.obstacles.into_iter().chain(in_output) {
            // One line may open a file of another name in each run.
            let is_same = |known: &Obstacle| (known.id, known.line) == (obstacle.id, obstacle.line);
            if obstacle.id != ObstacleId::InputFile && !seen.obstacles.iter().any(is_same) {
                seen.obstacles.push(obstacle);
            }
        }
        if run.ending == Ending::OutOfTime {
            seen.timed_out.insert(input.into(), limits.time);
        }
        Ok(run)
    }

    /// The warnings of a C or C++ compiler that mean a bug.
    pub fn warnings(&self) -> &[Clue] {
        &self.pool.recipe.warnings
    }

    /// The lines of C, C++ or Python that look like bugs. A right program may have one, so show them
    /// only for a program that fails.
    pub fn lints(&self) -> &[Clue] {
        &self.pool.recipe.lints
    }

    /// Whether this is C or C++ whose sanitizers cannot run. Before [`Self::inspect`], it may wait.
    pub fn lacks_sanitizers(&self) -> bool {
        let instruments = &self.pool.recipe.instruments;
        self.is_c() && !instruments.get().is_some_and(|made| made.has_sanitizers)
    }

    /// Why [`Self::obstacles`] may miss some.
    pub fn caveat(&self) -> Option<&Cause> {
        self.pool.recipe.caveat.as_ref()
    }

    /// What `site` would still refuse, by line. Some show only in runs, so call this after them.
    pub fn obstacles(&self, site: Site) -> Vec<Obstacle> {
        let seen = lock(&self.seen);
        let Some(source) = &self.source else {
            return seen.obstacles.clone();
        };
        let recipe = &self.pool.recipe;
        let mut obstacles = recipe.obstacles.clone();
        if let Some(check) = recipe.exam_check.as_ref().filter(|_| site == Site::Exam) {
            // Both write our copy of the source, so the build in the background must end first.
            recipe.instruments.get();
            obstacles.extend(check());
        }
        if cfg!(target_os = "linux") || !regex(ASKS_FOR_THE_SYSTEM).is_match(&source.text) {
            obstacles.extend(seen.needed_file.iter().chain(&seen.obstacles).cloned());
        }
        source.obstacles_at(site, obstacles)
    }
}
