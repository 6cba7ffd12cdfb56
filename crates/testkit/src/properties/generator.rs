//! Making cases, and making them smaller.

use std::collections::HashSet;

use coach::{
    generate::Dice,
    internals::{KnownMistake, Mix, Problem},
};
use itertools::Itertools;

/// They also reach the largest size, and are not mostly -1.
pub fn a_hundred_cases_are_legal_and_expose_every_mistake(problem: &Problem) {
    let largest = *problem.sides.end();
    for seed in [0, u64::MAX] {
        let mix = Mix::new(problem, seed);
        let cases = (0..100)
            .map(|index| mix.case(index))
            .sorted_by_key(|it| it.size())
            .collect_vec();
        assert_eq!(cases.iter().find(|case| !case.is_legal()), None);
        for member in problem
            .mistakes
            .iter()
            .flat_map(KnownMistake::usual_members)
        {
            assert!(cases.iter().any(|case| case.exposes(member)), "{member:?}");
        }
        assert_eq!(cases[99].size(), (largest, largest));
        assert!(cases.iter().filter(|it| it.answer().value == -1).count() < 35);
    }
}

/// Each is legal, and exposes the members that the mistake's witness does.
pub fn cases_that_catch_a_mistake_do_and_vary(problem: &Problem) {
    let mix = Mix::new(problem, 3);
    for mistake in &problem.mistakes {
        let cases = [0, 1].map(|index| mix.catching(mistake, index).expect(mistake.id));
        assert_ne!(cases[0], cases[1]);
        for (case, member) in cases.iter().cartesian_product(mistake.usual_members()) {
            assert!(
                case.is_legal() && case.exposes(member),
                "{member:?}{case:?}"
            );
        }
    }
}

/// Whichever smaller case is taken each time, none comes twice, and the last is small.
pub fn shrinking_comes_to_an_end(problem: &Problem) {
    for stream in 0..40 {
        let dice = &mut Dice::new(4, stream);
        let mut case = Mix {
            problem,
            seed: 4,
            side: Some(7),
        }
        .any_case(dice);
        let mut seen = HashSet::from([case.text().to_owned()]);
        while let Some(next) = dice
            .shuffled(case.smaller())
            .into_iter()
            .find(|it| it.is_legal())
        {
            assert!(seen.insert(next.text().into()), "this comes again:{next:?}");
            case = next;
        }
        assert!(case.weight().0 <= 25, "{case:?}");
    }
}
