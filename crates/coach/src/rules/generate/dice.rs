//! Seeded random choices.

use std::ops::RangeInclusive;

use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;
use rand_pcg::{Pcg64, rand_core::Rng};

/// Random choices that are the same for one seed on every platform. Only raw 64-bit words are
/// taken from the generator, since a library's way of sampling a range may change.
///
/// ```
/// use coach::generate::Dice;
///
/// let throws = || (0..5).scan(Dice::new(7, 0), |dice, _| Some(dice.within(1..=6)));
/// assert!(throws().eq(throws()) && throws().all(|throw| (1..=6).contains(&throw)));
/// ```
#[derive(Clone, Debug)]
pub struct Dice(Pcg64);

impl Dice {
    /// One seed has many independent streams, so that cases can be made in any order.
    pub fn new(seed: u64, stream: u64) -> Self {
        // PCG's own streams are alike when their numbers are, so both numbers are stirred first.
        let stir = |word: u64| u128::from(Pcg64::new(word.into(), 0).next_u64());
        Self(Pcg64::new(stir(seed) << 64 | stir(!stream), stir(stream)))
    }

    /// A number of the range, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let choices = (range.end() - range.start()) as u128 + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as usize
    }

    /// True `percent` times in 100.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.within(0..=99) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)]
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.within(0..=last));
        }
        items
    }

    /// Walls, as `true`, that leave one road, which winds to and fro from the top left cell.
    pub fn winding(&mut self, side: usize) -> Grid<bool> {
        let is_wall = |line: usize, along: usize| {
            let gap = if line % 4 == 1 { side - 1 } else { 0 };
            line % 2 == 1 && along != gap
        };
        if self.chance(50) {
            Grid::from_fn(side, side, |pos| is_wall(pos.row(), pos.col()))
        } else {
            Grid::from_fn(side, side, |pos| is_wall(pos.col(), pos.row()))
        }
    }

    /// Walls, as `true`, that leave winding corridors in which every cell can reach every other.
    /// The top left cell is open, and so is a neighbour of it unless the board is one cell.
    pub fn maze(&mut self, rows: usize, cols: usize) -> Grid<bool> {
        let mut walls = Grid::filled(rows, cols, true);
        let mut stack = vec![Pos::default()];
        while let Some(&pos) = stack.last() {
            walls[pos] = false;
            let around = |pos| {
                Dir::ALL
                    .map(|dir| walls.step(pos, dir))
                    .into_iter()
                    .flatten()
            };
            let is_diggable =
                |&next: &Pos| walls[next] && around(next).filter(|&pos| !walls[pos]).count() == 1;
            let choices = around(pos).filter(is_diggable).collect_vec();
            if choices.is_empty() {
                stack.pop();
            } else {
                stack.push(self.pick(&choices));
            }
        }
        walls
    }
}
