//! The lines that are still to be read, and the line numbers that may stand down their side.

use super::line::Line;

/// Fewer lines than this that count up are not taken for numbered.
const MIN_NUMBERED_LINES: usize = 3;

/// The lines that hold anything, [unwrapped](Line::unwrapped). A copy is a bookmark.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    text: &'a str,
    /// The byte at which the next line starts, and the number of the line before.
    start: usize,
    number: usize,
    /// Up to the line with this number, the lines have numbers down their side.
    pub(super) numbered_to: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let rest = self.text.get(self.start..)?;
            let length = rest
                .bytes()
                .position(|byte| byte == b'\n')
                .unwrap_or(rest.len());
            self.number += 1;
            let mut line = Line::new(self.number, self.start, &rest[..length]).unwrapped();
            self.start += length + 1;
            if self.number <= self.numbered_to
                && let Some((_, _, after)) = split_line_number(line.text)
            {
                line = line.part(after).unwrapped();
            }
            if !line.text.is_empty() {
                return Some(line);
            }
        }
    }
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            start: 0,
            number: 0,
            numbered_to: 0,
        }
    }

    /// Takes the next line of a block that has `hashes` before every line.
    /// A line that lacks them comes back whole, as the error.
    #[inline]
    pub(super) fn next_in_block(&mut self, hashes: usize) -> Option<Result<Line<'a>, Line<'a>>> {
        self.map(|line| line.unhashed(hashes).ok_or(line))
            .find(|line| !line.is_ok_and(|line| line.text.is_empty()))
    }

    /// The next `count` lines as they stand, if each is `length` bytes long, and the lines after
    /// them. This spares the search for their ends, so the caller must see that none holds a break.
    pub(super) fn block(
        &self,
        count: usize,
        length: usize,
    ) -> Option<(impl Iterator<Item = Line<'a>> + use<'a>, Self)> {
        let Self {
            text,
            start,
            number,
            numbered_to,
        } = *self;
        let end = start + count * (length + 1);
        let mut chunks = text.as_bytes().get(start..end)?.chunks_exact(length + 1);
        if number < numbered_to || !chunks.all(|line| line[length] == b'\n') {
            return None;
        }
        let lines = (0..count).map(move |index| {
            let start = start + index * (length + 1);
            Line::new(number + index + 1, start, &text[start..start + length])
        });
        Some((
            lines,
            Self {
                start: end,
                number: number + count,
                ..*self
            },
        ))
    }

    /// The next line of such a block.
    pub(super) fn peek(&self, hashes: usize) -> Option<Line<'a>> {
        self.clone().next_in_block(hashes)?.ok()
    }

    /// If the next lines start with numbers that count up, the number of the last such line.
    pub(super) fn end_of_numbering(&self) -> Option<usize> {
        let mut expected = None;
        let numbered = self.clone().map_while(|line| {
            let (value, mark, _) = split_line_number(line.text)?;
            let is_expected = expected.is_none_or(|expected| expected == (value, mark));
            expected = Some((value.wrapping_add(1), mark));
            is_expected.then_some(line.number())
        });
        numbered.skip(MIN_NUMBERED_LINES - 1).last()
    }

    /// Whether `test` holds for a line up to line `last`. It is also given the lines below that one.
    pub(super) fn any_up_to(mut self, last: usize, test: impl Fn(Line<'a>, &Self) -> bool) -> bool {
        while let Some(line) = self.next().filter(|line| line.number() <= last) {
            if test(line, &self) {
                return true;
            }
        }
        false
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
