//! Why no case starts on a line.

use super::gap::Gap;
use crate::engine::input::{
    Fault, Format, classify::is_literal_mark, fault::LayoutFault, line::Line, lines::Lines,
};

/// With so many rows below a size line, the lines are a case for sure, whatever else is wrong.
pub(super) const ROWS_TO_BE_SURE: usize = 2;

/// Why there is no case, and how far the attempt got.
pub(super) struct Failed {
    pub(super) fault: Fault,
    pub(super) last_line: usize,
    /// The rows that were read on lines of their own.
    pub(super) rows: usize,
}

/// The attempt that got further. A tie goes to the `earlier`.
pub(super) fn further(earlier: Option<Failed>, later: Failed) -> Failed {
    match earlier {
        Some(earlier) if earlier.last_line >= later.last_line => earlier,
        _ => later,
    }
}

/// The likeliest reason why no case starts at `line`. An attempt that failed within a row or two
/// may not have been at a size line at all.
pub(super) fn diagnose(
    mut failed: Failed,
    line: Line<'_>,
    lines: Lines<'_>,
    gap: &Gap<'_>,
    format: &Format,
) -> Failed {
    if failed.rows >= ROWS_TO_BE_SURE {
        return failed;
    }
    // A bare size that is far too large outranks a case that starts on the next line.
    if !line.is_spaced()
        && line.body().text.len() > 3
        && let Some(next) = { lines }.take()
    {
        failed.last_line = failed.last_line.max(next.number());
    }
    if let Some(excess) = gap.excess(line, format) {
        failed.fault = excess;
    } else if let Some(missing) = missing_size_line(line, lines, format) {
        failed.fault = missing;
        // Then the number just before was more likely the size line: any other fault is better.
        if gap.had_bare_number {
            failed.last_line = 0;
        }
    }
    failed
}

/// The fault, if `first` is a row like the line after it, or a row in a program's literal.
pub(super) fn missing_size_line(
    first: Line<'_>,
    lines: Lines<'_>,
    format: &Format,
) -> Option<Fault> {
    let starts_grid = |hashes| {
        let width = |row: Option<Line<'_>>| format.row_width(row?);
        let next = { lines }.take_unhashed(hashes).and_then(Result::ok);
        let first_width = width(first.unhashed(hashes));
        first_width > Some(1) && width(next) == first_width
    };
    if starts_grid(0) || starts_grid(1) {
        Some(LayoutFault::NoSizeLine.at(first.span()))
    } else if first.text.starts_with(is_literal_mark) && first.text.contains([',', '"', '\'']) {
        Some(LayoutFault::Literal.at(first.span()))
    } else {
        None
    }
}
