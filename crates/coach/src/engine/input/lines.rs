//! Text to lines that know where they are, with comment and quote wrappers taken off.

use std::ops::Range;

use super::{
    line::Line,
    margins::{LineNumber, unwrap},
};

/// The lines that hold anything. A copy is a bookmark.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines<'a> {
    /// All that is still unread, numbered as its first line.
    rest: Line<'a>,
    /// What the next line starts with, inside a block that has line numbers down its side.
    next_number: Option<LineNumber>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            rest: Line::whole(text),
            next_number: None,
        }
    }

    /// Cuts off and returns the lines from the first that starts past `offset` and is `wanted`.
    pub(super) fn split_off(
        &mut self,
        offset: usize,
        wanted: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let text = self.rest.text;
        let line_ends = |range: Range<usize>| memchr::memchr_iter(b'\n', &text.as_bytes()[range]);
        let mut starts = line_ends(offset.min(text.len())..text.len()).map(|end| offset + end + 1);
        let start = starts.find(|&start| text[start..].lines().next().is_some_and(&wanted))?;
        let rest = self
            .rest
            .part(&text[start..])
            .down(line_ends(0..start).count());
        self.rest.text = &text[..start];
        Some(Self { rest, ..*self })
    }

    /// Whether the last line taken had a line number before it.
    pub(super) fn is_numbered(&self) -> bool {
        self.next_number.is_some()
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.rest.text.len()
    }

    /// Takes the next line.
    #[inline]
    pub(super) fn take(&mut self) -> Option<Line<'a>> {
        while !self.rest.text.is_empty() {
            let text = self.rest.text;
            let end = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
            let mut line = self.rest.part(unwrap(&text[..end]));
            self.skip(end);
            if self.next_number.is_some() && !line.text.is_empty() {
                line = self.without_number(line);
            }
            if !line.text.is_empty() {
                return Some(line);
            }
        }
        None
    }

    /// The next `length` bytes, if a line end follows them. This needs no search, but the caller
    /// must see to it that they hold no line end or wrapper, before it [skips](Self::skip) them.
    #[inline]
    pub(super) fn peek(&self, length: usize) -> Option<Line<'a>> {
        let text = self.rest.text;
        let ends_there = text.as_bytes().get(length) == Some(&b'\n');
        (ends_there && !self.is_numbered()).then(|| self.rest.part(&text[..length]))
    }

    /// Goes past the next line, which is `length` bytes long.
    #[inline]
    pub(super) fn skip(&mut self, length: usize) {
        let text = self.rest.text;
        self.rest = self.rest.part(&text[text.len().min(length + 1)..]).down(1);
    }

    /// The first line that does not count on ends the numbered block.
    fn without_number(&mut self, line: Line<'a>) -> Line<'a> {
        match LineNumber::split(line.text) {
            Some((number, rest)) if self.next_number == Some(number) => {
                self.next_number = Some(number.next());
                line.part(unwrap(rest))
            }
            _ => {
                self.next_number = None;
                line
            }
        }
    }

    /// If `line`, which was just taken, and the two after it start with numbers that count up:
    /// `line` without its number, and these lines set to drop theirs.
    pub(super) fn numbered_from(self, line: Line<'a>) -> Option<(Line<'a>, Self)> {
        if self.next_number.is_some() {
            return None;
        }
        let (first, rest) = LineNumber::split(line.text)?;
        let mut ahead = self;
        for expected in [first.next(), first.next().next()] {
            let (number, _) = LineNumber::split(ahead.take()?.text)?;
            if number != expected {
                return None;
            }
        }
        let next_number = Some(first.next());
        Some((
            line.part(unwrap(rest)),
            Self {
                next_number,
                ..self
            },
        ))
    }

    /// Takes the next line of a block that has `hashes` before every line.
    /// A line that lacks them comes back whole, as the error.
    #[inline]
    pub(super) fn take_unhashed(&mut self, hashes: usize) -> Option<Result<Line<'a>, Line<'a>>> {
        loop {
            let line = self.take()?;
            match line.unhashed(hashes) {
                Some(line) if line.text.is_empty() => {}
                unhashed => return Some(unhashed.ok_or(line)),
            }
        }
    }
}

/// A whole number, with a minus sign if it has one. One too large for `i64` saturates.
#[inline]
pub(super) fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if digits.is_empty() {
        return None;
    }
    let mut size: i64 = 0;
    for byte in digits.bytes() {
        if !byte.is_ascii_digit() {
            return None;
        }
        size = size.saturating_mul(10).saturating_add((byte - b'0').into());
    }
    Some(if digits.len() < word.len() {
        -size
    } else {
        size
    })
}
