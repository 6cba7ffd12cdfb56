//! Runs cases in a fixed order until one fails. That one gives the verdict.
//!
//! The *required* cases are run however long they take, so `AC` means the same on every machine.
//! Time can only cut the further cases.

use std::time::Duration;

use runner::Error;

use super::{
    budget::Budget,
    judge::{Judge, alone},
    leftovers,
    suite::Suite,
    trial::Trial,
    trials::Trials,
};
use crate::{problem::REQUIRED_EXAMPLES, puzzle::Form};

/// Once the runs have cost so much, no further case starts, unless the user has asked for a number of them.
const TIME_FOR_ALL_CASES: Duration = Duration::from_secs(120);

pub(super) enum Outcome {
    Failed(Trial),
    Passed { has_skipped_cases: bool },
}

pub(super) fn reach(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
) -> Result<Outcome, Error> {
    let budget = match judge.options.generated {
        Some(_) => Budget::UNLIMITED,
        None => Budget::of(TIME_FOR_ALL_CASES, trials),
    };
    let mut failure = required_cases(judge, suite, trials)?;
    if failure.is_none() {
        failure = further_cases(judge, suite, trials, budget)?;
    }
    let has_skipped_cases = budget.is_spent(trials);
    Ok(failure.map_or(Outcome::Passed { has_skipped_cases }, Outcome::Failed))
}

fn required_cases(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
) -> Result<Option<Trial>, Error> {
    let problem = suite.mix.problem;
    // Only a program in the exam's form can be given several cases at once.
    let kept = judge
        .options
        .kept
        .clone()
        .filter(|it| it.len() == 1 || judge.form == Form::Exam);
    let inputs = Vec::from_iter(kept.into_iter().chain(alone(&problem.required_cases())));
    let left = inputs.iter().filter(|it| trials.get(it).is_none()).count();
    judge.options.progress.begin("judging", left + 1);
    if let Some(failure) = judge.find(&inputs, trials, Budget::UNLIMITED, &Trial::failed)? {
        return Ok(Some(failure));
    }
    let hardest = judge.run_in_full(&[vec![problem.hardest_case()]], trials)?;
    if let Some(failure) = hardest.into_iter().find(Trial::failed) {
        return Ok(Some(failure));
    }
    let sequences = leftovers::sequences(judge, suite, leftovers::REQUIRED, trials);
    judge.find(&sequences, trials, Budget::UNLIMITED, &Trial::failed)
}

fn further_cases(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Option<Trial>, Error> {
    let examples = alone(
        suite
            .mix
            .problem
            .examples(REQUIRED_EXAMPLES..suite.mix.problem.most_examples()),
    );
    let count = Suite::generated_count(judge);
    let progress = judge.options.progress;
    progress.begin("judging-further", examples.len() + count);
    let generated = suite.generated(judge);
    for inputs in [examples].into_iter().chain(generated.map(|it| alone(&it))) {
        let failure = judge.find(&inputs, trials, budget, &Trial::failed)?;
        if failure.is_some() || budget.is_spent(trials) {
            return Ok(failure);
        }
    }
    let sequences = leftovers::sequences(judge, suite, leftovers::ALL, trials);
    judge.find(&sequences, trials, budget, &Trial::failed)
}
