//! Reads cases as people save and paste them.
//!
//! | Stage | Module | Turns |
//! |---|---|---|
//! | 1 | `source`, `decode` | bytes into plain text |
//! | 2 | `lines` | text into lines without their wrappers |
//! | 3 | `classify` | a line between cases into data, a number, a label or prose |
//! | 4 | `reader`, `rows` | the lines of one case into the problem's own type |
//! | 5 | `readings` | the whole text into cases and claims, trying each meaning of a bare number |
//!
//! Only stage 3 lets anything be skipped, and it never sees the inside of a case.

mod classify;
mod decode;
mod entry;
mod fault;
mod format;
mod lines;
mod reader;
mod readings;
mod rows;
mod source;

use std::{error::Error, fmt};

pub(crate) use self::{
    decode::decode,
    entry::{Claim, Entry},
    fault::Severity,
    source::Source,
};
pub use self::{
    fault::Fault,
    format::{Format, Quantity},
    lines::Span,
    reader::{Number, Reader},
};
use crate::Puzzle;

/// The most rows or columns that a case may have.
pub const MAX_SIDE: i64 = 2_000;

/// How a problem takes one case from the input.
pub trait Read: Puzzle {
    /// What the lines of a case look like.
    const FORMAT: Format;

    /// Takes one case, starting with [`Reader::size_line`].
    fn read(reader: &mut Reader<'_>) -> Result<Self::Case, Fault>;
}

/// Why a text is not one case. It prints as the commands print it, with the line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for ParseError {}

/// The cases of a file's `bytes`, in any form that the commands accept.
pub fn parse_all<P: Read>(bytes: &[u8]) -> Result<Vec<P::Case>, ParseError> {
    let plain = |failure: crate::Failure| {
        let text = match failure {
            crate::Failure::Plain(message) => message.render(crate::language::Lang::En),
            crate::Failure::Located(text) => text.get(crate::language::Lang::En).to_owned(),
            crate::Failure::Interrupted => String::new(),
        };
        ParseError(anstream::adapter::strip_str(&text).to_string())
    };
    let source = Source::from_bytes("<text>".into(), bytes.into()).map_err(plain)?;
    Ok(source
        .cases::<P>()
        .map_err(plain)?
        .into_iter()
        .map(|entry| entry.case)
        .collect())
}

/// The one case of `text`.
pub fn parse<P: Read>(text: &str) -> Result<P::Case, ParseError> {
    match <[_; 1]>::try_from(parse_all::<P>(text.as_bytes())?) {
        Ok([case]) => Ok(case),
        Err(cases) => Err(ParseError(format!("error: {} cases, not one", cases.len()))),
    }
}

/// Whether the judge could give `case`. The reader is the one place that knows the constraints,
/// so this writes the case out and reads it back.
pub fn is_legal<P: Read>(case: &P::Case) -> bool {
    let entries = readings::read::<P>(&case.to_string());
    entries.is_ok_and(|entries| entries.iter().all(|entry| entry.faults.is_empty()))
}
