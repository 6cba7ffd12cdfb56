//! What a build gives, in one shape for every language.

use std::{
    path::PathBuf,
    process::Command,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use crate::{
    Clue, Error, Limits, Obstacle,
    process::{child::STACK, folder::Outcome, scratch::Scratch},
    run::{Job, MEGABYTE},
    source::Source,
    tool::Tool,
};

/// Among the arguments of a JVM, this is completed with each run's limit of memory.
pub(crate) const HEAP: &str = "-Xmx";
/// What a JVM needs besides its heap.
const JVM_MEMORY: u64 = STACK + 512 * MEGABYTE;

/// A recipe or a refusal, and in either case what was worked around.
pub(crate) type Built = (Result<Recipe, Refusal>, Vec<Obstacle>);

/// What a compiler said, which still calls the source by the name of our copy.
pub(crate) struct Refusal {
    /// The line and the text of the first error in that file.
    pub(crate) first: Option<(usize, String)>,
    pub(crate) output: String,
}

/// How to run a program.
pub(crate) struct Recipe {
    /// Starts a process for one case.
    pub(crate) fresh: Tool,
    /// Starts a runtime that serves many cases, if one can be trusted with this source.
    pub(crate) warm: Option<Tool>,
    /// Patterns for the `line` and the `text` of a crash in standard error, best first.
    pub(crate) crashes: &'static [&'static str],
    pub(crate) instruments: Instruments,
    pub(crate) warnings: Vec<Clue>,
}

impl Recipe {
    pub(crate) fn new(fresh: Tool, crashes: &'static [&str], instruments: Instruments) -> Self {
        Self {
            fresh,
            warm: None,
            crashes,
            instruments,
            warnings: Vec::new(),
        }
    }
}

/// Starts a binary that we built. Its home is the folder of the run, like all that it names.
pub(crate) fn native(path: PathBuf) -> Tool {
    Tool::at(path)
        .setting("HOME", ".")
        .setting("USERPROFILE", ".")
}

/// The command for a program that is to get `limits`, and the limits of its whole process.
pub(crate) fn prepare(tool: &Tool, mut limits: Limits) -> (Command, Limits) {
    let mut tool = tool.clone();
    if let Some(heap) = tool.arguments.iter_mut().find(|word| *word == HEAP) {
        heap.push(format!("{}m", (limits.memory / MEGABYTE).max(16)));
        limits.memory = limits.memory.saturating_add(JVM_MEMORY);
    }
    (tool.command(), limits)
}

pub(crate) fn run_fresh(tool: &Tool, scratch: &Scratch, job: Job<'_>) -> Result<Outcome, Error> {
    let (command, limits) = prepare(tool, job.limits);
    scratch.run(command, Job { limits, ..job })
}

/// Reads what a program's own checks printed to standard error.
pub(crate) type Findings =
    Box<dyn Fn(&str, &Source, &Scratch) -> Result<Vec<Clue>, Error> + Send + Sync>;

/// A form of the program that notes its loops if `COACH_TRACE` is set, and may check itself.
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
