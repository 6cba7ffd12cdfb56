#![doc = include_str!("../README.md")]

mod generate;
mod input;
mod solve;
mod teach;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use coach::{
    Answer, Progress, Puzzle, sentences,
    words::{Sentences, Text},
};

use self::input::StartTaxi;
pub use self::{input::Case, solve::solve};

/// Runs the `taxi` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run_teacher::<StartTaxi>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(StartTaxi)
}

impl Puzzle for StartTaxi {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const NUMBER: u32 = 19238;
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");

    type Case = Case;

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Text> {
        let fuel = solve::drive(case, |trip, _| {
            progress.set(trip.delivered, case.passengers.len());
        });
        Ok(fuel.map_or(-1, u64::cast_signed).into())
    }
}
