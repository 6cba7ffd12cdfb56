//! A function in place of a program, on a simulated clock, so that a hunt needs no compiler and no time.

#![expect(missing_docs, reason = "the names say it")]

use std::{sync::Mutex, time::Duration};

use coach::{
    Progress,
    internals::{Case, Form, Member, Options, Problem, Report, Solution, Startup, Suite, hunt},
};
use runner::{Ending, Error, Limits, Run, Start};

pub const LIMIT: Duration = Duration::from_secs(5);

pub struct Simulated<'a> {
    pub problem: &'a Problem,
    pub startup: Startup,
    pub jobs: usize,
    pub seed: u64,
}

struct Running<'a> {
    setting: &'a Simulated<'a>,
    behaviour: &'a (dyn Fn(&Case, Start) -> Run + Sync),
    clock: Mutex<Duration>,
}

impl Solution for Running<'_> {
    fn startup(&self) -> Startup {
        self.setting.startup
    }

    /// A run that says it took longer than its limit is out of time.
    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut run = (self.behaviour)(&self.setting.problem.case(input), start);
        if run.time > limits.time {
            run = after(limits.time, ends(Ending::OutOfTime, ""));
        }
        *self.clock.lock().unwrap() += run.time;
        if is_cancelled() {
            run.ending = Ending::Cancelled;
        }
        Ok(run)
    }
}

impl<'a> Simulated<'a> {
    pub fn native(problem: &'a Problem) -> Self {
        Self {
            problem,
            startup: Startup::Native,
            jobs: 1,
            seed: 1,
        }
    }

    pub fn hunt(&self, behaviour: impl Fn(&Case) -> Run + Sync) -> Report {
        self.timed(&|case, _| behaviour(case)).0
    }

    /// The report, and the time that all runs took together.
    pub fn timed(&self, behaviour: &(dyn Fn(&Case, Start) -> Run + Sync)) -> (Report, Duration) {
        let program = Running {
            setting: self,
            behaviour,
            clock: Mutex::default(),
        };
        let options = Options {
            limits: Limits {
                time: LIMIT,
                memory: 512 << 20,
            },
            jobs: self.jobs,
            generated: None,
            form: Some(Form::Single),
            kept: None,
            progress: &Progress::hidden(),
        };
        let report = hunt(&Suite::new(self.problem, self.seed), &program, &options);
        (report.unwrap(), *program.clock.lock().unwrap())
    }
}

pub fn ends(ending: Ending, output: impl ToString) -> Run {
    Run {
        ending,
        stdout: output.to_string(),
        stderr: String::new(),
        time: Duration::from_millis(1),
        asleep: Duration::ZERO,
        memory: None,
    }
}

pub fn after(time: Duration, run: Run) -> Run {
    Run { time, ..run }
}

pub fn prints(output: impl ToString) -> Run {
    ends(Ending::Exited(0), output)
}

/// What a program with these mistakes does. Where it has no answer, it crashes.
pub fn simulates(case: &Case, members: &[Member]) -> Run {
    let crash = || ends(Ending::Exited(1), "");
    case.simulate(members).map_or_else(crash, prints)
}

/// The right answer, or one that no known mistake gives.
pub fn answers(case: &Case, is_wrong: bool) -> Run {
    prints(case.answer().value + 7_777 * i64::from(is_wrong))
}

pub fn blamed(report: &Report) -> Vec<&'static str> {
    report.failing().map(|check| check.id).collect()
}

pub fn ids(problem: &Problem, members: &[Member]) -> Vec<&'static str> {
    members
        .iter()
        .map(|it| problem.mistakes[it.mistake].id)
        .collect()
}
