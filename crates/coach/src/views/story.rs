//! A story as text, with colours.

mod common;
pub(crate) mod json;
pub(crate) mod legend;
mod panel;
pub(crate) mod wrong_run;

use std::ops::RangeInclusive;

use gridcore::Grid;

use self::{
    legend::Legend,
    wrong_run::{GuessWords, WrongRun},
};
use super::{
    terminal::{BOLD, DIM, paragraph},
    words::count,
};
use crate::{
    language::Lang,
    say,
    story::{Leg, PiecesAt, Scene, Sprite, Story, Walkthrough},
};

/// A story with more steps than this has boards only for its first and last few.
const MAX_DRAWN_STEPS: usize = 20;
const FIRST_DRAWN: usize = 3;
const LAST_DRAWN: usize = 1;

/// The whole story, and then where the wrong run leaves it.
pub(crate) fn text(walkthrough: &Walkthrough, lang: Lang) -> String {
    let story = &walkthrough.story;
    let wrong_runs = Vec::from_iter(WrongRun::of(walkthrough, lang));
    let mut text = scenes(story, None, &wrong_runs, lang);
    for wrong_run in &wrong_runs {
        text += &comparison(story, wrong_run, lang);
    }
    text
}

/// The story, and then what `--got` found. With `only`, the other steps are left out.
pub(crate) fn with_guess(
    story: &Story,
    only: Option<&RangeInclusive<usize>>,
    guess: Option<&GuessWords<'_>>,
    lang: Lang,
) -> String {
    let Some(guess) = guess else {
        return scenes(story, only, &[], lang);
    };
    let mut text = scenes(story, only, &guess.wrong_runs, lang);
    text += &words(&guess.title, [&guess.summary]);
    for wrong_run in &guess.wrong_runs {
        text += &comparison(story, wrong_run, lang);
    }
    if let Some(caution) = &guess.caution {
        text += "\n";
        text += &paragraph("  ", caution);
    }
    text
}

/// The legend also covers the `wrong_runs`, which are drawn later.
fn scenes(
    story: &Story,
    only: Option<&RangeInclusive<usize>>,
    wrong_runs: &[WrongRun<'_>],
    lang: Lang,
) -> String {
    let mut board = story.board.clone();
    let mut text = words(&story.opening.title, &story.opening.caption);
    text += &boards(&mut board, &story.opening, story.pieces);
    text += &Legend::new(story, wrong_runs.iter().flat_map(WrongRun::legs)).text(story, lang);

    let steps = story.steps.len();
    let is_shortened = only.is_none() && steps > MAX_DRAWN_STEPS;
    if is_shortened || only.is_some_and(|only| *only.start() > steps) {
        let note = paragraph("  ", &length_note(steps, is_shortened, lang));
        text += &format!("\n{DIM}{}{DIM:#}\n", note.trim_end());
    }
    for (scene, step) in story.steps.iter().zip(1..) {
        let is_told = only.is_none_or(|only| only.contains(&step));
        let is_near_an_end = step <= FIRST_DRAWN || step + LAST_DRAWN > steps;
        if is_told {
            let title = &scene.title;
            let title = say!(lang, "Step {step}: {title}", "{step}단계: {title}");
            text += &words(&title, &scene.caption);
        }
        if is_told && (is_near_an_end || !is_shortened) {
            text += &boards(&mut board, scene, story.pieces);
        } else {
            for leg in &scene.legs {
                leg.apply_to(&mut board);
            }
        }
    }
    text += &words(&story.ending.title, &story.ending.caption);
    text + &boards(&mut board, &story.ending, story.pieces)
}

fn length_note(steps: usize, is_shortened: bool, lang: Lang) -> String {
    let mut note = say!(
        lang,
        ["The story has {}.", count(steps, "step")],
        "풀이는 모두 {steps}단계입니다."
    );
    if is_shortened {
        note += lang.pick(
            " Only the first and last have boards; --steps 7-12 draws any others.",
            " 처음과 마지막 단계만 그림을 보여 줍니다. 다른 단계는 --steps 7-12처럼 지정하면 볼 수 \
             있습니다.",
        );
    }
    note
}

fn words<'a>(title: &str, caption: impl IntoIterator<Item = &'a String>) -> String {
    let mut text = format!("\n{BOLD}{title}{BOLD:#}\n");
    for sentences in caption {
        text += &paragraph("  ", sentences);
    }
    text
}

/// Draws each leg of a scene, and makes its changes to `board`.
fn boards(board: &mut Grid<Sprite>, scene: &Scene, pieces: PiecesAt) -> String {
    let mut panels = Vec::new();
    for leg in &scene.legs {
        leg.apply_to(board);
        let label = if scene.legs.len() > 1 { leg.label } else { "" };
        panels.push((label.to_owned(), panel::draw(board, leg, pieces)));
    }
    panel::side_by_side(panels)
}

/// The right choice and the wrong one, on the board of the step at which the runs part.
fn comparison(story: &Story, wrong_run: &WrongRun<'_>, lang: Lang) -> String {
    let divergence = wrong_run.divergence;
    // Legs that both runs make alike are left out, unless they are all there is.
    let pairs = divergence.right.iter().zip(&divergence.wrong);
    let alike = pairs
        .take_while(|(right, wrong)| right.tracks == wrong.tracks)
        .count();
    let panels_of = |run: &str, legs: &[Leg]| {
        let first_drawn = alike.min(legs.len().saturating_sub(1));
        let mut board = story.board_before(divergence.step);
        let mut panels = Vec::new();
        for (index, leg) in legs.iter().enumerate() {
            leg.apply_to(&mut board);
            let label = match legs.len() - first_drawn {
                1 => run.to_owned(),
                _ => format!("{run}: {}", leg.label),
            };
            if index >= first_drawn {
                panels.push((label, panel::draw(&board, leg, story.pieces)));
            }
        }
        panels
    };
    let mut panels = panels_of(lang.pick("Right run", "규칙대로"), &divergence.right);
    panels.extend(panels_of(
        lang.pick("Wrong run", "틀린 코드"),
        &divergence.wrong,
    ));
    words(&wrong_run.title, &wrong_run.caption) + &panel::side_by_side(panels)
}
