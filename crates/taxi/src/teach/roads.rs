//! The distances that the simulator asks for. Each search is made once, whichever program asks.

use std::sync::OnceLock;

use coach::mistakes::walk;
use gridcore::{Dir, Grid, Pos};

pub(crate) struct Roads<'a> {
    walls: &'a Grid<bool>,
    searches: Grid<OnceLock<Grid<Option<u32>>>>,
}

impl<'a> Roads<'a> {
    pub(crate) fn new(walls: &'a Grid<bool>) -> Self {
        let searches = walls.map(|_| OnceLock::new());
        Self { walls, searches }
    }

    /// The steps `from` a cell to each that can be reached.
    pub(crate) fn steps_from(&self, from: Pos) -> &Grid<Option<u32>> {
        self.searches[from].get_or_init(|| {
            let mut steps = self.walls.map(|_| None);
            for (pos, distance) in walk(self.walls, from, Dir::ALL, |&wall| !wall) {
                steps[pos] = Some(distance as u32);
            }
            steps
        })
    }
}
