//! Reading for callers of the library, whose errors are plain English text.

use std::{error::Error, fmt};

use anstream::adapter::strip_str;

use super::{reader::Read, scan::Scan, source::Source};
use crate::{
    terminal::Failure,
    text,
    words::{Lang, Sentences, Words},
};

/// Why a text is not one case. It prints as the commands print it, with the line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Failure, Sentences);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        strip_str(&self.0.as_error(&Words::new(Lang::En, self.1))).fmt(f)
    }
}

impl Error for ParseError {}

/// A case, and the numbers that are claimed to be its answer.
type Claimed<C> = (C, Vec<i64>);

/// The cases of a file's `bytes`, in any form that the commands accept, each with its claims.
pub fn parse_all<P: Read>(bytes: &[u8]) -> Result<Vec<Claimed<P::Case>>, ParseError> {
    let error = |failure| ParseError(failure, P::SENTENCES);
    let source = Source::read("<text>".into(), bytes, bytes.len() as u64).map_err(error)?;
    let mut cases = source.cases::<P>();
    let entries = Vec::from_iter(&mut cases);
    let contents = source.finish(cases).map_err(error)?;
    if let Some(rejection) = &contents.rejection {
        return Err(error(source.quote(rejection)));
    }
    let claimed = entries.into_iter().enumerate().map(|(index, entry)| {
        let claims = contents.claims_about(index).map(|claim| claim.answer.value);
        (entry.case, claims.collect())
    });
    Ok(claimed.collect())
}

/// The one case of `text`.
pub fn parse<P: Read>(text: &str) -> Result<P::Case, ParseError> {
    match <[_; 1]>::try_from(parse_all::<P>(text.as_bytes())?) {
        Ok([(case, _)]) => Ok(case),
        Err(cases) => {
            let failure = text!("not-one-case", found = cases.len()).into();
            Err(ParseError(failure, P::SENTENCES))
        }
    }
}

/// Whether the judge could give `case`. The reader is the one place that knows the constraints,
/// so this writes the case out and reads it back.
pub fn is_legal<P: Read<Case: fmt::Display>>(case: &P::Case) -> bool {
    let text = case.to_string();
    let first = Scan::<P>::new(&text).next();
    first.is_some_and(|entry| entry.departures.is_empty())
}
