//! Breadth-first search over states of any kind: one core, and two ways to remember what it has seen.

use std::{error::Error, fmt, hash::Hash, mem, ops::Range};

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
/// This is for states that are few enough to have a bit each, at the place that `number` gives. Of
/// several shortest paths it finds the first in the order of `successors`. No state keeps a link to
/// its parent: the path is traced afterwards, by asking `successors` again, so that must give the
/// same states each time.
///
/// # Panics
///
/// It may, if a state's number is not below [`Limits::states`].
///
/// ```
/// use gridcore::{Limits, shortest_path};
///
/// let search = |moves| {
///     shortest_path(1, Limits { moves, states: 100 }, |&n| n, |&n| [n + 1, n * 3], |&n| n == 10)
/// };
/// assert_eq!(search(3), Some(vec![1, 3, 9, 10]));
/// assert_eq!(search(2), None);
/// ```
pub fn shortest_path<S: Copy + Eq, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    number: impl Fn(&S) -> usize,
    successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<S>> {
    let mut seen = vec![0_u64; limits.states.div_ceil(64)];
    let admit = |state: &S, _| {
        let (word, bit) = (&mut seen[number(state) / 64], 1 << (number(state) % 64));
        mem::replace(word, *word | bit) & bit == 0
    };
    search(start, limits, successors, is_goal, admit).expect("states have numbers below the limit")
}

/// The path of [`shortest_path`], among very many states. Memory follows the states reached,
/// and two with the same `key` count as one.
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
pub fn guided_path<S: Copy + Eq, K: Eq + Hash, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    key: impl Fn(&S) -> K,
    mut successors: impl FnMut(&S) -> I,
    estimate: impl Fn(&S) -> Option<usize>,
) -> Result<Option<Vec<S>>, TooManyStates> {
    let Some(least) = estimate(&start) else {
        return Ok(None);
    };
    let (mut seen, mut slack) = (FxHashSet::default(), 0);
    loop {
        let (budget, mut was_too_low) = (limits.moves.min(least + slack), false);
        let admit = |state: &S, moves: usize| {
            let Some(rest) = estimate(state) else {
                return false;
            };
            // A state that comes again is not left out, however late it comes.
            was_too_low = was_too_low || moves + rest > budget && !seen.contains(&key(state));
            moves + rest <= budget && seen.insert(key(state))
        };
        let is_goal = |state: &S| estimate(state) == Some(0);
        let path = search(start, limits, &mut successors, is_goal, admit)?;
        if path.is_some() || !was_too_low || budget == limits.moves {
            return Ok(path);
        }
        seen.clear();
        slack += 1 + slack / 8;
    }
}

/// `admit` is given each state that is reached, with the moves so far, and tells whether to go on
/// from it. It must refuse a state that it has admitted.
fn search<S: Copy + Eq, I: IntoIterator<Item = S>>(
    start: S,
    limits: Limits,
    mut successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
    mut admit: impl FnMut(&S, usize) -> bool,
) -> Result<Option<Vec<S>>, TooManyStates> {
    if is_goal(&start) {
        return Ok(Some(vec![start]));
    }
    // There is room for most small searches, so that they never grow.
    let mut states = Vec::with_capacity(80);
    let mut rings: Vec<Range<usize>> = Vec::with_capacity(16);
    states.extend(admit(&start, 0).then_some(start));

    let mut ring = 0..states.len();
    while rings.len() < limits.moves && !ring.is_empty() {
        for index in ring.clone() {
            for next in successors(&states[index]) {
                if is_goal(&next) {
                    let earlier = rings.iter().map(|ring| &states[ring.clone()]);
                    return Ok(Some(trace([next, states[index]], earlier, successors)));
                }
                // Whether a state is new cannot be foreseen, so a branch on it would be slow.
                let kept = states.len() + usize::from(admit(&next, rings.len() + 1));
                states.push(next);
                states.truncate(kept);
            }
            if states.len() > limits.states {
                return Err(TooManyStates);
            }
        }
        rings.push(ring.clone());
        ring = ring.end..states.len();
    }
    Ok(None)
}

/// The path that ends with a goal and its parent, found back through the `rings` before the parent's.
fn trace<'a, S: Copy + Eq + 'a, I: IntoIterator<Item = S>>(
    goal_and_parent: [S; 2],
    rings: impl DoubleEndedIterator<Item = &'a [S]> + ExactSizeIterator,
    mut successors: impl FnMut(&S) -> I,
) -> Vec<S> {
    let mut path = Vec::with_capacity(rings.len() + 2);
    path.extend(goal_and_parent);
    for ring in rings.rev() {
        let child = path[path.len() - 1];
        path.extend(
            ring.iter()
                .find(|state| successors(state).into_iter().any(|next| next == child)),
        );
    }
    path.reverse();
    path
}
