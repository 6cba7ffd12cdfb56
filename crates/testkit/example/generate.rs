//! The second step: legal mazes, and smaller forms of one. Any without a way is dropped for us.

use std::{fmt, ops::RangeInclusive, time::Duration};

use coach::generate::{Dice, Generate, Shape, shape, trim};
use gridcore::Grid;

use crate::solve::{Case, MazeWalk};

impl Generate for MazeWalk {
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const SIDES: RangeInclusive<usize> = 2..=100;
    const SHAPES: &[Shape<Case>] = &[shape(3, 2..=8, random), shape(1, 2..=100, corridors)];

    fn size(case: &Case) -> (usize, usize) {
        (case.0.rows(), case.0.cols())
    }

    /// With fewer rows, fewer columns or fewer walls.
    fn smaller(Case(cells): &Case) -> Vec<Case> {
        let cuts = trim::Cut::all(cells.rows(), cells.cols());
        let cropped = cuts.iter().map(|cut| cut.grid(cells));
        let cleared = trim::cleared(cells, |&cell| cell == b'0', b'1');
        cropped.chain(cleared).map(Case).collect()
    }
}

fn random(dice: &mut Dice, (rows, cols): (usize, usize)) -> Case {
    Case(Grid::from_fn(rows, cols, |_| dice.pick(b"0111")))
}

fn corridors(dice: &mut Dice, (rows, cols): (usize, usize)) -> Case {
    let walls = dice.maze(rows, cols);
    Case(walls.map(|&is_wall| if is_wall { b'0' } else { b'1' }))
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.0.rows(), self.0.cols())?;
        for row in self.0.lines() {
            writeln!(f, "{}", row.escape_ascii())?;
        }
        Ok(())
    }
}
