//! How a command ends.

use std::{fmt, io};

use crate::{
    Refusal,
    terminal::{BAD, BOLD, HINT},
};

/// The exit code, worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// A verdict against what was checked.
    Faulted = 1,
    /// The job could not be done.
    Failed = 2,
    /// Ctrl-C, with the code that shells give it.
    Interrupted = 130,
}

/// Why a job could not be done. It prints with colours.
#[derive(Debug)]
pub(crate) enum Failure {
    Plain {
        cause: String,
        help: Option<String>,
    },
    /// A fault of the input, already rendered with its line.
    Located(String),
    /// Standard output could not be written.
    Output(io::Error),
    Interrupted,
}

impl Failure {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self::Plain {
            cause: cause.into(),
            help: None,
        }
    }

    pub(crate) fn help(mut self, text: impl Into<String>) -> Self {
        if let Self::Plain { help, .. } = &mut self {
            *help = Some(text.into());
        }
        self
    }

    /// Prints the failure, and gives the exit code for it. A closed pipe is no failure.
    pub(crate) fn report(&self) -> Status {
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        crate::terminal::tell(self);
        if matches!(self, Self::Interrupted) {
            Status::Interrupted
        } else {
            Status::Failed
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.0)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain { cause, help } => {
                write!(f, "{BAD}error{BAD:#}{BOLD}: {cause}{BOLD:#}")?;
                help.iter()
                    .try_for_each(|help| write!(f, "\n  {HINT}help{HINT:#}: {help}"))
            }
            Self::Located(text) => f.write_str(text),
            Self::Output(error) => write!(f, "{BAD}error{BAD:#}: cannot write the output: {error}"),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}
