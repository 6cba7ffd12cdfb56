//! A line, or a piece of one, that knows where it stands in the input.

use std::ops::Range;

use crate::words::Text;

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

    /// The fault that `text` describes, here.
    pub fn fault(self, text: Text) -> Fault {
        let text = Box::new(text);
        Fault { span: self, text }
    }

    /// From the start of this span to the end of a later one on the same line.
    pub fn to(self, last: Self) -> Self {
        Self {
            end: last.end,
            ..self
        }
    }
}

/// Something wrong at a place in the input.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(crate) span: Span,
    /// Boxed, so that a `Result` which may hold a fault stays small.
    pub(crate) text: Box<Text>,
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
    /// The line with this `number`, which is at byte `start` of an input of less than 4 GB.
    pub(super) fn new(number: usize, start: usize, text: &'a str) -> Self {
        Self {
            number: number as u32,
            start: start as u32,
            text,
        }
    }

    pub(super) fn fault(self, text: Text) -> Fault {
        self.span().fault(text)
    }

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
    #[inline]
    pub(super) fn unwrapped(self) -> Self {
        let is_bare = |byte: Option<&u8>| matches!(byte, Some(b'0'..=b'9' | b'#'));
        let bytes = self.text.as_bytes();
        if is_bare(bytes.first()) && is_bare(bytes.last()) {
            return self;
        }
        self.part(peel(self.text))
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

    /// How many `#` open the line. They may be walls, so they are no wrapper.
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
        Some(self.part(text).unwrapped())
    }
}

/// Takes off indentation, comment marks, quote marks and Markdown fences, however they are nested.
fn peel(mut text: &str) -> &str {
    const OPENERS: [&str; 7] = ["/*", "*/", "//", "'''", "\"\"\"", ">", "*"];
    const CLOSERS: [&str; 4] = ["*/", "'''", "\"\"\"", "```"];
    loop {
        text = text.trim_ascii();
        let fenced = ["```", "~~~"]
            .iter()
            .find_map(|fence| text.strip_prefix(fence));
        let inner = fenced
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '+'))
            .or_else(|| OPENERS.iter().find_map(|opener| text.strip_prefix(opener)))
            .or_else(|| CLOSERS.iter().find_map(|closer| text.strip_suffix(closer)));
        match inner {
            Some(inner) => text = inner,
            None => return text,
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
