//! Tells one row or one line of a list too many from the text that may follow a case.

use super::{
    classify::is_ellipsis,
    format::Format,
    labels,
    line::{Fault, Line, integer},
    remark::{self, has_marker},
};
use crate::text;

/// Lines of one kind that a case has just had in full. One more like them is one too many.
#[derive(Clone, Copy)]
pub(super) enum Series {
    Rows {
        count: usize,
        width: usize,
        is_spaced: bool,
        /// The last row is all `#`, so the grid looks finished.
        is_walled: bool,
    },
    Items {
        /// The id of the error for one too many.
        too_many: &'static str,
        count: usize,
        /// How many numbers each has.
        numbers: usize,
    },
}

impl Series {
    /// The fault, if `line`, which is known to be data, carries on the series.
    pub(super) fn excess(self, line: Line<'_>, format: &Format) -> Option<Fault> {
        self.fits(line, format).then(|| self.fault(line))
    }

    /// The fault, if `line` carries on the series though it could pass for prose: it has a claim
    /// or a comment after its data, or is a row of floor such as `...`.
    pub(super) fn excess_in_prose(self, line: Line<'_>, format: &Format) -> Option<Fault> {
        let is_walled = matches!(self, Self::Rows { is_walled, .. } if is_walled);
        if is_ellipsis(line) {
            let is_row = matches!(self, Self::Rows { .. }) && self.fits(line, format);
            return (is_row && !is_walled).then(|| self.fault(line));
        }
        let split = remark::split(line, format, |data| self.fits(data, format))?;
        let remark = split.remark.text;
        // After a finished grid, `### answer: 3` is Markdown, and `### -> 3` may be.
        let is_heading = is_walled && split.data.body().text.is_empty() && !remark.starts_with('/');
        let is_comment = has_marker(remark) || remark.starts_with('#');
        let is_excess = self.fits(split.data, format)
            && !is_heading
            && (is_comment || labels::opens_with_label(remark));
        is_excess.then(|| self.fault(split.data))
    }

    fn fits(self, line: Line<'_>, format: &Format) -> bool {
        match self {
            Self::Items { numbers, .. } => line.words().take(numbers + 1).count() == numbers,
            Self::Rows {
                width, is_spaced, ..
            } if integer(line.text).is_some() => {
                !is_spaced && width > 1 && line.text.len() == width && !line.text.starts_with('-')
            }
            Self::Rows { width, .. } => format.row_width(line) == Some(width),
        }
    }

    fn fault(self, line: Line<'_>) -> Fault {
        line.fault(match self {
            Self::Rows { count, .. } => text!("row-too-many", count),
            Self::Items {
                too_many, count, ..
            } => text!(too_many, count),
        })
    }
}
