//! Makes a failure smaller while it stays legal and keeps its verdict.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use itertools::Itertools;

use super::judge::{Judge, Pass, Trial};
use crate::{
    Failure, Progress, Puzzle,
    generate::{Generate, Mix},
    input::is_legal,
};

/// Shrinking ends after so many runs, which keeps it repeatable.
const MAX_RUNS: usize = 300;
/// For slow programs it ends after this time too.
const BACKSTOP: Duration = Duration::from_secs(15);
/// How many fresh cases of each small size are tried before a failure is shrunk.
const FRESH_CASES: usize = 20;

/// Orders cases from small to large.
pub(super) fn weight<P: Puzzle>(case: &P::Case) -> (usize, usize) {
    let (rows, cols) = P::size(case);
    (rows * cols, case.to_string().len())
}

/// The smallest failure found from `best`. Every trial on the way is added to `trials`.
pub(super) fn run<P: Generate>(
    judge: &Judge<'_, P>,
    seed: u64,
    mut best: Trial<P::Case>,
    trials: &mut Vec<Trial<P::Case>>,
    notes: &mut Vec<String>,
) -> Result<Trial<P::Case>, Failure> {
    let (verdict, deadline) = (best.verdict, Instant::now() + BACKSTOP);
    let keeps_verdict = move |trial: &Trial<P::Case>| trial.verdict == verdict;
    let progress = Progress::counted(MAX_RUNS);
    let pass = Pass {
        deadline: Some(deadline),
        ..Pass::until(&keeps_verdict, &progress)
    };
    let mut tried: HashSet<_> = trials.iter().map(|trial| trial.case.clone()).collect();
    let mut runs_left = MAX_RUNS;

    // Small steps from a large case often get stuck where a fresh small case would fail too.
    let sides =
        (*P::SIDES.start()..=P::SMALL_SIDE).filter(|side| side * side < weight::<P>(&best.case).0);
    let mut fresh = (sides.cartesian_product(0..FRESH_CASES))
        .map(|(side, index)| Mix::new(judge.puzzle, seed, Some(side)).case(index))
        .collect_vec();
    loop {
        let candidates = fresh.drain(..).chain(P::smaller(&best.case));
        let candidates = candidates.filter(|case| !tried.contains(case) && is_legal::<P>(case));
        let candidates = candidates.unique().take(runs_left).collect_vec();
        let batch = judge.run(&candidates, &pass)?;
        runs_left -= batch.len();
        tried.extend(batch.iter().map(|trial| trial.case.clone()));
        let smaller = batch.last().filter(|trial| keeps_verdict(trial)).cloned();
        trials.extend(batch);
        match smaller {
            Some(smaller) => best = smaller,
            None => break,
        }
    }
    if runs_left == 0 || Instant::now() > deadline {
        let bound = if runs_left == 0 {
            format!("{MAX_RUNS} runs")
        } else {
            format!("{} s", BACKSTOP.as_secs())
        };
        notes.push(format!(
            "Shrinking stopped after {bound}, so a smaller case may exist."
        ));
    }
    Ok(best)
}
