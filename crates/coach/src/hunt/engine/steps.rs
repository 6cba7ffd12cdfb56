//! The steps of a hunt, in order.

use std::{sync::atomic::AtomicUsize, time::Duration};

use itertools::Itertools;
use rayon::ThreadPoolBuilder;
use runner::Error;

use super::{
    blame::blame,
    budget::Budget,
    findings::{self, Finding},
    form,
    judge::Judge,
    naming,
    report::Report,
    solution::{Options, Solution, Startup},
    suite::Suite,
    survey,
    trial::Trial,
    trials::Trials,
    verdict::{self, Outcome},
};
use crate::text;

/// How long after the first failure each step must end. Then the report comes in about 30 s.
const END_OF_THE_SURVEY: Duration = Duration::from_secs(15);
const END_OF_SHRINKING: Duration = Duration::from_secs(18);
const END_OF_NAMING: Duration = Duration::from_secs(24);

/// Why a hunt ended without a verdict, and how far it had come.
#[derive(Debug)]
pub struct Halt {
    /// Ctrl-C is one.
    pub error: Error,
    /// On how many cases the program was tried, and how many of those failed.
    pub(crate) cases: usize,
    pub(crate) failed: usize,
}

/// Judges `solution` on the cases of `suite`, and finds out what is wrong with it.
pub fn hunt(
    suite: &Suite<'_>,
    solution: &dyn Solution,
    options: &Options<'_>,
) -> Result<Report, Halt> {
    let runs = AtomicUsize::new(0);
    let judge = Judge::new(solution, options, &runs);
    with_trials(options, |trials| {
        if let Some(report) = steps(judge, suite, trials)? {
            return Ok(report);
        }
        let cold = Judge {
            startup: Startup::Cold,
            ..judge
        };
        Ok(steps(cold, suite, trials)?.expect("no runtime was warm"))
    })
}

/// Does `work` on as many threads as there are jobs.
pub(super) fn with_trials(
    options: &Options<'_>,
    work: impl FnOnce(&mut Trials) -> Result<Report, Error> + Send,
) -> Result<Report, Halt> {
    let pool = ThreadPoolBuilder::new().num_threads(options.jobs).build();
    let mut trials = Trials::default();
    let report = pool
        .expect("the system has a few threads")
        .install(|| work(&mut trials));
    report.map_err(|error| Halt {
        error,
        cases: trials.inputs,
        failed: trials.count(Trial::failed),
    })
}

/// `None` if a warm runtime has misled.
fn steps(
    judge: Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
) -> Result<Option<Report>, Error> {
    let Options {
        limits,
        clock,
        progress,
        ..
    } = *judge.options;
    let problem = suite.mix.problem;
    let (judge, first_trials) = form::settle(judge, problem)?;
    let judge = &judge;
    *trials = first_trials;

    let first = match verdict::reach(judge, suite, trials)? {
        Outcome::Failed(first) => first,
        Outcome::Passed { has_skipped_cases } => {
            let checklist = blame(problem.checklist(), trials, limits.time);
            let mut report = Report::new(judge, Vec::new(), checklist, trials)?;
            report
                .notes
                .extend(has_skipped_cases.then(|| text!("cases-were-skipped")));
            return Ok(Some(report));
        }
    };
    let place = trials.iter().position(Trial::failed).map(|index| index + 1);

    let failed_at = clock();
    let until = |end| Budget::Until(failed_at + end, clock);
    progress.begin(
        "looking-for-the-cause",
        suite.examples(0..suite.most_examples()).count(),
        Some(END_OF_NAMING),
    );
    survey::run(judge, suite, trials, until(END_OF_THE_SURVEY))?;
    let is_cut_short = until(END_OF_THE_SURVEY).is_spent();
    let checklist = blame(problem.checklist(), trials, limits.time);
    let found =
        findings::counterexample(judge, &first, &checklist, trials, until(END_OF_SHRINKING))?;
    let naming = naming::name(judge, &suite.mix, trials, until(END_OF_NAMING))?;
    let findings = findings::all(found, &checklist, &naming, trials);
    let Some(findings) = confirm(judge, findings, trials)? else {
        return Ok(None);
    };

    let mut report = Report::new(judge, findings, checklist, trials)?;
    report.first_failure = place;
    report.mistakes = naming.named;
    report
        .notes
        .extend(is_cut_short.then(|| text!("time-ran-out")));
    Ok(Some(report))
}

/// The `findings` as they are in a fresh process, or `None` if any comes out differently there.
fn confirm(
    judge: &Judge<'_>,
    mut findings: Vec<Finding>,
    trials: &mut Trials,
) -> Result<Option<Vec<Finding>>, Error> {
    let shown = findings
        .iter_mut()
        .flat_map(|it| [&mut it.trial].into_iter().chain(&mut it.twin));
    let warm = shown.filter(|trial| trial.is_provisional).collect_vec();
    let inputs = warm.iter().map(|trial| trial.cases.clone()).collect_vec();
    let fresh = judge.run_in_full(&inputs, trials, Budget::Unlimited)?;
    for (warm, fresh) in warm.into_iter().zip(fresh) {
        if (warm.verdict, &warm.said) != (fresh.verdict, &fresh.said) {
            return Ok(None);
        }
        *warm = fresh;
    }
    Ok(Some(findings))
}
