//! Hands a problem the lines of one case. Nothing but blank lines is skipped here.

use super::{
    Fault, Format, Quantity, Span,
    lines::{Line, Lines, integer},
};
use crate::words::{count, ordinal, thousands};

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
        due: impl Fn() -> String,
    ) -> Result<Line<'a>, Fault> {
        if let Some(rest) = self.flat {
            let Some((taken, rest)) = rest.split_words(words) else {
                let last = self.line.words().last().unwrap_or(self.line);
                return Err(
                    Fault::new(last.span(), format!("the line ends before {}", due()))
                        .help("a case that starts on one line must end on it"),
                );
            };
            self.flat = Some(rest);
            return Ok(taken);
        }
        match self.lines.take_unhashed(self.hashes) {
            Some(Ok(line)) => {
                self.line = line;
                Ok(line)
            }
            Some(Err(line)) => Err(Fault::new(line.span(), format!("expected {}", due()))
                .help("the size line is behind a `#`, so every line of its case must be")),
            None => Err(Fault::new(
                self.line.span(),
                format!("the input ends before {}", due()),
            )),
        }
    }
}

/// Lines of one kind that a case has just had in full. One more like them is one too many.
#[derive(Clone, Copy)]
pub(super) struct Series {
    pub(super) noun: &'static str,
    pub(super) count_name: &'static str,
    pub(super) count: usize,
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
        let Self {
            noun,
            count_name,
            count,
            ..
        } = self;
        fits.then(|| {
            let cause = format!("{} {noun}, but {count_name} is {count}", ordinal(count + 1));
            Fault::new(line.span(), cause).help(format!("remove a {noun}, or correct {count_name}"))
        })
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
    pub(super) faults: Vec<Fault>,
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
        let (grid, faults) = ((cursor, 0), Vec::new());
        Self {
            format,
            symbols,
            cursor,
            size_line: line,
            grid,
            rows_read: 0,
            series: None,
            faults,
        }
    }

    /// The numbers of the first line. If more follows them, the whole case is on that line.
    pub fn size_line<const K: usize>(&mut self) -> Result<[Number; K], Fault> {
        let (line, rest) = self.size_line.split_words(K).unzip();
        self.cursor.flat = rest.filter(|rest| !rest.text.is_empty());
        let due = || format!("the size line `{}`", self.format.size_line.join(" "));
        numbers(line.unwrap_or(self.size_line), due)
    }

    /// `number`, if it is within what we accept for `quantity`.
    pub fn bounded(&mut self, number: Number, quantity: &Quantity) -> Result<i64, Fault> {
        let (
            Number { value, span },
            Quantity {
                name,
                judge,
                accepted,
            },
        ) = (number, quantity);
        if value > *accepted.end() {
            let limit = thousands(*accepted.end());
            return Err(Fault::new(
                span,
                format!("{name} is past the limit of {limit}"),
            ));
        }
        if value < *accepted.start() {
            let least = accepted.start();
            return Err(Fault::new(
                span,
                format!("{name} is {value}, but must be at least {least}"),
            ));
        }
        if !judge.contains(&value) {
            let [value, least, most] = [value, *judge.start(), *judge.end()].map(thousands);
            let cause = format!("{name} is {value}, but the judge keeps it from {least} to {most}");
            self.tolerate(Fault::new(span, cause));
        }
        Ok(value)
    }

    /// A line of `K` numbers. `due` says what they are, for an error.
    #[inline]
    pub fn numbers<const K: usize>(
        &mut self,
        due: impl Fn() -> String,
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
            let numbers = self.numbers(|| format!("{noun} {place} of {count}"))?;
            values.push(take(self, numbers));
        }
        self.series = Some(Series {
            noun,
            count_name,
            count,
            shape: Shape::Numbers(K),
        });
        Ok(values)
    }

    /// Notes a departure from the judge's constraints that leaves the case its one meaning.
    pub fn tolerate(&mut self, fault: Fault) {
        self.faults.push(fault.tolerated());
    }

    /// Notes a departure that leaves the case without a meaning. Whatever case the problem then
    /// returns is never solved.
    pub fn reject(&mut self, fault: Fault) {
        self.faults.push(fault);
    }
}

#[inline]
fn numbers<const K: usize>(line: Line<'_>, due: impl Fn() -> String) -> Result<[Number; K], Fault> {
    let mut numbers = [Number::default(); K];
    let mut found = 0;
    for word in line.words() {
        let Some(value) = integer(word.text) else {
            return Err(
                Fault::new(word.span(), format!("expected {}, found text", due())).help(
                    "inside a case there are only its numbers and cells, with spaces between",
                ),
            );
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
        let cause = format!(
            "{} needs {}, but the line has {found}",
            due(),
            count(K, "number")
        );
        return Err(Fault::new(line.span(), cause));
    }
    Ok(numbers)
}
