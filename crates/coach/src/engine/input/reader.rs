//! Hands a problem the lines of one case. Nothing but blank lines is skipped here.

use super::{
    Fault, Format, Quantity, Span,
    cursor::Cursor,
    fault::{Cause, Expected, LayoutFault, LineFault, NumberFault},
    line::Line,
    lines::integer,
    remark,
    series::Series,
};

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
    pub(super) format: &'a Format,
    /// For each byte, the cell that it stands for, or 0.
    pub(super) symbols: &'a [u8; 256],
    pub(super) cursor: Cursor<'a>,
    pub(super) size_line: Line<'a>,
    /// Where the grid starts, and its width, once it has been read.
    pub(super) grid: Option<(Cursor<'a>, usize)>,
    pub(super) rows_read: usize,
    pub(super) series: Option<Series>,
    pub(super) tolerated: Vec<Fault>,
    pub(super) rejections: Vec<Fault>,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn new(format: &'a Format, symbols: &'a [u8; 256], start: Cursor<'a>) -> Self {
        Self {
            format,
            symbols,
            cursor: start,
            size_line: start.line,
            grid: None,
            rows_read: 0,
            series: None,
            tolerated: Vec::new(),
            rejections: Vec::new(),
        }
    }

    /// The numbers of the first line. If more follows them, the whole case is on that line.
    pub fn size_line<const K: usize>(&mut self) -> Result<[Number; K], Fault> {
        let Some((sizes, rest)) = self.size_line.split_words(K) else {
            return numbers(self.size_line, || Expected::SizeLine);
        };
        let sizes = numbers(sizes, || Expected::SizeLine)?;
        if !rest.text.is_empty() {
            if remark::has_marker(rest.text) {
                return Err(LayoutFault::RemarkInside.at(rest.span()));
            }
            self.cursor.flatten(rest);
        }
        Ok(sizes)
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
        self.take_numbers(|| Expected::Named(due()))
    }

    /// `count` lines of `K` numbers, each a `noun`, which `take` turns into values.
    /// The size line calls their count `count_name`.
    pub fn list<const K: usize, T>(
        &mut self,
        noun: &'static str,
        (count_name, count): (&'static str, usize),
        mut take: impl FnMut(&mut Self, [Number; K]) -> T,
    ) -> Result<Vec<T>, Fault> {
        let mut values = Vec::with_capacity(count.min(self.bytes_left()));
        for place in 1..=count {
            let numbers = self.take_numbers(|| Expected::Item { noun, place, count })?;
            values.push(take(self, numbers));
        }
        self.series = Some(Series::Items {
            noun,
            count_name,
            count,
            numbers: K,
        });
        Ok(values)
    }

    /// Notes a departure from the judge's constraints that leaves the case its one meaning.
    pub fn tolerate(&mut self, fault: Fault) {
        self.tolerated.push(fault);
    }

    /// Notes a departure that leaves the case without a meaning. Whatever case the problem then
    /// returns is dropped.
    pub fn reject(&mut self, fault: Fault) {
        self.rejections.push(fault);
    }

    /// No case can have more cells or items than this.
    pub(super) fn bytes_left(&self) -> usize {
        self.cursor.lines.bytes_left() + self.size_line.text.len()
    }

    #[inline]
    fn take_numbers<const K: usize>(
        &mut self,
        expected: impl Fn() -> Expected,
    ) -> Result<[Number; K], Fault> {
        let series = self.series.take();
        let line = self.cursor.take(K, &expected)?;
        let fault = match numbers(line, &expected) {
            Ok(numbers) => return Ok(numbers),
            Err(fault) => fault,
        };
        if let Some(split) = remark::split(line, self.format, |data| data.words().count() == K) {
            return numbers(self.cursor.leave_remark(split), expected);
        }
        match series {
            Some(series) if !self.cursor.is_flat() => {
                Err(series.excess(line, self.format).unwrap_or(fault))
            }
            _ => Err(fault),
        }
    }
}

#[inline]
fn numbers<const K: usize>(
    line: Line<'_>,
    expected: impl Fn() -> Expected,
) -> Result<[Number; K], Fault> {
    let mut numbers = [Number::default(); K];
    let mut found = 0;
    for word in line.words() {
        let span = word.span();
        let Some(value) = integer(word.text) else {
            return Err(LineFault::Text.at(span, expected()));
        };
        if found < K {
            numbers[found] = Number { value, span };
        }
        found += 1;
    }
    if found != K {
        return Err(LineFault::Count { wanted: K, found }.at(line.span(), expected()));
    }
    Ok(numbers)
}
