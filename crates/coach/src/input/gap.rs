//! The text between two cases: what has been met in it, and the claims that it makes.

use super::{
    claims::{Mention, Separator},
    format::Format,
    labels::{self, Labelled, OpenLabel, Opening, Rank, split_number},
    line::{Fault, Line, Span, integer},
    series::Series,
};

/// All that follows one case, up to the line that is being read.
#[derive(Default)]
pub(super) struct Gap<'a> {
    pub(super) cases_before: usize,
    /// The last lines of that case, until a line of text intervenes.
    pub(super) series: Option<Series>,
    /// How many `#` stood before its lines.
    pub(super) hashes: usize,
    /// The numbers of its last line, and of the last line that was read.
    pub(super) case_end: usize,
    pub(super) last_line: usize,
    pub(super) mentions: Vec<Mention<'a>>,
    /// The strongest separator so far.
    pub(super) separator: Separator,
    /// The rank of a claim on the line before. This line may hold its moves.
    pub(super) claim_above: Option<Rank>,
    /// A label on the line before, whose number may stand on this one.
    pub(super) label: Option<OpenLabel>,
    /// The last of a blog's line numbers, which paste as a column above the block.
    pub(super) line_number: Option<(i64, Span)>,
    /// The one number that needs no label, a count or a claim, has been met.
    pub(super) had_bare_number: bool,
}

impl<'a> Gap<'a> {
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
        if let Some(latest) = self.mentions.last_mut() {
            latest.after = latest.after.max(separator);
        }
    }

    pub(super) fn is_on_last_line_of_case(&self) -> bool {
        self.last_line == self.case_end
    }

    /// `line` without the margin of the case before, and the series that it may carry on.
    pub(super) fn continuation<'l>(&self, line: Line<'l>) -> Option<(Series, Line<'l>)> {
        let series = self.series.filter(|_| !self.is_on_last_line_of_case());
        series.zip(line.unhashed(self.hashes))
    }

    /// The fault, if `line` is one more line of the case before.
    pub(super) fn excess(&self, line: Line<'_>, format: &Format) -> Option<Fault> {
        let (series, line) = self.continuation(line)?;
        series.excess(line, format)
    }

    /// The rank that a number without a label on its line would have here, as a claim.
    pub(super) fn rank_of_bare_claim(&self) -> Option<Rank> {
        let follows_case = self.cases_before > 0;
        match self.label {
            Some(label) if follows_case || label.kind == Opening::Alone => Some(label.rank),
            _ if self.had_bare_number || self.line_number.is_some() => None,
            _ => follows_case.then_some(Rank::Unlabelled),
        }
    }

    /// The 4 of `#1 4`, which is how the exam wants the answer to case 1 printed.
    pub(super) fn numbered_answer(&self, line: Line<'_>) -> Option<i64> {
        // In a commented block, and below a size, it is a row.
        if line.hashes() == 0 || line.hashes() == self.hashes || self.had_bare_number {
            return None;
        }
        let (place, answer) = line.body().split_words(1)?;
        let place = integer(place.text.trim_end_matches(':'))?;
        let (value, rest) = split_number(answer.text)?;
        let is_numbered = match self.cases_before {
            0 => line.touches_hash() && place == 1,
            cases => line.touches_hash() && place >= 1 || place == cases as i64,
        };
        (is_numbered && rest.is_empty()).then_some(value)
    }

    /// Forgets what only the very next line could have carried on.
    pub(super) fn pass(&mut self, separator: Separator) {
        if !self.is_on_last_line_of_case() {
            self.series = None;
        }
        self.label = None;
        self.claim_above = None;
        self.separate(separator);
    }

    /// Takes in prose, with any claims that it makes.
    pub(super) fn add_text(&mut self, line: Line<'a>) {
        let text = line.body().text;
        // A lone `#` is a blank line of a commented block.
        if text.is_empty() {
            return self.separate(Separator::BlankLine);
        }
        self.pass(if labels::is_case_heading(text) {
            Separator::Heading
        } else if text.contains(char::is_alphanumeric) {
            Separator::Space
        } else {
            Separator::Rule
        });
        let labels = labels::read(text);
        for claim in labels.claims {
            self.add_claim(claim, line);
        }
        self.label = labels.open;
    }

    /// Takes in a number without a label on its line: a claim of that `rank`, or else the count T.
    pub(super) fn add_bare_number(&mut self, rank: Option<Rank>, value: i64, line: Line<'a>) {
        // The 2 of `Output 2` turns out to have only numbered the label.
        if self.label.is_some_and(|it| it.kind == Opening::Numbered) && rank > Some(Rank::Wrong) {
            self.mentions.pop();
        }
        self.pass(Separator::Space);
        if let Some(rank) = rank {
            self.add_claim(
                Labelled {
                    rank,
                    value,
                    moves: None,
                },
                line,
            );
        }
        self.had_bare_number = true;
        self.line_number = None;
    }

    pub(super) fn add_claim(&mut self, claim: Labelled<'a>, line: Line<'a>) {
        self.claim_above = Some(claim.rank);
        if claim.rank != Rank::Wrong {
            self.mentions.push(Mention {
                claim,
                span: line.span(),
                cases_before: self.cases_before as u32,
                before: self.separator,
                after: Separator::Space,
            });
        }
    }
}
