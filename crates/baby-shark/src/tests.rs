use coach::generate::Dice;
use gridcore::Grid;
use itertools::Itertools;

use crate::{BabyShark, Case, WATER};

testkit::properties!(BabyShark);
testkit::suite! {
    coach::internals::Problem::new(BabyShark),
    properties::hunting: [a_crash_on_the_simplest_cases_proves_no_mistake, a_spoilt_answer_proves_no_mistake],
    properties::judging: [
        a_right_program_passes_everything_however_slow,
        ten_times_slower_gives_the_same_verdict_and_rules,
        a_hang_is_confirmed_however_late,
        a_slow_program_that_fails_early_is_reported_in_half_a_minute,
        no_rule_is_sought_for_long_in_a_program_that_is_only_slow,
        a_slow_program_meets_the_hardest_case,
        a_time_out_hides_no_wrong_answer,
        a_warm_runtime_misleads_no_verdict,
        a_bug_of_no_rule_is_described_beside_a_twin,
        habits_hide_no_mistake,
        the_jobs_change_no_report,
    ],
}

#[test]
fn the_solver_agrees_with_the_simulator_on_tiny_cases() {
    testkit::properties::solver::agree_on_cases(&BabyShark, 10_000, anything);
}

/// Few distinct sizes force ties.
fn anything(dice: &mut Dice) -> Case {
    let (side, largest) = (dice.within(1..=6), dice.within(1..=6));
    let mut sea = Grid::from_fn(side, side, |_| dice.within(0..=largest) as u8);
    let shark = dice.pick(&sea.positions().collect_vec());
    sea[shark] = WATER;
    Case { sea, shark }
}
