//! Lets the problem take a case, and finds the likeliest cause if it cannot.

use super::gap::Gap;
use crate::engine::input::{
    Entry, Fault, Format, Parsed, Read, Reader,
    classify::{Kind, classify, is_literal_mark},
    entry::Rejected,
    fault::LayoutFault,
    lines::{Line, Lines},
};

/// A case, and the state of the reading after it.
pub(super) struct Taken<'a, C> {
    pub(super) entry: Parsed<C>,
    pub(super) lines: Lines<'a>,
    pub(super) rest_of_line: Option<Line<'a>>,
    pub(super) gap: Gap,
}

/// Reads a case that starts at `first`. A fault comes with the line that the attempt reached.
pub(super) fn case<'a, P: Read>(
    first: Line<'a>,
    lines: Lines<'a>,
    gap: &Gap,
) -> Result<Taken<'a, P::Case>, (usize, Fault)> {
    let format = &P::FORMAT;
    let mut reader = Reader::new(format, &const { P::FORMAT.symbols() }, first, lines);
    let result = P::read(&mut reader);
    let is_flat = reader.cursor.flat.is_some();
    let rest_of_line = reader.cursor.flat.filter(|rest| !rest.text.is_empty());
    // Two rows below a size line are a case for sure. Anything less may be something else.
    let is_sure = !is_flat && reader.rows_read >= 2;

    let result = result.and_then(|case| {
        let span = reader.size_line.span();
        let tolerated = std::mem::take(&mut reader.tolerated).into();
        let rejections = std::mem::take(&mut reader.rejections);
        let entry = if rejections.is_empty() {
            Ok(Entry {
                case,
                span,
                tolerated,
                claims: Vec::new(),
            })
        } else {
            Err(Box::new(Rejected {
                span,
                tolerated,
                rejections,
            }))
        };
        let follows_closely = gap.series.is_some_and(|(_, last)| first.number == last + 1);
        let doubt = (entry
            .as_ref()
            .err()
            .map(|rejected| rejected.reason())
            .filter(|_| !is_sure)
            .cloned())
        .or_else(|| {
            gap.excess(first, format)
                .filter(|_| is_flat && follows_closely)
        })
        .or_else(|| leftover(rest_of_line?, first, lines, format));
        doubt.map_or(Ok(entry), Err)
    });
    match result {
        Ok(entry) => {
            let series = reader.series.filter(|_| !is_flat);
            let series = series.map(|series| (series, reader.cursor.line.number));
            let gap = Gap {
                series,
                hashes: reader.cursor.hashes,
                ..Gap::default()
            };
            Ok(Taken {
                entry,
                lines: reader.cursor.lines,
                rest_of_line,
                gap,
            })
        }
        Err(fault) if is_sure => Err((reader.cursor.line.number.max(fault.span().line()), fault)),
        Err(fault) => {
            // A bare size that is too large still outranks a case that starts on the next line.
            let next = { lines }
                .take()
                .filter(|_| !first.is_spaced() && reader.size_line.text.len() > 3);
            let reach = reader
                .cursor
                .line
                .number
                .max(next.unwrap_or(first).number)
                .max(fault.span().line());
            match gap.excess(first, format).map(|fault| (reach, fault)) {
                Some(excess) => Err(excess),
                // If a bare number came just before, it was more likely the size line.
                None => match missing_size_line(first, lines, format) {
                    Some(missing) => Err((if gap.had_bare_number { 0 } else { reach }, missing)),
                    None => Err((reach, fault)),
                },
            }
        }
    }
}

/// After a case on one line there may be a labelled claim or another case, and nothing else.
fn leftover(rest: Line<'_>, first: Line<'_>, lines: Lines<'_>, format: &Format) -> Option<Fault> {
    match classify(rest, format) {
        Kind::Label { .. } => None,
        Kind::Data if missing_size_line(first, lines, format).is_none() => None,
        _ => Some(LayoutFault::LineGoesOn.at(rest.span())),
    }
}

/// The fault, if `first` is a row like the line after it, or a row in a program's literal.
fn missing_size_line(first: Line<'_>, lines: Lines<'_>, format: &Format) -> Option<Fault> {
    let is_grid = |hashes| {
        let width = format
            .row_width(first.unhashed(hashes)?)
            .filter(|&width| width > 1)?;
        let next = { lines }.take_unhashed(hashes)?.ok()?;
        (format.row_width(next)? == width).then_some(())
    };
    let is_literal =
        first.text.starts_with(is_literal_mark) && first.text.contains([',', '"', '\'']);
    if is_grid(0).or_else(|| is_grid(1)).is_some() {
        Some(LayoutFault::NoSizeLine.at(first.span()))
    } else if is_literal {
        Some(LayoutFault::Literal.at(first.span()))
    } else {
        None
    }
}
