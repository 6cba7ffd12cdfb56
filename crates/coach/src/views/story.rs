//! The text view.

pub(crate) mod json;
mod legend;
mod panel;

use std::ops::RangeInclusive;

use gridcore::Grid;
use itertools::Itertools;

use crate::{
    language::Lang,
    story::{PiecesAt, Scene, Sprite, Story, Walkthrough},
    terminal::{BOLD, DIM, WIDTH, paragraph},
    words::count,
};

/// A story with more steps than this has boards only for its first and last few.
const MAX_DRAWN_STEPS: usize = 20;
const FIRST_DRAWN: usize = 3;
const LAST_DRAWN: usize = 1;

/// The whole story with colours, and then where the wrong run leaves it.
#[allow(dead_code)]
pub(crate) fn text(walkthrough: &Walkthrough, lang: Lang) -> String {
    let wrong_run = walkthrough.wrong_run.as_ref().map(|divergence| Scene {
        title: lang.pick("Where it goes wrong", "틀리는 곳").into(),
        caption: vec![divergence.sentence.clone()],
        legs: Vec::new(),
    });
    story(&walkthrough.story, wrong_run.as_ref(), None)
}

/// The story with colours. With `only`, the other steps are left out.
pub(crate) fn story(
    story: &Story,
    afterword: Option<&Scene>,
    only: Option<RangeInclusive<usize>>,
) -> String {
    let mut writer = Writer {
        board: story.board.clone(),
        pieces: story.pieces,
        text: String::new(),
    };
    writer.scene("", &story.opening, Detail::Boards);
    writer.text += &legend(story);

    let steps = story.steps.len();
    let is_long = steps > MAX_DRAWN_STEPS && only.is_none();
    let first_asked = only.as_ref().map_or(0, |only| *only.start());
    if is_long || first_asked > steps {
        let advice = if is_long {
            " Only the first and last have boards; --steps 7-12 draws any others."
        } else {
            ""
        };
        let note = paragraph(
            "  ",
            &format!("The story has {}.{advice}", count(steps, "step")),
        );
        writer.text += &format!("\n{DIM}{}{DIM:#}\n", note.trim_end());
    }
    for (scene, step) in story.steps.iter().zip(1..) {
        let detail = match &only {
            Some(only) if !only.contains(&step) => Detail::Nothing,
            None if is_long && step > FIRST_DRAWN && step + LAST_DRAWN <= steps => Detail::Words,
            _ => Detail::Boards,
        };
        writer.scene(&format!("Step {step}: "), scene, detail);
    }
    for scene in [&story.ending].into_iter().chain(afterword) {
        writer.scene("", scene, Detail::Boards);
    }
    writer.text
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Nothing,
    Words,
    Boards,
}

struct Writer {
    board: Grid<Sprite>,
    pieces: PiecesAt,
    text: String,
}

impl Writer {
    fn scene(&mut self, lead: &str, scene: &Scene, detail: Detail) {
        if detail != Detail::Nothing {
            self.text += &format!("\n{BOLD}{lead}{}{BOLD:#}\n", scene.title);
            self.text.extend(
                scene
                    .caption
                    .iter()
                    .map(|sentences| paragraph("  ", sentences)),
            );
        }
        let width = panel::width(&self.board);
        let mut panels = Vec::new();
        for leg in &scene.legs {
            for &(pos, sprite) in &leg.changes {
                self.board[pos] = sprite;
            }
            if detail == Detail::Boards {
                let label =
                    (scene.legs.len() > 1).then(|| format!("   {:1$}", leg.label, width - 3));
                panels.push(
                    label
                        .into_iter()
                        .chain(panel::draw(&self.board, leg, self.pieces))
                        .collect_vec(),
                );
            }
        }
        for abreast in panels.chunks((WIDTH / (width + 2)).max(1)) {
            self.text.push('\n');
            for row in 0..abreast[0].len() {
                let line = abreast.iter().map(|panel| &panel[row]).join("  ");
                self.text += &format!("  {}\n", trim_end(&line));
            }
        }
    }
}

/// Drops trailing spaces, also those before a closing colour code.
fn trim_end(line: &str) -> String {
    let reset = format!("{BOLD:#}");
    match line.strip_suffix(&reset) {
        Some(styled) => format!("{}{reset}", styled.trim_end()),
        None => line.trim_end().into(),
    }
}

fn legend(story: &Story) -> String {
    let sprites = story
        .sprites()
        .map(|sprite| (panel::paint(&panel::glyphs(sprite)), sprite.meaning.into()));
    let marks = story
        .marks()
        .map(|mark| (panel::paint(&panel::brackets(mark)), mark.meaning().into()));
    let moving = story
        .legs()
        .flat_map(|leg| leg.tracks.iter().enumerate())
        .filter(|(_, (_, path))| path.len() > 1);
    let trails = moving.map(|(index, (piece, _))| {
        let letter = piece.text[1].to_ascii_lowercase();
        let sample = match story.pieces {
            PiecesAt::Start => " > ".into(),
            PiecesAt::End if index % 2 == 0 => format!("{letter}> "),
            PiecesAt::End => format!(" >{letter}"),
        };
        (sample, format!("way of the {}", piece.meaning))
    });
    let entries: Vec<(String, String)> = sprites.chain(trails.unique()).chain(marks).collect();

    let width = entries
        .iter()
        .map(|(_, meaning)| meaning.len())
        .max()
        .unwrap_or_default()
        + 2;
    let lines = entries
        .chunks(((WIDTH - 2) / (width + 4)).max(1))
        .map(|line| {
            let line: String = line
                .iter()
                .map(|(sample, meaning)| format!("{sample} {meaning:width$}"))
                .collect();
            format!("  {}\n", line.trim_end())
        });
    format!("\n{}", String::from_iter(lines))
}
