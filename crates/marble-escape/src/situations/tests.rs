use coach::{
    hunt::{Suite, Verdict},
    mistakes::orders,
};
use gridcore::Pos;
use testkit::{
    properties::{self, hunting, situations},
    simulated::{LIMITS, blamed, hunt_native, prints},
};

use super::examples::found_with_a_stack;
use crate::{JUDGE_CAP, MarbleEscape, solve::Table};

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

#[test]
fn a_stack_in_place_of_the_queue_is_blamed_on_the_shortest_way() {
    let puzzle = MarbleEscape::default();
    let suite = Suite::new(&puzzle, 1);
    for order in orders() {
        let report = hunt_native(&suite, |case| {
            match found_with_a_stack(case, &Table::new(case), &order) {
                Some(tilts) if tilts <= JUDGE_CAP => prints(tilts),
                _ => prints(-1),
            }
        });
        assert_eq!(blamed(&report), ["shortest-of-several"], "{order:?}");
    }
}

/// The long ways of the checklist are on 9×9 boards, where this program is wrong on most cases.
#[test]
fn a_table_that_is_too_small_is_not_blamed_on_the_cap() {
    let puzzle = MarbleEscape::default();
    let report = hunt_native(&Suite::new(&puzzle, 1), |case| {
        let cols = case.board.cols();
        let is_outside = |pos: Pos| pos.row() * cols + pos.col() >= 45;
        let overruns = cols >= 9
            && (is_outside(case.start.red) || is_outside(case.hole) || is_outside(case.start.blue));
        prints(properties::answer(&puzzle, case) + i64::from(overruns))
    });
    assert_eq!(blamed(&report), ["largest-board"]);
}

/// A search with no memory takes most of the limit on every case, and a little more on some.
#[test]
fn a_program_that_is_slow_everywhere_breaks_no_rule() {
    let puzzle = MarbleEscape::default();
    let report = hunt_native(&Suite::new(&puzzle, 1), |case| {
        let answer = properties::answer(&puzzle, case);
        let mut run = prints(answer);
        run.time = LIMITS.time.mul_f64(if answer == 10 { 1.1 } else { 0.8 });
        run
    });
    assert_eq!(
        (report.verdict(), blamed(&report)),
        (Verdict::TimeLimit, vec![])
    );
}
