//! Lets the problem read a case that starts on a given line.

use super::{
    classify::{holds_data, is_literal_mark},
    entry::Entry,
    format::Format,
    labels::is_case_heading,
    line::{Fault, Line},
    lines::Lines,
    reader::{Read, Reader},
    remark::is_remark,
    series::Series,
    starts,
};
use crate::text;

/// With so many rows below a size line, the lines are a case for sure, whatever else is wrong.
pub(super) const ROWS_TO_BE_SURE: usize = 2;

/// A case, and the place after it.
pub(super) struct Taken<'a, C> {
    pub(super) entry: Entry<C>,
    /// The text before it on its first line, and after it on its last.
    pub(super) label: Option<Line<'a>>,
    pub(super) unread: Option<Line<'a>>,
    pub(super) last_line: usize,
    /// How many lines are left below it.
    pub(super) lines_left: usize,
    pub(super) hashes: usize,
    /// Its last lines, unless it is all on one.
    pub(super) series: Option<Series>,
    rows: usize,
}

impl<C> Taken<'_, C> {
    pub(super) fn is_flat(&self) -> bool {
        self.series.is_none()
    }

    /// Whether it is too large and too sound to be anything else by chance.
    pub(super) fn is_sure(&self) -> bool {
        self.rows >= ROWS_TO_BE_SURE && self.entry.rejection().is_none()
    }
}

/// Why there is no case, and how far the attempt got.
pub(super) struct Failed {
    pub(super) fault: Fault,
    pub(super) last_line: usize,
    /// The rows that were read on lines of their own.
    pub(super) rows: usize,
}

impl Failed {
    pub(super) fn at_once(fault: Fault) -> Self {
        Self {
            last_line: fault.span.line(),
            rows: 0,
            fault,
        }
    }

    /// The attempt that got further. A tie goes to the `earlier`.
    pub(super) fn or_earlier(self, earlier: Option<Self>) -> Self {
        let further = earlier.filter(|earlier| earlier.last_line >= self.last_line);
        further.unwrap_or(self)
    }
}

/// The case that starts after a label in `line`. The error is the attempt that got furthest.
pub(super) fn after_label<'a, P: Read>(
    line: Line<'a>,
    below: Lines<'_, 'a>,
    mut furthest: Option<Failed>,
) -> Result<Taken<'a, P::Case>, Option<Failed>> {
    for start in starts::after_labels(line, &P::FORMAT) {
        match with_any_margin::<P>(start.case, start.hashes, below) {
            Ok(_) if holds_data(start.label.text, &P::FORMAT) => break,
            Ok(taken) => {
                // A sentence may well hold `1 9`, which is a sea of one cell.
                let is_headed = is_case_heading(start.label.text) && start.is_delimited();
                if taken.rows >= ROWS_TO_BE_SURE || is_headed && taken.unread.is_none() {
                    let label = Some(start.label);
                    return Ok(Taken { label, ..taken });
                }
            }
            // The first number was most likely a size, so its fault is the one to tell.
            Err(failed) if furthest.is_some() && failed.rows == 0 => {}
            Err(failed) => furthest = Some(failed.or_earlier(furthest)),
        }
    }
    Err(furthest)
}

/// The case that starts with the first word of `line`.
#[inline]
pub(super) fn at_start<'a, P: Read>(
    line: Line<'a>,
    below: Lines<'_, 'a>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let body = line.body();
    let first = if body.text.is_empty() { line } else { body };
    with_any_margin::<P>(first, line.hashes(), below)
}

/// The `hashes` before a size line may stand before every line of its case, or before no other.
#[inline]
fn with_any_margin<'a, P: Read>(
    first: Line<'a>,
    hashes: usize,
    below: Lines<'_, 'a>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let failed = match read::<P>(first, hashes, below) {
        Err(failed) if hashes > 0 => failed,
        result => return result,
    };
    let next_has_hashes = below.peek(0).is_some_and(|next| next.hashes() >= hashes);
    let with_margin = next_has_hashes.then_some(failed);
    read::<P>(first, 0, below).map_err(|failed| failed.or_earlier(with_margin))
}

fn read<'a, P: Read>(
    size_line: Line<'a>,
    hashes: usize,
    lines: Lines<'_, 'a>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let mut reader = Reader {
        format: &const { P::FORMAT },
        symbols: &const { P::FORMAT.symbols() },
        size_line,
        lines,
        hashes,
        line: size_line,
        unread: None,
        is_flat: false,
        rows: Vec::new(),
        series: None,
        departures: Vec::new(),
    };
    let result = P::read(&mut reader);
    let own_rows = if reader.is_flat { 0 } else { reader.rows.len() };
    let failed = |fault: Fault| Failed {
        last_line: reader.line.number().max(fault.span.line()),
        rows: own_rows,
        fault,
    };
    let entry = Entry {
        case: result.map_err(failed)?,
        span: size_line.span(),
        departures: reader.departures.into(),
        claims: Box::default(),
    };
    if let Some(rejection) = entry.rejection()
        && own_rows < ROWS_TO_BE_SURE
    {
        return Err(failed(rejection.clone()));
    }
    if let Some(rest) = reader.unread
        && reader.is_flat
        && !may_follow_flat_case(rest, &P::FORMAT)
    {
        return Err(failed(rest.fault(text!("line-goes-on"))));
    }
    Ok(Taken {
        entry,
        label: None,
        unread: reader.unread,
        last_line: reader.line.number(),
        lines_left: reader.lines.0.len(),
        hashes,
        series: reader.series.filter(|_| !reader.is_flat),
        rows: reader.rows.len(),
    })
}

/// A remark or another case may. One number or row more is a slip.
fn may_follow_flat_case(rest: Line<'_>, format: &Format) -> bool {
    let is_data = |place| {
        rest.words()
            .nth(place)
            .is_some_and(|it| format.is_data_word(it.text))
    };
    is_remark(rest.text) || is_data(1) && (rest.starts_with_number() || !is_data(0))
}

/// The fault, if `first` is a row like the line below it, or a row in a program's literal.
pub(super) fn missing_size_line(
    first: Line<'_>,
    below: Lines<'_, '_>,
    format: &Format,
) -> Option<Fault> {
    let starts_grid = |hashes| {
        let width = |row: Option<Line<'_>>| format.row_width(row?);
        let first_width = width(first.unhashed(hashes));
        first_width > Some(1) && width(below.peek(hashes)) == first_width
    };
    if starts_grid(0) || starts_grid(1) {
        Some(first.fault(text!("no-size-line")))
    } else if first.text.starts_with(is_literal_mark) && first.text.contains([',', '"', '\'']) {
        Some(first.fault(text!("case-is-literal")))
    } else {
        None
    }
}
