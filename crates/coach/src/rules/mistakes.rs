//! The mistakes that learners make, as switches on a plain simulator.
//!
//! What a faulty program prints can depend on details that are harmless in a right one, such as
//! the order in which it tries the directions. So a mistake is a *family*, and a program has the
//! mistake when one *member* of the family predicts every answer that it gave.

mod plain;

use std::fmt::Debug;

use gridcore::Pos;

pub use self::plain::{orders, walk};
use super::story::{Leg, Mark, Scene};
use crate::{input::Read, text, words::Text};

/// A problem's rules written a second time, plainly, with a switch for each mistake.
pub trait Simulate: Read {
    /// One decision that a program makes differently. Two flaws of the same variant alter the same
    /// decision, so they exclude one another; all others combine.
    type Flaw: Copy + Debug + PartialEq + Send + Sync;

    /// Legal cases that, together with the witnesses, tell any two mistakes apart.
    const SEPARATORS: &'static [&'static str];

    /// The mistakes that can be made under the current options.
    fn mistakes(&self) -> Vec<Mistake<Self::Flaw>>;

    /// The number that a program with `flaws` prints. With none, it is the right answer.
    fn simulate(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> i64;

    /// Where the run of a program with `flaws`, whose answer is wrong, leaves the right one.
    fn divergence(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> Option<Divergence>;
}

/// An entry of the catalogue. Its sentence is `mistake-ID`, with the attributes `does` and `fix`.
pub struct Mistake<F> {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// The situation whose rule it breaks.
    pub situation: &'static str,
    /// A tiny legal case, on one line, on which every member gives a wrong answer.
    pub witness: &'static str,
    /// The members, the commonest first. Each is a set of flaws.
    pub family: Vec<Vec<F>>,
}

impl<F> Mistake<F> {
    /// A mistake with the members of `family`.
    pub fn new(
        id: &'static str,
        situation: &'static str,
        witness: &'static str,
        family: impl IntoIterator<Item = impl Into<Vec<F>>>,
    ) -> Self {
        let family = family.into_iter().map(Into::into).collect();
        Self {
            id,
            situation,
            witness,
            family,
        }
    }
}

/// The step at which a faulty run leaves the right one, with both choices.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The step, from 1. One past the story's last means its ending.
    pub step: usize,
    /// What happens there, in whole sentences.
    pub text: Text,
    /// The steps before it, for a faulty run that takes a way of its own. They change no cell of
    /// the board. Without any, the story's steps lead there.
    pub own_steps: Vec<Scene>,
    /// What the rules do there.
    pub right: Vec<Leg>,
    /// What the faulty run does there. It has at least one leg.
    pub wrong: Vec<Leg>,
}

/// Marks the cell at which a faulty program gives up.
pub fn gives_up_at(pos: Pos) -> (Pos, Mark) {
    (pos, Mark::Trouble("program-gives-up"))
}

/// The index of the first event in which two runs differ, and what is said of that.
/// Each event is what a run does in one step, as a clause.
pub fn first_difference(right: &[Text], wrong: &[Text]) -> Option<(usize, Text)> {
    let index = right
        .iter()
        .zip(wrong)
        .position(|(right, wrong)| right != wrong)?;
    let [right, wrong] = [right, wrong].map(|events| events[index].clone());
    Some((index, text!("runs-differ", step = index + 1, right, wrong)))
}
