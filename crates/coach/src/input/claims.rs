//! Decides which case each claimed answer is about.
//!
//! A claim between two cases may be below the one or above the other. The two ends of the text
//! show the author's habit: a claim before the first case can only be above its case, and one
//! after the last only below. The layout around a claim is the other evidence. Where the two
//! conflict, no claim is judged.

use itertools::Itertools;

use super::{
    entry::{Claim, Entry},
    labels::{Labelled, Rank},
    line::{Fault, Span},
};
use crate::text;

/// What separates two things in a text, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    #[default]
    Space,
    LineEnd,
    BlankLine,
    /// Such as `-----`.
    Rule,
    /// The heading of a case.
    Heading,
}

/// A claim that has no case yet.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub(super) claim: Labelled<'a>,
    pub(super) span: Span,
    pub(super) cases_before: u32,
    /// The strongest separator back to the case before.
    pub(super) before: Separator,
    /// The strongest separator up to the next mention or case.
    pub(super) after: Separator,
}

impl Mention<'_> {
    fn unclear(&self) -> Fault {
        self.span.fault(text!("claim-above-or-below"))
    }
}

/// Where a claim stands, seen from its case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// Gives each case its claims. On an error no case has any. `has_count`: the text has a count T.
pub(super) fn attach<C>(
    mentions: Vec<Mention<'_>>,
    cases: &mut [Entry<C>],
    has_count: bool,
) -> Result<(), Fault> {
    let mentions = surest_of_each_gap(mentions);
    if is_list_at_the_end(&mentions, cases.len()) {
        for (case, mention) in cases.iter_mut().zip(&mentions) {
            give(case, &[*mention]);
        }
        return Ok(());
    }
    if has_count && count_may_be_a_claim(&mentions, cases.len()) {
        return Err(mentions[0].unclear());
    }

    let sides = sides(&mentions, cases.len())?;
    let owner = |index: usize| match sides[index] {
        Side::Above => mentions[index].cases_before as usize,
        Side::Below => mentions[index].cases_before as usize - 1,
    };
    // Two claims of one rank that differ, on both sides of a case, were not both meant for it.
    for (one, other) in (0..mentions.len()).tuple_windows() {
        let above = mentions[one].claim;
        let below = mentions[other].claim;
        let surround = owner(one) == owner(other) && sides[one] != sides[other];
        let conflict = surround && above.rank == below.rank && above.value != below.value;
        if conflict || owner(one) > owner(other) {
            return Err(mentions[other].unclear());
        }
    }
    for (case, indices) in &(0..mentions.len()).chunk_by(|&index| owner(index)) {
        let own = indices.map(|index| mentions[index]);
        give(&mut cases[case], &own.max_set_by_key(|own| own.claim.rank));
    }
    Ok(())
}

fn give<C>(entry: &mut Entry<C>, mentions: &[Mention<'_>]) {
    let claim = |mention: &Mention<'_>| Claim {
        value: mention.claim.value,
        moves: mention.claim.moves.map(Box::from),
        span: mention.span,
    };
    entry.claims = mentions.iter().map(claim).collect();
}

/// Keeps the mentions of the highest rank between each two cases, and extends each one's `after`
/// up to the next case.
fn surest_of_each_gap(mut mentions: Vec<Mention<'_>>) -> Vec<Mention<'_>> {
    let mut is_surest = Vec::with_capacity(mentions.len());
    for gap in mentions.chunk_by_mut(|one, other| one.cases_before == other.cases_before) {
        let mut strongest = Separator::Space;
        for mention in gap.iter_mut().rev() {
            strongest = strongest.max(mention.after);
            mention.after = strongest;
        }
        let surest = gap.iter().map(|mention| mention.claim.rank).max();
        is_surest.extend(gap.iter().map(|mention| Some(mention.claim.rank) == surest));
    }
    let mut is_surest = is_surest.into_iter();
    mentions.retain(|_| is_surest.next() == Some(true));
    mentions
}

/// All the cases, and then all their answers, as a program prints them.
fn is_list_at_the_end(mentions: &[Mention<'_>], cases: usize) -> bool {
    let mut values = mentions.iter().map(|mention| mention.claim.value);
    mentions.len() == cases && mentions[0].cases_before as usize == cases && !values.all_equal()
}

/// A bare number before every case, and none after the last: the first may be an answer too.
fn count_may_be_a_claim(mentions: &[Mention<'_>], cases: usize) -> bool {
    let is_bare_between = |mention: &Mention<'_>| {
        mention.claim.rank == Rank::Unlabelled && (mention.cases_before as usize) < cases
    };
    cases > 1 && mentions.len() == cases - 1 && mentions.iter().all(is_bare_between)
}

fn sides(mentions: &[Mention<'_>], cases: usize) -> Result<Vec<Side>, Fault> {
    let first = mentions.first().filter(|first| first.cases_before == 0);
    let last = mentions
        .last()
        .filter(|last| last.cases_before as usize == cases);
    let ends = Ends { first, last };
    let side = |mention: &Mention<'_>| match mention.cases_before as usize {
        0 => Ok(Side::Above),
        before if before == cases => Ok(Side::Below),
        _ => ends.side_of(mention).ok_or_else(|| mention.unclear()),
    };
    mentions.iter().map(side).collect()
}

/// The mentions before the first case and after the last.
struct Ends<'a> {
    first: Option<&'a Mention<'a>>,
    last: Option<&'a Mention<'a>>,
}

impl Ends<'_> {
    /// The side that the author writes answers on, if the ends show one.
    fn habit(&self) -> Option<Side> {
        let rank = |end: Option<&Mention<'_>>| end.map(|mention| mention.claim.rank);
        if rank(self.first) > rank(self.last) {
            Some(Side::Above)
        } else if self.first.is_none() || rank(self.first) < rank(self.last) {
            Some(Side::Below)
        } else {
            None
        }
    }

    /// The side of a mention that has a case before it and a case after it.
    fn side_of(&self, mention: &Mention<'_>) -> Option<Side> {
        let Mention { before, after, .. } = *mention;
        if before == after {
            return self.habit();
        }
        let nearer = if before < after {
            Side::Below
        } else {
            Side::Above
        };
        let Some(habit) = self.habit().filter(|&habit| habit != nearer) else {
            return Some(nearer);
        };
        // The author may set every answer as far from its case as this one is.
        let is_usual = match habit {
            // Nobody joins an answer to the case before, and parts it from its own.
            Side::Above if (before, after) == (Separator::LineEnd, Separator::BlankLine) => false,
            Side::Above => self.first.is_some_and(|first| first.after >= after),
            // A bare number or an output follows its input, however far below.
            Side::Below if mention.claim.rank != Rank::Right && before < Separator::Heading => true,
            Side::Below => self.last.is_some_and(|last| last.before >= before),
        };
        let shares_a_line = before.min(after) == Separator::Space;
        let is_under_heading = before == Separator::Heading && after == Separator::LineEnd;
        if is_usual && !shares_a_line {
            Some(habit)
        } else if shares_a_line || is_under_heading {
            Some(nearer)
        } else {
            None
        }
    }
}
