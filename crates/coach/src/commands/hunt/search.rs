//! The course of a hunt, from the first run to a small, explained failure.

use std::ops::Range;

use rayon::prelude::*;

use super::{
    diagnose, hints,
    judge::{Judge, Pass, Trial, Verdict},
    report::{Counterexample, Coverage, Outcome},
    shrink,
};
use crate::{
    Failure, Progress,
    generate::{Generate, Mix},
};

/// Generated cases are made so many at a time.
const BATCH: usize = 100;
/// After a wrong answer, the program's answers to at least so many cases are gathered.
const EVIDENCE: usize = 80;

pub(super) fn run<P: Generate>(
    judge: &Judge<'_, P>,
    seed: u64,
    generated: usize,
    notes: &mut Vec<String>,
) -> Result<Outcome<P>, Failure> {
    let (built_in, mix) = (
        judge.puzzle.built_in_cases(),
        Mix::new(judge.puzzle, seed, None),
    );
    let cases = |places: Range<usize>| -> Vec<P::Case> {
        let case = |place| {
            built_in
                .get(place)
                .cloned()
                .unwrap_or_else(|| mix.case(place - built_in.len()))
        };
        places.into_par_iter().map(case).collect()
    };

    let total = built_in.len() + generated;
    let progress = Progress::counted(total);
    let (mut trials, mut tried, mut largest) = (Vec::new(), 0, (0, 0));
    while tried < total && !trials.last().is_some_and(Trial::failed) {
        let end = if tried == 0 {
            built_in.len()
        } else {
            total.min(tried + BATCH)
        };
        let batch = judge.run(&cases(tried..end), &Pass::until(&Trial::failed, &progress))?;
        tried += batch.len();
        largest = batch
            .iter()
            .map(|trial| P::size(&trial.case))
            .fold(largest, Ord::max);
        // A long hunt need not remember all that passed.
        trials.truncate(3 * BATCH);
        trials.extend(batch);
    }
    drop(progress);
    let Some(verdict) = trials
        .last()
        .filter(|trial| trial.failed())
        .map(|trial| trial.verdict)
    else {
        let coverage = Coverage {
            built_in: built_in.len(),
            generated,
            largest,
            limits: judge.limits,
        };
        notes.push(hints::no_proof(judge.puzzle));
        return Ok(Outcome::Accepted(coverage));
    };

    if verdict == Verdict::WrongAnswer && !trials.last().is_some_and(Trial::hit_a_limit) {
        let progress = Progress::counted(EVIDENCE.saturating_sub(tried));
        trials.extend(judge.run(
            &cases(tried..EVIDENCE),
            &Pass::until(&Trial::hit_a_limit, &progress),
        )?);
    }
    let wants_count = hints::wants_a_count(judge, &trials, &cases(0..built_in.len() + 6))?;
    let failures = trials.iter().filter(|trial| trial.verdict == verdict);
    let mut trial = failures
        .min_by_key(|trial| shrink::weight::<P>(&trial.case))
        .expect("one failed")
        .clone();
    let mut mistakes = Vec::new();
    if wants_count {
        notes.push(hints::LEADING_COUNT.into());
    } else {
        trial = shrink::run(judge, seed, trial, &mut trials, notes)?;
        notes.extend(hints::of_moves(judge.puzzle, &trial));
        match hints::of_output(judge, &trial, &trials) {
            Some(hint) => notes.push(hint),
            None if verdict == Verdict::WrongAnswer => {
                let diagnosis = diagnose::run(judge, seed, trials)?;
                notes.extend(hints::of_diagnosis(judge.puzzle, &diagnosis, &trial));
                mistakes = diagnosis.named;
            }
            None => notes.extend(hints::of_ending::<P>(&trial)),
        }
    }
    Ok(Outcome::Failed(Counterexample {
        first_failure: tried,
        trial,
        mistakes,
        limits: judge.limits,
    }))
}
