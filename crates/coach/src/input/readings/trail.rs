//! What the readings have found. They share their common past, so a fork costs nothing.

use itertools::Itertools;

use crate::{
    Answer,
    input::{Claim, Entry, Fault, classify::Rank, lines::Line},
};

pub(super) const HOW_TO_BE_CLEAR: &str =
    "label each answer, as in `answer: 3`, and write each row on its own line with spaces";

pub(super) enum Found<C> {
    Case(Entry<C>),
    Claim(Rank, Claim),
    /// The moves of the claim before.
    Moves(String),
}

impl<C> Found<C> {
    pub(super) fn claim(rank: Rank, answer: Answer, line: Line<'_>) -> Self {
        Self::Claim(rank, Claim { answer, span: line.span() })
    }
}

/// A find, and through it all that the same reading found before.
#[derive(Clone, Copy)]
pub(super) struct Mark(Option<usize>);

impl Mark {
    pub(super) const START: Self = Self(None);
}

pub(super) struct Trail<C>(Vec<(Mark, Found<C>)>);

impl<C: PartialEq> Trail<C> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn push(&mut self, before: Mark, found: Found<C>) -> Mark {
        self.0.push((before, found));
        Mark(Some(self.0.len() - 1))
    }

    /// The indices of a reading's finds, from its last back.
    fn back_from(&self, mark: Mark) -> impl Iterator<Item = usize> {
        std::iter::successors(mark.0, |&index| self.0[index].0.0)
    }

    fn cases(&self, mark: Mark) -> Vec<&Entry<C>> {
        let entries = self.back_from(mark).filter_map(|index| match &self.0[index].1 {
            Found::Case(entry) => Some(entry),
            _ => None,
        });
        entries.collect_vec().into_iter().rev().collect()
    }

    /// The cases of the `complete` readings, if they agree. A reading in which every case has a
    /// meaning beats one in which some has none.
    pub(super) fn into_entries(self, complete: &[Mark]) -> Result<Vec<Entry<C>>, Fault> {
        let is_flawed =
            |mark: &Mark| self.cases(*mark).iter().any(|entry| entry.rejection().is_some());
        let best = complete.iter().copied().min_set_by_key(is_flawed);
        let Some((&chosen, rivals)) = best.split_first() else { return Ok(Vec::new()) };
        if let Some(fault) = rivals.iter().find_map(|&rival| self.disagreement(chosen, rival)) {
            return Err(fault);
        }

        let mut wanted = vec![false; self.0.len()];
        self.back_from(chosen).for_each(|index| wanted[index] = true);
        let mut entries: Vec<Entry<C>> = Vec::with_capacity(wanted.len());
        let (mut surest, mut last_kept) = (Rank::Output, false);
        for ((_, found), _) in self.0.into_iter().zip(wanted).filter(|(_, wanted)| *wanted) {
            match (found, entries.last_mut()) {
                (Found::Case(entry), _) => {
                    entries.push(entry);
                    surest = Rank::Output;
                }
                (Found::Claim(rank, claim), Some(entry)) => {
                    if rank > surest {
                        entry.claims.clear();
                        surest = rank;
                    }
                    last_kept = rank == surest;
                    entry.claims.extend(last_kept.then_some(claim));
                }
                (Found::Moves(moves), Some(entry)) => {
                    if let Some(claim) = entry.claims.last_mut().filter(|_| last_kept) {
                        claim.answer.moves = Some(moves);
                    }
                }
                (_, None) => {}
            }
        }
        Ok(entries)
    }

    /// The first place at which two readings have different cases.
    fn disagreement(&self, one: Mark, other: Mark) -> Option<Fault> {
        let mut pairs = self.cases(one).into_iter().zip_longest(self.cases(other));
        let pair = pairs.find(|pair| pair.as_ref().both().is_none_or(|(a, b)| a.case != b.case))?;
        let describe = |entry: Option<&Entry<C>>| {
            entry.map_or("no further case".into(), |entry| {
                format!("a case from line {}", entry.span.line)
            })
        };
        let (one, other) = pair.left_and_right();
        let cause = format!(
            "this can be read in two ways: as {}, or as {}",
            describe(one),
            describe(other)
        );
        let first = pair.reduce(|a, b| if a.span.start < b.span.start { a } else { b });
        Some(Fault::new(first.span, cause).help(HOW_TO_BE_CLEAR))
    }
}
