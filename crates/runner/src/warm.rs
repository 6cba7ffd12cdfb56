//! Keeps runtimes alive between cases, since starting one costs far more than a small case.

mod runtime;

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use self::runtime::Runtime;
use crate::{
    Error, Limits,
    process::{
        folder::Outcome,
        scratch::{Scratch, lock},
    },
    recipe::{Recipe, prepare, run_fresh},
    run::Job,
};

/// A program that has killed this many runtimes is run fresh from then on.
const MAX_FAILURES: usize = 3;
/// Enough for endless recursion in Java to fill the whole stack.
const OVERFLOW_TIME: Duration = Duration::from_secs(3);

/// The idle runtimes of one program. It grows to one for each thread that calls at once.
#[derive(Default)]
pub(crate) struct Pool {
    idle: Mutex<Vec<Runtime>>,
    failures: AtomicUsize,
    /// Whether a stack overflow has happened in a fresh process too.
    is_overflow_confirmed: AtomicBool,
}

impl Pool {
    pub(crate) fn works(&self, recipe: &Recipe, scratch: &Scratch, limits: Limits) -> bool {
        let runtime = self.take(recipe, scratch, limits).ok().flatten();
        runtime
            .map(|runtime| lock(&self.idle).push(runtime))
            .is_some()
    }

    /// Runs the job in a warm runtime, or in a fresh process if there is none to trust.
    pub(crate) fn run(
        &self,
        recipe: &Recipe,
        scratch: &Scratch,
        job: Job<'_>,
    ) -> Result<Outcome, Error> {
        let fresh = |job| run_fresh(&recipe.fresh, scratch, job);
        let Some(mut runtime) = self.take(recipe, scratch, job.limits)? else {
            return fresh(job);
        };
        let mut warm_job = job;
        warm_job.limits.memory = runtime.memory;
        let outcome = runtime.run(warm_job)?;
        lock(&self.idle).extend(runtime.is_ready.then_some(runtime));
        let Some(outcome) = outcome else {
            self.failures.fetch_add(1, Relaxed);
            return fresh(job);
        };
        // A warm JVM has a smaller stack than a fresh one, which may be too small for a right program.
        let overflowed = |outcome: &Outcome| outcome.run.stderr.contains(".StackOverflowError");
        if overflowed(&outcome) && !self.is_overflow_confirmed.load(Relaxed) {
            let mut patient = job.with_time(job.limits.time + OVERFLOW_TIME);
            patient.is_cancelled = &|| false;
            if !overflowed(&fresh(patient)?) {
                self.failures.store(MAX_FAILURES, Relaxed);
                return fresh(job);
            }
            self.is_overflow_confirmed.store(true, Relaxed);
        }
        Ok(outcome)
    }

    fn take(
        &self,
        recipe: &Recipe,
        scratch: &Scratch,
        limits: Limits,
    ) -> Result<Option<Runtime>, Error> {
        let is_trusted = self.failures.load(Relaxed) < MAX_FAILURES;
        let Some(tool) = recipe.warm.as_ref().filter(|_| is_trusted) else {
            return Ok(None);
        };
        let (command, limits) = prepare(tool, limits);
        let idle = lock(&self.idle).pop();
        // A JVM's heap is fixed when it starts.
        if let Some(runtime) = idle.filter(|runtime| runtime.memory == limits.memory) {
            return Ok(Some(runtime));
        }
        let runtime = Runtime::start(command, scratch, limits.memory)?;
        if runtime.is_none() {
            self.failures.store(MAX_FAILURES, Relaxed);
        }
        Ok(runtime)
    }
}
