//! The place reached inside a case.

use super::{
    Fault,
    fault::{Expected, LayoutFault, LineFault},
    line::Line,
    lines::Lines,
    remark::Remarked,
};

/// A copy is a bookmark.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) lines: Lines<'a>,
    /// How many `#` stand before every line of the case.
    pub(super) hashes: usize,
    /// The last line taken.
    pub(super) line: Line<'a>,
    unread: Unread<'a>,
}

/// What is left of the last line taken.
#[derive(Clone, Copy)]
enum Unread<'a> {
    Nothing,
    /// The case is *flat*: all of it is on this one line.
    Flat(Line<'a>),
    /// A remark, which is allowed only if this turns out to be the case's last line.
    Remark(Line<'a>),
}

impl<'a> Cursor<'a> {
    /// At the size line `first`, which the `lines` follow.
    pub(super) fn new(first: Line<'a>, hashes: usize, lines: Lines<'a>) -> Self {
        Self {
            lines,
            hashes,
            line: first,
            unread: Unread::Nothing,
        }
    }

    /// The rest of the case is `rest`, the end of the size line.
    pub(super) fn flatten(&mut self, rest: Line<'a>) {
        self.unread = Unread::Flat(rest);
    }

    pub(super) fn is_flat(&self) -> bool {
        matches!(self.unread, Unread::Flat(_))
    }

    /// What is left of the last line taken.
    #[inline]
    pub(super) fn rest_of_line(&self) -> Option<Line<'a>> {
        let rest = match self.unread {
            Unread::Nothing => return None,
            Unread::Flat(rest) | Unread::Remark(rest) => rest,
        };
        (!rest.text.is_empty()).then_some(rest)
    }

    /// Takes the next line, or the next `words` words of a flat case.
    #[inline]
    pub(super) fn take(
        &mut self,
        words: usize,
        expected: impl Fn() -> Expected,
    ) -> Result<Line<'a>, Fault> {
        match self.unread {
            Unread::Nothing => {}
            Unread::Remark(remark) => return Err(LayoutFault::RemarkInside.at(remark.span())),
            Unread::Flat(rest) => {
                let Some((taken, rest)) = rest.split_words(words) else {
                    let last = self.line.words().next_back().unwrap_or(self.line);
                    return Err(LineFault::LineEnds.at(last.span(), expected()));
                };
                self.unread = Unread::Flat(rest);
                return Ok(taken);
            }
        }
        match self.lines.take_unhashed(self.hashes) {
            Some(Ok(line)) => {
                self.line = line;
                Ok(line)
            }
            Some(Err(line)) => Err(LineFault::NoHash.at(line.span(), expected())),
            None => Err(LineFault::InputEnds.at(self.line.span(), expected())),
        }
    }

    /// Takes the next line if it is as long as the last one, and `accept` says yes to its text.
    #[inline]
    pub(super) fn take_like_last(&mut self, accept: impl FnOnce(Line<'a>) -> bool) -> bool {
        let length = self.line.text.len();
        if self.hashes == 0
            && matches!(self.unread, Unread::Nothing)
            && let Some(line) = self.lines.peek(length)
            && accept(line)
        {
            self.lines.skip(length);
            self.line = line;
            return true;
        }
        false
    }

    /// Gives back the remark of what was last taken, and returns the data before it.
    pub(super) fn leave_remark(&mut self, taken: Remarked<'a>) -> Line<'a> {
        let (_, rest) = self.line.split_before(taken.remark);
        self.unread = match self.unread {
            Unread::Flat(_) => Unread::Flat(rest),
            _ => Unread::Remark(rest),
        };
        taken.data
    }
}
