//! Reads cases as people save and paste them.
//!
//! | Stage | Module | Turns |
//! |---|---|---|
//! | 1 | `decode` | bytes into plain text |
//! | 2 | `lines` | text into lines without their wrappers |
//! | 3 | `classify` | a line between cases into data, a number, a label or prose |
//! | 4 | `reader`, `rows` | the lines of one case into the problem's own type |
//! | 5 | `readings` | the whole text into cases and claims, trying each meaning of a bare number |
//!
//! Only stage 3 lets anything be skipped, and it never sees the inside of a case.

mod classify;
mod decode;
mod entry;
pub(crate) mod fault;
mod format;
mod lines;
mod reader;
mod readings;
mod rows;

pub(crate) use self::{
    decode::plain_text,
    entry::{Claim, Entry, Parsed},
    fault::InputError,
};
pub use self::{
    fault::Fault,
    format::{Format, Quantity},
    lines::Span,
    reader::{Number, Reader},
};
use crate::{Progress, Puzzle};

/// The most rows or columns that a case may have.
pub const MAX_SIDE: i64 = 2_000;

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

/// At least one case, each of the right shape, though it may break a rule.
pub(crate) fn read<P: Read>(
    text: &str,
    _progress: &Progress,
) -> Result<Vec<Parsed<P::Case>>, InputError> {
    let cases = readings::read::<P>(text).map_err(InputError::At)?;
    if !cases.is_empty() {
        Ok(cases)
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
    let entries = read::<P>(&case.to_string(), &Progress::hidden()).and_then(solvable);
    entries.is_ok_and(|entries| entries.iter().all(|entry| entry.tolerated.is_empty()))
}
