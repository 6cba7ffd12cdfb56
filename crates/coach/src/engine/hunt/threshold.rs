//! Finds the size at which a program starts to fail, by bisection.

use itertools::Itertools;

use super::{Check, HuntError, Trial, check::is_clear, judge::Judge, shrink};
use crate::{
    generate::{Dice, Generate},
    situations::{Maker, Scale},
};

/// How many cases of each size are tried.
const CASES_PER_SIZE: u64 = 3;

/// The sizes on either side of the first failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    pub right_up_to: usize,
    pub wrong_from: usize,
}

/// The smallest failure on `scale`, and the threshold if some smaller size is right.
/// The `failures` are of the scale's `examples`, the smallest first.
pub(super) fn find<P: Generate>(
    judge: &mut Judge<'_, P>,
    scale: &Scale<P::Case>,
    examples: &[P::Case],
    failures: &[&Trial<P::Case>],
    earlier: &[Check<P::Case>],
) -> Result<(Trial<P::Case>, Option<Threshold>), HuntError> {
    let puzzle = judge.puzzle;
    let size_of = |trial: &Trial<P::Case>| (scale.measure)(&trial.case);
    let mut smallest = failures[0].clone();
    // Each run that must be stopped takes the whole time limit, so then the examples must do.
    if !smallest.hit_a_limit() {
        let mut makers = examples.iter().zip(scale.examples);
        if let Some((_, &(_, make))) = makers.find(|(case, _)| **case == smallest.case) {
            smallest = bisect(judge, scale, make, smallest, earlier)?;
        }
        smallest = shrink::run(judge, smallest, |case| is_clear(puzzle, earlier, case))?.trial;
    }

    let wrong_from = size_of(&smallest);
    // Small cases say nothing of speed, so a time-out is compared with the other examples alone.
    let is_comparable =
        |trial: &&Trial<P::Case>| !smallest.hit_a_limit() || examples.contains(&trial.case);
    let right = judge
        .trials()
        .iter()
        .filter(|trial| !trial.breaks_a_rule)
        .filter(is_comparable);
    let right_up_to = right.map(size_of).filter(|&size| size < wrong_from).max();
    let threshold = right_up_to.map(|right_up_to| Threshold {
        right_up_to,
        wrong_from,
    });
    Ok((smallest, threshold))
}

/// The failure of the least size that `make` gives, if failures start at some size and go on.
fn bisect<P: Generate>(
    judge: &mut Judge<'_, P>,
    scale: &Scale<P::Case>,
    make: Maker<P::Case>,
    mut smallest: Trial<P::Case>,
    earlier: &[Check<P::Case>],
) -> Result<Trial<P::Case>, HuntError> {
    let mut untried = *scale.sizes.start()..(scale.measure)(&smallest.case);
    while !untried.is_empty() {
        let size = untried.start.midpoint(untried.end);
        let cases = (0..CASES_PER_SIZE).map(|stream| make(&mut Dice::new(0, stream), size));
        let cases = cases
            .filter(|case| is_clear(judge.puzzle, earlier, case))
            .collect_vec();
        let mut trials = judge.run(&cases, |trial| trial.breaks_a_rule, None)?;
        match trials.pop_if(|last| last.breaks_a_rule) {
            Some(failure) if failure.hit_a_limit() => break,
            Some(failure) => {
                smallest = failure;
                untried.end = size;
            }
            None => untried.start = size + 1,
        }
    }
    Ok(smallest)
}
