//! Reads a long text of bare cases on all cores.
//!
//! Where a size line has several numbers, a text of nothing but cases has only one reading. So it
//! can be cut before any size line. If a part turns out to hold anything else, or a cut was not at
//! a size line after all, that part fails, and the text is read as a whole.

use rayon::prelude::*;

use super::attempt;
use crate::{
    Progress,
    engine::input::{
        MEGABYTE, Parsed, Read,
        cursor::Cursor,
        lines::{Lines, integer},
    },
};

/// A shorter text is read before threads could start.
const MIN_BYTES: usize = MEGABYTE / 4;

pub(super) fn read<P: Read>(text: &str, progress: &Progress) -> Option<Vec<Parsed<P::Case>>> {
    let sizes = P::FORMAT.size_line.len();
    if text.len() < MIN_BYTES || sizes == 1 {
        return None;
    }
    progress.set(0, text.len().div_ceil(MEGABYTE));
    let parts: Option<Vec<_>> = cut(text, rayon::current_num_threads(), sizes)
        .into_par_iter()
        .map(|part| bare_cases::<P>(part, progress))
        .collect();
    parts?.into_iter().reduce(|mut cases, mut more| {
        cases.append(&mut more);
        cases
    })
}

/// At most `count` parts of about one length. The later ones start with a line of `sizes` numbers.
fn cut(text: &str, count: usize, sizes: usize) -> Vec<Lines<'_>> {
    let is_size_line = |line: &str| {
        let mut words = line.split_ascii_whitespace().take(sizes + 1);
        words.clone().count() == sizes && words.all(|word| integer(word).is_some())
    };
    let mut parts = Vec::new();
    let mut last = Lines::new(text);
    while parts.len() + 1 < count
        && let Some(rest) = last.split_off(text.len() / count, is_size_line)
    {
        parts.push(last);
        last = rest;
    }
    parts.push(last);
    parts
}

fn bare_cases<P: Read>(mut lines: Lines<'_>, progress: &Progress) -> Option<Vec<Parsed<P::Case>>> {
    let mut cases = Vec::new();
    let mut megabytes_left = lines.bytes_left() / MEGABYTE;
    while let Some(first) = lines.take() {
        let taken = attempt::read::<P>(Cursor::new(first, 0, lines)).ok()?;
        // A case on one line may be a line too many of the case before.
        if taken.end.is_flat() || taken.end.rest_of_line().is_some() {
            return None;
        }
        cases.push(taken.parsed);
        lines = taken.end.lines;
        while megabytes_left > lines.bytes_left() / MEGABYTE {
            megabytes_left -= 1;
            progress.tick();
        }
    }
    Some(cases)
}
