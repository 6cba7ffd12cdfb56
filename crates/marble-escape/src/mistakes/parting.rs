//! Where a faulty search leaves the right one.
//!
//! Two searches may find different sequences and both be right, so their tilts cannot just be
//! compared. A search that wins too soon has broken a rule on its *own* way. One that wins late or
//! never has lost the *right* way somewhere.

use std::iter;

use coach::{mistakes::Parting, words::count};
use gridcore::Dir;
use itertools::Itertools;

use super::{Node, Program, Search};
use crate::Marbles;

pub(super) fn find(faulty: &Program<'_>) -> Parting {
    let right = Program {
        flaws: &[],
        ..*faulty
    };
    let (found, best) = (faulty.search(), right.search());
    let wins_too_soon = found.has_won
        && best
            .last
            .is_none_or(|best| found.last.is_some_and(|last| last.tilts < best.tilts));
    let (step, does) = match found.last {
        _ if wins_too_soon => broken_rule(&right, &found),
        Some(last) if !found.has_won => (
            last.tilts,
            "meets a tilt that sinks blue, and gives up".into(),
        ),
        _ => lost_way(faulty, &found, &best),
    };
    Parting { step, does }
}

/// The tilts that lead to the end of a search, each with the positions before and after it.
fn way(search: &Search) -> Vec<(Marbles, Dir, Marbles)> {
    let back = iter::successors(search.last, |node: &Node| Some(search.queue[node.from?.0]));
    let tilts = back.filter_map(|node| {
        node.from
            .map(|(place, dir)| (search.queue[place].marbles, dir, node.marbles))
    });
    tilts.collect_vec().into_iter().rev().collect()
}

fn broken_rule(right: &Program<'_>, found: &Search) -> (usize, String) {
    let way = way(found);
    let letters: String = way.iter().map(|(_, dir, _)| dir.letter()).collect();
    let fault = way
        .iter()
        .zip(1..)
        .find_map(|(&(before, dir, after), step)| {
            let does = match right.tilt(before, dir) {
                _ if !right.allows(step) => "is past the cap".into(),
                truth if truth != after => misplaces(dir, after, truth),
                truth if truth.blue == right.case.hole => {
                    format!("tilts {dir} and goes on, though blue drops")
                }
                _ => return None,
            };
            Some((step, format!("{does}, in its sequence {letters}")))
        });
    fault.unwrap_or((way.len(), format!("ends its sequence {letters}")))
}

fn lost_way(faulty: &Program<'_>, found: &Search, best: &Search) -> (usize, String) {
    let way = way(best);
    let is_kept = |marbles, tilts| {
        found
            .queue
            .iter()
            .any(|node| (node.marbles, node.tilts) == (marbles, tilts))
    };
    let lost = way
        .iter()
        .zip(1..)
        .find(|&(&(_, _, after), step)| !is_kept(after, step));
    let Some((&(before, dir, after), step)) = lost else {
        return (1, "finds no way".into());
    };
    let does = match faulty.tilt(before, dir) {
        _ if !faulty.allows(step) => format!("has stopped after {}", count(step - 1, "tilt")),
        _ if faulty.skips(before, dir) => {
            format!(
                "does not try the tilt {dir}, since red at {} is blocked",
                before.red
            )
        }
        result if result != after => misplaces(dir, result, after),
        _ => format!(
            "discards the tilt {dir}, thinking that it has seen red at {} with blue at {}",
            after.red, after.blue
        ),
    };
    (step, does)
}

fn misplaces(dir: Dir, result: Marbles, truth: Marbles) -> String {
    format!(
        "tilts {dir} and puts red at {} and blue at {}, not at {} and {}",
        result.red, result.blue, truth.red, truth.blue
    )
}
