use coach::generate::Dice;
use gridcore::Grid;
use itertools::Itertools;

use crate::{BabyShark, Case, WATER};

testkit::properties!(BabyShark);

#[test]
fn the_solver_agrees_with_the_simulator_on_tiny_cases() {
    testkit::properties::solver::agree_on_cases(&BabyShark, 10_000, anything);
}

/// Few distinct sizes force ties.
fn anything(dice: &mut Dice) -> Case {
    let (side, largest) = (dice.within(1..=6), dice.within(1..=6));
    let mut sea = Grid::from_fn(side, side, |_| dice.within(0..=largest) as u8);
    let shark = dice.pick(&sea.positions().collect_vec());
    sea[shark] = WATER;
    Case { sea, shark }
}
