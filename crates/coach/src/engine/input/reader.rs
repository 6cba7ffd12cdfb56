//! Hands a problem the lines of one case. Nothing but blank lines is skipped here.

use super::{
    Fault, Format, Quantity, Span,
    fault::{Cause, Expected, LayoutFault, LineFault, NumberFault},
    lines::{Line, Lines, integer},
};

/// A number of the input, and where it stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    /// What it is. One too large for `i64` saturates.
    pub value: i64,
    /// Where it is.
    pub span: Span,
}

/// The place reached in a case. A copy is a bookmark.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) lines: Lines<'a>,
    /// How many `#` stand before the size line, and so before every line of the case.
    pub(super) hashes: usize,
    /// The last line taken.
    pub(super) line: Line<'a>,
    /// The unread part of a case that is all on one line.
    pub(super) flat: Option<Line<'a>>,
}

impl<'a> Cursor<'a> {
    /// The next line, or the next `words` words of a flattened case.
    #[inline]
    pub(super) fn take(
        &mut self,
        words: usize,
        due: impl Fn() -> Expected,
    ) -> Result<Line<'a>, Fault> {
        if let Some(rest) = self.flat {
            let Some((taken, rest)) = rest.split_words(words) else {
                let last = self.line.words().last().unwrap_or(self.line);
                return Err(LineFault::LineEnds.at(last.span(), due()));
            };
            self.flat = Some(rest);
            return Ok(taken);
        }
        match self.lines.take_unhashed(self.hashes) {
            Some(Ok(line)) => {
                self.line = line;
                Ok(line)
            }
            Some(Err(line)) => Err(LineFault::NoHash.at(line.span(), due())),
            None => Err(LineFault::InputEnds.at(self.line.span(), due())),
        }
    }
}

/// Lines of one kind that a case has just had in full. One more like them is one too many.
#[derive(Clone, Copy)]
pub(super) struct Series {
    pub(super) fault: LayoutFault,
    pub(super) shape: Shape,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Numbers(usize),
    Row { width: usize, spaced: bool },
}

impl Series {
    /// The fault, if `line` would carry on the series.
    pub(super) fn excess(&self, line: Line<'_>, format: &Format) -> Option<Fault> {
        let fits = match self.shape {
            Shape::Numbers(numbers) => line.words().take(numbers + 1).count() == numbers,
            Shape::Row { width, spaced } if integer(line.text).is_some() => {
                !spaced && width > 1 && line.text.len() == width && !line.text.starts_with('-')
            }
            Shape::Row { width, .. } => format.row_width(line) == Some(width),
        };
        fits.then(|| self.fault.at(line.span()))
    }
}

/// The input from the size line of one case on.
///
/// A problem can object to what it reads in three ways:
///
/// | | Means | Solving | `check` |
/// |---|---|---|---|
/// | [`tolerate`](Self::tolerate) | the judge would not give this | answers | a fault |
/// | [`reject`](Self::reject) | the case has no one meaning | an error | a fault |
/// | returning `Err` | reading cannot go on | an error | an error |
pub struct Reader<'a> {
    pub(super) format: &'a Format,
    pub(super) symbols: &'a [u8; 256],
    pub(super) cursor: Cursor<'a>,
    pub(super) size_line: Line<'a>,
    /// Where the grid starts, and its width.
    pub(super) grid: (Cursor<'a>, usize),
    pub(super) rows_read: usize,
    pub(super) series: Option<Series>,
    pub(super) tolerated: Vec<Fault>,
    pub(super) rejections: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        format: &'a Format,
        symbols: &'a [u8; 256],
        first: Line<'a>,
        lines: Lines<'a>,
    ) -> Self {
        let hashes = first.hashes();
        let line = first
            .unhashed(hashes)
            .filter(|line| !line.text.is_empty())
            .unwrap_or(first);
        let cursor = Cursor {
            lines,
            hashes,
            line,
            flat: None,
        };
        let grid = (cursor, 0);
        Self {
            format,
            symbols,
            cursor,
            size_line: line,
            grid,
            rows_read: 0,
            series: None,
            tolerated: Vec::new(),
            rejections: Vec::new(),
        }
    }

    /// The numbers of the first line. If more follows them, the whole case is on that line.
    pub fn size_line<const K: usize>(&mut self) -> Result<[Number; K], Fault> {
        let (line, rest) = self.size_line.split_words(K).unzip();
        self.cursor.flat = rest.filter(|rest| !rest.text.is_empty());
        let due = || Expected::SizeLine;
        numbers(line.unwrap_or(self.size_line), due)
    }

    /// `number`, if it is within what we accept for `quantity`.
    pub fn bounded(&mut self, number: Number, quantity: &Quantity) -> Result<i64, Fault> {
        let Number { value, span } = number;
        let name = quantity.name;
        let fault = |fault| Cause::Number { name, fault }.at(span);
        let limit = *quantity.accepted.end();
        if value > limit {
            return Err(fault(NumberFault::PastLimit { limit }));
        }
        let least = *quantity.accepted.start();
        if value < least {
            return Err(fault(NumberFault::TooSmall { value, least }));
        }
        if !quantity.judge.contains(&value) {
            let judge = quantity.judge.clone();
            self.tolerate(fault(NumberFault::BeyondJudge { value, judge }));
        }
        Ok(value)
    }

    /// A line of `K` numbers. `due` says what they are, for an error.
    #[inline]
    pub fn numbers<const K: usize>(
        &mut self,
        due: impl Fn() -> String,
    ) -> Result<[Number; K], Fault> {
        self.expected_numbers(|| Expected::Named(due()))
    }

    #[inline]
    fn expected_numbers<const K: usize>(
        &mut self,
        due: impl Fn() -> Expected,
    ) -> Result<[Number; K], Fault> {
        let series = self.series.take().filter(|_| self.cursor.flat.is_none());
        let line = self.cursor.take(K, &due)?;
        numbers(line, due).map_err(|fault| {
            series
                .and_then(|series| series.excess(line, self.format))
                .unwrap_or(fault)
        })
    }

    /// `count` lines of `K` numbers, each a `noun`, which `take` turns into values.
    /// The size line calls their count `count_name`.
    pub fn list<const K: usize, T>(
        &mut self,
        noun: &'static str,
        (count_name, count): (&'static str, usize),
        mut take: impl FnMut(&mut Self, [Number; K]) -> T,
    ) -> Result<Vec<T>, Fault> {
        let mut values = Vec::with_capacity(count.min(self.cursor.lines.bytes_left()));
        for place in 1..=count {
            let numbers = self.expected_numbers(|| Expected::Item { noun, place, count })?;
            values.push(take(self, numbers));
        }
        self.series = Some(Series {
            fault: LayoutFault::ItemTooMany {
                noun,
                count_name,
                count,
            },
            shape: Shape::Numbers(K),
        });
        Ok(values)
    }

    /// Notes a departure from the judge's constraints that leaves the case its one meaning.
    pub fn tolerate(&mut self, fault: Fault) {
        self.tolerated.push(fault);
    }

    /// Notes a departure that leaves the case without a meaning. Whatever case the problem then
    /// returns is never solved.
    pub fn reject(&mut self, fault: Fault) {
        self.rejections.push(fault);
    }
}

#[inline]
fn numbers<const K: usize>(
    line: Line<'_>,
    due: impl Fn() -> Expected,
) -> Result<[Number; K], Fault> {
    let mut numbers = [Number::default(); K];
    let mut found = 0;
    for word in line.words() {
        let Some(value) = integer(word.text) else {
            return Err(LineFault::Text.at(word.span(), due()));
        };
        if let Some(number) = numbers.get_mut(found) {
            *number = Number {
                value,
                span: word.span(),
            };
        }
        found += 1;
    }
    if found != K {
        return Err(LineFault::Count { wanted: K, found }.at(line.span(), due()));
    }
    Ok(numbers)
}
