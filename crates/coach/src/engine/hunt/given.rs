//! Judges a program on the user's own cases, and on nothing else.

use itertools::Itertools;

use super::{
    Counterexample, Coverage, Diagnosis, HuntError, Options, Outcome, Report, Solution, Trial,
    evidence, findings,
    judge::{Judge, Shortcuts},
};
use crate::{Progress, generate::Generate, input::is_legal};

/// A case from the user.
#[derive(Clone, Debug)]
pub struct GivenCase<C> {
    /// Its file and line.
    pub name: String,
    pub case: C,
}

#[derive(Clone, Debug)]
pub struct GivenResult<C> {
    pub name: String,
    pub trial: Trial<C>,
    /// Whether the judge could give the case.
    pub is_legal: bool,
}

/// A right program need not cope with a case that the judge would never give. So such a case
/// decides the verdict only if there is no other kind.
pub fn judge_given<P: Generate>(
    puzzle: &P,
    given: &[GivenCase<P::Case>],
    solution: &dyn Solution,
    options: Options,
    progress: &Progress,
) -> Result<Report<P>, HuntError> {
    progress.set(0, given.len());
    let mut judge = Judge::new(puzzle, solution, options, Shortcuts::NONE, progress);
    let cases = given.iter().map(|given| given.case.clone()).collect_vec();
    judge.run(&cases, |_| false, None)?;
    judge.learn_habits();
    // These come from memory, read in the light of the habits.
    let trials = judge.run(&cases, |_| false, None)?;
    let results = given.iter().zip(&trials).map(|(given, trial)| GivenResult {
        name: given.name.clone(),
        trial: trial.clone(),
        is_legal: is_legal::<P>(&given.case),
    });
    let results = results.collect_vec();

    let has_legal = results.iter().any(|result| result.is_legal);
    let counts = |result: &GivenResult<P::Case>| result.is_legal || !has_legal;
    let first_failure = results
        .iter()
        .position(|result| counts(result) && result.trial.failed());
    let outcome = match first_failure {
        Some(index) => {
            let trial = trials[index].clone();
            Outcome::Failed(Counterexample::new(
                puzzle,
                index + 1,
                trial,
                Diagnosis::none(),
            ))
        }
        None => {
            let counted = results.iter().filter(|result| counts(result));
            let counted = counted.map(|result| result.trial.clone()).collect_vec();
            Outcome::Accepted(Coverage::new::<P>(counted.len(), &counted))
        }
    };
    let mut report = Report::new(&judge, outcome, Vec::new());
    report.given = results;
    report.clues = evidence::gather(&judge, &report)?;
    report.findings = findings::gather(&judge, &report);
    Ok(report)
}
