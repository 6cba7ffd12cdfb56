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
    starts,
};
use crate::text;

/// With so many rows below a size line, the lines are a case for sure, whatever else is wrong.
pub(super) const ROWS_TO_BE_SURE: usize = 2;

/// A case, and its reader as the case has left it.
pub(super) struct Taken<'a, C> {
    pub(super) entry: Entry<C>,
    /// The text before it on its first line.
    pub(super) label: Option<Line<'a>>,
    pub(super) reader: Reader<'a>,
}

impl<C> Taken<'_, C> {
    /// Whether it is too large and too sound to be anything else by chance.
    pub(super) fn is_sure(&self) -> bool {
        self.reader.rows.len() >= ROWS_TO_BE_SURE && self.entry.rejection.is_none()
    }
}

/// Why there is no case, and how far the attempt got.
pub(super) struct Failed {
    pub(super) fault: Fault,
    pub(super) last_line: usize,
    /// The rows that were read on lines of their own.
    pub(super) rows: usize,
}

impl From<Fault> for Failed {
    fn from(fault: Fault) -> Self {
        Self {
            last_line: fault.span.line(),
            rows: 0,
            fault,
        }
    }
}

impl Failed {
    /// The attempt that got further. A tie goes to the `earlier`.
    pub(super) fn or_earlier(self, earlier: Option<Self>) -> Self {
        let further = earlier.filter(|earlier| earlier.last_line >= self.last_line);
        further.unwrap_or(self)
    }
}

/// The case that starts after a label in `line`. The error is the attempt that got furthest.
pub(super) fn after_label<'a, P: Read>(
    line: Line<'a>,
    below: &Lines<'a>,
    mut furthest: Option<Failed>,
) -> Result<Taken<'a, P::Case>, Option<Failed>> {
    for start in starts::after_labels(line, &P::FORMAT) {
        match with_any_margin::<P>(start.case, start.hashes, below) {
            Ok(_) if holds_data(start.label.text, &P::FORMAT) => break,
            Ok(taken) => {
                // A sentence may well hold `1 9`, which is a sea of one cell.
                let is_headed = is_case_heading(start.label.text) && start.is_delimited();
                let Reader { rows, unread, .. } = &taken.reader;
                if rows.len() >= ROWS_TO_BE_SURE || is_headed && unread.is_none() {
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
    below: &Lines<'a>,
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
    below: &Lines<'a>,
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
    lines: &Lines<'a>,
) -> Result<Taken<'a, P::Case>, Failed> {
    let mut reader = Reader::new::<P>(size_line, hashes, lines.clone());
    let result = P::read(&mut reader);
    let rows = if reader.is_flat { 0 } else { reader.rows.len() };
    let fault = match (result, &reader.rejection, reader.unread) {
        (Err(fault), _, _) => fault,
        (_, Some(rejection), _) if rows < ROWS_TO_BE_SURE => rejection.clone(),
        (_, _, Some(rest)) if reader.is_flat && !may_follow_flat_case(rest, &P::FORMAT) => {
            rest.fault(text!("line-goes-on"))
        }
        (Ok(case), _, _) => {
            let entry = reader.entry(case);
            let label = None;
            return Ok(Taken {
                entry,
                label,
                reader,
            });
        }
    };
    let last_line = reader.line.number().max(fault.span.line());
    Err(Failed {
        fault,
        last_line,
        rows,
    })
}

/// Whether `line` starts a sure case as it stands, and so has no line number before it.
pub(super) fn starts_sure_case<'a, P: Read>(line: Line<'a>, below: &Lines<'a>) -> bool {
    at_start::<P>(line, below)
        .is_ok_and(|it| it.is_sure() && !it.reader.unread.is_some_and(Line::starts_with_number))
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
    below: &Lines<'_>,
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
