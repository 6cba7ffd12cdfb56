#![doc = include_str!("../README.md")]

mod generate;
mod input;
mod mistakes;
mod options;
mod solve;
mod story;
#[cfg(test)]
mod tests;

use std::{process::ExitCode, time::Duration};

use coach::{Answer, Progress, Puzzle, Refusal};
use gridcore::{Dir, Grid, Pos, Terrain};

use self::options::{MarbleEscape, Sibling};
pub use self::solve::solve;

/// The most tilts that the judge allows, except in 15653.
const JUDGE_CAP: usize = 10;

/// A board with its hole and its two marbles. It parses from the judge's input, and prints as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The one target is the hole.
    board: Grid<Terrain>,
    hole: Pos,
    start: Marbles,
}

/// Where the marbles are. One that has dropped is on the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Marbles {
    red: Pos,
    blue: Pos,
}

/// Runs the `marble-escape` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run::<MarbleEscape>()
}

impl Puzzle for MarbleEscape {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const TITLE: &str = "Marble Escape 2 (BOJ 13460)";
    const TIME_LIMIT: Duration = Duration::from_secs(2);

    type Case = Case;

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Refusal> {
        let tilts = solve::escape(case, self.cap(), progress).map_err(solve::refusal)?;
        let letters = |tilts: &[solve::Tilt]| tilts.iter().map(|tilt| tilt.dir.letter()).collect();
        let moves = tilts
            .as_deref()
            .filter(|_| self.problem == Sibling::Sequence)
            .map(letters);
        Ok(Answer {
            value: self.number(tilts.as_ref().map(Vec::len)),
            moves,
        })
    }

    fn size(case: &Case) -> (usize, usize) {
        (case.board.rows(), case.board.cols())
    }

    fn replay(&self, case: &Case, moves: &str) -> Result<(), String> {
        let (table, mut marbles) = (solve::Table::new(case), case.start);
        let dirs = moves
            .chars()
            .filter_map(|letter| Dir::ALL.into_iter().find(|dir| dir.letter() == letter));
        for (dir, number) in dirs.zip(1..) {
            marbles = table.tilt(marbles, dir);
            if marbles.blue == case.hole {
                return Err(format!("blue drops at tilt {number} of the moves"));
            }
        }
        if marbles.red == case.hole {
            Ok(())
        } else {
            Err(format!("the moves leave red at {}", marbles.red))
        }
    }

    fn check_options(&self, for_judge: bool) -> Result<(), Refusal> {
        let refusal = match (self.max_tilts, self.problem) {
            (Some(_), _) if for_judge => {
                "--max-tilts is only for solving and explaining; this command follows the judge"
            }
            (Some(_), Sibling::Uncapped) => {
                "--max-tilts contradicts --problem 15653, which has no cap"
            }
            _ => return Ok(()),
        };
        Err(Refusal(refusal.into()))
    }

    fn options(&self) -> Vec<String> {
        match self.problem {
            Sibling::Count => Vec::new(),
            other => vec!["--problem".into(), (other as u32).to_string()],
        }
    }
}
