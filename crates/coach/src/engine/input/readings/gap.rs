//! What a reading has met since its last case, which decides what a bare number may mean.

use super::trail::Mark;
use crate::engine::input::{
    Fault, Format, Span,
    classify::Rank,
    lines::{Line, Lines, integer},
    reader::Series,
};

#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    /// The last lines of the case before, and the number of its last line, until text intervenes.
    pub(super) series: Option<(Series, usize)>,
    /// How many `#` stood before the lines of the case before.
    pub(super) hashes: usize,
    /// A label whose number may stand below it, and what had been found before it.
    pub(super) label: Option<(Rank, Mark)>,
    /// The last of a run of line numbers.
    pub(super) gutter: Option<(i64, Span)>,
    /// The one number that needs no label, a count or a claim, has been met.
    pub(super) had_bare_number: bool,
    /// The line before was a claim, so this one may hold its moves.
    pub(super) after_claim: bool,
}

/// A meaning of a bare number between cases.
pub(super) enum Between {
    /// A line number, or a heading such as `#2`.
    Skipped,
    Count,
    /// `replacing` goes back to before a label whose own number only numbered it.
    Claim {
        rank: Rank,
        replacing: Option<Mark>,
    },
}

impl Gap {
    pub(super) fn pass_text(&mut self) {
        (self.series, self.label, self.after_claim) = (None, None, false);
    }

    /// The fault, if `line` is one more line of the case before.
    pub(super) fn excess(&self, line: Line<'_>, format: &Format) -> Option<Fault> {
        self.series?.0.excess(line.unhashed(self.hashes)?, format)
    }

    /// What `number` may mean here, each with the gap after it.
    pub(super) fn meanings(
        self,
        line: Line<'_>,
        number: i64,
        mut ahead: Lines<'_>,
        cases: usize,
    ) -> impl Iterator<Item = (Between, Self)> + use<> {
        let mut after = self;
        after.pass_text();
        let hashes = line.hashes();
        let next = ahead.take_unhashed(hashes).and_then(Result::ok);
        let next_number = next.and_then(|next| integer(next.words().next()?.text));
        if hashes > 0 && hashes != self.hashes && next_number.is_none() && self.label.is_none() {
            return [Some((Between::Skipped, after)), None]
                .into_iter()
                .flatten();
        }

        let counts_on = self.gutter.is_some_and(|(last, _)| number == last + 1);
        let starts_gutter =
            number == 1 && next_number == Some(2) && next.is_some_and(|next| !next.is_spaced());
        let gutter = Self {
            gutter: Some((number, line.span())),
            ..after
        };
        let as_gutter = (counts_on || starts_gutter).then_some((Between::Skipped, gutter));

        // Nobody writes an answer or a count as `010`: that is a row.
        let digits = line.unhashed(hashes).unwrap_or(line).text;
        let is_padded = digits.len() > 1 && digits.starts_with('0');
        let taken = Self {
            had_bare_number: true,
            after_claim: cases > 0,
            gutter: None,
            ..after
        };
        let as_other = match self.label {
            _ if is_padded => None,
            Some((rank, before)) if cases > 0 => Some(Between::Claim {
                rank,
                replacing: Some(before),
            }),
            _ if self.had_bare_number => None,
            _ if cases == 0 => Some(Between::Count),
            _ if self.gutter.is_some() => None,
            _ => Some(Between::Claim {
                rank: Rank::Unlabelled,
                replacing: None,
            }),
        };
        [as_gutter, as_other.map(|meaning| (meaning, taken))]
            .into_iter()
            .flatten()
    }
}
