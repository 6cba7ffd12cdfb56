//! What every command needs to know of a problem.

use std::{fmt, hash::Hash, time::Duration};

use crate::{
    Progress,
    language::{Lang, Text},
};

/// A problem. The value holds the problem's own command-line options, if it has any.
pub trait Puzzle: clap::Args + Sync {
    /// The name of the command.
    const NAME: &'static str;
    /// The command's version.
    const VERSION: &'static str;
    /// The problem's title, with its number on the judge.
    const TITLE: &'static str;
    /// The same in Korean.
    const KOREAN_TITLE: &'static str = Self::TITLE;
    /// The judge's limit on one run.
    const TIME_LIMIT: Duration;

    /// One input. It prints as the judge would write it, with a final newline.
    type Case: Clone + Eq + Hash + fmt::Display + Send + Sync;

    /// The right answer. Long work is reported to `progress`.
    fn answer(&self, case: &Self::Case, progress: &Progress) -> Result<Answer, Refusal>;

    /// The rows and columns of the board.
    fn size(case: &Self::Case) -> (usize, usize);

    /// For a problem whose answer has moves: what is wrong with these, as a clause.
    fn replay(&self, _case: &Self::Case, _moves: &str) -> Result<(), String> {
        Ok(())
    }

    /// [`replay`](Self::replay), in both languages.
    fn replay_text(&self, case: &Self::Case, moves: &str) -> Result<(), Text> {
        self.replay(case, moves).map_err(|why| Text::english(&why))
    }

    /// One of the problem's own refusals, in both languages.
    fn refusal_text(&self, refusal: &Refusal) -> Text {
        Text::english(&refusal.0)
    }

    /// The title under the current options.
    fn title(&self, lang: Lang) -> String {
        lang.pick(Self::TITLE, Self::KOREAN_TITLE).into()
    }

    /// The help in Korean for the problem's own option whose field is called `id`.
    fn korean_help(_id: &str) -> Option<&'static str> {
        None
    }

    /// Objects to options that contradict one another, or, `for_judge`, the judge's own rules.
    fn check_options(&self, _for_judge: bool) -> Result<(), Refusal> {
        Ok(())
    }

    /// The options as they were typed, for commands that a report suggests.
    fn options(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Why a problem will not do what it was asked, as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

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
        self.value.fmt(f)?;
        self.moves
            .iter()
            .try_for_each(|moves| write!(f, "\n{moves}"))
    }
}

/// What is wrong with the moves of an answer whose number is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovesFault {
    /// The right answer has none.
    Unexpected,
    /// The right answer has some.
    Missing,
    /// There are so many, which is not the answer's number.
    Length(usize),
    /// They do not solve the case, for this reason.
    Replay(Text),
}

impl Answer {
    pub(crate) fn is_moves(word: &str) -> bool {
        !word.is_empty() && word.bytes().all(|byte| b"UDLR".contains(&byte))
    }

    /// What is wrong with the moves of an answer whose number is right.
    pub(crate) fn moves_fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Self,
    ) -> Option<MovesFault> {
        match (&self.moves, &right.moves) {
            (None, None) => None,
            (Some(_), None) => Some(MovesFault::Unexpected),
            (None, Some(_)) => Some(MovesFault::Missing),
            (Some(moves), Some(_)) if moves.len() as i64 != self.value => {
                Some(MovesFault::Length(moves.len()))
            }
            (Some(moves), Some(_)) => puzzle
                .replay_text(case, moves)
                .err()
                .map(MovesFault::Replay),
        }
    }
}
