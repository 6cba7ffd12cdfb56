//! The steps of a hunt, in order.

use std::time::Duration;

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
    rules,
    solution::{Options, Solution, Startup},
    suite::Suite,
    survey,
    trial::Trial,
    trials::Trials,
    verdict::{self, Outcome},
};
use crate::{terminal::excerpt, text, words::Text};

/// What the runs may cost that look for the cause of a failure.
const TIME_FOR_THE_CAUSE: Duration = Duration::from_secs(30);
/// So many lines of the first failing case are shown while that search goes on.
const PREVIEW_LINES: usize = 12;

/// Why a hunt ended without a verdict, and how far it had come.
#[derive(Debug)]
pub struct Halt {
    /// Ctrl-C is one.
    pub error: Error,
    /// On how many cases the program was tried, and how many of those failed.
    pub(crate) cases: usize,
    pub(crate) failed: usize,
    /// The first of those.
    pub(crate) preview: Option<Box<Text>>,
}

/// Judges `solution` on the cases of `suite`, and finds out what is wrong with it.
pub fn hunt(
    suite: &Suite<'_>,
    solution: &dyn Solution,
    options: &Options<'_>,
) -> Result<Report, Halt> {
    let judge = Judge::new(solution, options);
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
        preview: trials
            .iter()
            .find(|it| it.failed())
            .map(|it| preview(it).into()),
    })
}

/// `None` if a warm runtime has misled.
fn steps(
    judge: Judge<'_>,
    suite: &Suite<'_>,
    trials: &mut Trials,
) -> Result<Option<Report>, Error> {
    let Options {
        limits, progress, ..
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
    let place = trials.first_failure();

    let budget = Budget::of(TIME_FOR_THE_CAUSE, trials);
    progress.begin("looking-for-the-cause", problem.known_cases().count());
    progress.show_above(&preview(&first));
    let is_complete = survey::run(judge, suite, trials, budget)?;
    let checklist = blame(problem.checklist(), trials, limits.time);
    let found = findings::counterexample(judge, &first, &checklist, trials, budget.half(trials))?;
    let naming = naming::name(judge, &suite.mix, trials, budget)?;
    let is_cut_short = !is_complete || budget.is_spent(trials);
    let findings = findings::all(found, &checklist, &naming, trials);
    let Some(findings) = confirm(judge, findings, trials)? else {
        return Ok(None);
    };

    let mut report = Report::new(judge, findings, checklist, trials)?;
    report.first_failure = place;
    report.mistakes = naming.named;
    rules::keep_the_true(&mut report, problem);
    report
        .notes
        .extend(is_cut_short.then(|| text!("time-ran-out")));
    Ok(Some(report))
}

/// A failing case and its answers, for someone who would rather not wait for the report.
fn preview(trial: &Trial) -> Text {
    let [_, (_, yours)] = trial.answers();
    let case = excerpt::start(&trial.input(), PREVIEW_LINES);
    text!(
        "first-failure",
        case,
        right = trial.expected().replace('\n', " "),
        yours
    )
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
    let warm = shown.filter(|trial| trial.is_provisional()).collect_vec();
    let inputs = warm.iter().map(|trial| trial.cases.clone()).collect_vec();
    let fresh = judge.run_in_full(&inputs, trials)?;
    for (warm, fresh) in warm.into_iter().zip(fresh) {
        if (warm.verdict, &warm.said) != (fresh.verdict, &fresh.said) {
            return Ok(None);
        }
        *warm = fresh;
    }
    Ok(Some(findings))
}
