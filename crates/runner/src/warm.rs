//! Keeps runtimes alive between cases, since starting one costs far more than a small case.

mod runtime;

use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use self::runtime::Runtime;
use crate::{
    Error, Limits,
    languages::{Executable, OVERFLOW_TIME},
    process::{Outcome, Scratch, lock},
};

/// A program that has killed this many runtimes is run fresh from then on.
const MAX_FAILURES: usize = 3;

/// The idle runtimes of one program. It grows to one for each thread that calls at once.
#[derive(Default)]
pub(crate) struct Pool {
    idle: Mutex<Vec<Runtime>>,
    failures: AtomicUsize,
    /// Whether a stack overflow has happened in a fresh process too.
    is_overflow_confirmed: AtomicBool,
}

impl Pool {
    pub(crate) fn works(
        &self,
        executable: &dyn Executable,
        scratch: &Scratch,
        limits: Limits,
    ) -> bool {
        let Ok(Some(runtime)) = self.take(executable, scratch, limits) else {
            return false;
        };
        lock(&self.idle).push(runtime);
        true
    }

    /// `None` means that this case needs a fresh process.
    pub(crate) fn run(
        &self,
        executable: &dyn Executable,
        scratch: &Scratch,
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        let Some(mut runtime) = self.take(executable, scratch, limits)? else {
            return Ok(None);
        };
        let outcome = runtime.run(input, executable.process_limits(limits), is_cancelled)?;
        if outcome.is_none() {
            self.failures.fetch_add(1, Relaxed);
        }
        if runtime.is_ready() {
            lock(&self.idle).push(runtime);
        }
        // A warm JVM has a smaller stack than a fresh one, which may be too small for a right program.
        if outcome.as_ref().is_some_and(Outcome::overflowed_a_jvm)
            && !self.is_overflow_confirmed.load(Relaxed)
        {
            let patient = executable.process_limits(Limits {
                time: limits.time + OVERFLOW_TIME,
                ..limits
            });
            let fresh = scratch.run(executable.command(limits), input, patient, &|| false)?;
            if !fresh.overflowed_a_jvm() {
                self.failures.store(MAX_FAILURES, Relaxed);
                return Ok(None);
            }
            self.is_overflow_confirmed.store(true, Relaxed);
        }
        Ok(outcome)
    }

    fn take(
        &self,
        executable: &dyn Executable,
        scratch: &Scratch,
        limits: Limits,
    ) -> Result<Option<Runtime>, Error> {
        if self.failures.load(Relaxed) >= MAX_FAILURES {
            return Ok(None);
        }
        let idle = lock(&self.idle).pop();
        // A JVM's heap is fixed when it starts.
        if let Some(runtime) = idle.filter(|runtime| runtime.memory() == limits.memory) {
            return Ok(Some(runtime));
        }
        let Some(command) = executable.warm_command(limits) else {
            return Ok(None);
        };
        let runtime = Runtime::start(command, scratch, limits.memory)?;
        if runtime.is_none() {
            self.failures.store(MAX_FAILURES, Relaxed);
        }
        Ok(runtime)
    }
}
