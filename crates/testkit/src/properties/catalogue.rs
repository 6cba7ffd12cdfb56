//! The catalogue of mistakes, and all that is said of a problem.

use std::fs;

use coach::{
    input::{is_legal, parse, parse_all},
    internals::{Case, Member, Problem},
    mistakes::Simulate,
    story::{Leg, Mark, Narrate, Scene},
    text,
    words::{Lang, Text, Words},
};
use itertools::Itertools;

use super::answer;
use crate::fixtures;

pub(super) fn members(problem: &Problem) -> impl Iterator<Item = Member> {
    problem.mistakes.iter().flat_map(|it| it.members.clone())
}

pub(super) fn is_wrong(case: &Case, member: Member) -> bool {
    case.simulate(&[member]) != Some(case.answer().value)
}

/// The separators are legal too, and each mistake names a situation of the checklist.
pub fn a_witness_is_legal_and_catches_its_whole_family(problem: &Problem) {
    assert!(problem.built_in_cases().iter().all(|case| case.is_legal()));
    for member in members(problem) {
        let mistake = &problem.mistakes[member.mistake];
        assert!(is_wrong(&mistake.witness, member), "{member:?}");
        assert!(
            problem
                .checklist()
                .iter()
                .any(|it| it.id == mistake.situation)
        );
    }
}

/// This holds for each member of the one family against each of the other.
pub fn built_in_cases_tell_any_two_mistakes_apart(problem: &Problem) {
    let cases = problem.built_in_cases();
    let answers = |&member: &Member| cases.iter().map(|it| it.simulate(&[member])).collect_vec();
    for alike in members(problem).into_group_map_by(answers).values() {
        assert!(alike.iter().map(|it| it.mistake).all_equal(), "{alike:?}");
    }
}

fn fixture_cases<P: Simulate>() -> Vec<P::Case> {
    let read = |file| parse_all::<P>(&fs::read(file).unwrap()).unwrap();
    let cases = fixtures::valid(P::NAME).into_iter().flat_map(read);
    cases.map(|(case, _)| case).collect()
}

/// Only the legal ones count.
pub fn the_fixtures_catch_every_mistake<P: Simulate>(puzzle: &P) {
    let cases = fixture_cases::<P>()
        .into_iter()
        .filter(is_legal::<P>)
        .sorted_by_key(P::size);
    for flaws in puzzle.mistakes().iter().flat_map(|mistake| &mistake.family) {
        let is_wrong = |case| puzzle.simulate(&case, flaws) != answer(puzzle, &case);
        assert!(cases.clone().any(is_wrong), "nothing catches {flaws:?}");
    }
}

/// Both runs stand on the same cells before that step, and the board shows the wrong one.
pub fn every_wrong_run_parts_from_the_right_one(problem: &Problem) {
    for (case, member) in problem
        .built_in_cases()
        .iter()
        .cartesian_product(members(problem).collect_vec())
    {
        if !is_wrong(case, member) {
            continue;
        }
        let context = format!("{member:?}{case:?}");
        let story = case.story().unwrap();
        let divergence = case.divergence(&[member]).expect(&context);
        let steps_before = match divergence.own_steps.is_empty() {
            true => &story.steps[..divergence.step - 1],
            false => &divergence.own_steps,
        };
        assert_eq!(steps_before.len(), divergence.step - 1, "{context}");
        let before = [&story.opening]
            .into_iter()
            .chain(steps_before)
            .flat_map(|scene| &scene.legs);
        for choice in [&divergence.right, &divergence.wrong] {
            assert!(
                !choice.is_empty() && is_unbroken(before.clone().chain(choice)),
                "{context}"
            );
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

/// Every story of the fixtures and every mistake: no sentence or value is missing, and the Korean
/// has no two English words in a row.
pub fn all_is_said_in_both_languages<P: Simulate + Narrate>(puzzle: &P) {
    let mut texts = Vec::new();
    for case in fixture_cases::<P>() {
        let story = puzzle.story(&case).unwrap();
        texts.extend(
            story
                .board
                .cells()
                .iter()
                .map(|it| it.meaning)
                .unique()
                .map(Text::message),
        );
        for Scene {
            title,
            caption,
            legs,
        } in [story.opening, story.ending]
            .into_iter()
            .chain(story.steps)
            .chain(story.failed_try)
        {
            texts.extend(
                caption
                    .into_iter()
                    .chain([title])
                    .chain(legs.iter().flat_map(legend)),
            );
        }
    }
    for mistake in puzzle.mistakes() {
        texts.extend(
            ["", ".does", ".fix"].map(|part| text!(format!("mistake-{}{part}", mistake.id))),
        );
        let case = parse::<P>(mistake.witness).unwrap();
        for divergence in mistake
            .family
            .iter()
            .flat_map(|it| puzzle.divergence(&case, it))
        {
            texts.extend(
                divergence
                    .wrong
                    .iter()
                    .flat_map(legend)
                    .chain([divergence.text]),
            );
        }
    }
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| Words::new(lang, P::SENTENCES));
    let is_word = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    for text in texts {
        let (english, korean) = (english.say(&text), korean.say(&text));
        let has_english = korean
            .split(' ')
            .tuple_windows()
            .any(|(a, b)| is_word(a) && is_word(b));
        assert!(!english.contains('{') && !korean.contains('{'), "{english}");
        assert!(!korean.is_ascii() && !has_english, "{korean}");
    }
}

fn legend(leg: &Leg) -> impl Iterator<Item = Text> {
    let marks = leg
        .marks
        .iter()
        .map(|&(_, Mark::Goal(id) | Mark::Rival(id) | Mark::Trouble(id))| id);
    let ids = marks
        .chain(leg.tracks.iter().map(|(piece, _)| piece.meaning))
        .chain([leg.label]);
    ids.filter(|id| !id.is_empty()).map(Text::message)
}
