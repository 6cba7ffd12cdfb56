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
    /// What `--got` found: a title, and its text.
    notice: Option<[String; 2]>,
}

#[derive(Serialize)]
struct Scene {
    role: Role,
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

/// A picture in the legend. A trail without a sprite is that of a wrong run.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Sample {
    Sprite { sprite: usize },
    Trail { sprite: Option<usize>, dotted: bool },
    Ring { ring: &'static str, wrong: bool },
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
    let cells = story.board.cells();
    let notice = walkthrough.notice.clone();
    let data = Story {
        input: walkthrough.case.text(),
        cols: story.board.cols(),
        pieces: story.pieces,
        scenes: stops.iter().map(|stop| encoder.scene(stop)).collect(),
        legend: encoder.legend(story, &stops),
        board: cells.iter().map(|&it| sprites.index(it)).collect(),
        notice: notice.map(|(title, text)| [title, Text::paragraph(text)].map(|it| words.say(&it))),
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
        let say = |text| self.words.say(text);
        Scene {
            role: stop.role,
            step: stop.step,
            place: stop.place.iter().map(say).collect(),
            title: say(stop.title),
            caption: stop.caption.iter().map(say).collect(),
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
        let right = stops.iter().flat_map(|stop| stop.legs);
        let wrong = stops.iter().flat_map(|stop| stop.wrong_legs).collect_vec();
        let right_marks = right.clone().flat_map(|leg| &leg.marks);
        let legend = Legend::new(story, right.chain(wrong.iter().copied()));
        let mut entries = Vec::new();
        for sprite in legend.sprites {
            let meaning = self.words.get(sprite.meaning);
            let sprite = self.sprites.index(sprite);
            entries.push((Sample::Sprite { sprite }, meaning));
        }
        for trail in legend.trails {
            let sample = Sample::Trail {
                sprite: Some(self.sprites.index(trail.piece)),
                dotted: self.is_dotted(trail.label, trail.track),
            };
            let mut meaning = self.words.say(&trail.meaning());
            if !trail.label.is_empty() {
                meaning += &format!(" ({})", self.words.get(trail.label).to_lowercase());
            }
            entries.push((sample, meaning));
        }
        for mark in legend.marks {
            let ring = ring(mark);
            let wrong = right_marks.clone().all(|&(_, other)| other != mark);
            entries.push((Sample::Ring { ring, wrong }, self.words.get(mark.meaning())));
        }
        if !wrong.is_empty() {
            let (sprite, dotted) = (None, false);
            let meaning = self.words.get("the-wrong-run");
            entries.push((Sample::Trail { sprite, dotted }, meaning));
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
