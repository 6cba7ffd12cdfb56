//! The learner's program, ready to run.

use std::{
    collections::HashMap,
    ffi::OsString,
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use crate::{
    Cause, Clue, ClueKind, CompileError, Ending, Error, Language, Limits, Obstacle, Run, Site,
    Start, command, languages, loops, paths,
    process::{
        folder::{Note, SUPPLIED},
        interrupt::check_interrupt,
        scratch::{Scratch, lock},
    },
    recipe::{Instruments, Recipe, Refusal, run_fresh},
    run::Job,
    source::Source,
    syntax::{place, regex},
    warm::Pool,
};

/// The longest that we wait for a program that may hang, and the time for which we trace one.
const PATIENCE: Duration = Duration::from_secs(1);
const TRACE_TIME: Duration = Duration::from_millis(800);

/// What each runtime says as it dies for want of memory.
const OUT_OF_MEMORY: &str = "java.lang.OutOfMemoryError|\nMemoryError|std::bad_alloc|\
    JavaScript heap out of memory|memory allocation of ";
/// What each compiler or linker says of a program without `main`.
const NO_MAIN: &str = r#"(?i)undefined \w+:? (to .)?(win)?main\b|"_main", ref|LNK1561|LNK2019.*\bmain\b|E0601|^no main$"#;
/// A source without any of these opens no file, unless another source does so for it.
const MAY_OPEN_A_FILE: &str = r"(?i)open|file|fstream|resource|path|fs\b|require";
/// That name, outside a comment.
const NAMES_THE_USUAL_FILE: &str = r"(?m)^[^/#\n]*\binput\.txt";
/// A source with one of these may take other turns here than on the judge, which is Linux.
const ASKS_FOR_THE_SYSTEM: &str = r"_WIN32|_WIN64|_MSC_VER|__APPLE__|__linux|sys\.platform|os\.name|platform\.system|cfg!?\((windows|unix|target_os)";

/// A program that is ready to run. Dropping it kills all that it started and removes its files.
pub struct Program {
    // Fields are dropped in this order, and the folder must go last.
    pool: Pool,
    recipe: Recipe,
    /// A command has none.
    source: Option<Source>,
    /// What the build worked around.
    obstacles: Vec<Obstacle>,
    seen: Mutex<Seen>,
    scratch: Arc<Scratch>,
}

/// What runs have revealed.
#[derive(Default)]
struct Seen {
    /// The file that the program cannot do without.
    needed_file: Option<Obstacle>,
    obstacles: Vec<Obstacle>,
    /// For each input that took long, whether it ran out of time.
    slow_inputs: HashMap<String, bool>,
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
        let source = Source::read(source, None)?;
        let scratch = Arc::new(Scratch::new()?);
        let (result, obstacles) = languages::build(&source, &scratch)?;
        Ok(match result {
            Ok(recipe) => Build::Ready(Self {
                source: Some(source),
                obstacles,
                ..Self::new(recipe, scratch)
            }),
            Err(refusal) => Build::Refused(compile_error(refusal, obstacles, &source)),
        })
    }

    /// The user's own command. It will run elsewhere, so words that name a path are made absolute.
    pub fn from_command(words: &[OsString]) -> Result<Self, Error> {
        let recipe = Recipe::new(command::locate(words)?, &[], Instruments::new(|_| None));
        Ok(Self::new(recipe, Arc::new(Scratch::new()?)))
    }

    fn new(recipe: Recipe, scratch: Arc<Scratch>) -> Self {
        Self {
            pool: Pool::default(),
            recipe,
            source: None,
            obstacles: Vec::new(),
            seen: Mutex::default(),
            scratch,
        }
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
        let limits = self.limits(Duration::ZERO);
        is_native || self.pool.works(&self.recipe, &self.scratch, limits)
    }

    /// Runs the program on a simple legal input, as the judge would, with no file to find. If it cannot
    /// do without one, later runs get their case as a file too. Each call decides anew.
    pub fn probe(&self, input: &str, limits: Limits) -> Result<(), Error> {
        let needed_file = self.needed_file(input, limits)?;
        lock(&self.seen).needed_file = needed_file;
        Ok(())
    }

    fn needed_file(&self, input: &str, limits: Limits) -> Result<Option<Obstacle>, Error> {
        // Nothing is known of a command, so it may do anything.
        let has = |words| {
            self.source
                .as_ref()
                .is_none_or(|source| regex(words).is_match(&source.text))
        };
        let has_helper = self
            .obstacles
            .iter()
            .any(|each| each.id == "other-source-file");
        if !has(MAY_OPEN_A_FILE) && !has_helper {
            return Ok(None);
        }
        let run = |has_file| {
            let job = Job {
                has_file,
                ..self.job(input, limits)
            };
            run_fresh(
                &self.recipe.fresh,
                &self.scratch,
                job.with_time(limits.time.min(PATIENCE * 2)),
            )
        };
        let judged = run(false)?;
        let mut noted = judged.notes.iter().filter_map(Note::obstacle);
        let missed = noted.find(|each| each.id == "input-file");
        // A file may be opened in a way that no hook sees.
        let usual =
            || has(NAMES_THE_USUAL_FILE).then(|| Obstacle::new("input-file", None, SUPPLIED));
        let Some(missed) = missed.or_else(usual) else {
            return Ok(None);
        };
        let is_needed = if judged.run.succeeded() {
            // Standard input that is opened by its name leaves no trace.
            !judged.has_read_stdin && (self.source.is_none() || !has(r"stdin\.case|/fd/0"))
        } else {
            !judged.has_read_stdin || run(true)?.run.succeeded()
        };
        Ok(is_needed.then_some(missed))
    }

    fn job<'a>(&self, input: &'a str, limits: Limits) -> Job<'a> {
        Job {
            input,
            has_file: lock(&self.seen).needed_file.is_some(),
            limits,
            is_cancelled: &|| false,
        }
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
            Start::Warm => self.pool.run(&self.recipe, &self.scratch, job)?,
            Start::Fresh => run_fresh(&self.recipe.fresh, &self.scratch, job)?,
        };
        let mut run = outcome.run;
        if run.failed()
            && OUT_OF_MEMORY
                .split('|')
                .any(|words| run.stderr.contains(words))
        {
            run.ending = Ending::OutOfMemory;
        }
        run.stdout = paths::hide(&run.stdout);
        run.stderr = match &self.source {
            Some(source) => source.for_the_user(&run.stderr),
            None => paths::hide(&run.stderr),
        };

        let mut seen = lock(&self.seen);
        for obstacle in outcome.notes.iter().filter_map(Note::obstacle) {
            // One line may open a file of another name in each run.
            let is_same = |known: &Obstacle| (known.id, known.line) == (obstacle.id, obstacle.line);
            if obstacle.id != "input-file" && !seen.obstacles.iter().any(is_same) {
                seen.obstacles.push(obstacle);
            }
        }
        if run.time > PATIENCE / 2 && run.ending != Ending::Cancelled
            || run.ending == Ending::OutOfTime
        {
            seen.slow_inputs
                .insert(input.into(), run.ending == Ending::OutOfTime);
        }
        Ok(run)
    }

    /// Runs the case once more, fresh and with all instruments. A command has none.
    ///
    /// A case that takes over a second counts as a hang, unless [`Self::run`] has seen it end.
    pub fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, Error> {
        let Some(source) = &self.source else {
            return Ok(Vec::new());
        };
        let mut job = self.job(input, limits);
        let timed_out = lock(&self.seen).slow_inputs.get(input).copied();
        // Instruments make a program slower and its stack deeper, so a plain run tells how it ends.
        let plain = self.recipe.fresh.clone().setting("RUST_BACKTRACE", "1");
        let plain = match timed_out {
            Some(true) => None,
            Some(false) => Some(run_fresh(&plain, &self.scratch, job)?.run),
            None => Some(
                run_fresh(
                    &plain,
                    &self.scratch,
                    job.with_time(limits.time.min(PATIENCE)),
                )?
                .run,
            ),
        };
        let ended =
            plain.filter(|run| matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_)));
        if let Some(run) = ended.as_ref().filter(|_| !self.is_c()) {
            let stderr = run.stderr.replace('\r', "");
            let crash = self.recipe.crashes.iter().find_map(|it| place(it, &stderr));
            let clue = crash.and_then(|(line, text)| source.clue(ClueKind::Crash, line, &text));
            return Ok(Vec::from_iter(clue));
        }

        let Some(instrumented) = self.recipe.instruments.get() else {
            return check_interrupt().map(|()| Vec::new());
        };
        let mut tool = instrumented.tool.clone();
        job.limits.memory = limits.memory.saturating_mul(3);
        job.limits.time = TRACE_TIME;
        match &ended {
            Some(run) => job.limits.time += (run.time * 20).min(limits.time * 4),
            None => tool = tool.setting("COACH_TRACE", "1"),
        }
        let outcome = run_fresh(&tool, &self.scratch, job)?;
        let mut clues = match &instrumented.findings {
            Some(findings) => findings(&outcome.run.stderr, source, &self.scratch)?,
            None => Vec::new(),
        };
        clues
            .retain(|clue| clue.kind != ClueKind::Crash || ended.as_ref().is_some_and(Run::failed));
        let stuck = loops::never_left(&outcome.notes);
        clues.extend(stuck.and_then(|line| source.clue(ClueKind::Stuck, line, "")));
        Ok(clues)
    }

    /// The warnings of a C or C++ compiler that mean a bug.
    pub fn warnings(&self) -> &[Clue] {
        &self.recipe.warnings
    }

    /// Whether this is C or C++ whose sanitizers cannot run. Before [`Self::inspect`], it may wait.
    pub fn lacks_sanitizers(&self) -> bool {
        let instruments = &self.recipe.instruments;
        self.is_c() && !instruments.get().is_some_and(|made| made.has_sanitizers)
    }

    /// What `site` would still refuse, by line. Some show only in runs, so call this after them.
    pub fn obstacles(&self, site: Site) -> Vec<Obstacle> {
        let Some(source) = &self.source else {
            return Vec::new();
        };
        let mut obstacles = self.obstacles.clone();
        if cfg!(target_os = "linux") || !regex(ASKS_FOR_THE_SYSTEM).is_match(&source.text) {
            let seen = lock(&self.seen);
            obstacles.extend(seen.needed_file.iter().chain(&seen.obstacles).cloned());
        }
        for_the_user(obstacles, site, source)
    }
}

fn compile_error(refusal: Refusal, mut obstacles: Vec<Obstacle>, source: &Source) -> CompileError {
    // The site is not known yet, and this name is right in the exam.
    obstacles.retain(|each| each.name != "Solution");
    let obstacles = for_the_user(obstacles, Site::Boj, source);
    if regex(NO_MAIN).is_match(&refusal.output) {
        let (id, values) = ("no-main", Vec::new());
        return CompileError {
            first: None,
            cause: Some(Cause { id, values }),
            output: String::new(),
            obstacles,
        };
    }
    let first = refusal
        .first
        .and_then(|(line, text)| source.clue(ClueKind::Error, line, &text));
    CompileError {
        cause: first.as_ref().and_then(|clue| clue.cause.clone()),
        first,
        output: source.for_the_user(refusal.output.trim_end()),
        obstacles,
    }
}

/// Those that hold at `site`, in order and without full paths.
fn for_the_user(mut obstacles: Vec<Obstacle>, site: Site, source: &Source) -> Vec<Obstacle> {
    obstacles.retain(|each| each.holds_at(site));
    for obstacle in &mut obstacles {
        obstacle.name = paths::hide(&obstacle.name);
        // Where no hook saw the line, it is the first one that names the file.
        let names_it = |line: &str| line.contains(&obstacle.name);
        let named = || {
            source
                .original
                .lines()
                .position(names_it)
                .map(|index| index + 1)
        };
        obstacle.line = obstacle.line.or_else(named);
    }
    obstacles.sort_by_key(|each| each.line);
    obstacles.dedup();
    obstacles
}
