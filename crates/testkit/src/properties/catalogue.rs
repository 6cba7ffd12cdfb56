//! The catalogue of mistakes.

use std::fs;

use coach::{
    input::{is_legal, parse, parse_all},
    mistakes::{Simulate, Suspect},
    story::Narrate,
};
use itertools::Itertools;

use super::answer;
use crate::fixtures;

/// The separators are legal too.
pub fn a_witness_is_legal_and_catches_its_whole_family<P: Simulate>(puzzle: &P) {
    assert!(puzzle.built_in_cases().iter().all(is_legal::<P>));
    for member in Suspect::singles(puzzle) {
        let case = parse::<P>(member.mistakes[0].witness).unwrap();
        assert_ne!(
            puzzle.simulate(&case, &member.flaws),
            answer(puzzle, &case),
            "{member:?}"
        );
    }
}

/// This holds for each member of the one family against each of the other.
pub fn built_in_cases_tell_any_two_mistakes_apart<P: Simulate>(puzzle: &P) {
    let cases = puzzle.built_in_cases();
    let by_answers = Suspect::singles(puzzle)
        .into_iter()
        .into_group_map_by(|member| {
            cases
                .iter()
                .map(|case| puzzle.simulate(case, &member.flaws))
                .collect_vec()
        });
    for alike in by_answers.values() {
        assert!(alike.iter().map(Suspect::ids).all_equal(), "{alike:?}");
    }
}

/// Only the legal ones count.
pub fn the_fixtures_catch_every_mistake<P: Simulate>(puzzle: &P) {
    let read = |file| parse_all::<P>(&fs::read(file).unwrap()).unwrap();
    let cases = fixtures::valid(P::NAME)
        .into_iter()
        .flat_map(read)
        .filter(is_legal::<P>);
    assert_exposed(puzzle, &cases.collect_vec());
}

/// It does so at a step that the story has, or at its ending, unless it wins by a way of its own.
pub fn every_wrong_run_parts_from_the_right_one<P: Simulate + Narrate>(puzzle: &P) {
    for (case, member) in puzzle
        .built_in_cases()
        .iter()
        .cartesian_product(&Suspect::singles(puzzle))
    {
        let steps = puzzle.story(case).unwrap().steps.len();
        if puzzle.simulate(case, &member.flaws) != answer(puzzle, case) {
            let parting = puzzle.parting(case, &member.flaws);
            let last = if steps == 0 { usize::MAX } else { steps + 1 };
            assert!(
                (1..=last).contains(&parting.step),
                "{parting:?} {member:?}\n{case}"
            );
        }
    }
}

/// Asserts that each member of each family is wrong on one of `cases`.
pub(super) fn assert_exposed<P: Simulate>(puzzle: &P, cases: &[P::Case]) {
    let cases = cases
        .iter()
        .sorted_by_key(|case| P::size(case))
        .collect_vec();
    for member in Suspect::singles(puzzle) {
        let is_wrong =
            |case: &&P::Case| puzzle.simulate(case, &member.flaws) != answer(puzzle, case);
        assert!(cases.iter().any(is_wrong), "nothing catches {member:?}");
    }
}
