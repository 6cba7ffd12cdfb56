//! Breadth-first search over states of any kind.

use std::{error::Error, fmt, hash::Hash};

use rustc_hash::FxHashSet;

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most moves in a path. A goal further away is not found.
    pub moves: usize,
    /// The most states to remember.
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
/// Of several such paths it finds the first in the order of `successors`. Memory follows the states
/// reached, and two with the same `key` count as one.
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
/// let estimate = |n: &i32| Some(n.abs_diff(50) as usize);
/// let path = guided_path(0, limits, |&n| n, |&n| [n - 1, n + 1], estimate);
/// assert_eq!(path, Ok(Some(Vec::from_iter(0..=50))));
/// ```
pub fn guided_path<S: Copy, K: Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    key: impl Fn(&S) -> K,
    mut successors: impl FnMut(&S) -> I,
    estimate: impl Fn(&S) -> Option<usize>,
) -> Result<Option<Vec<S>>, TooManyStates> {
    let Some(least) = estimate(&start) else {
        return Ok(None);
    };
    if least == 0 {
        return Ok(Some(vec![start]));
    }
    let mut slack = 0;
    let mut seen = FxHashSet::default();
    loop {
        let budget = limits.moves.min(least + slack);
        let mut was_too_low = false;
        seen.insert(key(&start));
        // Each state, with the index of the one that led to it.
        let mut queue = vec![(start, 0_u32)];
        // A ring holds the states that take the same number of moves.
        let mut ring = 0..1;
        for moves in 1..=budget {
            for index in ring.clone() {
                for next in successors(&queue[index].0) {
                    let Some(rest) = estimate(&next) else {
                        continue;
                    };
                    if rest == 0 {
                        return Ok(Some(path_to(next, index, &queue)));
                    } else if moves + rest > budget {
                        // A state that comes again is not left out, however late it comes.
                        was_too_low = was_too_low || !seen.contains(&key(&next));
                    } else if seen.insert(key(&next)) {
                        queue.push((next, index as u32));
                    }
                }
                if queue.len() > limits.states {
                    return Err(TooManyStates);
                }
            }
            ring = ring.end..queue.len();
        }
        if !was_too_low || budget == limits.moves {
            return Ok(None);
        }
        seen.clear();
        slack += 1 + slack / 8;
    }
}

/// The path to a `goal` that is one move from the state at `index`.
fn path_to<S: Copy>(goal: S, mut index: usize, queue: &[(S, u32)]) -> Vec<S> {
    let mut path = vec![goal, queue[index].0];
    while index > 0 {
        index = queue[index].1 as usize;
        path.push(queue[index].0);
    }
    path.reverse();
    path
}
