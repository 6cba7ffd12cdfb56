//! Lets the problem read a case that starts on a given line.

use super::{
    failed::{Failed, ROWS_TO_BE_SURE, further, missing_size_line},
    gap::Gap,
};
use crate::engine::input::{
    Entry, Fault, Format, Parsed, Read, Reader, classify::holds_data, cursor::Cursor,
    entry::Rejected, fault::LayoutFault, labels::is_case_heading, line::Line, lines::Lines,
    remark::is_remark, series::Series, starts,
};

/// A case, and the place after it.
pub(super) struct Taken<'a, C> {
    pub(super) parsed: Parsed<C>,
    /// The text before it on its first line.
    pub(super) label: Option<Line<'a>>,
    pub(super) end: Cursor<'a>,
    /// Its last lines, unless it is all on one.
    pub(super) series: Option<Series>,
    rows: usize,
}

/// The case that starts anywhere in `line`. The error is the attempt that got furthest, if there
/// was anything to try.
pub(super) fn anywhere<'a, P: Read>(
    line: Line<'a>,
    lines: Lines<'a>,
    gap: &Gap<'_>,
) -> Result<Taken<'a, P::Case>, Option<Failed>> {
    let mut furthest = None;
    if line.body().starts_with_number() {
        match at_start::<P>(line, lines, gap) {
            Ok(taken) => return Ok(taken),
            Err(failed) => furthest = Some(failed),
        }
    }
    for start in starts::after_labels(line, &P::FORMAT) {
        match with_any_margin::<P>(start.case, start.hashes, lines) {
            Ok(_) if holds_data(start.label.text, &P::FORMAT) => break,
            // A sentence may well hold `1 9`, which is a sea of one cell.
            Ok(taken) if taken.rows < ROWS_TO_BE_SURE && !is_set_apart(start, &taken) => {}
            Ok(taken) => {
                let label = Some(start.label);
                return Ok(Taken { label, ..taken });
            }
            // The first number was most likely a size, so its fault is the one to tell.
            Err(failed) if furthest.is_some() && failed.rows == 0 => {}
            Err(failed) => furthest = Some(further(furthest, failed)),
        }
    }
    Err(furthest)
}

fn is_set_apart<C>(start: starts::Start<'_>, taken: &Taken<'_, C>) -> bool {
    let opens_case = is_case_heading(start.label.text);
    opens_case && start.is_delimited() && taken.end.rest_of_line().is_none()
}

/// The case that starts with the first word of `line`.
pub(super) fn at_start<'a, P: Read>(
    line: Line<'a>,
    lines: Lines<'a>,
    gap: &Gap<'_>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let body = line.body();
    let first = if body.text.is_empty() { line } else { body };
    let taken = with_any_margin::<P>(first, line.hashes(), lines)?;
    if !taken.end.is_flat() || gap.is_on_last_line_of_case() {
        return Ok(taken);
    }
    // What reads as a case on one line may be a row, of the case before or of one with no size.
    let mut doubt = None;
    if line.number() == gap.case_end + 1 {
        doubt = gap.excess(line, &P::FORMAT);
    }
    if doubt.is_none() && taken.end.rest_of_line().is_some() {
        doubt = missing_size_line(line, lines, &P::FORMAT);
    }
    match doubt {
        Some(fault) => Err(Failed {
            fault,
            last_line: line.number(),
            rows: 0,
        }),
        None => Ok(taken),
    }
}

/// The `hashes` before a size line may stand before every line of its case, or before no other.
fn with_any_margin<'a, P: Read>(
    first: Line<'a>,
    hashes: usize,
    lines: Lines<'a>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let failed = match read::<P>(Cursor::new(first, hashes, lines)) {
        Err(failed) if hashes > 0 => failed,
        result => return result,
    };
    let next_has_hashes = { lines }.take().is_some_and(|next| next.hashes() >= hashes);
    let with_margin = next_has_hashes.then_some(failed);
    read::<P>(Cursor::new(first, 0, lines)).map_err(|failed| further(with_margin, failed))
}

/// The case at `start`.
#[inline]
pub(super) fn read<P: Read>(start: Cursor<'_>) -> Result<Taken<'_, P::Case>, Failed> {
    let mut reader = Reader::new(&P::FORMAT, &const { P::FORMAT.symbols() }, start);
    let result = P::read(&mut reader);
    let end = reader.cursor;
    let own_rows = if end.is_flat() { 0 } else { reader.rows_read };
    let failed = |fault: Fault| Failed {
        last_line: end.line.number().max(fault.span().line()),
        rows: own_rows,
        fault,
    };
    let case = result.map_err(failed)?;
    if let Some(rejection) = reader.rejections.first()
        && own_rows < ROWS_TO_BE_SURE
    {
        return Err(failed(rejection.clone()));
    }
    if let Some(rest) = end.rest_of_line()
        && end.is_flat()
        && !may_follow_flat_case(rest, &P::FORMAT)
    {
        return Err(failed(LayoutFault::LineGoesOn.at(rest.span())));
    }

    let span = reader.size_line.span();
    let tolerated = reader.tolerated.into_boxed_slice();
    let parsed = if reader.rejections.is_empty() {
        Ok(Entry {
            case,
            span,
            tolerated,
            claims: Box::default(),
        })
    } else {
        Err(Box::new(Rejected {
            span,
            tolerated,
            rejections: reader.rejections,
        }))
    };
    Ok(Taken {
        parsed,
        label: None,
        end,
        series: if end.is_flat() { None } else { reader.series },
        rows: reader.rows_read,
    })
}

/// A remark or another case may. One number or row more is a slip.
fn may_follow_flat_case(rest: Line<'_>, format: &Format) -> bool {
    let second_is_data = rest
        .words()
        .nth(1)
        .is_some_and(|word| format.is_data_word(word.text));
    let opens_with_data = rest
        .words()
        .next()
        .is_some_and(|word| format.is_data_word(word.text));
    is_remark(rest.text) || second_is_data && (rest.starts_with_number() || !opens_with_data)
}
