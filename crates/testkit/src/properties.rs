//! Seeded properties of a problem's own code. Each function asserts what its name says.

pub mod catalogue;
mod forms;
pub mod generator;
pub mod hunting;

pub mod reader;
pub mod simulated;
pub mod situations;
pub mod solver;

use coach::{
    Progress, Puzzle,
    generate::{Dice, Generate},
};

/// All the properties that take only the puzzle, as tests.
#[macro_export]
macro_rules! properties {
    ($puzzle:expr) => {
        #[test]
        #[ignore = "rewrites checklist.txt; `just twins` runs it"]
        fn search_for_twins() {
            $crate::twins::complete_checklist(&coach::internals::Problem::new($puzzle), |_| true);
        }
        $crate::suite! {
            $puzzle,
            properties::solver: [the_solver_agrees_with_the_simulator_on_every_shape],
            properties::reader: [
                every_form_gives_the_same_cases,
                a_damaged_case_is_never_skipped,
                a_dropped_or_doubled_piece_is_an_error,
            ],
            properties::catalogue: [the_fixtures_catch_every_mistake, all_is_said_in_both_languages],
        }
        $crate::suite! {
            coach::internals::Problem::new($puzzle),
            properties::catalogue: [
                each_mistake_shows_on_its_witness_and_in_its_situation,
                built_in_cases_tell_any_two_mistakes_apart,
                every_wrong_run_parts_from_the_right_one,
            ],
            properties::situations: [each_pair_shows_what_it_claims],
            properties::hunting: [each_mistake_is_named_and_blamed_on_its_rule],
            properties::generator: [
                a_hundred_cases_are_legal_and_expose_every_mistake,
                cases_that_catch_a_mistake_do_and_vary,
                shrinking_comes_to_an_end,
            ],
        }
        $crate::sampled!($puzzle, two_bugs_together_do_not_accuse_a_third_rule);
        $crate::sampled!($puzzle, a_failure_in_one_situation_is_blamed_on_it_alone);
    };
}

/// A property of the hunt as two tests: on a seeded sample, and for `just exhaustive` on everything.
#[macro_export]
macro_rules! sampled {
    ($puzzle:expr, $name:ident) => {
        mod $name {
            use super::*;

            #[test]
            fn sample() {
                $crate::properties::hunting::$name(&coach::internals::Problem::new($puzzle), 6);
            }

            #[test]
            #[ignore = "exhaustive"]
            fn all() {
                $crate::properties::hunting::$name(
                    &coach::internals::Problem::new($puzzle),
                    usize::MAX,
                );
            }
        }
    };
}

/// The right answer to a case that is within the limits.
pub fn answer<P: Puzzle>(puzzle: &P, case: &P::Case) -> i64 {
    puzzle.answer(case, &Progress::hidden()).unwrap().value
}

/// A legal case of a random shape, with at most `most` cells a side.
fn small_case<P: Generate>(dice: &mut Dice, most: usize) -> P::Case {
    let side = dice.within(*P::SIDES.start()..=most);
    let cols = if P::SQUARE {
        side
    } else {
        dice.within(*P::SIDES.start()..=most)
    };
    (P::SHAPES[dice.within(0..=P::SHAPES.len() - 1)].make)(dice, (side, cols))
}
