//! Reads cases as people save and paste them.
//!
//! | Step | Modules | Does |
//! |---|---|---|
//! | 1 | `decode` | turns bytes into plain text |
//! | 2 | `lines`, `margins` | cut the text into lines, without comment marks and line numbers |
//! | 3 | `readings` | goes through the lines, and tries each meaning of a bare number |
//! | 3a | `starts`, `reader`, `rows`, `remark` | read one case into the problem's own type |
//! | 3b | `classify`, `series` | decide whether a line that starts no case may be skipped |
//! | 3c | `labels` | finds the claimed answers in such a line |
//! | 4 | `claims` | gives each claimed answer to its case |
//!
//! Text is skipped only between cases, and a line that looks like data is never skipped.

mod claims;
mod classify;
mod cursor;
mod decode;
mod entry;
pub(crate) mod fault;
mod format;
mod labels;
mod line;
mod lines;
mod margins;
mod reader;
mod readings;
mod remark;
mod rows;
mod series;
mod starts;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    decode::plain_text,
    entry::{Claim, Entry, Parsed},
    fault::InputError,
};
pub use self::{
    fault::Fault,
    format::{Format, Quantity},
    line::Span,
    reader::{Number, Reader},
};
use crate::{Progress, Puzzle};

/// The most rows or columns that a case may have.
pub const MAX_SIDE: i64 = 2_000;

pub(crate) const MEGABYTE: usize = 1 << 20;

/// How a problem takes one case from the input.
pub trait Read: Puzzle {
    /// What the lines of a case look like.
    const FORMAT: Format;

    /// Each English term that the reader is given, with its Korean: the clauses of the
    /// [`Format`], the names of quantities, and the nouns of [`Reader`]'s methods.
    const KOREAN: &'static [(&'static str, &'static str)] = &[];

    /// Takes one case, starting with [`Reader::size_line`].
    fn read(reader: &mut Reader<'_>) -> Result<Self::Case, Fault>;
}

/// What a text holds.
pub(crate) struct Contents<C> {
    /// At least one, each of the right shape, though it may break a rule.
    pub(crate) cases: Vec<Parsed<C>>,
    /// Why the claimed answers were left out, if they were.
    pub(crate) warning: Option<Fault>,
}

/// Reads all of `text`, which is shorter than 4 GB. `progress` counts megabytes.
pub(crate) fn read<P: Read>(
    text: &str,
    progress: &Progress,
) -> Result<Contents<P::Case>, InputError> {
    let contents = readings::read::<P>(text, progress).map_err(InputError::At)?;
    if !contents.cases.is_empty() {
        Ok(contents)
    } else if text.trim().is_empty() {
        Err(InputError::Empty)
    } else {
        Err(InputError::NoCase)
    }
}

/// The entries, if every case can be solved.
pub(crate) fn solvable<C>(cases: Vec<Parsed<C>>) -> Result<Vec<Entry<C>>, InputError> {
    let entries: Result<_, _> = cases.into_iter().collect();
    entries.map_err(|rejected| InputError::At(rejected.reason().clone()))
}

/// Whether the judge could give `case`. The reader is the one place that knows the constraints,
/// so this writes the case out and reads it back.
pub fn is_legal<P: Read>(case: &P::Case) -> bool {
    let is_legal =
        |case: &Parsed<P::Case>| case.as_ref().is_ok_and(|entry| entry.tolerated.is_empty());
    read::<P>(&case.to_string(), &Progress::hidden())
        .is_ok_and(|contents| contents.cases.iter().all(is_legal))
}
