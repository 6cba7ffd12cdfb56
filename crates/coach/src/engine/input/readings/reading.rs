//! One way to read the text so far, and how it takes in each kind of line.

use super::{
    attempt::Taken,
    gap::{Gap, Meaning},
    history::{History, List},
};
use crate::engine::input::{
    Parsed, Span,
    claims::{Mention, Separator},
    labels::{self, Labelled, Opening, Rank},
    line::Line,
    lines::Lines,
};

/// The cases and the claims of all readings.
pub(super) struct Finds<'a, C> {
    pub(super) cases: History<Parsed<C>>,
    pub(super) mentions: History<Mention<'a>>,
}

/// A copy is a fork.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub(super) lines: Lines<'a>,
    /// What is still unread of the current line.
    pub(super) rest_of_line: Option<Line<'a>>,
    pub(super) cases: List,
    pub(super) case_count: usize,
    pub(super) mentions: List,
    /// The count T at the top.
    pub(super) promised: Option<(i64, Span)>,
    pub(super) gap: Gap<'a>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            lines: Lines::new(text),
            rest_of_line: None,
            cases: List::default(),
            case_count: 0,
            mentions: List::default(),
            promised: None,
            gap: Gap::default(),
        }
    }

    pub(super) fn next_line(&mut self) -> Option<Line<'a>> {
        let line = self.rest_of_line.take().or_else(|| self.lines.take())?;
        self.gap.enter(line);
        Some(line)
    }

    pub(super) fn add_case<C>(&mut self, taken: Taken<'a, C>, finds: &mut Finds<'a, C>) {
        if let Some(label) = taken.label {
            self.add_text(label, finds);
        }
        self.store_latest_claim(finds);
        self.cases = finds.cases.push(self.cases, taken.parsed);
        self.case_count += 1;
        self.lines = taken.end.lines;
        self.rest_of_line = taken.end.rest_of_line().map(Line::unwrapped);
        self.gap = Gap {
            series: taken.series,
            hashes: taken.end.hashes,
            case_end: taken.end.line.number(),
            last_line: taken.end.line.number(),
            ..Gap::default()
        };
    }

    /// Takes in prose, with any claims that it makes.
    pub(super) fn add_text<C>(&mut self, line: Line<'a>, finds: &mut Finds<'a, C>) {
        let text = line.body().text;
        // A lone `#` is a blank line of a commented block.
        if text.is_empty() {
            return self.gap.separate(Separator::BlankLine);
        }
        self.gap.pass_text();
        if labels::is_case_heading(text) {
            self.gap.separate(Separator::Heading);
        } else if !text.contains(char::is_alphanumeric) {
            self.gap.separate(Separator::Rule);
        }
        let labels = labels::read(text);
        for claim in labels.claims {
            self.add_claim(claim, line, finds);
        }
        self.gap.label = labels.open;
    }

    /// Takes in a `number` that is alone on its `line`.
    pub(super) fn add_number<C>(
        &mut self,
        number: i64,
        meaning: Meaning,
        line: Line<'a>,
        finds: &mut Finds<'a, C>,
    ) {
        let label = self.gap.label;
        self.gap.pass_text();
        match meaning {
            Meaning::Heading => return self.gap.separate(Separator::Heading),
            Meaning::LineNumber => {
                self.gap.line_number = Some((number, line.span()));
                return self.gap.separate(Separator::Rule);
            }
            Meaning::Count => self.promised = Some((number, line.span())),
            Meaning::Claim(rank) => {
                if label.is_some_and(|label| label.kind == Opening::Numbered) && rank != Rank::Wrong
                {
                    self.gap.latest = None;
                }
                self.add_answer(rank, number, line, finds);
            }
        }
        self.gap.had_bare_number = true;
        self.gap.line_number = None;
    }

    /// Takes in a claim that has no moves on its line.
    pub(super) fn add_answer<C>(
        &mut self,
        rank: Rank,
        value: i64,
        line: Line<'a>,
        finds: &mut Finds<'a, C>,
    ) {
        let moves = None;
        self.add_claim(Labelled { rank, value, moves }, line, finds);
    }

    /// Takes in the line of moves below a claim.
    pub(super) fn add_moves(&mut self, moves: &'a str) {
        if self.gap.claim_above.take() != Some(Rank::Wrong)
            && let Some(latest) = &mut self.gap.latest
        {
            latest.claim.moves = Some(moves);
        }
    }

    fn add_claim<C>(&mut self, claim: Labelled<'a>, line: Line<'a>, finds: &mut Finds<'a, C>) {
        self.gap.claim_above = Some(claim.rank);
        if claim.rank == Rank::Wrong {
            return;
        }
        self.store_latest_claim(finds);
        self.gap.latest = Some(Mention {
            claim,
            span: line.span(),
            cases_before: self.case_count as u32,
            before: self.gap.separator,
            after: Separator::Space,
        });
    }

    pub(super) fn store_latest_claim<C>(&mut self, finds: &mut Finds<'a, C>) {
        if let Some(latest) = self.gap.latest.take() {
            self.mentions = finds.mentions.push(self.mentions, latest);
        }
    }
}
