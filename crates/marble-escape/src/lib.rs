#![doc = include_str!("../README.md")]

mod generate;
mod input;
mod mistakes;
mod options;
mod refusals;
mod situations;
mod solve;
mod story;
#[cfg(test)]
mod tests;

use std::{process::ExitCode, time::Duration};

use coach::{
    Answer, Progress, Puzzle, Refusal,
    language::{Lang, Text},
    text,
};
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
    const KOREAN_TITLE: &str = "구슬 탈출 2 (BOJ 13460)";
    const TIME_LIMIT: Duration = Duration::from_secs(2);

    type Case = Case;

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Refusal> {
        let tilts = solve::escape(case, self.cap(), progress).map_err(refusals::too_many_states)?;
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

    fn title(&self, lang: Lang) -> String {
        let name = match self.problem {
            Sibling::Possible => lang.pick("Marble Escape", "구슬 탈출"),
            Sibling::Count => lang.pick("Marble Escape 2", "구슬 탈출 2"),
            Sibling::Sequence => lang.pick("Marble Escape 3", "구슬 탈출 3"),
            Sibling::Uncapped => lang.pick("Marble Escape 4", "구슬 탈출 4"),
        };
        format!("{name} (BOJ {})", self.problem as u32)
    }

    fn replay(&self, case: &Case, moves: &str) -> Result<(), String> {
        self.replay_text(case, moves)
            .map_err(|why| why.get(Lang::En).into())
    }

    fn replay_text(&self, case: &Case, moves: &str) -> Result<(), Text> {
        let table = solve::Table::new(case);
        let mut marbles = case.start;
        let dirs = moves
            .chars()
            .filter_map(|letter| Dir::ALL.into_iter().find(|dir| dir.letter() == letter));
        for (dir, number) in dirs.zip(1..) {
            marbles = table.tilt(marbles, dir);
            if marbles.blue == case.hole {
                return Err(text!(
                    "blue drops at tilt {number} of the moves",
                    "그 순서대로 기울이면 {number}번째에 파란 구슬이 빠집니다"
                ));
            }
        }
        let red = marbles.red;
        if red != case.hole {
            return Err(text!(
                "the moves leave red at {red}",
                "그 순서대로 기울이면 빨간 구슬이 {red}에 남습니다"
            ));
        }
        Ok(())
    }

    fn check_options(&self, for_judge: bool) -> Result<(), Refusal> {
        if self.max_tilts.is_some() && for_judge {
            return Err(refusals::cap_is_the_judges());
        }
        if self.max_tilts.is_some() && self.problem == Sibling::Uncapped {
            return Err(refusals::sibling_has_no_cap());
        }
        Ok(())
    }

    fn refusal_text(&self, refusal: &Refusal) -> Text {
        refusals::in_both_languages(refusal)
    }

    fn korean_help(id: &str) -> Option<&'static str> {
        options::korean_help(id)
    }

    fn options(&self) -> Vec<String> {
        match self.problem {
            Sibling::Count => Vec::new(),
            other => vec!["--problem".into(), (other as u32).to_string()],
        }
    }
}
