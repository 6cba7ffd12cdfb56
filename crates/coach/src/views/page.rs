//! The page: a fixed template, and the stories as JSON that its script draws.
//!
//! All that comes from the user is in the JSON, which is escaped here and which the script only
//! ever sets as text. A story is stored as its changes, and a path as its letters.

mod html;
pub(crate) mod report;

use std::{collections::HashMap, fmt::Write};

use gridcore::{Dir, Pos};
use itertools::Itertools;
use serde::Serialize;

use crate::explain::Telling;
use crate::story::{self, Badge, Ink, Mark, PiecesAt, Sprite};

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    cases: Vec<Case<'a>>,
    sprites: Vec<Look>,
    outlines: Vec<&'static str>,
}

/// A [`Sprite`]. Its outline is an index, since hundreds of numbered sprites may share one.
#[derive(Serialize)]
struct Look {
    outline: usize,
    ink: Ink,
    badge: String,
    low: bool,
}

/// Cells are indices in reading order, and sprites are indices into [`Page::sprites`].
#[derive(Serialize)]
struct Case<'a> {
    heading: &'a str,
    input: &'a str,
    cols: usize,
    board: Vec<usize>,
    pieces: PiecesAt,
    steps: usize,
    scenes: Vec<Scene<'a>>,
    legend: Vec<(usize, &'static str)>,
    marks: Vec<(&'static str, &'static str)>,
}

#[derive(Serialize)]
struct Scene<'a> {
    title: &'a str,
    caption: &'a [String],
    legs: Vec<Leg>,
}

#[derive(Serialize)]
struct Leg {
    changes: Vec<(usize, usize)>,
    /// The piece, its first cell and its moves.
    tracks: Vec<(usize, usize, String)>,
    marks: Vec<(usize, &'static str)>,
}

pub(crate) fn page(title: &str, tellings: &[Telling]) -> String {
    let mut indices = HashMap::new();
    let mut index = |sprite: Sprite| {
        let next = indices.len();
        *indices.entry(sprite).or_insert(next)
    };
    let cases = tellings
        .iter()
        .map(|telling| case(telling, &mut index))
        .collect();
    let sprites = indices
        .into_iter()
        .sorted_by_key(|&(_, index)| index)
        .map(|(sprite, _)| sprite)
        .collect_vec();
    let outlines = sprites
        .iter()
        .map(|sprite| sprite.outline)
        .unique()
        .collect_vec();
    let sprites = sprites
        .iter()
        .map(|sprite| look(sprite, &outlines))
        .collect();
    let data = serde_json::to_string(&Page {
        title,
        cases,
        sprites,
        outlines,
    })
    .expect("a page is plain data");
    format!(
        include_str!("page/page.html"),
        title = title,
        style = include_str!("page/page.css"),
        board = include_str!("page/board.js"),
        player = include_str!("page/player.js"),
        data = escape(&data),
    )
}

fn case<'a>(telling: &'a Telling, index: &mut impl FnMut(Sprite) -> usize) -> Case<'a> {
    let Telling {
        heading,
        input,
        story,
        afterword,
    } = telling;
    let cols = story.board.cols();
    let scenes = story.scenes().chain(afterword).map(
        |story::Scene {
             title,
             caption,
             legs,
         }| {
            Scene {
                title,
                caption,
                legs: legs.iter().map(|each| leg(each, cols, index)).collect(),
            }
        },
    );
    Case {
        heading,
        input,
        cols,
        scenes: scenes.collect(),
        board: story
            .board
            .cells()
            .iter()
            .map(|&sprite| index(sprite))
            .collect(),
        pieces: story.pieces,
        steps: story.steps.len(),
        legend: story
            .sprites()
            .map(|sprite| (index(sprite), sprite.meaning))
            .collect(),
        marks: story
            .marks()
            .map(|mark| (class(mark), mark.meaning()))
            .collect(),
    }
}

fn leg(leg: &story::Leg, cols: usize, index: &mut impl FnMut(Sprite) -> usize) -> Leg {
    let cell = |pos: Pos| pos.row() * cols + pos.col();
    let letters = |path: &[Pos]| {
        path.iter()
            .tuple_windows()
            .filter_map(|(&from, &to)| Dir::between(from, to))
            .map(Dir::letter)
            .collect()
    };
    Leg {
        changes: leg
            .changes
            .iter()
            .map(|&(pos, sprite)| (cell(pos), index(sprite)))
            .collect(),
        tracks: leg
            .tracks
            .iter()
            .map(|(piece, path)| (index(*piece), cell(path[0]), letters(path)))
            .collect(),
        marks: leg
            .marks
            .iter()
            .map(|&(pos, mark)| (cell(pos), class(mark)))
            .collect(),
    }
}

fn look(sprite: &Sprite, outlines: &[&str]) -> Look {
    let (badge, low) = match sprite.badge {
        Badge::None => (String::new(), false),
        Badge::Glyph => (sprite.text[1].into(), false),
        Badge::Number(number) => (number.to_string(), true),
    };
    let outline = outlines
        .iter()
        .take_while(|&&outline| outline != sprite.outline)
        .count();
    Look {
        outline,
        ink: sprite.ink,
        badge,
        low,
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Goal(_) => "goal",
        Mark::Rival(_) => "rival",
        Mark::Trouble(_) => "trouble",
    }
}

/// JSON that cannot end its `<script>`, and is ASCII, so that no shell's `>` can garble it.
fn escape(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && !b"<>&".contains(&byte) => safe.push(byte.into()),
            _ => drop(write!(safe, "\\u{unit:04x}")),
        }
    }
    safe
}

#[test]
fn escaped_json_is_inert_and_means_the_same() {
    let text = "</script><!-- 답 🦈";
    let safe = escape(&serde_json::to_string(text).unwrap());
    assert!(safe.is_ascii() && !safe.contains('<'));
    assert_eq!(serde_json::from_str::<String>(&safe).unwrap(), text);
}
