//! Text to lines that know where they are, with comment and quote wrappers taken off.

mod margins;

use std::ops::Range;

use self::margins::{LineNumber, unwrap};

/// A piece of one line of the input, for an error to point at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    // A file may have millions of spans, so they are kept small.
    line: u32,
    start: u32,
    end: u32,
}

impl Span {
    /// The number of the line, from 1.
    pub fn line(self) -> usize {
        self.line as usize
    }

    /// Where it is in the whole text.
    pub(crate) fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one on the same line.
    pub fn to(self, last: Self) -> Self {
        Self {
            end: last.end,
            ..self
        }
    }
}

/// A line, or a piece of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    number: u32,
    /// The place of `text` in the whole input.
    start: u32,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// From 1.
    pub(super) fn number(self) -> usize {
        self.number as usize
    }

    #[inline]
    pub(super) fn span(self) -> Span {
        Span {
            line: self.number,
            start: self.start,
            end: self.start + self.text.len() as u32,
        }
    }

    /// The same line narrowed to `text`, which must be a slice of its own.
    pub(super) fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - self.text.as_ptr().addr();
        Self {
            number: self.number,
            start: self.start + offset as u32,
            text,
        }
    }

    pub(super) fn words(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.text
            .split_ascii_whitespace()
            .map(move |word| self.part(word))
    }

    /// The cells of a row: its words if it has several, else its characters.
    pub(super) fn cells(self) -> impl Iterator<Item = Self> + Clone {
        let spaced = self.is_spaced();
        self.words().flat_map(move |word| {
            word.text
                .split_inclusive(move |_| !spaced)
                .map(move |cell| word.part(cell))
        })
    }

    pub(super) fn is_spaced(self) -> bool {
        self.words().nth(1).is_some()
    }

    /// The first `count` words and what follows them, if there are so many.
    pub(super) fn split_words(self, count: usize) -> Option<(Self, Self)> {
        let end = self.words().nth(count - 1)?.span().end - self.start;
        let (head, rest) = self.text.split_at(end as usize);
        Some((self.part(head), self.part(rest.trim_ascii_start())))
    }

    /// What stands before `piece`, which is a part of this line, and all from `piece` on.
    pub(super) fn split_before(self, piece: Self) -> (Self, Self) {
        let (before, rest) = self.text.split_at((piece.start - self.start) as usize);
        (self.part(before.trim_ascii_end()), self.part(rest))
    }

    pub(super) fn starts_with_number(self) -> bool {
        self.words()
            .next()
            .is_some_and(|word| integer(word.text).is_some())
    }

    /// The line without the marks of a comment or a quotation.
    pub(super) fn unwrapped(self) -> Self {
        self.part(unwrap(self.text))
    }

    /// The line after all the hashes that open it.
    #[inline]
    pub(super) fn body(self) -> Self {
        self.unhashed(self.hashes()).unwrap_or(self)
    }

    /// Whether a `#` stands right before the [`body`](Self::body), as in `#1`.
    pub(super) fn touches_hash(self) -> bool {
        self.text[..(self.body().start - self.start) as usize].ends_with('#')
    }

    /// How many `#` open the line. They may be walls, so [`Lines`] leaves them on.
    pub(super) fn hashes(self) -> usize {
        let margin = self.text.bytes().take_while(|byte| b"# \t".contains(byte));
        margin.filter(|&byte| byte == b'#').count()
    }

    /// The line after its first `count` hashes, if it has so many.
    #[inline]
    pub(super) fn unhashed(self, count: usize) -> Option<Self> {
        if count == 0 {
            return Some(self);
        }
        let mut text = self.text;
        for _ in 0..count {
            text = text.strip_prefix('#')?.trim_ascii_start();
        }
        Some(self.part(unwrap(text)))
    }
}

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
            rest: Line {
                number: 1,
                start: 0,
                text,
            },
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
        let number = self.rest.number + line_ends(0..start).count() as u32;
        let rest = Line {
            number,
            ..self.rest.part(&text[start..])
        };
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
            self.rest = self.rest.part(&text[text.len().min(end + 1)..]);
            self.rest.number += 1;
            if self.next_number.is_some() && !line.text.is_empty() {
                line = self.without_number(line);
            }
            if !line.text.is_empty() {
                return Some(line);
            }
        }
        None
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
