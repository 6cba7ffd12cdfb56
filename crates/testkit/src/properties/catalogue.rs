//! The catalogue of mistakes.

use std::fs;

use coach::{
    input::{is_legal, parse, parse_all},
    language::Lang,
    mistakes::{Simulate, Suspect},
    story::{Leg, Mark, Narrate, Scene},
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

fn fixture_cases<P: Simulate>() -> Vec<P::Case> {
    let read = |file| parse_all::<P>(&fs::read(file).unwrap()).unwrap();
    fixtures::valid(P::NAME)
        .into_iter()
        .flat_map(read)
        .collect()
}

/// Only the legal ones count.
pub fn the_fixtures_catch_every_mistake<P: Simulate>(puzzle: &P) {
    let mut cases = fixture_cases::<P>();
    cases.retain(is_legal::<P>);
    assert_exposed(puzzle, &cases);
}

/// Both runs stand on the same cells before that step, and they do different things in it.
pub fn every_wrong_run_parts_from_the_right_one<P: Simulate + Narrate>(puzzle: &P) {
    for case in puzzle.built_in_cases() {
        let story = puzzle.story(&case).unwrap();
        let right = answer(puzzle, &case);
        for member in Suspect::singles(puzzle) {
            if puzzle.simulate(&case, &member.flaws) == right {
                continue;
            }
            let parting = puzzle.parting(&case, &member.flaws);
            let divergence = puzzle.divergence(&case, &member.flaws, Lang::En);
            let context = format!("{parting:?} {member:?}\n{case}");
            assert_eq!(parting.step, divergence.step, "{context}");
            if let Some((wrong, right)) = parting.does.split_once(", where the right run ") {
                assert_ne!(wrong, right, "{context}");
            }

            let steps_before = if divergence.own_steps.is_empty() {
                &story.steps[..parting.step - 1]
            } else {
                &divergence.own_steps
            };
            assert_eq!(steps_before.len(), parting.step - 1, "{context}");
            let scenes_before = [&story.opening].into_iter().chain(steps_before);
            let before = scenes_before.flat_map(|scene| &scene.legs).collect_vec();
            for choice in [&divergence.right, &divergence.wrong] {
                let run = before.iter().copied().chain(choice);
                assert!(is_unbroken(run), "{context}");
            }
            assert!(!divergence.right.is_empty(), "{context}");
        }
    }
}

/// Whether each piece starts a leg where it ended the one before, and moves a cell at a time.
fn is_unbroken<'a>(legs: impl Iterator<Item = &'a Leg> + Clone) -> bool {
    let mut paths = legs
        .clone()
        .flat_map(|leg| &leg.tracks)
        .map(|track| &track.1);
    let moves_by_cells = paths.all(|path| path.array_windows().all(|[a, b]| a.manhattan(*b) == 1));
    let joins = legs.tuple_windows().all(|(leg, next)| {
        let pairs = leg.tracks.iter().cartesian_product(&next.tracks);
        pairs
            .filter(|(track, next)| track.0 == next.0)
            .all(|(track, next)| track.1.last() == next.1.first())
    });
    moves_by_cells && joins
}

/// So has the sentence on where its run goes wrong.
pub fn every_mistake_has_its_korean<P: Simulate>(puzzle: &P) {
    for mistake in puzzle.mistakes() {
        let wording = puzzle.wording(mistake, Lang::Ko);
        for sentences in [wording.does, wording.rule, wording.fix] {
            assert_korean(sentences);
            assert!(sentences.ends_with('.'), "{sentences}");
        }
        let case = parse::<P>(mistake.witness).unwrap();
        for flaws in (mistake.family)() {
            assert_korean(&puzzle.divergence(&case, &flaws, Lang::Ko).sentence);
        }
    }
}

/// That is each title and paragraph, and all that the legend names.
pub fn every_story_has_its_korean<P: Simulate + Narrate>(puzzle: &P) {
    for case in fixture_cases::<P>() {
        let story = puzzle.story_in(&case, Lang::Ko).unwrap();
        let attempt = puzzle.failed_attempt(&case, Lang::Ko).unwrap();
        for sprite in story.board.cells() {
            assert_korean(sprite.meaning);
        }
        let scenes = [&story.opening, &story.ending].into_iter();
        for scene in scenes.chain(&story.steps).chain(&attempt) {
            assert_korean_scene(scene);
        }
    }
}

fn assert_korean_scene(scene: &Scene) {
    assert_korean(&scene.title);
    for sentences in &scene.caption {
        assert_korean(sentences);
    }
    for leg in &scene.legs {
        if !leg.label.is_empty() {
            assert_korean(leg.label);
        }
        for (piece, _) in &leg.tracks {
            assert_korean(piece.meaning);
        }
        for (_, Mark::Goal(meaning) | Mark::Rival(meaning) | Mark::Trouble(meaning)) in &leg.marks {
            assert_korean(meaning);
        }
    }
}

/// Asserts that `text` has Hangul, and no two English words in a row. Single ones may be code.
#[track_caller]
fn assert_korean(text: &str) {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    let mut pairs = text.split(' ').tuple_windows();
    assert!(text.contains(|c| ('가'..='힣').contains(&c)), "{text}");
    assert!(!pairs.any(|(a, b)| is_word(a) && is_word(b)), "{text}");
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
