//! The catalogue of mistakes, and all that is said of a problem.

use std::fs;

use coach::{
    input::{is_legal, parse_all},
    internals::{Member, Problem, Situation},
    mistakes::Mistake,
    situations::Observe,
    story::{Leg, Mark, Narrate, Scene},
    text,
    words::{Lang, Text, Words},
};
use itertools::Itertools;

use super::{answer, situations::MIN_SPLITS};
use crate::{fixtures, learners::Labels};

pub(super) fn members(problem: &Problem) -> impl Iterator<Item = Member> {
    problem.mistakes.iter().flat_map(|it| it.members.clone())
}

/// A witness exposes the commonest member. Every member is wrong on enough examples of a situation
/// that has to do with it for a hunt to name it.
pub fn each_mistake_shows_on_its_witness_and_in_its_situation(problem: &Problem) {
    assert!(problem.built_in.iter().all(|case| case.is_legal()));
    let labels = Labels::new(problem.name);
    for mistake in &problem.mistakes {
        let (id, label) = (mistake.id, labels.of(mistake.id));
        assert!(mistake.witness.exposes(mistake.members[0]), "{id}");
        assert!(label.explains(mistake.situation), "{id}");
        for &member in &mistake.members {
            let shows_it = |situation: &Situation| {
                let pairs = situation.pairs.iter();
                pairs.filter(|it| it.example.exposes(member)).count() >= MIN_SPLITS
            };
            let mut related = problem
                .checklist()
                .iter()
                .filter(|it| label.explains(it.id));
            assert!(related.any(shows_it), "{id}: {member:?}");
        }
    }
}

/// This holds for each member of the one family against each of the other. If it fails, add a line
/// to `catalogue.txt` with a case on which the two differ, or make them one mistake.
pub fn built_in_cases_tell_any_two_mistakes_apart(problem: &Problem) {
    let cases = &problem.built_in;
    let answers = |&member: &Member| cases.iter().map(|it| it.simulate(&[member])).collect_vec();
    for alike in members(problem).into_group_map_by(answers).values() {
        let ids = alike.iter().map(|it| problem.mistakes[it.mistake].id);
        assert_eq!(ids.clone().dedup().count(), 1, "{}", ids.dedup().join(", "));
    }
}

fn fixture_cases<P: Observe>() -> Vec<P::Case> {
    let read = |file| parse_all::<P>(&fs::read(file).unwrap()).unwrap();
    let cases = fixtures::valid(P::NAME).into_iter().flat_map(read);
    cases.map(|(case, _)| case).collect()
}

/// Only the legal ones count, and only the commonest member of each mistake.
pub fn the_fixtures_catch_every_mistake<P: Observe>(puzzle: &P) {
    let cases = fixture_cases::<P>()
        .into_iter()
        .filter(is_legal::<P>)
        .sorted_by_key(P::size)
        .collect_vec();
    let is_missed = |Mistake { family, .. }: &Mistake<_>| {
        let is_right = |case| puzzle.simulate(case, &family[0]) == Some(answer(puzzle, case));
        cases.iter().all(is_right)
    };
    let missed = puzzle.mistakes().into_iter().filter(is_missed);
    assert_eq!(missed.map(|it| it.id).join(" "), "", "these need a fixture");
}

/// Both runs stand on the same cells before that step, and the board shows the wrong one.
pub fn every_wrong_run_parts_from_the_right_one(problem: &Problem) {
    for (case, member) in problem
        .built_in
        .clone()
        .iter()
        .cartesian_product(members(problem).collect_vec())
    {
        if !case.exposes(member) {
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
/// has no two English words in a row. What a report quotes fits in two of its lines.
pub fn all_is_said_in_both_languages<P: Observe + Narrate + Clone>(puzzle: &P) {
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
            state,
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
                    .chain(state)
                    .chain(legs.iter().flat_map(legend)),
            );
        }
    }
    let problem = Problem::new(puzzle.clone());
    let mut brief = Vec::new();
    for mistake in &problem.mistakes {
        texts.push(text!(format!("mistake-{}", mistake.id)));
        brief.extend(["does", "fix"].map(|part| text!(format!("mistake-{}.{part}", mistake.id))));
        let members = mistake.usual_members().into_iter();
        for divergence in members.flat_map(|it| mistake.witness.divergence(&[it])) {
            texts.extend(divergence.wrong.iter().flat_map(legend));
            texts.push(divergence.text);
        }
    }
    for Situation { id, .. } in problem.checklist() {
        texts.push(text!(format!("situation-{id}")));
        brief.extend(["case", "rule"].map(|part| text!(format!("situation-{id}.{part}"))));
    }
    texts.extend(brief.clone());
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| Words::new(lang, P::SENTENCES));
    for (words, text) in [&english, &korean].into_iter().cartesian_product(&brief) {
        let sentence = words.say(text);
        assert!(
            lines_of(&sentence) <= 2,
            "too long for a report: {sentence}"
        );
    }
    let is_word = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    for text in texts {
        let (english, korean) = (english.say(&text), korean.say(&text));
        let has_english = korean
            .split(' ')
            .tuple_windows()
            .any(|(a, b)| is_word(a) && is_word(b));
        assert!(!english.contains('{') && !korean.contains('{'), "{english}");
        let is_english_alone = P::SENTENCES.korean == P::SENTENCES.english;
        assert!(
            is_english_alone || !korean.is_ascii() && !has_english,
            "{korean}"
        );
    }
}

/// How many lines a `sentence` takes in a report.
fn lines_of(sentence: &str) -> usize {
    let options = textwrap::Options::new(66).word_separator(textwrap::WordSeparator::AsciiSpace);
    textwrap::wrap(sentence, options).len()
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
