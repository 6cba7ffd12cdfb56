use coach::generate::Dice;
use gridcore::Grid;
use itertools::Itertools;
use testkit::properties::{hunting, solver};

use crate::input::{Case, Passenger, StartTaxi};

testkit::properties!(StartTaxi);

#[test]
fn an_unknown_bug_silences_no_name() {
    hunting::an_unknown_bug_silences_no_name(&crate::problem(), "column-first", "detour");
}

#[test]
fn the_solver_agrees_with_the_simulator_on_tiny_cases() {
    solver::agree_on_cases(&StartTaxi, 10_000, anything);
}

/// Cut-off regions, no passengers, no fuel and rides of length 0 all come up.
fn anything(dice: &mut Dice) -> Case {
    let (side, percent) = (dice.within(1..=5), dice.within(0..=30));
    let mut walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    let taxi = dice.pick(&walls.positions().collect_vec());
    walls[taxi] = false;
    let road = dice.shuffled(walls.find_all(|&wall| !wall));
    let starts = &road[..dice.within(0..=road.len())];
    let passengers = starts
        .iter()
        .map(|&start| Passenger {
            start,
            destination: dice.pick(&road),
        })
        .collect();
    Case {
        walls,
        taxi,
        fuel: dice.within(0..=20) as u64,
        passengers,
    }
}
