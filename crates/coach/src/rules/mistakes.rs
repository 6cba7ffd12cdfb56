//! The mistakes that learners make, as switches on a plain simulator.
//!
//! What a faulty program prints can depend on details that are harmless in a right one, such as
//! the order in which it tries the directions. So a mistake is a *family*, with a *member* for
//! each way in which learners write it.

mod plain;
mod tie;

use std::fmt::Debug;

use gridcore::Pos;
use itertools::{Itertools, iproduct};

pub use self::{
    plain::{orders, walk},
    tie::{Target, Tie},
};
use super::story::{Leg, Mark, Scene};
use crate::{input::Read, text, words::Text};

/// A problem's rules written a second time, plainly, with a switch for each mistake.
pub trait Simulate: Read {
    /// One decision that a program makes differently. Two flaws of the same variant alter the same
    /// decision, so they exclude one another; all others combine.
    type Flaw: Copy + Debug + PartialEq + Send + Sync;

    /// A line `ID | SITUATION | WITNESS` for each mistake. The situation is the one whose rule it
    /// breaks. The witness is a tiny legal case, on which as many members as possible are wrong.
    /// A line with a case alone tells two mistakes apart.
    const CATALOGUE: &'static str;

    /// The mistakes that can be made under the current options.
    fn mistakes(&self) -> Vec<Mistake<Self::Flaw>>;

    /// The number that a program with `flaws` prints. Without flaws, it is the right answer.
    /// `None` means that the program gives no answer: it crashes, or prints nothing or `None`.
    fn simulate(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> Option<i64>;

    /// [`Self::simulate`] for many programs on one case. It may keep what their runs have in common.
    fn simulator(&self, case: &Self::Case) -> impl Fn(&[Self::Flaw]) -> Option<i64> + Sync {
        move |flaws| self.simulate(case, flaws)
    }

    /// Where the run of a program with `flaws`, whose answer is wrong, leaves the right one.
    fn divergence(&self, case: &Self::Case, flaws: &[Self::Flaw]) -> Option<Divergence>;
}

/// What a list of flaws holds in one variant, if it has that variant.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Flaw { NeverMoves, Cap(usize) }
///
/// assert_eq!(coach::setting!([Flaw::NeverMoves, Flaw::Cap(11)], Flaw::Cap), Some(11));
/// assert_eq!(coach::setting!([Flaw::NeverMoves], Flaw::Cap), None);
/// ```
#[macro_export]
macro_rules! setting {
    ($flaws:expr, $variant:path) => {
        $flaws.iter().find_map(|flaw| match *flaw {
            $variant(value) => Some(value),
            _ => None,
        })
    };
}

/// An entry of the catalogue. Its sentence is `mistake-ID`, with the attributes `does` and `fix`.
pub struct Mistake<F> {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// The members, the commonest first. Each is a set of flaws.
    pub family: Vec<Vec<F>>,
}

impl<F: Copy> Mistake<F> {
    /// A mistake with a member for each of the `flaws`.
    pub fn new(id: &'static str, flaws: impl IntoIterator<Item = F>) -> Self {
        let family = flaws.into_iter().map(|flaw| vec![flaw]).collect();
        Self { id, family }
    }

    /// Adds more members.
    #[must_use]
    pub fn or(mut self, members: impl IntoIterator<Item = impl Into<Vec<F>>>) -> Self {
        self.family.extend(members.into_iter().map(Into::into));
        self
    }

    /// Adds each member so far once more with each of the `habits`. A habit is a flaw that is
    /// harmless alone.
    #[must_use]
    pub fn also_with(self, habits: impl IntoIterator<Item = F>) -> Self {
        let more = iproduct!(habits, &self.family);
        let more = more.map(|(habit, member)| [&member[..], &[habit]].concat());
        let more = more.collect_vec();
        self.or(more)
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
