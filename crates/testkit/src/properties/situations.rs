//! The checklist's examples.

use coach::{
    generate::{Dice, Generate},
    input::{is_legal, parse},
    situations::{Source, examples, shown_by},
};
use itertools::Itertools;

/// The first dice give the examples of every hunt. The others are what `gen --situation` may give.
pub fn each_example_is_legal_and_shows_nothing_later<P: Generate>(puzzle: &P) {
    let ids = puzzle
        .situations()
        .iter()
        .map(|situation| situation.id)
        .collect_vec();
    assert!(ids.iter().all_unique());
    let are_about_size = puzzle
        .situations()
        .iter()
        .map(|each| each.scale().is_some());
    assert!(are_about_size.is_sorted());
    for ((rank, situation), seed) in puzzle
        .situations()
        .iter()
        .enumerate()
        .cartesian_product([0, 1])
    {
        let id = situation.id;
        assert!(
            situation
                .builds_on
                .iter()
                .all(|other| ids[..rank].contains(other)),
            "{id}"
        );
        let cases = examples(puzzle, situation, &mut Dice::new(seed, 0));
        for case in &cases {
            let shown = puzzle.situations_in(case);
            assert!(is_legal::<P>(case) && shown.contains(&id), "{id}\n{case}");
            let is_allowed = |other: &&str| ids[..=rank].contains(other);
            assert!(shown.iter().all(is_allowed), "{id}: {shown:?}\n{case}");
        }
        if let Source::Search(_) = situation.source {
            assert!(
                (10..=20).contains(&cases.len()) && cases.iter().all_unique(),
                "{id}"
            );
            assert!(
                cases
                    .iter()
                    .all(|case| P::size(case).0 <= 10 && P::size(case).1 <= 10),
                "{id}"
            );
        }
    }
}

/// Bisection may ask for any of them.
pub fn a_scale_makes_legal_cases_of_every_size<P: Generate>(puzzle: &P) {
    for scale in puzzle.situations().iter().filter_map(|each| each.scale()) {
        let sizes = scale.sizes.clone();
        let sizes = sizes.clone().take(120).chain([*sizes.end()]);
        for (size, (_, make)) in sizes.cartesian_product(scale.examples) {
            let case = make(&mut Dice::new(0, 0), size);
            assert!(
                is_legal::<P>(&case) && (scale.measure)(&case) == size,
                "{size}\n{case}"
            );
        }
    }
}

/// Asserts that each member of `mistake`'s family is wrong on some example of the situation `id`.
pub fn assert_examples_expose<P: Generate>(puzzle: &P, id: &str, mistake: &str) {
    let situation = puzzle
        .situations()
        .iter()
        .find(|each| each.id == id)
        .unwrap();
    let cases = examples(puzzle, situation, &mut Dice::new(0, 0));
    let mistake = puzzle
        .mistakes()
        .into_iter()
        .find(|each| each.id == mistake)
        .unwrap();
    for flaws in (mistake.family)() {
        let is_wrong = |case| puzzle.simulate(case, &flaws) != super::answer(puzzle, case);
        assert!(cases.iter().any(is_wrong), "{id} misses {flaws:?}");
    }
}

/// Asserts of each case that it shows just the situations beside it, which were read off by eye.
pub fn assert_shown<P: Generate>(puzzle: &P, cases: &[(&str, &str)]) {
    for (case, expected) in cases {
        assert_eq!(
            shown_by(puzzle, &parse::<P>(case).unwrap()).join(" "),
            *expected,
            "{case}"
        );
    }
}
