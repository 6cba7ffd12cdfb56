//! What the hunt is given. A real program is behind it in the command, a simulator in tests.

use runner::{Clue, Error, Limits, Run, Start};

use crate::{problem::Case, puzzle::Form, terminal::Progress};

/// Something that answers cases.
pub trait Solution: Sync {
    /// What it costs to start a run.
    fn startup(&self) -> Startup;

    /// Lets it find out from one `input` how it takes its cases.
    fn prepare(&self, _input: &str, _limits: Limits) -> Result<(), Error> {
        Ok(())
    }

    /// One run. Several threads call this at once.
    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error>;

    /// Whether a run can go wrong and not show it, as in C and C++ when an array is overrun.
    fn can_fail_silently(&self) -> bool {
        false
    }

    /// Runs the case once more, with instruments that point at lines of the source.
    fn inspect(&self, _input: &str, _limits: Limits) -> Result<Vec<Clue>, Error> {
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

/// How to hunt.
pub struct Options<'a> {
    /// What one run may use.
    pub limits: Limits,
    /// How many runs at a time. The report does not depend on it.
    pub jobs: usize,
    /// How many generated cases to run, however long that takes. Without it, that depends on how
    /// quickly a run starts.
    pub generated: Option<usize>,
    /// Without it, the hunt finds the form by itself.
    pub form: Option<Form>,
    /// An input to run before all others. While the program is wrong on it, it is the counterexample.
    pub kept: Option<Vec<Case>>,

    /// Where the runs are counted.
    pub progress: &'a Progress,
}
