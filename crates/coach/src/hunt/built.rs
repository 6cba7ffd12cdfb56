//! A real program, as the engine's [`Solution`].
//!
//! A run that ends in a time-out takes the whole limit, and the report then needs more runs of that
//! case: one with instruments, and one under PyPy. So these start beside a run that has gone on for
//! long, and are given up if it ends in time after all.

use std::{
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use runner::{Clue, Ending, Error, Language, Limits, Program, Run, Start};

use super::engine::{Solution, Startup};

type Flag<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) struct Built<'a> {
    pub(super) program: Program,
    pub(super) limits: Limits,
    /// Whether the source has been saved again.
    is_stale: Flag<'a>,
    pypy: OnceLock<Option<Program>>,
    first_time_out: OnceLock<TimeOut>,
    /// Held by the one run that has others beside it.
    has_company: Mutex<()>,
}

/// What was found beside a run that ran out of time.
struct TimeOut {
    input: String,
    clues: Vec<Clue>,
    under_pypy: Option<Run>,
}

impl<'a> Built<'a> {
    pub(super) fn new(program: Program, limits: Limits, is_stale: Flag<'a>) -> Self {
        Self {
            program,
            limits,
            is_stale,
            pypy: OnceLock::new(),
            first_time_out: OnceLock::new(),
            has_company: Mutex::default(),
        }
    }

    /// PyPy gets half of the time limit. A program that needs more is not safe with it either.
    pub(super) fn pypy_limits(&self) -> Limits {
        Limits {
            time: self.limits.time / 2,
            ..self.limits
        }
    }

    /// `None` if the program is not Python, or PyPy is missing.
    pub(super) fn run_under_pypy(
        &self,
        input: &str,
        is_cancelled: Flag<'_>,
    ) -> Result<Option<Run>, Error> {
        if let Some(known) = self.time_out_on(input) {
            return Ok(known.under_pypy.clone());
        }
        let pypy = self.pypy.get_or_init(|| self.program.under_pypy());
        let run = |pypy: &Program| pypy.run(input, self.pypy_limits(), Start::Fresh, is_cancelled);
        pypy.as_ref().map(run).transpose()
    }

    fn time_out_on(&self, input: &str) -> Option<&TimeOut> {
        self.first_time_out
            .get()
            .filter(|known| known.input == input)
    }

    /// Calls `run`. Once that has taken a quarter of the time limit, the other runs start beside it.
    fn with_company(
        &self,
        input: &str,
        run: impl FnOnce() -> Result<Run, Error>,
    ) -> Result<Run, Error> {
        let is_in_time = AtomicBool::new(false);
        let is_unwanted = || is_in_time.load(Relaxed) || (self.is_stale)();
        let (running, has_ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let beside = scope.spawn(move || {
                let waited = has_ended.recv_timeout(self.limits.time / 4);
                (waited == Err(RecvTimeoutError::Timeout))
                    .then(|| self.look_into(input, &is_unwanted))
            });
            let run = run();
            let is_late = run.as_ref().is_ok_and(|it| it.ending == Ending::OutOfTime);
            is_in_time.store(!is_late, Relaxed);
            drop(running);
            let found = beside.join().expect("a run does not panic");
            if let Some(Ok(found)) = found.filter(|_| is_late) {
                self.first_time_out.get_or_init(|| found);
            }
            run
        })
    }

    fn look_into(&self, input: &str, is_unwanted: Flag<'_>) -> Result<TimeOut, Error> {
        thread::scope(|scope| {
            let under_pypy = scope.spawn(|| self.run_under_pypy(input, is_unwanted));
            Ok(TimeOut {
                input: input.into(),
                clues: self.program.inspect_hang(input, self.limits, is_unwanted)?,
                under_pypy: under_pypy.join().expect("a run does not panic")?,
            })
        })
    }
}

impl Solution for Built<'_> {
    fn startup(&self) -> Startup {
        match self.program.language() {
            Some(Language::C | Language::Cpp | Language::Rust) => Startup::Native,
            _ if self.program.is_quick() => Startup::Warm,
            _ => Startup::Cold,
        }
    }

    fn prepare(&self, input: &str, limits: Limits) -> Result<(), Error> {
        self.program.probe(input, limits)
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let is_cancelled = || is_cancelled() || (self.is_stale)();
        let run = || self.program.run(input, limits, start, &is_cancelled);
        let may_be_the_first = limits == self.limits && self.first_time_out.get().is_none();
        let run = match may_be_the_first.then(|| self.has_company.try_lock()) {
            Some(Ok(_guard)) => self.with_company(input, run),
            _ => run(),
        };
        if (self.is_stale)() {
            return Err(Error::Interrupted);
        }
        run
    }

    fn can_fail_silently(&self) -> bool {
        matches!(self.program.language(), Some(Language::C | Language::Cpp))
    }

    fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, Error> {
        match self.time_out_on(input) {
            Some(known) => Ok(known.clues.clone()),
            None => self.program.inspect(input, limits),
        }
    }
}
