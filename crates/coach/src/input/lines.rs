//! The lines that are still to be read, and the line numbers that may stand down their side.

use super::line::Line;

/// A copy is a bookmark.
#[derive(Clone, Copy)]
pub(super) struct Lines<'l, 'a>(pub(super) &'l [Line<'a>]);

impl<'a> Lines<'_, 'a> {
    /// Takes the next line of a block that has `hashes` before every line.
    /// A line that lacks them comes back whole, as the error.
    #[inline]
    pub(super) fn take(&mut self, hashes: usize) -> Option<Result<Line<'a>, Line<'a>>> {
        loop {
            let line = *self.0.split_off_first()?;
            // A line is empty if it held only its number.
            if !line.unhashed(hashes).unwrap_or(line).text.is_empty() {
                return Some(line.unhashed(hashes).ok_or(line));
            }
        }
    }

    /// The next line of such a block.
    pub(super) fn peek(mut self, hashes: usize) -> Option<Line<'a>> {
        self.take(hashes)?.ok()
    }

    /// The first lines without their line numbers, as far as those count up.
    pub(super) fn unnumbered(self) -> impl Iterator<Item = Line<'a>> {
        let mut expected = None;
        self.0.iter().map_while(move |line| {
            let (value, mark, rest) = split_line_number(line.text)?;
            let is_expected = expected.is_none_or(|expected| expected == (value, mark));
            expected = Some((value.wrapping_add(1), mark));
            is_expected.then(|| line.part(rest).unwrapped())
        })
    }
}

/// The parts of a line that starts with `7`, `7:` or `7 |`: the number, its mark, and the rest.
fn split_line_number(text: &str) -> Option<(u32, Option<char>, &str)> {
    let (number, after) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let value = number.parse().ok()?;
    let spaced = after.trim_ascii_start();
    // After a space, a dot is a cell.
    let marked = after.strip_prefix(['.', ')']);
    match marked.or_else(|| spaced.strip_prefix([':', '|', '│'])) {
        Some(rest) => Some((value, spaced.chars().next(), rest)),
        None if after.is_empty() || spaced.len() < after.len() => Some((value, None, spaced)),
        None => None,
    }
}
