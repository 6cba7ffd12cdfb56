#![doc = include_str!("../README.md")]

mod divergence;
mod generate;
mod input;
mod mistakes;
mod roads;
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

/// A city, a taxi and its passengers. It parses from the judge's input, and prints as it.
///
/// The taxi, the starts and the destinations are all on road, and no two starts are the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    walls: Grid<bool>,
    taxi: Pos,
    fuel: u64,
    passengers: Vec<Passenger>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Passenger {
    start: Pos,
    destination: Pos,
}

/// Runs the `taxi` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run::<StartTaxi>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(StartTaxi)
}

#[derive(Clone, Copy, clap::Args)]
struct StartTaxi;

impl Puzzle for StartTaxi {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const TITLES: &[(&str, &[u32])] = &[
        (
            "스타트와?택시|start?taxi|자율주행전기차|autonomouselectriccar",
            &[19238],
        ),
        ("택시(기하학|거리)", &[3053, 17247]),
        ("택시|taxi", &[19238, 3053]),
        ("아기상어|babyshark|구슬탈출|marbleescape", &[16236, 13460]),
    ];

    type Case = Case;

    fn number(&self) -> u32 {
        19238
    }

    /// BOJ gave no language more time for this problem.
    fn site_limits(_: Language) -> SiteLimits {
        SiteLimits {
            site: "BOJ",
            time: Some(Self::TIME_LIMIT),
            megabytes: None,
        }
    }

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Text> {
        let fuel = solve::drive(case, |trip, _| {
            progress.set(trip.delivered, case.passengers.len());
        });
        Ok(fuel.map_or(-1, u64::cast_signed).into())
    }

    fn size(case: &Case) -> (usize, usize) {
        (case.walls.rows(), case.walls.cols())
    }
}
