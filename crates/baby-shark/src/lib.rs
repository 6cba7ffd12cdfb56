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

use self::input::BabyShark;
pub use self::{input::Case, solve::solve};

/// Runs the `baby-shark` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run_teacher::<BabyShark>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(BabyShark)
}

impl Puzzle for BabyShark {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const NUMBER: u32 = 16236;
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");

    type Case = Case;

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Text> {
        let mut meals = 0;
        let shark = solve::feed(case, |_, _, _| {
            meals += 1;
            progress.set(meals, case.sea.cells().len());
        });
        Ok(shark.time.cast_signed().into())
    }
}
