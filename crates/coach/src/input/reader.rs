//! Hands a problem the lines of one case. Nothing but blank lines is skipped here.

use std::mem;

use super::{
    entry::Entry,
    format::{Format, Quantity},
    line::{Fault, Line, Span, integer},
    lines::Lines,
    remark::{self, Remarked},
    series::Series,
};
use crate::{puzzle::Puzzle, text, words::Text};

/// How a problem takes one case from the input.
pub trait Read: Puzzle {
    /// What the lines of a case look like.
    const FORMAT: Format;

    /// Takes one case, starting with [`Reader::size_line`].
    fn read(reader: &mut Reader<'_>) -> Result<Self::Case, Fault>;
}

/// A number of the input, and where it stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    /// What it is. One too large for `i64` saturates.
    pub value: i64,
    /// Where it is.
    pub span: Span,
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
    pub(super) format: &'static Format,
    /// For each byte, the cell that it stands for, or 0.
    pub(super) symbols: &'static [u8; 256],
    pub(super) size_line: Line<'a>,
    pub(super) lines: Lines<'a>,
    /// How many `#` stand before every line of the case.
    pub(super) hashes: usize,
    /// The last line taken, and what is left of it. Unless the case is flat, that is a remark,
    /// which is allowed only if this turns out to be the case's last line.
    pub(super) line: Line<'a>,
    pub(super) unread: Option<Line<'a>>,
    /// Whether all of the case is on its size line.
    pub(super) is_flat: bool,
    /// The rows of the grid, as far as it has been read.
    pub(super) rows: Vec<Line<'a>>,
    pub(super) cells: usize,
    pub(super) series: Option<Series>,
    pub(super) departures: Vec<Fault>,
    pub(super) rejection: Option<Fault>,
}

impl<'a> Reader<'a> {
    pub(super) fn new<P: Read>(size_line: Line<'a>, hashes: usize, lines: Lines<'a>) -> Self {
        Self {
            format: &const { P::FORMAT },
            symbols: &const { P::FORMAT.symbols() },
            size_line,
            lines,
            hashes,
            line: size_line,
            unread: None,
            is_flat: false,
            rows: Vec::new(),
            cells: 0,
            series: None,
            departures: Vec::new(),
            rejection: None,
        }
    }

    /// The entry of the `case` that was read.
    pub(super) fn entry<C>(&mut self, case: C) -> Entry<C> {
        Entry {
            case,
            cells: self.cells,
            span: self.size_line.span(),
            departures: mem::take(&mut self.departures),
            rejection: self.rejection.take(),
        }
    }

    /// The numbers of the first line. If more follows them, the whole case is on that line.
    pub fn size_line<const K: usize>(&mut self) -> Result<[Number; K], Fault> {
        let due = || text!("the-size-line");
        let Some((sizes, rest)) = self.size_line.split_words(K) else {
            return numbers(self.size_line, due);
        };
        let sizes = numbers(sizes, due)?;
        if remark::has_marker(rest.text) {
            return Err(rest.fault(text!("remark-inside")));
        }
        self.is_flat = !rest.text.is_empty();
        self.leave(rest);
        Ok(sizes)
    }

    /// `number`, if it is within what we accept for `quantity`.
    pub fn bounded(&mut self, number: Number, quantity: &Quantity) -> Result<i64, Fault> {
        let Number { value, span } = number;
        let fault = |text: Text| span.fault(text.with("name", text!(quantity.name)));
        let (least, limit) = quantity.accepted.clone().into_inner();
        if value > limit {
            return Err(fault(text!("past-the-limit", limit)));
        }
        if value < least {
            return Err(fault(text!("too-small", value, least)));
        }
        if !quantity.judge.contains(&value) {
            let (least, most) = quantity.judge.clone().into_inner();
            self.tolerate(fault(text!("beyond-the-judge", value, least, most)));
        }
        Ok(value)
    }

    /// A line of `K` numbers. `due` says what they are, for an error.
    #[inline]
    pub fn numbers<const K: usize>(
        &mut self,
        due: impl Fn() -> Text,
    ) -> Result<[Number; K], Fault> {
        let series = self.series.take().filter(|_| !self.is_flat);
        let line = self.take(K, &due)?;
        numbers(line, &due).or_else(|fault| {
            match remark::split(line, self.format, |data| data.words().count() == K) {
                Some(split) => numbers(self.leave_remark(split), due),
                None => Err(series
                    .and_then(|it| it.excess(line, self.format))
                    .unwrap_or(fault)),
            }
        })
    }

    /// `count` lines of `K` numbers, which `take` turns into values. The sentence `item` names one
    /// by its `$place` and the `$count`, and `too_many` is the error for one more.
    pub fn list<const K: usize, T>(
        &mut self,
        count: usize,
        [item, too_many]: [&'static str; 2],
        mut take: impl FnMut(&mut Self, [Number; K]) -> T,
    ) -> Result<Vec<T>, Fault> {
        let mut values = Vec::with_capacity(count.min(1 << 10));
        for place in 1..=count {
            let numbers = self.numbers(|| text!(item, place, count))?;
            values.push(take(self, numbers));
        }
        self.series = Some(Series::Items {
            too_many,
            count,
            numbers: K,
        });
        Ok(values)
    }

    /// Notes a departure from the judge's constraints that leaves the case its one meaning.
    pub fn tolerate(&mut self, fault: Fault) {
        self.departures.push(fault);
    }

    /// Notes a departure that leaves the case without a meaning. The problem may return any case.
    pub fn reject(&mut self, fault: Fault) {
        self.rejection.get_or_insert_with(|| fault.clone());
        self.departures.push(fault);
    }

    /// Takes the next line, or the next `words` words of a flat case.
    #[inline]
    pub(super) fn take(&mut self, words: usize, due: impl Fn() -> Text) -> Result<Line<'a>, Fault> {
        if self.is_flat {
            let Some((taken, rest)) = self.unread.and_then(|rest| rest.split_words(words)) else {
                let last = self.line.words().next_back().unwrap_or(self.line);
                return Err(last.fault(text!("line-ends", due = due())));
            };
            self.leave(rest);
            return Ok(taken);
        }
        if let Some(remark) = self.unread {
            return Err(remark.fault(text!("remark-inside")));
        }
        self.line = match self.lines.next_in_block(self.hashes) {
            Some(Ok(line)) => line,
            Some(Err(line)) => return Err(line.fault(text!("no-hash", due = due()))),
            None => return Err(self.line.fault(text!("input-ends", due = due()))),
        };
        Ok(self.line)
    }

    /// Gives back the remark of what was last taken, and returns the data before it.
    pub(super) fn leave_remark(&mut self, taken: Remarked<'a>) -> Line<'a> {
        self.leave(self.line.split_before(taken.remark).1);
        taken.data
    }

    fn leave(&mut self, rest: Line<'a>) {
        self.unread = (!rest.text.is_empty()).then_some(rest);
    }
}

#[inline]
fn numbers<const K: usize>(line: Line<'_>, due: impl Fn() -> Text) -> Result<[Number; K], Fault> {
    let mut numbers = [Number::default(); K];
    read_numbers(line, &mut numbers, due)?;
    Ok(numbers)
}

/// Fills `numbers` from a line that must have just so many.
#[inline]
pub(super) fn read_numbers(
    line: Line<'_>,
    numbers: &mut [Number],
    due: impl Fn() -> Text,
) -> Result<(), Fault> {
    let (wanted, mut found) = (numbers.len(), 0);
    for word in line.words() {
        let span = word.span();
        let Some(value) = integer(word.text) else {
            return Err(span.fault(text!("text-for-numbers", due = due())));
        };
        if found < wanted {
            numbers[found] = Number { value, span };
        }
        found += 1;
    }
    if found != wanted {
        return Err(line.fault(text!("numbers-miscounted", due = due(), wanted, found)));
    }
    Ok(())
}
