//! Text to lines that know where they are, with comment and quote wrappers taken off.

use std::ops::Range;

/// A piece of one line of the input, for an error to point at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub(super) line: usize,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Span {
    /// The number of the line, from 1.
    pub fn line(self) -> usize {
        self.line
    }

    /// Where it is in the whole text.
    pub(crate) fn bytes(self) -> Range<usize> {
        self.start..self.end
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
    pub(super) number: usize,
    start: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn span(self) -> Span {
        Span {
            line: self.number,
            start: self.start,
            end: self.start + self.text.len(),
        }
    }

    /// The same line narrowed to `text`, which must be a slice of its own.
    pub(super) fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - self.text.as_ptr().addr();
        Self {
            number: self.number,
            start: self.start + offset,
            text,
        }
    }

    pub(super) fn words(self) -> impl Iterator<Item = Self> + Clone {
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
        let (head, rest) = self.text.split_at(end);
        Some((self.part(head), self.part(rest.trim_ascii_start())))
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
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            rest: Line {
                number: 1,
                start: 0,
                text,
            },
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
        let number = self.rest.number + line_ends(0..start).count();
        let rest = Line {
            number,
            ..self.rest.part(&text[start..])
        };
        self.rest.text = &text[..start];
        Some(Self { rest })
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
            let line = self.rest.part(unwrap(&text[..end]));
            self.rest = self.rest.part(&text[text.len().min(end + 1)..]);
            self.rest.number += 1;
            if !line.text.is_empty() {
                return Some(line);
            }
        }
        None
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

/// Takes off indentation, comment marks, quote marks and Markdown fences, however they are nested.
#[inline]
fn unwrap(text: &str) -> &str {
    let is_bare = |byte: Option<&u8>| matches!(byte, Some(b'0'..=b'9' | b'#'));
    let bytes = text.as_bytes();
    if is_bare(bytes.first()) && is_bare(bytes.last()) {
        text
    } else {
        peel(text)
    }
}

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
    let (sign, digits) = word
        .strip_prefix('-')
        .map_or((1, word), |digits| (-1, digits));
    let size = digits.bytes().try_fold(0_i64, |size, byte| {
        byte.is_ascii_digit()
            .then(|| size.saturating_mul(10).saturating_add((byte - b'0').into()))
    });
    size.filter(|_| !digits.is_empty()).map(|size| sign * size)
}
