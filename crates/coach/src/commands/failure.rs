//! How a command ends.

use std::io;

use super::console::Console;
use crate::{
    Puzzle, Refusal,
    language::Text,
    views::{files, message::Message},
};

/// The exit code, worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// A verdict against what was checked.
    Rejected = 1,
    /// The job could not be done.
    Failed = 2,
    /// Ctrl-C, with the code that shells give it.
    Interrupted = 130,
}

/// Why a job could not be done.
#[derive(Debug)]
pub(crate) enum Failure {
    Plain(Message),
    /// An error that is laid out already, such as one that quotes a line of the input.
    Rendered(Text),
    Interrupted,
}

impl Failure {
    pub(crate) fn refused(puzzle: &impl Puzzle, refusal: &Refusal) -> Self {
        Message::new(puzzle.refusal_text(refusal)).into()
    }

    /// Prints the failure, and gives the exit code for it.
    pub(crate) fn report(&self, console: Console) -> Status {
        let lang = console.stderr_lang();
        match self {
            Self::Plain(message) => console.tell(message.render(lang)),
            Self::Rendered(text) => console.tell(text.get(lang)),
            Self::Interrupted => {
                console.tell(lang.pick("interrupted", "중단했습니다"));
                return Status::Interrupted;
            }
        }
        Status::Failed
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Plain(message)
    }
}

/// Only [`Output`](super::output::Output) lets a bare I/O error through.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        files::output_failed(&error).into()
    }
}
