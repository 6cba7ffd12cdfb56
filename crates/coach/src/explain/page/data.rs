//! A story as the page's script reads it. `shapes.js` has the same types.
//!
//! To keep it small, a board is stored as its changes, a path as its letters, a cell as its index
//! in reading order, and a sprite as its index in the page's [`Sprites`].

use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;
use serde::Serialize;

use super::{
    sprites::Sprites,
    timeline::{self, Role, Stop},
};
use crate::{
    explain::{legend::Legend, walkthrough::Walkthrough},
    rules::story::{self, Mark, PiecesAt, Sprite},
    words::{Text, Words},
};

#[derive(Serialize)]
struct Story<'a> {
    input: &'a str,
    cols: usize,
    board: Vec<usize>,
    pieces: PiecesAt,
    scenes: Vec<Scene>,
    legend: Vec<(Sample, String)>,
    notice: Option<Notice>,
}

/// What `--got` found.
#[derive(Serialize)]
struct Notice {
    title: String,
    text: String,
}

#[derive(Serialize)]
struct Scene {
    role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    place: String,
    title: String,
    caption: Vec<String>,
    legs: Vec<Leg>,
    wrong: Vec<Leg>,
}

#[derive(Serialize)]
struct Leg {
    changes: Vec<(usize, usize)>,
    /// The piece, its first cell, its moves, and whether its trail is dotted.
    tracks: Vec<(usize, usize, String, bool)>,
    marks: Vec<(usize, &'static str)>,
}

/// A picture in the legend.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Sample {
    Sprite { sprite: usize },
    Trail { sprite: usize, dotted: bool },
    Ring { ring: &'static str },
    Wrong,
}

pub(super) fn story(walkthrough: &Walkthrough, sprites: &mut Sprites, words: &Words) -> String {
    let story = &walkthrough.story;
    let stops = timeline::stops(walkthrough);
    let mut encoder = Encoder {
        board: &story.board,
        pieces: story.pieces,
        first_label: story.legs().map(|leg| leg.label).find(|it| !it.is_empty()),
        sprites,
        words,
    };
    let data = Story {
        input: walkthrough.case.text(),
        cols: story.board.cols(),
        pieces: story.pieces,
        scenes: stops.iter().map(|stop| encoder.scene(stop)).collect(),
        legend: encoder.legend(story, &stops),
        board: story
            .board
            .cells()
            .iter()
            .map(|&it| sprites.index(it))
            .collect(),
        notice: walkthrough
            .notice
            .as_ref()
            .map(|(title, sentences)| Notice {
                title: words.say(title),
                text: words.say(&Text::paragraph(sentences.clone())),
            }),
    };
    serde_json::to_string(&data).expect("a story is plain data")
}

struct Encoder<'a> {
    board: &'a Grid<Sprite>,
    pieces: PiecesAt,
    /// The label of the story's first leg that has one.
    first_label: Option<&'static str>,
    sprites: &'a mut Sprites,
    words: &'a Words,
}

impl Encoder<'_> {
    fn scene(&mut self, stop: &Stop<'_>) -> Scene {
        Scene {
            role: stop.role,
            step: stop.step,
            place: stop
                .place
                .iter()
                .map(|place| self.words.say(place))
                .collect(),
            title: self.words.say(stop.title),
            caption: stop
                .caption
                .iter()
                .map(|text| self.words.say(text))
                .collect(),
            legs: stop.legs.iter().map(|leg| self.leg(leg)).collect(),
            wrong: stop.wrong_legs.iter().map(|leg| self.leg(leg)).collect(),
        }
    }

    fn leg(&mut self, leg: &story::Leg) -> Leg {
        let board = self.board;
        let mut tracks = Vec::new();
        for (track, (piece, path)) in leg.tracks.iter().enumerate() {
            let dotted = self.is_dotted(leg.label, track);
            let piece = self.sprites.index(*piece);
            tracks.push((piece, board.offset(path[0]), letters(path), dotted));
        }
        let change = |&(pos, sprite)| (board.offset(pos), self.sprites.index(sprite));
        let mark = |&(pos, mark)| (board.offset(pos), ring(mark));
        Leg {
            changes: leg.changes.iter().map(change).collect(),
            tracks,
            marks: leg.marks.iter().map(mark).collect(),
        }
    }

    /// Of two trails that may share cells, one is dotted: a piece's first leg, or the second piece.
    fn is_dotted(&self, label: &str, track: usize) -> bool {
        match self.pieces {
            PiecesAt::Start => self.first_label == Some(label),
            PiecesAt::End => track > 0,
        }
    }

    fn legend(&mut self, story: &story::Story, stops: &[Stop<'_>]) -> Vec<(Sample, String)> {
        let legs = stops
            .iter()
            .flat_map(|it| it.legs.iter().chain(it.wrong_legs));
        let legend = Legend::new(story, legs);
        let mut entries = Vec::new();
        for sprite in legend.sprites {
            let meaning = self.words.get(sprite.meaning);
            let sprite = self.sprites.index(sprite);
            entries.push((Sample::Sprite { sprite }, meaning));
        }
        for trail in legend.trails {
            let sample = Sample::Trail {
                sprite: self.sprites.index(trail.piece),
                dotted: self.is_dotted(trail.label, trail.track),
            };
            let mut meaning = self.words.say(&trail.meaning());
            if !trail.label.is_empty() {
                meaning += &format!(" ({})", self.words.get(trail.label).to_lowercase());
            }
            entries.push((sample, meaning));
        }
        for mark in legend.marks {
            entries.push((
                Sample::Ring { ring: ring(mark) },
                self.words.get(mark.meaning()),
            ));
        }
        if stops.iter().any(|stop| !stop.wrong_legs.is_empty()) {
            entries.push((Sample::Wrong, self.words.get("the-wrong-run")));
        }
        entries
    }
}

fn letters(path: &[Pos]) -> String {
    path.iter()
        .tuple_windows()
        .filter_map(|(&from, &to)| Dir::between(from, to))
        .map(Dir::letter)
        .collect()
}

fn ring(mark: Mark) -> &'static str {
    match mark {
        Mark::Goal(_) => "goal",
        Mark::Rival(_) => "rival",
        Mark::Trouble(_) => "trouble",
    }
}
