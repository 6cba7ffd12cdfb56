//! Reading for callers of the library, whose errors are plain English text.

use std::{error::Error, fmt};

use super::Document;
use crate::{
    Progress,
    engine::input::{self, Entry, MEGABYTE, Read},
    language::Lang,
    views::message::Message,
};

const NAME: &str = "<text>";
/// Decoding may triple a text, and the reader takes up to 4 GB.
const MAX_MEGABYTES: usize = 1_024;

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
    let entries = entries::<P>(bytes)?;
    Ok(entries.into_iter().map(|entry| entry.case).collect())
}

/// A case, and the numbers that are claimed to be its answer.
type Claimed<C> = (C, Vec<i64>);

/// [`parse_all`], with each case's claims. It is public for the test kit.
pub fn parse_with_claims<P: Read>(bytes: &[u8]) -> Result<Vec<Claimed<P::Case>>, ParseError> {
    let with_claims = |entry: Entry<P::Case>| {
        let claims = entry.claims.iter().map(|claim| claim.value).collect();
        (entry.case, claims)
    };
    Ok(entries::<P>(bytes)?.into_iter().map(with_claims).collect())
}

fn entries<P: Read>(bytes: &[u8]) -> Result<Vec<Entry<P::Case>>, ParseError> {
    if bytes.len() > MAX_MEGABYTES * MEGABYTE {
        return Err(ParseError(plain(&super::too_large(NAME, MAX_MEGABYTES))));
    }
    let Some(text) = input::plain_text(bytes.into()) else {
        return Err(ParseError(plain(&super::binary(NAME))));
    };
    let document = Document {
        name: NAME,
        text: &text,
        is_coloured: false,
    };
    input::read::<P>(&text, &Progress::hidden())
        .and_then(|contents| input::solvable(contents.cases))
        .map_err(|error| ParseError(super::error::<P>(&error, document, Lang::En)))
}

/// The one case of `text`.
pub fn parse<P: Read>(text: &str) -> Result<P::Case, ParseError> {
    match <[_; 1]>::try_from(parse_all::<P>(text.as_bytes())?) {
        Ok([case]) => Ok(case),
        Err(cases) => Err(ParseError(format!("error: {} cases, not one", cases.len()))),
    }
}

/// `message` in English, without colours.
pub(super) fn plain(message: &Message) -> String {
    let cause = message.cause.get(Lang::En);
    match &message.help {
        Some(help) => format!("error: {cause}\n  help: {}", help.get(Lang::En)),
        None => format!("error: {cause}"),
    }
}
