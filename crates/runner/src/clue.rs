//! What a tool said about the user's file.

use crate::{CauseId, Obstacle};

/// What a compiler, a runtime or a sanitizer said about one line of the user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Which instrument gave it.
    pub kind: ClueKind,
    /// The line in the user's file, counted from 1.
    pub line: usize,
    /// The tool's own short words, such as `IndexError: list index out of range`.
    /// For [`ClueKind::Stuck`], nothing.
    pub text: String,
    /// That line of the user's file, trimmed.
    pub code: String,
    /// The same finding, where we can put it into plain words.
    pub cause: Option<Cause>,
}

/// A finding that has a sentence of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// Its kind.
    pub id: CauseId,
    /// What the sentence needs, by name, such as `index` and `size`.
    pub values: Vec<(&'static str, String)>,
}

impl Cause {
    /// One whose sentence needs at most a name.
    pub(crate) fn about(id: CauseId, name: &str) -> Self {
        let values = vec![("name", name.into())];
        Self { id, values }
    }
}

/// Where a [`Clue`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    /// The exception or the signal that ended the program.
    Crash,
    /// The head of the innermost loop, or the recursive call, that a run never left. With a cause,
    /// the line that calls a function too often.
    Stuck,
    /// Undefined behaviour that a sanitizer or a library assertion saw happen.
    Sanitizer,
    /// A compiler's warning that means a bug, or a line that looks like one.
    Warning,
    /// A compiler's error.
    Error,
}

/// Why a compiler refused a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// The first error in the user's own file.
    pub first: Option<Clue>,
    /// What is wrong, where we can put it into plain words.
    pub cause: Option<Cause>,
    /// The compiler's words about the user's file, from that error on.
    pub output: String,
    /// What else the judge would refuse.
    pub obstacles: Vec<Obstacle>,
}
