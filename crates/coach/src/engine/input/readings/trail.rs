//! What the readings have found. They share their common past, so a fork costs nothing.

use itertools::Itertools;

use crate::{
    Answer,
    engine::input::{
        Claim, Fault, Parsed, classify::Rank, entry::span_of, fault::LayoutFault, lines::Line,
    },
};

pub(super) enum Found {
    /// An index into the trail's entries.
    Case(usize),
    Claim(Rank, Box<Claim>),
    /// The moves of the claim before.
    Moves(Box<str>),
}

impl Found {
    pub(super) fn claim(rank: Rank, answer: Answer, line: Line<'_>) -> Self {
        Self::Claim(
            rank,
            Box::new(Claim {
                answer,
                span: line.span(),
            }),
        )
    }
}

/// A find, and through it all that the same reading found before.
#[derive(Clone, Copy)]
pub(super) struct Mark(Option<usize>);

impl Mark {
    pub(super) const START: Self = Self(None);
}

pub(super) struct Trail<C> {
    finds: Vec<(Mark, Found)>,
    entries: Vec<Parsed<C>>,
}

impl<C: PartialEq> Trail<C> {
    pub(super) fn new() -> Self {
        Self {
            finds: Vec::new(),
            entries: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, before: Mark, found: Found) -> Mark {
        self.finds.push((before, found));
        Mark(Some(self.finds.len() - 1))
    }

    pub(super) fn push_case(&mut self, before: Mark, entry: Parsed<C>) -> Mark {
        self.entries.push(entry);
        self.push(before, Found::Case(self.entries.len() - 1))
    }

    /// The indices of a reading's finds, from its last back.
    fn back_from(&self, mark: Mark) -> impl Iterator<Item = usize> {
        std::iter::successors(mark.0, |&index| self.finds[index].0.0)
    }

    fn cases(&self, mark: Mark) -> Vec<&Parsed<C>> {
        let entries = self
            .back_from(mark)
            .filter_map(|index| match &self.finds[index].1 {
                Found::Case(entry) => Some(&self.entries[*entry]),
                _ => None,
            });
        entries.collect_vec().into_iter().rev().collect()
    }

    /// The cases of the `complete` readings, if they agree. A reading in which every case has a
    /// meaning beats one in which some has none.
    pub(super) fn into_entries(self, complete: &[Mark]) -> Result<Vec<Parsed<C>>, Fault> {
        let is_flawed = |mark: &Mark| self.cases(*mark).iter().any(|entry| entry.is_err());
        let best = complete
            .iter()
            .copied()
            .min_set_by_key(|mark| complete.len() > 1 && is_flawed(mark));
        let Some((&chosen, rivals)) = best.split_first() else {
            return Ok(Vec::new());
        };
        if let Some(fault) = rivals
            .iter()
            .find_map(|&rival| self.disagreement(chosen, rival))
        {
            return Err(fault);
        }

        Ok(self.keep_only(chosen))
    }

    /// The entries of one reading, each with its surest claims.
    fn keep_only(mut self, mark: Mark) -> Vec<Parsed<C>> {
        let mut is_kept = vec![false; self.entries.len()];
        let (mut current, mut surest, mut is_last_kept) = (None, Rank::Output, false);
        for index in self.back_from(mark).collect_vec().into_iter().rev() {
            let claims = current
                .and_then(|entry: usize| self.entries[entry].as_mut().ok())
                .map(|entry| &mut entry.claims);
            match (&self.finds[index].1, claims) {
                (&Found::Case(entry), _) => {
                    (current, surest, is_kept[entry]) = (Some(entry), Rank::Output, true);
                }
                (&Found::Claim(rank, ref claim), Some(claims)) => {
                    if rank > surest {
                        claims.clear();
                        surest = rank;
                    }
                    is_last_kept = rank == surest;
                    claims.extend(is_last_kept.then(|| Claim::clone(claim)));
                }
                (Found::Moves(moves), Some(claims)) => {
                    if let Some(claim) = claims.last_mut().filter(|_| is_last_kept) {
                        claim.answer.moves = Some(moves.to_string());
                    }
                }
                (_, None) => {}
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.entries.retain(|_| is_kept.next() == Some(true));
        self.entries
    }

    /// The first place at which two readings have different cases.
    fn disagreement(&self, one: Mark, other: Mark) -> Option<Fault> {
        let mut pairs = self.cases(one).into_iter().zip_longest(self.cases(other));
        let differ = |a: &Parsed<C>, b: &Parsed<C>| match (a, b) {
            (Ok(a), Ok(b)) => a.case != b.case,
            _ => span_of(a) != span_of(b),
        };
        let pair = pairs.find(|pair| pair.as_ref().both().is_none_or(|(a, b)| differ(a, b)))?;
        let (one, other) = pair.map_any(span_of, span_of).left_and_right();
        let spans = one.into_iter().chain(other).collect_vec();
        let fault = LayoutFault::TwoReadings {
            line: spans[0].line(),
            other_line: spans.get(1).map(|span| span.line()),
        };
        Some(fault.at(spans.into_iter().min_by_key(|span| span.start)?))
    }
}
