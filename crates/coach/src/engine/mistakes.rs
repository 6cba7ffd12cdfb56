//! The mistakes that learners make, as switches on a plain simulator.
//!
//! What a faulty program prints can depend on details that are harmless in a right one, such as
//! the order in which it tries the directions. So a mistake is a *family*, and a program has the
//! mistake when one *member* of the family predicts every answer that it gave.

pub(crate) mod guess;
mod plain;
mod suspect;

use std::fmt::{Debug, Display};

use itertools::Itertools;

pub use self::plain::{orders, walk};
// Public only for the test kit.
#[doc(hidden)]
pub use self::suspect::Suspect;
use crate::{
    input::{Read, parse},
    language::Lang,
    story::{Leg, Scene},
};

/// A problem's rules written a second time, plainly, with a switch for each mistake.
pub trait Simulate: Read {
    /// One decision that a program makes differently. Two flaws of the same variant alter the same
    /// decision, so they exclude one another; all others combine.
    type Flaw: Copy + Debug + PartialEq + Send + Sync + 'static;

    /// Legal cases that, together with the witnesses, tell any two mistakes apart.
    const SEPARATORS: &'static [&'static str];
    // No report guesses at causes, so these two are never read. Released problems still set them.
    #[doc(hidden)]
    const SLOW: &'static [&'static str] = &[];
    #[doc(hidden)]
    const CRASH: &'static [&'static str] = &[];

    /// The mistakes that can be made under the current options.
    fn mistakes(&self) -> Vec<&'static Mistake<Self::Flaw>>;

    /// The number that a program with `flaws` prints. With none, it is the right answer.
    fn simulate(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> i64;

    /// Where the run of a program with `flaws`, whose answer is wrong, leaves the right one.
    fn parting(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> Parting;

    /// The same place as [`parting`](Self::parting), told in `lang` and ready to draw.
    fn divergence(&self, case: &Self::Case, flaws: &[Self::Flaw], _lang: Lang) -> Divergence {
        self.parting(case, flaws).into()
    }

    /// What the catalogue says of `mistake`, in `lang`.
    fn wording(&self, mistake: &Mistake<Self::Flaw>, _lang: Lang) -> Wording {
        mistake.wording()
    }

    /// The witnesses, then the separators.
    fn built_in_cases(&self) -> Vec<Self::Case> {
        let witnesses = self.mistakes().into_iter().map(|mistake| mistake.witness);
        witnesses
            .chain(Self::SEPARATORS.iter().copied())
            .unique()
            .map(built_in::<Self>)
            .collect()
    }
}

pub(crate) fn built_in<P: Read>(text: &str) -> P::Case {
    parse::<P>(text).expect("the tests read every built-in case")
}

/// An entry of the catalogue.
#[derive(Debug)]
pub struct Mistake<F> {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// What the program does, to follow "Your program".
    pub does: &'static str,
    /// The rule that it breaks, as a sentence.
    pub rule: &'static str,
    /// How to mend it, as sentences.
    pub fix: &'static str,
    /// A tiny legal case on which every member of the family gives a wrong answer.
    pub witness: &'static str,
    /// The members, the commonest first. Each is a set of flaws.
    pub family: fn() -> Vec<Vec<F>>,
}

impl<F> Mistake<F> {
    /// Its sentences, which are English.
    pub fn wording(&self) -> Wording {
        Wording {
            does: self.does,
            rule: self.rule,
            fix: self.fix,
        }
    }
}

/// The sentences of a [`Mistake`] in one language.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    /// In English it follows "Your program". In Korean it is a whole sentence, with its full stop.
    pub does: &'static str,
    /// The rule that it breaks.
    pub rule: &'static str,
    /// How to mend it.
    pub fix: &'static str,
}

/// The step at which a faulty run leaves the right one, with both choices.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The step, from 1. One past the story's last means its ending.
    pub step: usize,
    /// What happens there, in whole sentences that name the step.
    pub sentence: String,
    /// The steps before it, for a run that may take another way than the story. They change no
    /// cell of the board. Without any, the story's own steps lead there.
    pub own_steps: Vec<Scene>,
    /// What the rules do there. Without any leg, no board is drawn.
    pub right: Vec<Leg>,
    /// What the faulty run does there. Without any leg, the board shows no difference.
    pub wrong: Vec<Leg>,
}

/// In English, with nothing to draw.
impl From<Parting> for Divergence {
    fn from(parting: Parting) -> Self {
        Self {
            step: parting.step,
            sentence: parting.sentence(),
            own_steps: Vec::new(),
            right: Vec::new(),
            wrong: Vec::new(),
        }
    }
}

/// The first difference between a faulty run and the right one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Parting {
    /// The step of the story, from 1. One past the last means the ending.
    pub step: usize,
    /// What the faulty run does there, to follow "it".
    pub does: String,
}

impl Parting {
    /// As an English sentence.
    pub fn sentence(&self) -> String {
        format!("At step {} it {}.", self.step, self.does)
    }

    /// The first difference between two lists of events, each of which prints as what a run does.
    ///
    /// ```
    /// let parting = coach::mistakes::Parting::between(&["eats", "stops"], &["eats", "eats"]);
    /// assert_eq!((parting.step, &*parting.does), (2, "eats, where the right run stops"));
    /// ```
    ///
    /// # Panics
    ///
    /// If a list is empty.
    pub fn between<E: PartialEq + Display>(right: &[E], wrong: &[E]) -> Self {
        let shared = right
            .iter()
            .zip(wrong)
            .take_while(|(right, wrong)| right == wrong)
            .count();
        let index = shared.min(right.len().min(wrong.len()) - 1);
        Self {
            step: index + 1,
            does: format!("{}, where the right run {}", wrong[index], right[index]),
        }
    }
}
