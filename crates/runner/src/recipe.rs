//! What a build gives, in one shape for every language.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::{
    Cause, Clue, CompileError, Obstacle, Run, process::MOMENT, source::Source, tool::Tool,
};

/// What came of a build whose tools work.
pub(crate) type Built = Result<Recipe, CompileError>;

type ExamCheck = Box<dyn Fn() -> Option<Obstacle> + Send + Sync>;

/// What runs a program, as far as that matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Engine {
    Jvm,
    PyPy,
    Other,
}

/// How to run a program, and what its build found.
pub(crate) struct Recipe {
    /// Starts a process for one case.
    pub(crate) fresh: Tool,
    /// Starts a runtime that serves many cases, if one can be trusted with this source.
    pub(crate) warm: Option<Tool>,
    /// Starts a process that notes what each line does.
    pub(crate) tracer: Option<Tool>,
    /// The paths and texts of the files that each run needs in its folder.
    pub(crate) helpers: Vec<(String, String)>,
    pub(crate) engine: Engine,
    /// Patterns for the `line` and the `text` of a crash in standard error, best first.
    pub(crate) crashes: &'static [&'static str],
    pub(crate) instruments: Instruments,
    pub(crate) warnings: Vec<Clue>,
    pub(crate) lints: Vec<Clue>,
    pub(crate) obstacles: Vec<Obstacle>,
    /// Why some obstacles may be missing.
    pub(crate) caveat: Option<Cause>,
    /// Finds what only the exam's compiler refuses. That takes a build, so it waits until asked.
    pub(crate) exam_check: Option<ExamCheck>,
}

impl Recipe {
    pub(crate) fn new(fresh: Tool, crashes: &'static [&str], instruments: Instruments) -> Self {
        Self {
            fresh,
            warm: None,
            tracer: None,
            helpers: Vec::new(),
            engine: Engine::Other,
            crashes,
            instruments,
            warnings: Vec::new(),
            lints: Vec::new(),
            obstacles: Vec::new(),
            caveat: None,
            exam_check: None,
        }
    }
}

/// Reads what a program's own checks printed to standard error.
pub(crate) type Findings = Box<dyn Fn(&str, &Source) -> Vec<Clue> + Send + Sync>;

/// A form of the program that notes its loops if `COACH_LOOPS` is set, and may check itself.
pub(crate) struct Instrumented {
    pub(crate) tool: Tool,
    pub(crate) findings: Option<Findings>,
    pub(crate) has_sanitizers: bool,
}

impl From<Tool> for Instrumented {
    fn from(tool: Tool) -> Self {
        Self {
            tool,
            findings: None,
            has_sanitizers: false,
        }
    }
}

type Maker = Box<dyn FnOnce() -> Option<Instrumented> + Send>;

/// The instrumented form. It may take a build of its own, so it is made when it is first wanted.
pub(crate) struct Instruments {
    made: Arc<LazyLock<Option<Instrumented>, Maker>>,
    is_unwanted: Arc<AtomicBool>,
}

impl Instruments {
    /// `make` is told when to give up.
    pub(crate) fn new(
        make: impl FnOnce(&dyn Fn() -> bool) -> Option<Instrumented> + Send + 'static,
    ) -> Self {
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_unwanted);
        let maker: Maker = Box::new(move || {
            let is_unwanted = || flag.load(Relaxed);
            (!is_unwanted()).then(|| make(&is_unwanted))?
        });
        Self {
            made: Arc::new(LazyLock::new(maker)),
            is_unwanted,
        }
    }

    /// What their build may take, given the `plain` one. Past that, it is taken not to work.
    pub(crate) fn build_time(plain: &Run) -> Duration {
        MOMENT + (plain.time + plain.asleep) * 4
    }

    pub(crate) fn ready(tool: Tool) -> Self {
        Self::new(|_| Some(tool.into()))
    }

    pub(crate) fn start_in_background(&self) {
        let made = Arc::clone(&self.made);
        thread::spawn(move || made.is_some());
    }

    /// Waits until it is made. `None` if it cannot be.
    pub(crate) fn get(&self) -> Option<&Instrumented> {
        LazyLock::force(&self.made).as_ref()
    }
}

impl Drop for Instruments {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        self.get();
    }
}
