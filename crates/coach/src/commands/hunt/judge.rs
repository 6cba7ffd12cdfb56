//! Verdicts on runs of the program.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Instant,
};

use itertools::Itertools;
use serde::Serialize;

use super::{
    program::Program,
    scratch::{Ending, Limits, Run, Scratch},
};
use crate::{Answer, Failure, Progress, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
}

/// What runtimes say when they refuse more memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "MemoryError",
    "bad_alloc",
    "heap out of memory",
    "memory allocation of",
];

/// One run of the program on one case.
#[derive(Clone)]
pub(super) struct Trial<C> {
    pub(super) case: C,
    pub(super) right: Answer,
    pub(super) run: Run,
    /// What it printed, if it ended well and that has the shape of an answer.
    pub(super) said: Option<Answer>,
    pub(super) verdict: Verdict,
}

impl<C> Trial<C> {
    pub(super) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether more runs like this one would be slow.
    pub(super) fn hit_a_limit(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_))
    }
}

/// How to go through a list of cases.
pub(super) struct Pass<'a, C> {
    pub(super) progress: &'a Progress,
    /// The list ends with the first trial of which this is true.
    pub(super) is_last: &'a (dyn Fn(&Trial<C>) -> bool + Sync),
    pub(super) deadline: Option<Instant>,
    /// Written before each case.
    pub(super) prefix: &'a str,
}

impl<'a, C> Pass<'a, C> {
    pub(super) fn until(
        is_last: &'a (dyn Fn(&Trial<C>) -> bool + Sync),
        progress: &'a Progress,
    ) -> Self {
        Self {
            progress,
            is_last,
            deadline: None,
            prefix: "",
        }
    }
}

pub(super) struct Judge<'a, P> {
    pub(super) puzzle: &'a P,
    pub(super) limits: Limits,
    program: &'a Program,
    scratch: &'a Scratch,
    jobs: usize,
    runs: AtomicUsize,
}

impl<'a, P: Puzzle> Judge<'a, P> {
    pub(super) fn new(
        puzzle: &'a P,
        program: &'a Program,
        scratch: &'a Scratch,
        limits: Limits,
        jobs: usize,
    ) -> Self {
        Self {
            puzzle,
            limits,
            program,
            scratch,
            jobs,
            runs: 0.into(),
        }
    }

    pub(super) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// The trials that running `cases` one by one would give, though several run at once.
    pub(super) fn run(
        &self,
        cases: &[P::Case],
        pass: &Pass<'_, P::Case>,
    ) -> Result<Vec<Trial<P::Case>>, Failure> {
        let is_late = || {
            pass.deadline
                .is_some_and(|deadline| Instant::now() > deadline)
        };
        let mut trials = Vec::new();
        loop {
            let mut batch = self.run_together(&cases[trials.len()..], pass, &is_late)?;
            // Other runs may have slowed this one down, so it gets a second try alone.
            let is_doubtful = batch
                .last()
                .is_some_and(|trial| trial.verdict == Verdict::TimeLimit);
            if let Some(slow) = batch.pop_if(|_| is_doubtful) {
                batch.extend(self.trial(&slow.case, pass.prefix, is_late)?);
            }
            trials.extend(batch);
            if !is_doubtful || is_late() || trials.last().is_some_and(pass.is_last) {
                return Ok(trials);
            }
        }
    }

    /// The trials up to the first that is the last, or that ran out of time.
    fn run_together(
        &self,
        cases: &[P::Case],
        pass: &Pass<'_, P::Case>,
        is_late: &(impl Fn() -> bool + Sync),
    ) -> Result<Vec<Trial<P::Case>>, Failure> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_unwanted = || index >= end.load(Relaxed) || is_late();
                if is_unwanted() {
                    return done;
                }
                let trial = self.trial(&cases[index], pass.prefix, is_unwanted);
                let goes_on = |trial: &Trial<_>| {
                    trial.verdict != Verdict::TimeLimit && !(pass.is_last)(trial)
                };
                if !matches!(&trial, Ok(Some(trial)) if goes_on(trial)) {
                    end.fetch_min(index + 1, Relaxed);
                }
                pass.progress.tick();
                done.push((index, trial));
            }
        };
        let done = thread::scope(|scope| {
            let workers = (0..self.jobs.min(cases.len()))
                .map(|_| scope.spawn(work))
                .collect_vec();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect_vec()
        });
        // A deadline can leave a gap, and what lies past a gap does not count.
        let in_order = done
            .into_iter()
            .sorted_by_key(|(index, _)| *index)
            .take(end.into_inner())
            .enumerate();
        in_order
            .map_while(|(place, (index, trial))| trial.transpose().filter(|_| place == index))
            .collect()
    }

    /// `None` if it was cancelled.
    fn trial(
        &self,
        case: &P::Case,
        prefix: &str,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Trial<P::Case>>, Failure> {
        self.runs.fetch_add(1, Relaxed);
        let mut run = self.scratch.run(
            self.program.command(),
            &format!("{prefix}{case}"),
            self.limits,
            is_cancelled,
        )?;
        run.errors = self.program.in_users_terms(&run.errors);
        let right = self.puzzle.answer(case, &Progress::hidden())?;
        let said = run
            .succeeded()
            .then(|| answer(&run.output.split_whitespace().collect_vec()))
            .flatten();
        let verdict = match run.ending {
            Ending::Cancelled => return Ok(None),
            Ending::OutOfTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput => Verdict::WrongAnswer,
            _ if said
                .as_ref()
                .is_some_and(|said| self.is_right(case, said, &right)) =>
            {
                Verdict::Accepted
            }
            _ if run.succeeded() => Verdict::WrongAnswer,
            _ if OUT_OF_MEMORY.iter().any(|words| run.errors.contains(words)) => {
                Verdict::MemoryLimit
            }
            _ => Verdict::RuntimeError,
        };
        Ok(Some(Trial {
            case: case.clone(),
            right,
            run,
            said,
            verdict,
        }))
    }

    fn is_right(&self, case: &P::Case, said: &Answer, right: &Answer) -> bool {
        said.value == right.value && said.moves_fault(self.puzzle, case, right).is_none()
    }

    /// Whether the output ends with a right answer, whatever comes before it.
    pub(super) fn ends_rightly(&self, trial: &Trial<P::Case>) -> bool {
        let tokens = trial.run.output.split_whitespace().collect_vec();
        let length = 1 + usize::from(trial.right.moves.is_some());
        let last = answer(&tokens[tokens.len().saturating_sub(length)..]);
        trial.run.succeeded()
            && last.is_some_and(|last| self.is_right(&trial.case, &last, &trial.right))
    }
}

/// The judge compares tokens as text, so `+5` and `05` are not 5.
fn answer(tokens: &[&str]) -> Option<Answer> {
    let (number, moves) = match *tokens {
        [number] => (number, None),
        [number, moves] if Answer::is_moves(moves) => (number, Some(moves.into())),
        _ => return None,
    };
    let value = number
        .parse()
        .ok()
        .filter(|value: &i64| value.to_string() == number)?;
    Some(Answer { value, moves })
}
