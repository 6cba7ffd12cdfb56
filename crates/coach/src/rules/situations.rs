//! The checklist of a problem's rules.
//!
//! A *situation* is a fact about a case and its right run, such as "two targets are equally
//! near". Each has *examples*: legal cases that show it, and as little else as possible. An
//! example's *twin* is one edit away, and shows the same situations but this one. If a program is
//! wrong on the examples and right on their twins, we know which rule it breaks without knowing how.

mod ties;

use gridcore::{Dir, Pos};

pub use self::ties::{is_far_down, ties};
use super::{generate::Generate, mistakes::Simulate};

/// How a problem reads its checklist off a case.
pub trait Observe: Generate + Simulate {
    /// The situations with their pairs, from the simplest to the most demanding. An example shows
    /// only situations that come before its own. The sentence of each is `situation-ID`.
    ///
    /// ```text
    /// == exactly-zero
    ///
    /// 2 1 2    | 2 1 3
    /// 0 0      | 0 0
    /// ```
    ///
    /// After `== ID (simplest)` there are no twins. After `== ID (cut down)`, a twin is not of the
    /// same size, but has less of one quantity.
    const CHECKLIST: &'static str;
    /// The situation whose last example costs a wasteful search the most time.
    const HARDEST: &'static str;
    /// Cases on which a program fails if it keeps something in too little room: keys that collide,
    /// a store that is too small, or an infinity that is not large enough. `just room` finds them.
    const ROOMY: &'static str;
    /// The worked examples of the command `problem`, with empty lines between them.
    const EXAMPLES: &'static str;

    /// Whether a situation can come up under the current options.
    fn has_situation(&self, _id: &str) -> bool {
        true
    }

    /// The ids of the situations that come up in the right run of `case`, even where they do not
    /// decide its answer. The first list has those of the case as a whole. One list follows for
    /// each step of the story, and one may follow for its ending. An id may be given more than once.
    fn situations_in(&self, case: &Self::Case) -> Vec<Vec<&'static str>>;

    /// Quantities of `case` and its right run, the plainest first, by which a hunt tells what all
    /// failures share. The sentence of each is `measure-ID`.
    fn measures(&self, case: &Self::Case) -> Vec<(&'static str, usize)>;

    /// The direction of each move of the right run.
    fn directions(&self, case: &Self::Case) -> Vec<Dir>;
}

/// The direction of each step along the `routes`.
pub fn directions_along(routes: &[Vec<Pos>]) -> Vec<Dir> {
    let steps = routes.iter().flat_map(|route| route.array_windows());
    steps
        .flat_map(|&[from, to]| Dir::between(from, to))
        .collect()
}

/// Whether a route enters the first row or the first column.
pub fn enters_the_first_line(route: &[Pos]) -> bool {
    route
        .iter()
        .skip(1)
        .any(|pos| pos.row() == 0 || pos.col() == 0)
}

/// The ids whose condition is true.
pub fn holding<const N: usize>(conditions: [(&'static str, bool); N]) -> Vec<&'static str> {
    let holding = conditions.into_iter().filter(|&(_, holds)| holds);
    holding.map(|(id, _)| id).collect()
}
