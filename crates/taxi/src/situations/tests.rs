use testkit::properties::{hunting, situations};

use crate::StartTaxi;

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
