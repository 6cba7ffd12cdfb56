//! Runs a recipe. Runtimes stay alive between cases, since starting one costs far more than a small case.

mod runtime;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use self::runtime::Runtime;
use crate::{
    Error, Limits,
    process::{Outcome, STACK, Scratch, lock},
    recipe::{Engine, Recipe},
    run::{Job, MEGABYTE},
    tool::Tool,
};

/// A program that has killed this many runtimes is run fresh from then on.
const MAX_FAILURES: usize = 3;
/// Enough for endless recursion in Java to fill the whole stack.
const OVERFLOW_TIME: Duration = Duration::from_secs(3);
/// What a JVM needs besides its heap.
const JVM_MEMORY: u64 = STACK + 512 * MEGABYTE;

pub(crate) struct Pool {
    // Fields are dropped in this order, and the folder must go last.
    warm: Mutex<Warm>,
    pub(crate) recipe: Recipe,
    scratch: Arc<Scratch>,
}

#[derive(Default)]
struct Warm {
    /// They grow to one for each thread that calls at once.
    idle: Vec<Runtime>,
    failures: usize,
    /// Whether a stack overflow has happened in a fresh process too.
    is_overflow_confirmed: bool,
}

impl Pool {
    pub(crate) fn new(recipe: Recipe, scratch: Arc<Scratch>) -> Self {
        Self {
            warm: Mutex::default(),
            recipe,
            scratch,
        }
    }

    /// Runs the job in a process of its own, which `tool` starts.
    pub(crate) fn run_with(&self, tool: &Tool, job: Job<'_>) -> Result<Outcome, Error> {
        let (tool, limits) = self.prepare(tool, job.limits);
        self.scratch.run(&tool, Job { limits, ..job })
    }

    pub(crate) fn run_fresh(&self, job: Job<'_>) -> Result<Outcome, Error> {
        self.run_with(&self.recipe.fresh, job)
    }

    /// Falls back on a fresh process if there is no runtime to trust.
    pub(crate) fn run_warm(&self, job: Job<'_>) -> Result<Outcome, Error> {
        let Some(mut runtime) = self.take(job.limits)? else {
            return self.run_fresh(job);
        };
        let mut warm_job = job;
        warm_job.limits.memory = runtime.memory;
        let outcome = runtime.run(warm_job)?;
        self.scratch.check_room()?;
        if runtime.is_ready {
            lock(&self.warm).idle.push(runtime);
        }
        let Some(outcome) = outcome else {
            lock(&self.warm).failures += 1;
            return self.run_fresh(job);
        };
        // A warm JVM has a smaller stack than a fresh one, which may be too small for a right program.
        let overflowed = |outcome: &Outcome| outcome.run.stderr.contains(".StackOverflowError");
        if overflowed(&outcome) && !lock(&self.warm).is_overflow_confirmed {
            let mut patient = job.with_time(job.limits.time + OVERFLOW_TIME);
            patient.is_cancelled = &|| false;
            if !overflowed(&self.run_fresh(patient)?) {
                lock(&self.warm).failures = MAX_FAILURES;
                return self.run_fresh(job);
            }
            lock(&self.warm).is_overflow_confirmed = true;
        }
        Ok(outcome)
    }

    pub(crate) fn can_be_warm(&self, limits: Limits) -> bool {
        let Ok(Some(runtime)) = self.take(limits) else {
            return false;
        };
        lock(&self.warm).idle.push(runtime);
        true
    }

    fn take(&self, limits: Limits) -> Result<Option<Runtime>, Error> {
        let is_trusted = lock(&self.warm).failures < MAX_FAILURES;
        let Some(tool) = self.recipe.warm.as_ref().filter(|_| is_trusted) else {
            return Ok(None);
        };
        let (tool, limits) = self.prepare(tool, limits);
        let idle = lock(&self.warm).idle.pop();
        // A JVM's heap is fixed when it starts.
        if let Some(runtime) = idle.filter(|runtime| runtime.memory == limits.memory) {
            return Ok(Some(runtime));
        }
        let runtime = Runtime::start(&tool, &self.scratch, limits.memory)?;
        if runtime.is_none() {
            lock(&self.warm).failures = MAX_FAILURES;
        }
        Ok(runtime)
    }

    /// The tool for a program that is to get `limits`, and the limits of its whole process.
    fn prepare(&self, tool: &Tool, mut limits: Limits) -> (Tool, Limits) {
        let mut tool = tool.clone();
        if self.recipe.engine == Engine::Jvm {
            tool = tool.with_jvm_option(format!("-Xmx{}m", (limits.memory / MEGABYTE).max(16)));
            limits.memory = limits.memory.saturating_add(JVM_MEMORY);
        }
        (tool, limits)
    }
}
