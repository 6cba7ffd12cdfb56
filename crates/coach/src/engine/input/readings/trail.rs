//! What the readings have found. They share their common past, so a fork costs nothing.

use itertools::Itertools;

use crate::{
    Answer,
    input::{Claim, Entry, Fault, classify::Rank, lines::Line},
};

pub(super) const HOW_TO_BE_CLEAR: &str =
    "label each answer, as in `answer: 3`, and write each row on its own line with spaces";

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
    entries: Vec<Entry<C>>,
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

    pub(super) fn push_case(&mut self, before: Mark, entry: Entry<C>) -> Mark {
        self.entries.push(entry);
        self.push(before, Found::Case(self.entries.len() - 1))
    }

    /// The indices of a reading's finds, from its last back.
    fn back_from(&self, mark: Mark) -> impl Iterator<Item = usize> {
        std::iter::successors(mark.0, |&index| self.finds[index].0.0)
    }

    fn cases(&self, mark: Mark) -> Vec<&Entry<C>> {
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
    pub(super) fn into_entries(self, complete: &[Mark]) -> Result<Vec<Entry<C>>, Fault> {
        let is_flawed = |mark: &Mark| {
            self.cases(*mark)
                .iter()
                .any(|entry| entry.rejection().is_some())
        };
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
    fn keep_only(mut self, mark: Mark) -> Vec<Entry<C>> {
        let mut is_kept = vec![false; self.entries.len()];
        let (mut current, mut surest, mut is_last_kept) = (None, Rank::Output, false);
        for index in self.back_from(mark).collect_vec().into_iter().rev() {
            let claims = current.map(|entry: usize| &mut self.entries[entry].claims);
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
