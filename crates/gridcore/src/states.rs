//! Breadth-first search over states of any kind.

use std::{error::Error, fmt, hash::Hash, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashSet};

/// How far [`shortest_path`] may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most moves in a path. A goal further away is not found.
    pub moves: usize,
    /// The most states to remember. Needing more is an error.
    pub states: usize,
}

/// The search met more states than [`Limits::states`] before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyStates;

impl fmt::Display for TooManyStates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search met too many states")
    }
}

impl Error for TooManyStates {}

/// A path with the fewest moves from `start` to a goal: its states, both ends included.
///
/// Of several such paths it gives the first in the order of `successors`. Memory follows the
/// states reached. None keeps a link to its parent: the path is traced afterwards, by asking
/// `successors` again, so that must give the same states each time.
///
/// ```
/// use gridcore::{Limits, shortest_path};
///
/// let search = |moves| {
///     shortest_path(1, Limits { moves, states: 100 }, |&n| [n + 1, n * 3], |&n| n == 10)
/// };
/// assert_eq!(search(3), Ok(Some(vec![1, 3, 9, 10])));
/// assert_eq!(search(2), Ok(None));
/// ```
pub fn shortest_path<S: Copy + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Result<Option<Vec<S>>, TooManyStates> {
    search(start, limits, successors, is_goal, |_, _| true)
}

/// The same path as [`shortest_path`] gives, found among far fewer states when it is long.
///
/// `estimate` gives a lower bound on the moves from a state to a goal: 0 exactly at a goal, and
/// `None` if there can be no way. The search allows itself a budget of moves, and leaves out each
/// state that cannot finish within it. It starts again with a larger budget until it finds a path,
/// or has left nothing out.
///
/// ```
/// use gridcore::{Limits, guided_path};
///
/// let limits = Limits { moves: usize::MAX, states: 60 };
/// let path = guided_path(0_i32, limits, |&n| [n - 1, n + 1], |&n| Some(n.abs_diff(50) as usize));
/// assert_eq!(path, Ok(Some(Vec::from_iter(0..=50))));
/// ```
pub fn guided_path<S: Copy + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    mut successors: impl FnMut(&S) -> I,
    estimate: impl Fn(&S) -> Option<usize>,
) -> Result<Option<Vec<S>>, TooManyStates> {
    let Some(least) = estimate(&start) else { return Ok(None) };
    let mut slack = 0;
    loop {
        let (budget, mut was_too_low) = (limits.moves.min(least + slack), false);
        let can_finish = |state: &S, moves: usize| {
            let total = estimate(state).map(|rest| moves + rest);
            was_too_low |= total.is_some_and(|total| total > budget);
            total.is_some_and(|total| total <= budget)
        };
        let is_goal = |state: &S| estimate(state) == Some(0);
        let path = search(start, limits, &mut successors, is_goal, can_finish)?;
        if path.is_some() || !was_too_low || budget == limits.moves {
            return Ok(path);
        }
        slack += 1 + slack / 8;
    }
}

/// `is_wanted` is asked about each state that a move reaches, with the moves made so far.
fn search<S: Copy + Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    mut successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
    mut is_wanted: impl FnMut(&S, usize) -> bool,
) -> Result<Option<Vec<S>>, TooManyStates> {
    if is_goal(&start) {
        return Ok(Some(vec![start]));
    }
    // Room for most small searches, so that they never grow.
    const ROOM: usize = 100;
    let mut seen = FxHashSet::with_capacity_and_hasher(ROOM, FxBuildHasher);
    let mut states = Vec::with_capacity(ROOM);
    let mut rings: Vec<Range<usize>> = Vec::with_capacity(16);
    seen.insert(start);
    states.push(start);

    let mut ring = 0..1;
    while rings.len() < limits.moves && !ring.is_empty() {
        for index in ring.clone() {
            for next in successors(&states[index]) {
                if is_goal(&next) {
                    let mut path = vec![next, states[index]];
                    for ring in rings.into_iter().rev() {
                        let child = path[path.len() - 1];
                        let is_parent =
                            |state: &&S| successors(state).into_iter().any(|s| s == child);
                        path.extend(states[ring].iter().find(is_parent));
                    }
                    path.reverse();
                    return Ok(Some(path));
                }
                if is_wanted(&next, rings.len() + 1) && seen.insert(next) {
                    if states.len() >= limits.states {
                        return Err(TooManyStates);
                    }
                    states.push(next);
                }
            }
        }
        rings.push(ring.clone());
        ring = ring.end..states.len();
    }
    Ok(None)
}
