//! Finds the function that a slow program runs too often, from the trace that `loops` describes.
//!
//! A slow program and one that hangs both stay in an outer loop, but they differ in two ways. The
//! outer loop of a slow program takes one piece of the input at a time, so it has fewer rounds than
//! the input has words. And each of those rounds runs a search many times, where once would do.

use crate::{
    Cause, CauseId, loops,
    process::{Round, Tally},
};

/// A function is frequent if it runs this often in each round of the outer loop. It does real work,
/// unlike a small helper, if one of its loops has this many rounds in each call.
const MANY: u64 = 10;

/// Whether a longer trace may find a function that runs too often.
pub(crate) fn may_be_slow(rounds: &[Round], input: &str) -> bool {
    outer(rounds).is_some_and(|(outer, turns)| !outer.is_loop || turns <= words(input))
}

/// The line that calls the function which runs too often, and its name and count.
pub(crate) fn too_often(rounds: &[Round], input: &str) -> Option<(usize, Cause)> {
    let (outer, turns) = outer(rounds)?;
    let function = if turns <= words(input) {
        repeated_search(rounds, turns)?
    } else if outer.is_loop {
        return None;
    } else {
        // A recursion that tries all ways.
        &outer.tally.as_ref()?.function
    };
    let mut tallies = Vec::from_iter(late(rounds).map(|(_, tally)| tally));
    tallies.retain(|tally| tally.function == *function);
    let calls = tallies.last()?.calls;
    let times_seen = |line: &usize| tallies.iter().filter(|it| it.caller == *line).count();
    let line = tallies.iter().map(|it| it.caller).max_by_key(times_seen)?;
    let values = vec![
        ("name", function.clone()),
        ("count", calls.to_string()),
        ("line", line.to_string()),
    ];
    let id = CauseId::RunsTooOften;
    Some((line, Cause { id, values }))
}

/// The loop or recursion that was never left, and how many rounds it made.
fn outer(rounds: &[Round]) -> Option<(&Round, u64)> {
    let outer = loops::never_left(rounds)?;
    let is_outer = |round: &Round| (round.line, round.is_loop) == (outer.line, outer.is_loop);
    let tallies = Vec::from_iter(late(rounds).filter(|(round, _)| is_outer(round)));
    let ((_, first), (_, last)) = (tallies.first()?, tallies.last()?);
    // If its function is called anew, the true outer loop is one that we cannot see, as in a sort.
    let is_inner = outer.is_loop && first.calls < last.calls;
    Some((outer, if is_inner { 1 } else { last.rounds }))
}

/// Of the frequent functions that do real work, the busiest. A recursion comes before its helpers.
fn repeated_search(rounds: &[Round], outer_turns: u64) -> Option<&String> {
    let searches = late(rounds).filter(|(round, tally)| {
        let does_work = !round.is_loop || tally.rounds / MANY >= tally.calls;
        does_work && tally.calls / MANY >= outer_turns
    });
    let (_, busiest) = searches.max_by_key(|(round, tally)| (!round.is_loop, tally.rounds))?;
    Some(&busiest.function)
}

/// What was counted late in the run, oldest first.
fn late(rounds: &[Round]) -> impl Iterator<Item = (&Round, &Tally)> {
    let late = rounds.iter().filter(|round| round.is_late);
    late.filter_map(|round| Some((round, round.tally.as_ref()?)))
}

fn words(input: &str) -> u64 {
    input.split_whitespace().count() as u64
}
