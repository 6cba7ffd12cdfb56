#![doc = include_str!("../README.md")]

mod divergence;
mod generate;
mod input;
mod layers;
mod mistakes;
mod own_tilts;
mod simulator;
mod situations;
mod solve;
mod story;
#[cfg(test)]
mod tests;

use std::{process::ExitCode, sync::Arc, time::Duration};

use coach::{
    Answer, Language, Progress, Purpose, Puzzle, SiteLimits, sentences, text,
    words::{Sentences, Text},
};
use gridcore::{Dir, Grid, Pos, Terrain};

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

// The four problems that share this board, and the options that choose among them.
#[derive(Clone, Debug, Default, clap::Args)]
struct MarbleEscape {
    #[arg(long, global = true, value_enum, default_value_t, value_name = "BOJ")]
    problem: Sibling,
    #[arg(long, global = true, value_name = "K")]
    max_tilts: Option<usize>,
    #[arg(long, global = true, value_name = "RDL", value_parser = own_tilts::parse)]
    tilts: Option<Arc<[Dir]>>,
    #[arg(long, global = true, conflicts_with = "tilts")]
    search: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum Sibling {
    /// 1 if 10 tilts suffice, else 0
    #[value(name = "13459")]
    Possible = 13459,
    /// The fewest tilts up to 10, or -1
    #[default]
    #[value(name = "13460")]
    Count = 13460,
    /// That count and a line of U, D, L and R, or -1 alone
    #[value(name = "15644")]
    Sequence = 15644,
    /// The fewest tilts with no cap, or -1
    #[value(name = "15653")]
    Uncapped = 15653,
}

impl MarbleEscape {
    /// The most tilts allowed.
    fn cap(&self) -> Option<usize> {
        (self.problem != Sibling::Uncapped).then(|| self.max_tilts.unwrap_or(JUDGE_CAP))
    }

    /// The number to print, given the fewest tilts within the cap.
    fn printed(&self, tilts: Option<usize>) -> i64 {
        match self.problem {
            Sibling::Possible => tilts.is_some().into(),
            _ => tilts.map_or(-1, |tilts| tilts as i64),
        }
    }
}

/// Runs the `marble-escape` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run::<MarbleEscape>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(MarbleEscape::default())
}

impl Puzzle for MarbleEscape {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const TITLES: &[(&str, &[u32])] = &[
        ("(구슬탈출|marbleescape)_?2|2개의사탕|twocandies", &[13460]),
        ("(구슬탈출|marbleescape)_?3", &[15644]),
        ("(구슬탈출|marbleescape)_?4", &[15653]),
        // People often leave out the 2 of 13460, and what is left is the title of 13459.
        ("구슬탈출|marbleescape|^(구슬|marble)$", &[13459, 13460]),
        ("택시|taxi|아기상어|babyshark", &[19238, 16236]),
    ];

    type Case = Case;

    fn number(&self) -> u32 {
        self.problem as u32
    }

    fn site_limits(language: Language) -> SiteLimits {
        SiteLimits::codetree(language)
    }

    fn answer(&self, case: &Case, progress: &Progress) -> Result<Answer, Text> {
        let tilts = solve::escape(case, self.cap(), progress).map_err(solve::refusal)?;
        let letters = |tilts: &[solve::Tilt]| tilts.iter().map(|tilt| tilt.dir.letter()).collect();
        let moves = tilts
            .as_deref()
            .filter(|_| self.problem == Sibling::Sequence)
            .map(letters);
        Ok(Answer {
            value: self.printed(tilts.as_ref().map(Vec::len)),
            moves,
        })
    }

    fn size(case: &Case) -> (usize, usize) {
        (case.board.rows(), case.board.cols())
    }

    fn check_moves(&self, case: &Case, moves: &str) -> Result<(), Text> {
        let table = solve::Table::new(case);
        let mut marbles = case.start;
        let dirs = moves.chars().filter_map(own_tilts::direction_of);
        for (dir, number) in dirs.zip(1..) {
            marbles = table.tilt(marbles, dir);
            if marbles.blue == case.hole {
                return Err(text!("moves-sink-blue", number));
            }
        }
        if marbles.red != case.hole {
            return Err(text!("moves-leave-red", red = marbles.red));
        }
        Ok(())
    }

    fn check_options(&self, purpose: Purpose) -> Result<(), Text> {
        if (self.tilts.is_some() || self.search) && purpose != Purpose::Explain {
            return Err(text!("only-for-explain"));
        }
        if self.max_tilts.is_some() && purpose == Purpose::Judge {
            return Err(text!("cap-is-the-judges"));
        }
        if self.max_tilts.is_some() && self.problem == Sibling::Uncapped {
            return Err(text!("sibling-has-no-cap"));
        }
        Ok(())
    }

    fn options(&self) -> Vec<String> {
        match self.problem {
            Sibling::Count => Vec::new(),
            other => vec!["--problem".into(), (other as u32).to_string()],
        }
    }
}
