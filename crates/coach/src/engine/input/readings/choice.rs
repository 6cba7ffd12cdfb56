//! Chooses among the readings that reached the end of the text.

use itertools::{EitherOrBoth, Itertools};

use super::reading::{Finds, Reading};
use crate::engine::input::{Contents, Fault, Parsed, claims, entry::span_of, fault::LayoutFault};

/// What the `complete` readings found, if they agree on the cases. There is at least one.
pub(super) fn contents<'a, C: PartialEq>(
    complete: &[Reading<'a>],
    finds: Finds<'a, C>,
) -> Result<Contents<C>, Fault> {
    let chosen = match complete {
        [only] => only,
        _ => choose(complete, &finds)?,
    };
    let mut cases = finds.cases.into_list(chosen.cases);
    let mut warning = None;
    if !cases.is_empty() {
        let mentions = finds.mentions.into_list(chosen.mentions);
        warning = claims::attach(mentions, &mut cases, chosen.promised.is_some()).err();
    }
    Ok(Contents { cases, warning })
}

fn choose<'r, 'a, C: PartialEq>(
    complete: &'r [Reading<'a>],
    finds: &Finds<'a, C>,
) -> Result<&'r Reading<'a>, Fault> {
    let cases = |reading: &Reading<'a>| finds.cases.get(reading.cases);
    // A reading in which every case can be solved beats one in which some cannot.
    let best = complete
        .iter()
        .min_set_by_key(|reading| cases(reading).iter().any(|case| case.is_err()));
    for rival in &best[1..] {
        if let Some(fault) = disagreement(cases(best[0]), cases(rival)) {
            return Err(fault);
        }
    }
    // A number that need not be a claim is not held against anyone.
    let fewest_claims = best
        .into_iter()
        .min_by_key(|reading| finds.mentions.get(reading.mentions).len());
    Ok(fewest_claims.expect("there is a complete reading"))
}

/// The first place at which two readings have different cases.
fn disagreement<C: PartialEq>(one: Vec<&Parsed<C>>, other: Vec<&Parsed<C>>) -> Option<Fault> {
    for pair in one.into_iter().zip_longest(other) {
        let (first, second) = match pair {
            EitherOrBoth::Both(Ok(one), Ok(other)) if one.case == other.case => continue,
            EitherOrBoth::Both(Err(one), Err(other)) if one.span == other.span => continue,
            EitherOrBoth::Both(one, other) => {
                let mut spans = [span_of(one), span_of(other)];
                spans.sort_by_key(|span| span.bytes().start);
                (spans[0], Some(spans[1]))
            }
            EitherOrBoth::Left(only) | EitherOrBoth::Right(only) => (span_of(only), None),
        };
        let fault = LayoutFault::TwoReadings {
            line: first.line(),
            other_line: second.map(|span| span.line()),
        };
        return Some(fault.at(first));
    }
    None
}
