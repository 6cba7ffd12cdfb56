//! The fast solver against the plain simulator, which shares no search with it.

use std::ops::RangeInclusive;

use coach::{generate::Dice, situations::Observe};

use super::answer;

/// Around 32 cells a side, one layout of `gridcore::Maze` hands over to the other.
const HANDOVER: RangeInclusive<usize> = 31..=34;

/// The shapes include mazes.
pub fn the_solver_agrees_with_the_simulator_on_every_shape<P: Observe>(puzzle: &P) {
    for (shape, stream) in P::SHAPES.iter().zip(0..) {
        let dice = &mut Dice::new(1, stream);
        // Only the square problems walk a maze, and the others are slow to make at such sizes.
        for side in P::SIDES.chain(HANDOVER.filter(|_| P::SQUARE)) {
            agree(puzzle, &(shape.make)(dice, (side, side)));
        }
    }
}

/// The same on `count` cases, which `make` need not keep within the judge's constraints.
pub fn agree_on_cases<P: Observe>(puzzle: &P, count: u64, make: fn(&mut Dice) -> P::Case) {
    (0..count).for_each(|stream| agree(puzzle, &make(&mut Dice::new(2, stream))));
}

fn agree<P: Observe>(puzzle: &P, case: &P::Case) {
    let simulated = puzzle.simulate(case, &[]);
    assert_eq!(Some(answer(puzzle, case)), simulated, "\n{case}");
}
