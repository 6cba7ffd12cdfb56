use coach::{hunt::Suite, mistakes::Simulate};
use testkit::{
    properties::{hunting, situations},
    simulated::{blamed, hunt_native, prints},
};

use crate::{
    BabyShark,
    mistakes::{Flaw, Passage},
    solve,
};

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    situations::assert_shown(
        &BabyShark,
        &[
            ("2 90 03", "no-food"),
            ("2 90 02", "no-food equal-is-no-food"),
            ("2 91 00", "adjacent-meal"),
            ("3 931 000 000", "adjacent-meal distant-meal detour"),
            (
                "2 92 21",
                "adjacent-meal distant-meal equal-is-no-food crosses-equal",
            ),
            ("2 93 31", "no-food food-walled-off"),
            (
                "3 191 000 000",
                "adjacent-meal distant-meal several-meals crosses-start tie-in-one-row",
            ),
            (
                "4 9112 0010 0000 0000",
                "adjacent-meal distant-meal several-meals growth tie-between-rows tie-between-sizes",
            ),
            ("3 911 002 000", "adjacent-meal several-meals growth"),
            (
                "4 0901 1000 0000 0000",
                "adjacent-meal distant-meal several-meals tie-between-rows tie-against-search-order",
            ),
        ],
    );
}

#[test]
fn each_mistake_is_named_and_shows_at_home() {
    hunting::each_mistake_is_named_and_shows_at_home(
        &BabyShark,
        &[
            ("nine-left-on-board", "crosses-start size-ten"),
            ("eats-the-nine", "size-ten"),
            (
                "first-found",
                "tie-between-rows tie-in-one-row tie-against-search-order",
            ),
            ("straight-line-time", "detour"),
            (
                "swims-through-bigger",
                "detour nearest-by-route food-walled-off",
            ),
            ("count-not-reset", "second-growth"),
            ("grows-by-fish-size", "second-growth"),
            ("column-first", "tie-between-rows"),
            ("equal-is-wall", "crosses-equal"),
            ("eats-equal", "equal-is-no-food"),
        ],
    );
}

#[test]
fn the_examples_expose_every_variant_of_a_mistake() {
    for (id, mistake) in [
        ("tie-against-search-order", "first-found"),
        ("second-growth", "grows-by-fish-size"),
        ("second-growth", "count-not-reset"),
    ] {
        situations::assert_examples_expose(&BabyShark, id, mistake);
    }
}

/// On one case about growth, the 9 and the equal fish wall the shark in together.
#[test]
fn two_bugs_together_do_not_accuse_a_third_rule() {
    let flaws = [
        Flaw::NineStays { is_passable: false },
        Flaw::Passage(Passage::EqualIsWall),
    ];
    let report = hunt_native(&Suite::new(&BabyShark, 1), |case| {
        prints(BabyShark.simulate(case, &flaws))
    });
    assert_eq!(
        blamed(&report),
        ["crosses-start", "crosses-equal", "size-ten"]
    );
}

/// Of the checklist's examples, only the crowded large ones have a fish of every size.
#[test]
fn a_bug_that_only_large_examples_meet_is_not_blamed_on_size() {
    let report = hunt_native(&Suite::new(&BabyShark, 1), |case| {
        let has_all = (1..=6).all(|size| case.sea.cells().contains(&size));
        prints(solve(case) + u64::from(has_all))
    });
    assert!(report.counterexample().is_some() && !blamed(&report).contains(&"largest-sea"));
}
