//! What every command needs to know of a problem.

use std::fmt;

use crate::{
    terminal::Progress,
    text,
    words::{Sentences, Text},
};

/// A problem and its answers: with [`Read`](crate::input::Read), the first step.
/// The value holds the problem's own command-line options, if it has any.
pub trait Puzzle: clap::Args + Send + Sync + 'static {
    /// The name of the command.
    const NAME: &'static str;
    /// Its number on its judge.
    const NUMBER: u32;
    /// All that is said of this problem alone.
    const SENTENCES: Sentences;

    /// One input.
    type Case: Send + Sync;

    /// Its number under the current options. Sentences can choose by it, as `$problem`.
    fn number(&self) -> u32 {
        Self::NUMBER
    }

    /// The right answer, or why the case is refused. Long work is reported to `progress`.
    fn answer(&self, case: &Self::Case, progress: &Progress) -> Result<Answer, Text>;

    /// For a problem whose answer has moves: what is wrong with these, as a clause.
    fn check_moves(&self, _case: &Self::Case, _moves: &str) -> Result<(), Text> {
        Ok(())
    }

    /// Objects to options that contradict one another, or that do not suit the `purpose`.
    fn check_options(&self, _purpose: Purpose) -> Result<(), Text> {
        Ok(())
    }

    /// The options as they were typed, for commands that a report suggests.
    fn options(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What a command does with a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It answers the user's cases.
    Solve,
    /// It tells their steps.
    Explain,
    /// It holds answers, programs or mistakes against the judge's own rules.
    Judge,
    /// It compares the steps with those of the known mistakes.
    Compare,
}

/// What the judge expects. It prints without a final newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The number on the first line.
    pub value: i64,
    /// A second line of `U`, `D`, `L` and `R`, one for each of `value` moves.
    pub moves: Option<String>,
}

impl From<i64> for Answer {
    fn from(value: i64) -> Self {
        Self { value, moves: None }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.moves {
            Some(moves) => write!(f, "{}\n{moves}", self.value),
            None => self.value.fmt(f),
        }
    }
}

impl Answer {
    pub(crate) fn is_moves(word: &str) -> bool {
        !word.is_empty() && word.bytes().all(|byte| b"UDLR".contains(&byte))
    }

    /// What is wrong with the moves of an answer whose number is right. Any that work will do.
    pub(crate) fn moves_fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Self,
    ) -> Option<Text> {
        match (&self.moves, &right.moves) {
            (None, None) => None,
            (Some(_), None) => Some(text!("moves-unexpected")),
            (None, Some(_)) => Some(text!("moves-missing")),
            (Some(moves), Some(_)) if moves.len() as i64 != self.value => {
                Some(text!("moves-miscounted", moves = moves.len()))
            }
            (Some(moves), Some(_)) => puzzle.check_moves(case, moves).err(),
        }
    }
}

/// How a judge wraps the cases of any problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// BOJ's and Codetree's: one case, and its bare answer.
    #[default]
    Single,
    /// That of Samsung's exam: a count T and all the cases, each answered as `#t answer`.
    Exam,
}

impl Form {
    /// What stands before so many `cases`.
    pub(crate) fn heading(self, cases: usize) -> String {
        match self {
            Self::Single => String::new(),
            Self::Exam => format!("{cases}\n"),
        }
    }

    /// What stands before the answer to the case at `index`, from 0.
    pub(crate) fn label(self, index: usize) -> String {
        match self {
            Self::Single => String::new(),
            Self::Exam => format!("#{} ", index + 1),
        }
    }
}
