//! The text between two cases: what a reading has met in it, and so what a number there may mean.

use crate::engine::input::{
    Fault, Format, Span,
    claims::{Mention, Separator},
    labels::{OpenLabel, Opening, Rank, split_number},
    line::Line,
    lines::{Lines, integer},
    series::Series,
};

#[derive(Clone, Copy, Default)]
pub(super) struct Gap<'a> {
    /// The last lines of the case before, until a line of text intervenes.
    pub(super) series: Option<Series>,
    /// How many `#` stood before the lines of the case before.
    pub(super) hashes: usize,
    /// The number of the last line of the case before.
    pub(super) case_end: usize,
    /// The number of the last line that was read.
    pub(super) last_line: usize,
    /// The strongest separator since the case before.
    pub(super) separator: Separator,
    /// The last claim. It is held here since the next line may add its moves, or replace it.
    pub(super) latest: Option<Mention<'a>>,
    /// The claim on the line before, by its rank. This line may hold its moves.
    pub(super) claim_above: Option<Rank>,
    /// A label on the line before, whose number may stand on this one.
    pub(super) label: Option<OpenLabel>,
    /// The last of a blog's line numbers, which paste as a column above the block.
    pub(super) line_number: Option<(i64, Span)>,
    /// Up to this line, it is settled whether the lines have numbers down their side.
    pub(super) side_checked_to: usize,
    /// The one number that needs no label, a count or a claim, has been met.
    pub(super) had_bare_number: bool,
}

/// What a number alone on its line may be, if it is not a size.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// Such as `#2`.
    Heading,
    LineNumber,
    /// The count T of all the cases.
    Count,
    Claim(Rank),
}

impl Gap<'_> {
    /// Notes the space between the last line and `line`.
    pub(super) fn enter(&mut self, line: Line<'_>) {
        self.separate(match line.number() - self.last_line {
            0 => Separator::Space,
            1 => Separator::LineEnd,
            _ => Separator::BlankLine,
        });
        self.last_line = line.number();
    }

    pub(super) fn separate(&mut self, separator: Separator) {
        self.separator = self.separator.max(separator);
        if let Some(latest) = &mut self.latest {
            latest.after = latest.after.max(separator);
        }
    }

    /// Forgets what only the very next line could have carried on.
    pub(super) fn pass_text(&mut self) {
        if !self.is_on_last_line_of_case() {
            self.series = None;
        }
        self.label = None;
        self.claim_above = None;
    }

    pub(super) fn is_on_last_line_of_case(&self) -> bool {
        self.last_line == self.case_end
    }

    /// `line` without the margin of the case before, and the series that it may carry on.
    pub(super) fn continuation<'l>(&self, line: Line<'l>) -> Option<(Series, Line<'l>)> {
        if self.is_on_last_line_of_case() {
            return None;
        }
        Some((self.series?, line.unhashed(self.hashes)?))
    }

    /// The fault, if `line` is one more line of the case before.
    pub(super) fn excess(&self, line: Line<'_>, format: &Format) -> Option<Fault> {
        let (series, line) = self.continuation(line)?;
        series.excess(line, format)
    }

    /// What `number`, alone on `line`, may mean after so many `cases`.
    pub(super) fn meanings(
        &self,
        line: Line<'_>,
        number: i64,
        mut ahead: Lines<'_>,
        cases: usize,
    ) -> [Option<Meaning>; 2] {
        let hashes = line.hashes();
        let next = ahead.take_unhashed(hashes).and_then(Result::ok);
        let next_word = next.and_then(|next| next.words().next());
        let opens_block = next_word.is_some_and(|word| integer(word.text).is_some());
        let has_own_hash = hashes > 0 && hashes != self.hashes && !self.is_on_last_line_of_case();
        if has_own_hash && !opens_block && self.label.is_none() {
            return [Some(Meaning::Heading), None];
        }

        let counts_on = self.line_number.is_some_and(|(last, _)| number == last + 1);
        let starts_column = number == 1 && next.is_some_and(|next| integer(next.text) == Some(2));
        let as_line_number = (counts_on || starts_column).then_some(Meaning::LineNumber);
        [as_line_number, self.count_or_claim(line, cases)]
    }

    fn count_or_claim(&self, line: Line<'_>, cases: usize) -> Option<Meaning> {
        // Nobody writes an answer or a count as `010`: that is a row.
        let digits = line.body().text;
        if digits.len() > 1 && digits.starts_with('0') {
            return None;
        }
        if let Some(label) = self.label
            && (cases > 0 || label.kind == Opening::Alone)
        {
            return Some(Meaning::Claim(label.rank));
        }
        if self.had_bare_number {
            None
        } else if cases == 0 {
            Some(Meaning::Count)
        } else if self.line_number.is_some() {
            None
        } else {
            Some(Meaning::Claim(Rank::Unlabelled))
        }
    }

    /// The 4 of `#1 4`, which is how some judges want the answer to case 1 printed.
    pub(super) fn numbered_answer(&self, line: Line<'_>, cases: usize) -> Option<i64> {
        let hashes = line.hashes();
        // In a commented block, and below a size, it is a row.
        if hashes == 0 || hashes == self.hashes || self.had_bare_number {
            return None;
        }
        let (place, answer) = line.body().split_words(1)?;
        let place = integer(place.text.trim_end_matches(':'))?;
        let (value, rest) = split_number(answer.text)?;
        let touches_hash = line.touches_hash();
        let is_numbered = if cases == 0 {
            touches_hash && place == 1
        } else {
            touches_hash && place >= 1 || place == cases as i64
        };
        (is_numbered && rest.is_empty()).then_some(value)
    }
}
