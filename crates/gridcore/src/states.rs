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
    mut successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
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
                if seen.insert(next) {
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
