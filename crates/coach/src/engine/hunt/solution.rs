//! What the hunt needs of a program. A real one is behind it in `commands`, a simulator in tests.

use runner::{Clue, Limits, Run, Start};

use crate::Refusal;

/// Something that answers cases.
pub trait Solution: Sync {
    fn startup(&self) -> Startup;

    /// One run. Several threads call this at once.
    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, runner::Error>;

    /// Whether a run can go wrong and not show it, as in C and C++ when an array is overrun.
    fn can_fail_silently(&self) -> bool {
        false
    }

    /// Runs the case once more, with instruments that point at lines of the source.
    fn inspect(&self, _input: &str, _limits: Limits) -> Result<Vec<Clue>, runner::Error> {
        Ok(Vec::new())
    }

    /// The compiler's warnings that mean a bug.
    fn warnings(&self) -> Result<Vec<Clue>, runner::Error> {
        Ok(Vec::new())
    }
}

/// What it costs to start a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Startup {
    /// Next to nothing: the program is a binary.
    Native,
    /// Next to nothing with [`Start::Warm`], which is not quite how the judge runs it.
    Warm,
    /// A runtime starts for each run.
    Cold,
}

/// Why a hunt gives no verdict.
#[derive(Debug)]
pub enum HuntError {
    Runner(runner::Error),
    /// The puzzle would not answer a case.
    Refused(Refusal),
}

impl From<runner::Error> for HuntError {
    fn from(error: runner::Error) -> Self {
        Self::Runner(error)
    }
}

impl From<Refusal> for HuntError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
