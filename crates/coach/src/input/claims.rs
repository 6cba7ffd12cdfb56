//! Decides which case each claimed answer is about.
//!
//! A claim between two cases may be below the one or above the other. The two ends of the text
//! show the author's habit: a claim before the first case can only be above its case, and one
//! after the last only below. The layout around a claim is the other evidence. Where the two
//! conflict, no claim is judged.

use itertools::Itertools;

use super::{
    entry::Claim,
    labels::{Labelled, Rank},
    line::{Fault, Line},
};
use crate::{puzzle::Answer, text};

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

/// How a number was written between two cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    /// `answer: 4`
    InProse,
    /// Below `Output:`, or as `#1 4`.
    Announced,
    /// Alone on its line.
    Bare,
    /// Alone but for marks, as in `# 40` or `(2)`. It may be the heading of a case.
    Marked,
}

/// A number that may be a claim, and has no case yet.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub(super) claim: Labelled<'a>,
    pub(super) written: Written,
    pub(super) line: Line<'a>,
    pub(super) cases_before: usize,
    /// The strongest separator back to the case before.
    pub(super) before: Separator,
    /// The strongest separator up to the next mention or case.
    pub(super) after: Separator,
}

impl Mention<'_> {
    /// Whether its line has no words.
    pub(super) fn stands_alone(&self) -> bool {
        self.written != Written::InProse
    }

    /// It turns out to be no claim, and only separates what is around it.
    pub(super) fn dismiss(&mut self, separator: Separator) {
        self.claim.rank = Rank::Wrong;
        self.after = self.after.max(separator);
    }

    fn unclear(&self) -> Fault {
        self.line.fault(text!("claim-above-or-below"))
    }

    fn claim_about(&self, case: usize) -> Claim {
        let (value, moves) = (self.claim.value, self.claim.moves.map(String::from));
        Claim {
            case,
            answer: Answer { value, moves },
            span: self.line.span(),
            is_inline: true,
        }
    }
}

/// Where a claim stands, seen from its case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// The claims, in the order of their cases. Whatever is not judged gets one of the `warnings`.
pub(super) fn assign(
    mentions: Vec<Mention<'_>>,
    cases: usize,
    has_count: bool,
    warnings: &mut Vec<Fault>,
) -> Vec<Claim> {
    let mut mentions = surest_of_each_gap(mentions);
    for hint in mentions.extract_if(.., |it| it.claim.rank == Rank::Hinted) {
        warnings.push(hint.line.fault(text!("claim-in-a-sentence")));
    }
    let owners = owners(&mentions, cases, has_count).unwrap_or_else(|warning| {
        warnings.push(warning);
        Vec::new()
    });
    let owned = owners.into_iter().zip(&mentions).sorted_by_key(|own| own.0);
    let surest = owned.as_slice().chunk_by(|one, other| one.0 == other.0);
    let surest = surest.flat_map(|own| own.iter().max_set_by_key(|own| own.1.claim.rank));
    surest.map(|(case, own)| own.claim_about(*case)).collect()
}

/// Keeps the surest claims between each two cases, each with the strongest separators up to those.
fn surest_of_each_gap(mut mentions: Vec<Mention<'_>>) -> Vec<Mention<'_>> {
    let mut surest = Vec::new();
    for gap in mentions.chunk_by_mut(|one, other| one.cases_before == other.cases_before) {
        for index in 1..gap.len() {
            let earlier = gap[index - 1];
            gap[index].before = earlier.before.max(earlier.after);
        }
        for index in (1..gap.len()).rev() {
            gap[index - 1].after = gap[index - 1].after.max(gap[index].after);
        }
        let claims = gap.iter().filter(|it| it.claim.rank != Rank::Wrong);
        surest.extend(claims.max_set_by_key(|it| it.claim.rank));
    }
    surest
}

/// The index of each mention's case.
fn owners(mentions: &[Mention<'_>], cases: usize, has_count: bool) -> Result<Vec<usize>, Fault> {
    let (others, last) = mentions.split_at(mentions.partition_point(|it| it.cases_before < cases));
    // Answers with a label each may all be about the last case, and often repeat one number.
    let differ = !last.iter().map(|it| it.claim.value).all_equal();
    let is_list = last.iter().all(Mention::stands_alone) || differ && others.is_empty();
    if cases > 1 && last.len() > 1 && is_list {
        if last.len() != cases {
            return Err(last[0]
                .line
                .fault(text!("answers-miscounted", cases, found = last.len())));
        }
        return Ok([owners_by_side(others, cases)?, Vec::from_iter(0..cases)].concat());
    }
    // With a bare number before every case, and none after the last, the count may be a claim too.
    let are_bare = mentions.iter().all(|it| it.claim.rank == Rank::Unlabelled);
    if has_count && are_bare && last.is_empty() && cases > 1 && others.len() == cases - 1 {
        return Err(mentions[0].unclear());
    }
    owners_by_side(mentions, cases)
}

/// The same for mentions that each stand beside their case.
fn owners_by_side(mentions: &[Mention<'_>], cases: usize) -> Result<Vec<usize>, Fault> {
    let first = mentions.first().filter(|first| first.cases_before == 0);
    let last = mentions.last().filter(|last| last.cases_before == cases);
    let mut owners: Vec<usize> = Vec::new();
    for (index, mention) in mentions.iter().enumerate() {
        let side = match mention.cases_before {
            0 => Some(Side::Above),
            before if before == cases => Some(Side::Below),
            _ => Ends { first, last }.side_of(mention),
        };
        let side = side.ok_or_else(|| mention.unclear())?;
        let owner = mention.cases_before - usize::from(side == Side::Below);
        if let Some(&previous) = owners.last() {
            // Two claims of one rank that differ, on both sides of a case, were not both meant for it.
            let (above, below) = (mentions[index - 1], mention);
            let surround = previous == owner && above.cases_before != below.cases_before;
            let conflict =
                above.claim.rank == below.claim.rank && above.claim.value != below.claim.value;
            if surround && conflict || previous > owner {
                return Err(mention.unclear());
            }
        }
        owners.push(owner);
    }
    Ok(owners)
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
