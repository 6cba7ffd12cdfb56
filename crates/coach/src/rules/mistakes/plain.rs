//! The search that learners write, for simulators that must share no code with `gridcore`'s.

use std::{collections::VecDeque, iter};

use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;

/// The 24 orders in which a program may try the directions, starting with up, left, right, down.
pub fn orders() -> impl Iterator<Item = [Dir; 4]> + Clone {
    Dir::ALL
        .into_iter()
        .permutations(4)
        .filter_map(|order| order.try_into().ok())
}

/// Each cell that can be reached, with its distance, in the order that a queue meets them.
///
/// ```
/// use gridcore::{Dir, Grid, Pos};
///
/// let lane = Grid::from_vec(4, b"..#.".to_vec());
/// let met = coach::mistakes::walk(&lane, Pos::new(0, 1), Dir::ALL, |&cell| cell == b'.');
/// assert_eq!(Vec::from_iter(met), [(Pos::new(0, 1), 0), (Pos::new(0, 0), 1)]);
/// ```
pub fn walk<T>(
    grid: &Grid<T>,
    from: Pos,
    order: impl IntoIterator<Item = Dir> + Clone,
    can_enter: impl Fn(&T) -> bool,
) -> impl Iterator<Item = (Pos, usize)> {
    let mut seen = grid.map(|_| false);
    seen[from] = true;
    let mut queue = VecDeque::from([(from, 0)]);
    iter::from_fn(move || {
        let (pos, distance) = queue.pop_front()?;
        for dir in order.clone() {
            if let Some(next) = grid.step(pos, dir)
                && !seen[next]
                && can_enter(&grid[next])
            {
                seen[next] = true;
                queue.push_back((next, distance + 1));
            }
        }
        Some((pos, distance))
    })
}
