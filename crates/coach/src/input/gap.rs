//! The text between two cases: what has been met in it, and the numbers that it mentions.
//!
//! A bare number is a claim, the count T, one of a blog's line numbers or one of a list of answers.
//! Only the end of the gap shows which, so each is kept as a claim until `columns` decides.

use super::{
    attempt::Failed,
    claims::{Mention, Separator, Written},
    format::Format,
    labels::{self, Labelled, OpenLabel, Opening, Rank, whole_number},
    line::{Fault, Line, integer},
    series::Series,
};
use crate::puzzle::Answer;

/// All that follows one case, up to the line that is being read.
#[derive(Default)]
pub(super) struct Gap<'a> {
    pub(super) cases_before: usize,
    /// The last row of that case's grid, and how many `#` stood before its lines.
    pub(super) last_row: &'a str,
    pub(super) hashes: usize,
    /// Its last lines, until a line of text intervenes.
    pub(super) series: Option<Series>,
    /// The numbers of its last line, and of the last line that was read.
    pub(super) case_end: usize,
    pub(super) last_line: usize,
    pub(super) mentions: Vec<Mention<'a>>,
    /// The strongest separator so far.
    pub(super) separator: Separator,
    /// Whether the line before made a claim. This line may hold its moves.
    pub(super) is_below_claim: bool,
    /// A label on the line before, whose number may stand on this one.
    pub(super) label: Option<OpenLabel>,
    /// Of the attempts at a case that failed here, the one that got furthest.
    pub(super) furthest: Option<Failed>,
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

    fn separate(&mut self, separator: Separator) {
        self.separator = self.separator.max(separator);
        if let Some(latest) = self.mentions.last_mut() {
            latest.after = latest.after.max(separator);
        }
    }

    /// Forgets what only the very next line could have carried on.
    fn pass(&mut self, separator: Separator) {
        if self.last_line > self.case_end {
            self.series = None;
        }
        self.label = None;
        self.is_below_claim = false;
        self.separate(separator);
    }

    /// `line` without the margin of the case before, and the series that it may carry on.
    pub(super) fn continuation(&self, line: Line<'a>) -> Option<(Series, Line<'a>)> {
        let series = self.series.filter(|_| self.last_line > self.case_end);
        series.zip(line.unhashed(self.hashes))
    }

    /// The fault, if `line` is one more line of the case before.
    pub(super) fn excess(&self, line: Line<'a>, format: &Format) -> Option<Fault> {
        let (series, line) = self.continuation(line)?;
        series.excess(line, format)
    }

    /// The rank of the label that a number on this line would stand under.
    pub(super) fn rank_above(&self) -> Option<Rank> {
        match (self.label, self.mentions.last()) {
            (Some(label), _) if self.cases_before > 0 || label.kind == Opening::Alone => {
                Some(label.rank)
            }
            (_, Some(above)) if above.stands_alone() && above.claim.rank != Rank::Unlabelled => {
                Some(above.claim.rank)
            }
            _ => None,
        }
    }

    /// The 4 of `#1 4`, which is how the exam wants the answer to case 1 printed.
    pub(super) fn numbered_answer(&self, line: Line<'_>) -> Option<i64> {
        // In a commented block, and below a size, it is a row.
        let above = self.mentions.last().map(|it| it.written);
        if line.hashes() == 0 || line.hashes() == self.hashes || above == Some(Written::Bare) {
            return None;
        }
        let (place, answer) = line.body().split_words(1)?;
        let place = integer(place.text.trim_end_matches(':'))?;
        let is_numbered = match self.cases_before {
            0 => line.touches_hash() && place == 1,
            cases => line.touches_hash() && place >= 1 || place == cases as i64,
        };
        whole_number(answer.text).filter(|_| is_numbered)
    }

    /// Takes in `text` if it is the moves of the claim above.
    pub(super) fn add_moves(&mut self, text: &'a str) -> bool {
        let are_moves = self.is_below_claim && Answer::is_moves(text);
        if are_moves && let Some(latest) = self.mentions.last_mut() {
            latest.claim.moves = Some(text);
            self.is_below_claim = false;
        }
        are_moves
    }

    /// Takes in `line` if it lists several cases' answers after a label: `정답: 14, -1, 20`.
    pub(super) fn add_list(&mut self, line: Line<'a>) -> bool {
        let text = line.body().text;
        let label = text.trim_end_matches(|c: char| c.is_ascii_digit() || "-, ".contains(c));
        let open = if label.is_empty() {
            self.label
        } else {
            labels::read(label).open
        };
        let values = labels::only_numbers(&text[label.len()..]).unwrap_or_default();
        let is_list = self.cases_before > 1 && values.len() > 1;
        if !is_list || open.is_none_or(|it| it.kind != Opening::Alone) {
            return false;
        }
        self.label = open;
        for value in values {
            self.add_number(value, Written::Bare, line);
        }
        true
    }

    /// Takes in prose, with any claims that it makes.
    pub(super) fn add_text(&mut self, line: Line<'a>) {
        let text = line.body().text;
        // A lone `#` is a blank line of a commented block.
        if text.is_empty() {
            return self.separate(Separator::BlankLine);
        }
        let separator = if labels::is_case_heading(text) {
            Separator::Heading
        } else if text.contains(char::is_alphanumeric) {
            Separator::Space
        } else {
            Separator::Rule
        };
        self.pass(separator);
        let labels = labels::read(text);
        // `Case 1: 14` may be an answer too.
        let last = text
            .rsplit_once(':')
            .and_then(|(_, last)| whole_number(last.trim()));
        if labels.has_hint || separator == Separator::Heading && last.is_some() {
            self.add(Labelled::new(Rank::Hinted, 0), Written::InProse, line);
        }
        for claim in labels.claims {
            self.add(claim, Written::InProse, line);
        }
        self.label = labels.open;
    }

    /// Takes in a number without a label on its line.
    pub(super) fn add_number(&mut self, value: i64, mut written: Written, line: Line<'a>) {
        let mut rank = self.rank_above();
        let label = self.label.filter(|_| rank.is_some());
        let above = self.mentions.last();
        let hashes_above = above.map(|it| it.line.hashes());
        // After the first case, `Output 1` may head `# 40`. But `#2` heads the next case.
        let place = self.cases_before as i64;
        let is_in_place = above.is_some_and(|it| it.claim.value == place) && value != place + 1;
        match (label.map(|it| it.kind), written) {
            (Some(Opening::Alone), _) | (Some(Opening::InSentence), Written::Bare) => {
                written = Written::Announced;
            }
            // The 2 of `Output 2` turns out to have only numbered the label.
            (Some(Opening::Numbered), _) if written == Written::Bare || is_in_place => {
                self.mentions.pop();
                written = Written::Announced;
            }
            // A marked number carries on only a column of its own kind.
            (None, Written::Marked) if hashes_above == Some(line.hashes()) => {}
            (_, Written::Marked) => rank = None,
            _ => {}
        }
        self.add_alone(rank.unwrap_or(Rank::Unlabelled), value, written, line);
    }

    pub(super) fn add_alone(&mut self, rank: Rank, value: i64, written: Written, line: Line<'a>) {
        self.pass(Separator::Space);
        self.add(Labelled::new(rank, value), written, line);
    }

    fn add(&mut self, claim: Labelled<'a>, written: Written, line: Line<'a>) {
        self.is_below_claim = true;
        self.mentions.push(Mention {
            claim,
            written,
            line,
            cases_before: self.cases_before,
            before: self.separator,
            after: Separator::Space,
        });
    }

    pub(super) fn follows_spaced_rows(&self) -> bool {
        self.last_row.contains([' ', '\t'])
    }

    /// Keeps an attempt that has `failed`, if it got the furthest. It may explain a later error.
    pub(super) fn remember(&mut self, failed: Failed) {
        self.furthest = Some(failed.or_earlier(self.furthest.take()));
    }

    /// The error for a number that fits nowhere, unless it is better explained as a faulty case.
    pub(super) fn misfit(&mut self, fault: Fault) -> Fault {
        // Below rows with spaces, bare numbers are no rows that have lost their size line.
        let attempt = self
            .furthest
            .take()
            .filter(|it| it.rows > 0 || !self.follows_spaced_rows());
        Failed::from(fault).or_earlier(attempt).fault
    }
}
