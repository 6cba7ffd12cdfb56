//! Making cases, and making them smaller.

use std::collections::HashSet;

use coach::{
    generate::{Dice, Generate, Mix},
    input::is_legal,
};
use itertools::Itertools;

use super::{answer, catalogue::assert_exposed, small_case};

/// They also reach the largest size, and are not mostly -1.
pub fn a_hundred_cases_are_legal_and_expose_every_mistake<P: Generate>(puzzle: &P) {
    let largest = (*P::SIDES.end(), *P::SIDES.end());
    for seed in [0, 1, u64::MAX] {
        let mix = Mix::new(puzzle, seed, None);
        let cases = (0..100).map(|index| mix.case(index)).collect_vec();
        cases
            .iter()
            .for_each(|case| assert!(is_legal::<P>(case), "\n{case}"));
        assert_exposed(puzzle, &cases);
        assert!(cases.iter().any(|case| P::size(case) == largest));
        assert!(
            cases
                .iter()
                .filter(|case| answer(puzzle, case) == -1)
                .count()
                < 35
        );
    }
}

/// Each is legal, and catches the whole family.
pub fn cases_that_catch_a_mistake_do_and_vary<P: Generate>(puzzle: &P) {
    let mix = Mix::new(puzzle, 3, None);
    for mistake in puzzle.mistakes() {
        let cases = [0, 1, 2].map(|index| mix.catching(mistake, index).expect(mistake.id));
        assert!(
            cases.iter().all_unique() && cases.iter().all(is_legal::<P>),
            "{}",
            mistake.id
        );
        for (case, flaws) in cases.iter().cartesian_product(&(mistake.family)()) {
            assert_ne!(
                puzzle.simulate(case, flaws),
                answer(puzzle, case),
                "{flaws:?}\n{case}"
            );
        }
    }
}

/// Whichever smaller case is taken each time, none comes twice, and the last is small.
pub fn shrinking_comes_to_an_end<P: Generate>(_: &P) {
    for stream in 0..40 {
        let dice = &mut Dice::new(4, stream);
        let mut case = small_case::<P>(dice, 8);
        let mut seen = HashSet::from([case.clone()]);
        while let Some(next) = dice
            .shuffled(P::smaller(&case))
            .into_iter()
            .find(is_legal::<P>)
        {
            assert!(seen.insert(next.clone()), "this comes again:\n{next}");
            case = next;
        }
        let (rows, cols) = P::size(&case);
        assert!(rows * cols <= P::SMALL_SIDE.pow(2), "\n{case}");
    }
}
