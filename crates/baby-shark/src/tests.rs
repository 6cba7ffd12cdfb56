use coach::generate::Dice;
use gridcore::Grid;
use itertools::Itertools;
use testkit::properties::{hunting, solver};

use crate::input::{BabyShark, Case, WATER};

testkit::properties!(BabyShark);

#[test]
fn an_unknown_bug_silences_no_name() {
    hunting::an_unknown_bug_silences_no_name(&crate::problem(), "column-first", "detour");
}

#[test]
fn the_solver_agrees_with_the_simulator_on_tiny_cases() {
    solver::agree_on_cases(&BabyShark, 10_000, anything);
}

/// Few distinct sizes force ties.
fn anything(dice: &mut Dice) -> Case {
    let (side, largest) = (dice.within(1..=6), dice.within(1..=6));
    let mut sea = Grid::from_fn(side, side, |_| dice.within(0..=largest) as u8);
    let shark = dice.pick(&sea.positions().collect_vec());
    sea[shark] = WATER;
    Case { sea, shark }
}
