#![doc = include_str!("../README.md")]

mod generate;
mod input;
mod options;
mod solve;
mod teach;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use coach::{
    Answer, Progress, Purpose, Puzzle, sentences, text,
    words::{Sentences, Text},
};

use self::options::{MarbleEscape, Sibling};
pub use self::{input::Case, solve::solve};

/// Runs the `marble-escape` command with the arguments of the process.
pub fn run() -> ExitCode {
    coach::run_teacher::<MarbleEscape>()
}

/// The problem as the test kit takes it. This may change in any release.
#[doc(hidden)]
pub fn problem() -> coach::internals::Problem {
    coach::internals::Problem::new(MarbleEscape::default())
}

impl Puzzle for MarbleEscape {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const NUMBER: u32 = 13460;
    const SENTENCES: Sentences = sentences!("../data": "rules", "story", "mistakes");

    type Case = Case;

    fn number(&self) -> u32 {
        self.problem as u32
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

    fn check_moves(&self, case: &Case, moves: &str) -> Result<(), Text> {
        let table = solve::Table::new(case);
        let mut marbles = case.start;
        let dirs = moves.chars().filter_map(options::direction_of);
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
