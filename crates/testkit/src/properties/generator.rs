//! Making cases, and making them smaller.

use std::collections::HashSet;

use coach::{
    generate::Dice,
    internals::{Mix, Problem},
};
use itertools::Itertools;

use super::catalogue::{is_wrong, members};

/// They also reach the largest size, and are not mostly -1.
pub fn a_hundred_cases_are_legal_and_expose_every_mistake(problem: &Problem) {
    let largest = *problem.sides.end();
    for seed in [0, u64::MAX] {
        let mix = Mix {
            problem,
            seed,
            side: None,
        };
        let cases = (0..100)
            .map(|index| mix.case(index))
            .sorted_by_key(|it| it.size())
            .collect_vec();
        assert_eq!(cases.iter().find(|case| !case.is_legal()), None);
        for member in members(problem) {
            assert!(
                cases.iter().any(|case| is_wrong(case, member)),
                "{member:?}"
            );
        }
        assert_eq!(cases[99].size(), (largest, largest));
        assert!(cases.iter().filter(|it| it.answer().value == -1).count() < 35);
    }
}

/// Each is legal, and catches the whole family.
pub fn cases_that_catch_a_mistake_do_and_vary(problem: &Problem) {
    let mix = Mix {
        problem,
        seed: 3,
        side: None,
    };
    for mistake in &problem.mistakes {
        let cases = [0, 1].map(|index| mix.catching(mistake, index).expect(mistake.id));
        assert_ne!(cases[0], cases[1]);
        for (case, &member) in cases.iter().cartesian_product(&mistake.members) {
            assert!(
                case.is_legal() && is_wrong(case, member),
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
