use coach::hunt::Suite;
use testkit::{
    properties::{self, hunting, situations},
    simulated::{blamed, hunt_native, prints},
};

use super::observe;
use crate::{Case, StartTaxi, solve::drive};

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    situations::assert_shown(
        &StartTaxi,
        &[
            ("2 1 9 00 00 1 1 1 2 2 2", "plain-ride"),
            (
                "2 1 2 00 00 1 1 1 2 1 1",
                "plain-ride starts-on-a-destination exactly-zero",
            ),
            (
                "3 1 9 010 010 000 1 1 1 1 1 3",
                "plain-ride detour own-cell-at-start",
            ),
            (
                "3 1 2 000 000 000 1 1 3 2 1 3",
                "plain-ride dry-on-approach",
            ),
            ("3 1 4 000 000 000 1 1 3 2 1 3", "plain-ride dry-on-ride"),
            (
                "3 1 9 010 100 000 1 1 2 2 3 3",
                "plain-ride unreachable-passenger taxi-boxed-in",
            ),
            (
                "3 1 9 000 001 010 1 1 1 2 3 3",
                "plain-ride unreachable-destination",
            ),
            (
                "3 2 9 000 000 000 1 1 1 2 2 2 2 2 3 2",
                "plain-ride several-passengers destination-is-a-start own-cell-later",
            ),
            (
                "3 2 9 000 000 000 2 2 2 1 1 2 2 3 1 2",
                "plain-ride several-passengers shared-destination tie-in-one-row",
            ),
            (
                "4 2 10 0000 0000 0000 0000 1 2 1 4 2 4 2 1 3 1",
                "plain-ride several-passengers tie-between-rows tie-against-search-order",
            ),
        ],
    );
}

#[test]
fn each_mistake_is_named_and_shows_at_home() {
    hunting::each_mistake_is_named_and_shows_at_home(
        &StartTaxi,
        &[
            (
                "destination-erases-start",
                "destination-is-a-start shared-destination",
            ),
            ("misses-own-cell", "own-cell-at-start own-cell-later"),
            ("ignores-unreachable-passenger", "unreachable-passenger"),
            ("ignores-unreachable-destination", "unreachable-destination"),
            (
                "first-found",
                "tie-between-rows tie-in-one-row tie-against-search-order",
            ),
            ("empty-tank-fails", "exactly-zero"),
            ("column-first", "tie-between-rows"),
            ("input-order-ties", "tie-between-rows tie-in-one-row"),
            ("straight-line-choice", "nearest-by-road"),
            ("refuels-before-paying", "dry-on-ride"),
            ("refills-approach", "plain-ride"),
        ],
    );
}

#[test]
fn the_examples_expose_every_variant_of_a_mistake() {
    for (id, mistake) in [
        ("tie-against-search-order", "first-found"),
        ("unreachable-destination", "ignores-unreachable-destination"),
        ("own-cell-at-start", "misses-own-cell"),
    ] {
        situations::assert_examples_expose(&StartTaxi, id, mistake);
    }
}

/// What is blamed on a program that is wrong on the cases where `has_bug`, and right on the rest.
fn blamed_for(has_bug: impl Fn(&Case) -> bool + Sync) -> Vec<&'static str> {
    let report = hunt_native(&Suite::new(&StartTaxi, 1), |case| {
        prints(properties::answer(&StartTaxi, case) + i64::from(has_bug(case)))
    });
    assert!(report.counterexample().is_some());
    blamed(&report)
}

#[test]
fn a_search_that_gives_up_on_a_long_ride_fails_on_detours() {
    let has_long_ride = |case: &Case| {
        let mut longest = None;
        drive(case, |trip, _| longest = longest.max(trip.ride));
        longest > Some(2 * case.walls.rows() as u64)
    };
    assert_eq!(blamed_for(has_long_ride), ["detour"]);
}

/// No example of these situations has so large a map, so only generated cases meet the bug.
#[test]
fn a_rare_bug_is_blamed_on_a_situation_only_if_no_other_fits() {
    let is_rare_and_shows = |case: &Case, ids: &[&str]| {
        let shown = observe(case);
        (5..=8).contains(&case.walls.rows())
            && case.passengers.len() < 5
            && ids.iter().all(|id| shown.contains(id))
    };
    let one = ["shared-destination"];
    assert_eq!(blamed_for(|case| is_rare_and_shows(case, &one)), one);
    let two = ["shared-destination", "own-cell-at-start"];
    assert_eq!(blamed_for(|case| is_rare_and_shows(case, &two)), [""; 0]);
}
