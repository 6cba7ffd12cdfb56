//! What each line of a program did in one run. `support/python/coach_trace.py` finds it out.

use serde::Deserialize;

/// One run, line by line.
#[derive(Clone, Debug, Deserialize)]
pub struct Trace {
    /// Every line of code.
    pub lines: Vec<TracedLine>,
    /// The line that ran last.
    pub last_line: usize,
    /// Whether the run was too long, and was stopped there.
    pub was_stopped: bool,
}

/// One line of the user's file.
#[derive(Clone, Debug, Deserialize)]
pub struct TracedLine {
    /// Counted from 1.
    pub line: usize,
    /// As the user wrote it.
    #[serde(skip)]
    pub code: String,
    /// How often it ran. For the head of a function, how often that was called.
    pub runs: u64,
    /// What it is for.
    pub role: Role,
    /// One for each statement on it that sets or returns something.
    pub values: Vec<Values>,
}

/// What a line is for, as far as that decides whether it is worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It imports, reads the input, or makes a constant or empty table.
    Setup,
    /// It carries on the statement above it.
    Continued,
    /// It opens a block and does nothing itself, as `else:`.
    Clause,
    /// It counts with `range`.
    Counter,
    /// It sets variables to constants.
    Plain,
    /// Anything else.
    Work,
}

/// What a statement set. A *round* is one run of it, and has a value for each name. A cell is written
/// as `[0][1] = 2`, and an item that is added to a container as `+(0, 1)`.
#[derive(Clone, Debug, Deserialize)]
pub struct Values {
    /// The variables, or `return`.
    pub names: Vec<String>,
    /// The first rounds.
    pub first: Vec<Vec<String>>,
    /// The last rounds, of those that are not among the first.
    pub last: Vec<Vec<String>>,
    /// How many rounds there were.
    pub count: usize,
}

impl Values {
    /// The rounds that were kept. `None` stands where the others were.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = Option<&Vec<String>>> + Clone {
        let gap = (self.count > self.first.len() + self.last.len()).then_some(None);
        self.first
            .iter()
            .map(Some)
            .chain(gap)
            .chain(self.last.iter().map(Some))
    }
}
