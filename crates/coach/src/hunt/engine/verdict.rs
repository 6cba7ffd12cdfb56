//! Runs cases in a fixed order until one fails. That one gives the verdict.
//!
//! The *required* cases are run however long they take, so `AC` means the same on every machine.
//! They go breadth first, so that a wrong program fails early. Time can only cut the further cases.

use std::time::Duration;

use runner::Error;

use super::{
    budget::Budget,
    judge::{Judge, alone},
    leftovers,
    suite::{REQUIRED_EXAMPLES, Suite},
    trial::Trial,
    trials::Trials,
};

/// Once a hunt is this old, it starts no further case, unless the user has asked for a number of them.
const TIME_FOR_FURTHER_CASES: Duration = Duration::from_secs(60);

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
        Some(_) => Budget::Unlimited,
        None => Budget::Until(TIME_FOR_FURTHER_CASES, judge.options.clock),
    };
    let mut failure = required_cases(judge, suite, trials)?;
    if failure.is_none() {
        failure = further_cases(judge, suite, trials, budget)?;
    }
    let has_skipped_cases = budget.is_spent();
    Ok(failure.map_or(Outcome::Passed { has_skipped_cases }, Outcome::Failed))
}

fn required_cases(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
) -> Result<Option<Trial>, Error> {
    let problem = suite.mix.problem;
    let mut inputs = Vec::from_iter(judge.options.kept.clone());
    inputs.extend(alone(suite.examples(0..1)));
    inputs.extend(alone(&problem.built_in_cases()));
    inputs.extend(alone(suite.examples(1..REQUIRED_EXAMPLES)));
    let left = inputs.iter().filter(|it| trials.get(it).is_none()).count();
    judge.options.progress.begin("judging", left + 1, None);
    if let Some(failure) = judge.find(&inputs, trials, Budget::Unlimited, &Trial::failed)? {
        return Ok(Some(failure));
    }
    let hardest = judge.run_in_full(&[vec![problem.hardest_case()]], trials, Budget::Unlimited)?;
    if let Some(failure) = hardest.into_iter().find(Trial::failed) {
        return Ok(Some(failure));
    }
    let sequences = leftovers::sequences(judge, suite, leftovers::REQUIRED, trials);
    judge.find(&sequences, trials, Budget::Unlimited, &Trial::failed)
}

fn further_cases(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
    budget: Budget<'_>,
) -> Result<Option<Trial>, Error> {
    let examples = alone(suite.examples(REQUIRED_EXAMPLES..suite.most_examples()));
    let count = Suite::generated_count(judge);
    let progress = judge.options.progress;
    progress.begin("judging-further", examples.len() + count, budget.left());
    let generated = suite.generated(judge);
    for inputs in [examples].into_iter().chain(generated.map(|it| alone(&it))) {
        let failure = judge.find(&inputs, trials, budget, &Trial::failed)?;
        if failure.is_some() || budget.is_spent() {
            return Ok(failure);
        }
    }
    let sequences = leftovers::sequences(judge, suite, leftovers::ALL, trials);
    judge.find(&sequences, trials, budget, &Trial::failed)
}
