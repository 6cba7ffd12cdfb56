//! Runs the rest of the checklist on a program that has failed, so that a rule can be blamed.
//!
//! What matters most comes first. A situation in which a case has failed is followed up at once, for
//! as long as the budget lasts. The search for such cases goes breadth first, and may take half of it.
//! Following up a large case counts as search, since a few slow runs would leave no time for names.

use itertools::Itertools;
use runner::Error;

use super::{
    blame::{MIN_SPLITS, State, blame, may_be_blamed},
    budget::Budget,
    judge::{Judge, alone},
    leftovers,
    suite::{BATCHES, Suite},
    trial::Trial,
    trials::Trials,
};
use crate::problem::{Case, REQUIRED_EXAMPLES, Situation};

/// A follow-up runs at most so many of its situation's pairs.
const FOLLOWED_PAIRS: usize = 8;

/// Tells whether the budget was enough.
pub(super) fn run(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
    budget: Budget,
) -> Result<bool, Error> {
    let problem = suite.mix.problem;
    let situations = problem.checklist();
    let search = budget.half(trials);
    let patient = Judge {
        patience: usize::MAX,
        ..*judge
    };
    let mut followed = Vec::new();
    for round in 0..problem.most_examples() {
        loop {
            let may_be_blamed = may_be_blamed(trials, judge.options.limits.time);
            let is_news = |it: &Trial| may_be_blamed(it) && !shows_any(it.case(), &followed);
            let mut examples = problem.examples(round..round + 1).collect_vec();
            // A time-out must not hide a wrong answer, so each situation gets one try.
            if round > 0 {
                retain_cheap(&mut examples, situations, trials);
            }
            let Some(news) = patient.find(&alone(examples), trials, search, &is_news)? else {
                break;
            };
            let situation = situations.iter().find(|it| it.has_example(news.case()));
            let situation = situation.expect("it is an example");
            let share = if news.case().is_small() {
                budget
            } else {
                search
            };
            follow_up(judge, situation, situations, trials, share)?;
            followed.push(situation.id);
        }
        if round == 0 {
            judge.run(&alone(&problem.built_in), trials, search)?;
        }
        run_twins(judge, situations, trials, search)?;
    }
    run_generated(judge, suite, trials, search)?;
    if trials.count(|it| it.is_wrong()) == 0 {
        let sequences = leftovers::sequences(judge, suite, leftovers::ALL, trials);
        judge.find(&sequences, trials, search, &Trial::is_wrong)?;
    }
    Ok(!search.is_spent(trials))
}

/// Runs what blaming `situation` needs: its pairs, and the examples of all else that those show.
fn follow_up(
    judge: &Judge<'_>,
    situation: &Situation,
    situations: &[Situation],
    trials: &mut Trials,
    budget: Budget,
) -> Result<(), Error> {
    let mut failures = 0;
    for pair in situation.pairs.iter().take(FOLLOWED_PAIRS) {
        let is_simpler = |it: &&Situation| it.id != situation.id && pair.example.shows(it.id);
        let simpler = situations.iter().filter(is_simpler);
        let examples = simpler
            .flat_map(|it| &it.pairs[..REQUIRED_EXAMPLES])
            .map(|it| &it.example);
        let cases = [&pair.example]
            .into_iter()
            .chain(&pair.twin)
            .chain(examples);
        judge.run(&alone(cases), trials, budget)?;
        let may_be_blamed = may_be_blamed(trials, judge.options.limits.time);
        failures += usize::from(trials.of(&pair.example).is_some_and(may_be_blamed));
        if failures == MIN_SPLITS {
            break;
        }
    }
    confirm_hangs(judge, situations, trials, budget)
}

/// Runs the twins wherever an example is not right.
fn run_twins(
    judge: &Judge<'_>,
    situations: &[Situation],
    trials: &mut Trials,
    budget: Budget,
) -> Result<(), Error> {
    let has_a_failure =
        |it: &&Situation| it.pairs.iter().any(|it| is_not_right(&it.example, trials));
    let pairs = situations
        .iter()
        .filter(has_a_failure)
        .flat_map(|it| &it.pairs);
    let tried = pairs.filter(|pair| trials.of(&pair.example).is_some());
    let mut twins = tried.flat_map(|pair| &pair.twin).collect_vec();
    retain_cheap(&mut twins, situations, trials);
    judge.run(&alone(twins), trials, budget)?;
    confirm_hangs(judge, situations, trials, budget)
}

/// If cut runs are all that speaks against a situation, one of them gets the whole time limit.
fn confirm_hangs(
    judge: &Judge<'_>,
    situations: &[Situation],
    trials: &mut Trials,
    budget: Budget,
) -> Result<(), Error> {
    for check in blame(situations, trials, judge.options.limits.time) {
        if let State::MayHang(case) = check.state
            && !budget.is_spent(trials)
        {
            judge.run_in_full(&[vec![case]], trials)?;
        }
    }
    Ok(())
}

/// Looks for failures that the checklist has no place for. Where a situation fails, one batch is
/// enough to tell one mistake from another.
fn run_generated(
    judge: &Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
    budget: Budget,
) -> Result<(), Error> {
    let situations = suite.mix.problem.checklist();
    let checklist = blame(situations, trials, judge.options.limits.time);
    let is_explained = checklist.iter().any(|check| check.failure().is_some());
    for batch in suite.generated(judge).take(BATCHES) {
        let mut cases = Vec::from_iter(&batch);
        retain_cheap(&mut cases, situations, trials);
        judge.run(&alone(cases), trials, budget)?;
        if is_explained || trials.has_runaway() || budget.is_spent(trials) {
            break;
        }
    }
    Ok(())
}

/// Drops the cases that would most likely have to be stopped too.
fn retain_cheap(cases: &mut Vec<&Case>, situations: &[Situation], trials: &Trials) {
    if !trials.has_runaway() {
        return;
    }
    let is_costly = |situation: &&Situation| {
        let tried = situation
            .pairs
            .iter()
            .filter_map(|it| trials.of(&it.example));
        tried.filter(|trial| trial.was_stopped()).count() >= MIN_SPLITS
    };
    let costly = situations
        .iter()
        .filter(is_costly)
        .map(|it| it.id)
        .collect_vec();
    cases.retain(|case| case.is_small() && !shows_any(case, &costly));
}

fn shows_any(case: &Case, ids: &[&str]) -> bool {
    ids.iter().any(|id| case.shows(id))
}

fn is_not_right(case: &Case, trials: &Trials) -> bool {
    trials.of(case).is_some_and(|trial| !trial.is_right())
}
