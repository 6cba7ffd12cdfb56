//! A function in place of a program, so that the hunt is tested without a compiler.

use std::time::Duration;

use coach::{
    Progress,
    generate::Generate,
    hunt::{Options, Report, Solution, Startup, Suite, hunt},
    input::parse,
};
use runner::{Ending, Limits, Run, Start};

/// The limits of a simulated hunt.
pub const LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory: 512 << 20,
};

/// A program that does what `behaviour` says of a case and of how it is started.
/// No time passes: a run that says it took longer than its limit is out of time.
pub struct Simulated<'a, P: Generate> {
    /// What it costs to start.
    pub startup: Startup,
    /// What a run comes to.
    pub behaviour: &'a (dyn Fn(&P::Case, Start) -> Run + Sync),
}

impl<P: Generate> Simulated<'_, P> {
    /// Hunts it with `jobs` runs at a time.
    pub fn hunt(&self, suite: &Suite<'_, P>, jobs: usize) -> Report<P> {
        let options = Options {
            limits: LIMITS,
            jobs,
            generated: None,
        };
        hunt(suite, self, options, &Progress::hidden()).unwrap()
    }
}

impl<P: Generate> Solution for Simulated<'_, P> {
    fn startup(&self) -> Startup {
        self.startup
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        _: &dyn Fn() -> bool,
    ) -> Result<Run, runner::Error> {
        let run = (self.behaviour)(&parse::<P>(input).unwrap(), start);
        if run.time > limits.time {
            return Ok(Run {
                time: limits.time,
                ..ends(Ending::OutOfTime)
            });
        }
        Ok(run)
    }
}

/// Hunts a binary that does what `behaviour` says.
pub fn hunt_native<P: Generate>(
    suite: &Suite<'_, P>,
    behaviour: impl Fn(&P::Case) -> Run + Sync,
) -> Report<P> {
    let behaviour = &|case: &P::Case, _| behaviour(case);
    Simulated {
        startup: Startup::Native,
        behaviour,
    }
    .hunt(suite, 1)
}

/// A run that prints `output` and ends well.
pub fn prints(output: impl std::fmt::Display) -> Run {
    Run {
        stdout: format!("{output}\n"),
        ..ends(Ending::Exited(0))
    }
}

/// A run that prints nothing.
pub fn ends(ending: Ending) -> Run {
    Run {
        ending,
        stdout: String::new(),
        stderr: String::new(),
        time: Duration::from_millis(1),
        memory: None,
    }
}

/// The ids of the situations that fail.
pub fn blamed<P: Generate>(report: &Report<P>) -> Vec<&'static str> {
    let failing = report
        .checklist
        .iter()
        .filter(|check| check.failure().is_some());
    failing.map(|check| check.situation.id).collect()
}

/// The ids of the mistakes that are named.
pub fn named<P: Generate>(report: &Report<P>) -> Vec<&'static str> {
    let named = report
        .counterexample()
        .into_iter()
        .flat_map(|found| &found.diagnosis.named);
    named.map(|mistake| mistake.id).collect()
}
