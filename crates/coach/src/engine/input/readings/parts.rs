//! Reads a long text of bare cases on all cores.
//!
//! Where a size line has several numbers, a text of nothing but cases has only one reading. So it
//! can be cut before any size line. If a part turns out to hold anything else, or a cut was not at
//! a size line after all, that part fails, and the text is read as a whole.

use rayon::prelude::*;

use super::{attempt, gap::Gap};
use crate::engine::input::{
    Parsed, Read,
    lines::{Lines, integer},
};

/// A shorter text is read before threads could start.
const MIN_BYTES: usize = 1 << 18;

pub(super) fn read<P: Read>(text: &str) -> Option<Vec<Parsed<P::Case>>> {
    let sizes = P::FORMAT.size_line.len();
    if text.len() < MIN_BYTES || sizes == 1 {
        return None;
    }
    let parts = cut(text, rayon::current_num_threads(), sizes);
    let parts: Option<Vec<_>> = parts.into_par_iter().map(bare_cases::<P>).collect();
    parts?.into_iter().reduce(|mut entries, mut more| {
        entries.append(&mut more);
        entries
    })
}

/// At most `count` parts of about one length. The later ones start with a line of `sizes` numbers.
fn cut(text: &str, count: usize, sizes: usize) -> Vec<Lines<'_>> {
    let is_size_line = |line: &str| {
        let mut words = line.split_ascii_whitespace().take(sizes + 1);
        words.clone().count() == sizes && words.all(|word| integer(word).is_some())
    };
    let (mut parts, mut last) = (Vec::new(), Lines::new(text));
    while parts.len() + 1 < count
        && let Some(rest) = last.split_off(text.len() / count, is_size_line)
    {
        parts.push(std::mem::replace(&mut last, rest));
    }
    parts.push(last);
    parts
}

fn bare_cases<P: Read>(mut lines: Lines<'_>) -> Option<Vec<Parsed<P::Case>>> {
    let mut entries = Vec::new();
    while let Some(first) = lines.take() {
        let taken = attempt::case::<P>(first, lines, &Gap::default()).ok()?;
        // A case on one line leaves no series, and may be a line too many of the case before.
        taken.gap.series?;
        entries.push(taken.entry);
        lines = taken.lines;
    }
    Some(entries)
}
