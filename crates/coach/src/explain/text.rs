//! A story as text, with colours.

use std::ops::RangeInclusive;

use gridcore::Grid;

use super::{
    legend::Legend,
    panel,
    walkthrough::{Walkthrough, WrongRun},
};
use crate::{
    rules::story::{Scene, Sprite, Story},
    terminal::layout::{BOLD, DIM, paragraph, side_by_side},
    text,
    words::{Text, Words},
};

/// A story with more steps than this has boards only for its first few and its last.
const MAX_DRAWN_STEPS: usize = 20;
const FIRST_DRAWN: usize = 3;

/// The story, and then where each wrong run leaves it. With `only`, the other steps are left out.
pub(crate) fn story(
    walkthrough: &Walkthrough,
    only: Option<&RangeInclusive<usize>>,
    words: &Words,
) -> String {
    let Walkthrough {
        story, wrong_runs, ..
    } = walkthrough;
    let mut board = story.board.clone();
    let mut text = titled(&story.opening.title, &story.opening.caption, words);
    text += &boards(&mut board, &story.opening, story, words);
    text += &Legend::new(story, wrong_runs.iter().flat_map(WrongRun::legs)).text(story, words);

    let steps = story.steps.len();
    let is_shortened = only.is_none() && steps > MAX_DRAWN_STEPS;
    if is_shortened || only.is_some_and(|only| *only.start() > steps) {
        let id = if is_shortened {
            "story-is-shortened"
        } else {
            "story-length"
        };
        let note = paragraph("  ", &words.say(&text!(id, steps)));
        text += &format!("\n{DIM}{}{DIM:#}\n", note.trim_end());
    }
    for (scene, step) in story.steps.iter().zip(1..) {
        let is_told = only.is_none_or(|only| only.contains(&step));
        if is_told {
            let title = text!("step-title", step, title = scene.title.clone());
            text += &titled(&title, &scene.caption, words);
        }
        if is_told && (step <= FIRST_DRAWN || step == steps || !is_shortened) {
            text += &boards(&mut board, scene, story, words);
        } else {
            scene.legs.iter().for_each(|leg| leg.apply_to(&mut board));
        }
    }
    text += &titled(&story.ending.title, &story.ending.caption, words);
    text += &boards(&mut board, &story.ending, story, words);

    if let Some((title, sentences)) = &walkthrough.notice {
        text += &titled(title, sentences, words);
    }
    text.extend(wrong_runs.iter().map(|run| comparison(story, run, words)));
    text
}

/// The step at which a wrong run leaves the right one, or else `step`, from 1, with the legend.
pub(crate) fn one_step(
    walkthrough: &Walkthrough,
    step: Option<usize>,
    words: &Words,
) -> Option<String> {
    let Walkthrough {
        story, wrong_runs, ..
    } = walkthrough;
    let legend = Legend::new(story, wrong_runs.iter().flat_map(WrongRun::legs)).text(story, words);
    if let Some(run) = wrong_runs.first() {
        return Some(comparison(story, run, words) + &legend);
    }
    let step = step?;
    let scene = story.steps.get(step - 1).unwrap_or(&story.ending);
    let mut title = scene.title.clone();
    if step <= story.steps.len() {
        title = text!("step-title", step, title);
    }
    let boards = boards(&mut story.board_before(step), scene, story, words);
    Some(titled(&title, &scene.caption, words) + &boards + &legend)
}

fn titled(title: &Text, caption: &[Text], words: &Words) -> String {
    let mut text = format!("\n{BOLD}{}{BOLD:#}\n", words.say(title));
    text.extend(
        caption
            .iter()
            .map(|sentences| paragraph("  ", &words.say(sentences))),
    );
    text
}

/// Draws each leg of a scene, and makes its changes to `board`.
fn boards(board: &mut Grid<Sprite>, scene: &Scene, story: &Story, words: &Words) -> String {
    let mut panels = Vec::new();
    for leg in &scene.legs {
        leg.apply_to(board);
        let label = (scene.legs.len() > 1).then(|| words.get(leg.label));
        panels.push(panel::draw(label, board, leg, story.pieces));
    }
    side_by_side(&panels)
}

/// The right choice and the wrong one, on the board of the step at which the runs part.
fn comparison(story: &Story, wrong_run: &WrongRun, words: &Words) -> String {
    let divergence = &wrong_run.divergence;
    // Legs that both runs make alike are left out, unless they are all there is.
    let pairs = divergence.right.iter().zip(&divergence.wrong);
    let alike = pairs
        .take_while(|(right, wrong)| right.tracks == wrong.tracks)
        .count();
    let mut panels = Vec::new();
    for (run, legs) in [
        ("right-run", &divergence.right),
        ("wrong-run", &divergence.wrong),
    ] {
        let first_drawn = alike.min(legs.len().saturating_sub(1));
        let mut board = story.board_before(divergence.step);
        for (index, leg) in legs.iter().enumerate() {
            leg.apply_to(&mut board);
            let label = match legs.len() - first_drawn {
                1 => words.get(run),
                _ => format!("{}: {}", words.get(run), words.get(leg.label)),
            };
            if index >= first_drawn {
                panels.push(panel::draw(Some(label), &board, leg, story.pieces));
            }
        }
    }
    titled(&wrong_run.title, &wrong_run.caption, words) + &side_by_side(&panels)
}
