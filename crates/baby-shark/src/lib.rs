#![doc = include_str!("../README.md")]

mod divergence;
mod generate;
mod input;
mod mistakes;
mod simulator;
mod situations;
mod solve;
mod story;
#[cfg(test)]
mod tests;

use std::{process::ExitCode, time::Duration};

use coach::{
    Answer, Language, Progress, Puzzle, SiteLimits, sentences,
    words::{Sentences, Text},
};
use gridcore::{Grid, Pos};

pub use self::solve::solve;

/// A cell with no fish.
const WATER: u8 = 0;
const LARGEST_FISH: u8 = 6;

/// A sea and its shark. It parses from the judge's input, and prints as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The size of each cell's fish. The shark's cell is [`WATER`].
    sea: Grid<u8>,
    shark: Pos,
}

/// Runs the `baby-shark` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run::<BabyShark>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(BabyShark)
}

#[derive(Clone, Copy, clap::Args)]
struct BabyShark;

impl Puzzle for BabyShark {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const TITLES: &[(&str, &[u32])] = &[
        ("(아기상어|babyshark)2$", &[17086]),
        ("(아기상어|babyshark)_?2", &[16236, 17086]),
        ("아기상어|babyshark|전투로봇|fightingrobot", &[16236]),
        ("^(상어|shark)$", &[16236, 19236]),
        ("택시|taxi|구슬탈출|marbleescape", &[19238, 13460]),
    ];

    type Case = Case;

    fn number(&self) -> u32 {
        16236
    }

    fn site_limits(language: Language) -> SiteLimits {
        let megabytes = Some(if language == Language::Python {
            288
        } else {
            176
        });
        SiteLimits {
            megabytes,
            ..SiteLimits::codetree(language)
        }
    }

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Text> {
        let mut meals = 0;
        let shark = solve::feed(case, |_, _, _| {
            meals += 1;
            progress.set(meals, case.sea.cells().len());
        });
        Ok(shark.time.cast_signed().into())
    }

    fn size(case: &Case) -> (usize, usize) {
        (case.sea.rows(), case.sea.cols())
    }
}
