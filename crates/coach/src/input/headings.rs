//! Tells a heading such as `#2` from a claim such as `# 40`.
//!
//! Headings count up with their cases. A number that does so may still be the answer to the case
//! before it, so it needs one more piece of evidence. Without that, it gets a warning.

use itertools::Itertools;

use super::{
    claims::{Mention, Separator, Written},
    labels::Rank,
    line::Fault,
};
use crate::text;

/// Dismisses each marked number that is, or may be, the heading of the case below it.
pub(super) fn dismiss(mentions: &mut [Mention<'_>], cases: usize, warnings: &mut Vec<Fault>) {
    let is_marked = |it: &Mention<'_>| it.written == Written::Marked;
    let same_gap = |one: &Mention<'_>, other: &Mention<'_>| one.cases_before == other.cases_before;
    // For each case, the last marked number above it.
    let nearest = mentions
        .chunk_by(same_gap)
        .filter_map(|gap| gap.iter().copied().rfind(is_marked))
        .filter(|it| it.cases_before < cases)
        .collect_vec();
    let first = nearest.first().filter(|it| it.cases_before == 0);
    let first_number = first.map_or(1, |it| it.claim.value);
    let counts_up =
        |it: &Mention<'_>| it.claim.value.saturating_sub(it.cases_before as i64) == first_number;
    let all_are_headed = nearest.len() == cases && cases > 1 && nearest.iter().all(counts_up);
    let are_alike = mentions.iter().all(is_marked)
        && mentions.iter().map(|it| it.line.touches_hash()).all_equal();
    if are_alike && mentions.len() == cases && cases > 1 && !all_are_headed {
        // Each case has one answer.
        return;
    }

    for gap in mentions.chunk_by_mut(same_gap) {
        let is_first = gap[0].cases_before == 0;
        // Below a label, the first of a column of marked answers is announced.
        let is_apart = |it: &Mention<'_>| it.written != Written::Announced || it.line.hashes() == 0;
        let has_claim = gap
            .iter()
            .any(|it| !is_marked(it) && is_apart(it) && it.claim.rank != Rank::Wrong);
        let last = gap.iter().rposition(is_marked);
        for (index, number) in gap.iter_mut().enumerate().filter(|(_, it)| is_marked(it)) {
            let may_head = Some(index) == last && number.cases_before < cases && counts_up(number);
            let leans_down = is_first || index > 0 || number.before > number.after;
            let is_count = is_first && number.claim.value == cases as i64;
            if is_count || may_head && (all_are_headed || first_number == 1 && leans_down) {
                number.dismiss(Separator::Heading);
            } else if is_first || has_claim || may_head && number.before >= number.after {
                warnings.push(number.line.fault(text!("heading-or-claim")));
                number.dismiss(Separator::Heading);
            }
        }
    }
}
