use testkit::properties::{hunting, situations};

use crate::MarbleEscape;

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    situations::assert_shown(
        &MarbleEscape::default(),
        &[
            ("5 5 ##### #R.O# ##### #B### #####", "one-tilt"),
            (
                "5 5 ##### #R..# ###.# #B#O# #####",
                "one-tilt several-tilts",
            ),
            (
                "5 5 ##### #.RO# ##### #B### #####",
                "one-tilt shortest-of-several",
            ),
            ("5 5 ##### #R#O# ##### #B### #####", "one-tilt no-way"),
            (
                "3 5 ##### #ORB# #####",
                "one-tilt no-way not-square both-drop-red-first",
            ),
            (
                "3 5 ##### #RBO# #####",
                "one-tilt no-way not-square both-drop-blue-first",
            ),
            (
                "3 5 ##### #ROB# #####",
                "one-tilt not-square blue-drops-on-another-line",
            ),
        ],
    );
}

#[test]
fn each_mistake_is_named_and_shows_at_home() {
    hunting::each_mistake_is_named_and_shows_at_home(
        &MarbleEscape::default(),
        &[
            ("both-sink-wins", "both-drop-red-first both-drop-blue-first"),
            ("remembers-red-only", "red-comes-back"),
            (
                "remembers-marbles-separately",
                "red-comes-back only-blue-moves",
            ),
            ("red-always-rolls-first", "front-rolls-first"),
            ("skips-blue-only-tilts", "only-blue-moves"),
            ("blue-sink-ends-search", "blue-drops-on-another-line"),
            ("plays-on-after-blue-sinks", "blue-drops-first"),
            ("marbles-overlap", "one-stops-the-other"),
            ("allows-eleven", "eleven-tilts"),
            ("stops-at-nine", "ten-tilts"),
            ("no-tilt-limit", "eleven-tilts twelve-or-more"),
        ],
    );
}

#[test]
fn the_examples_expose_every_variant_of_a_mistake() {
    for (id, mistake) in [
        ("blue-drops-on-another-line", "blue-sink-ends-search"),
        ("red-comes-back", "remembers-red-only"),
        ("only-blue-moves", "skips-blue-only-tilts"),
    ] {
        situations::assert_examples_expose(&MarbleEscape::default(), id, mistake);
    }
}
