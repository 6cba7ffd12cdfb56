//! A story as the page's script reads it. Its types are in `shapes.js`.
//!
//! To keep it small, a board is stored as its changes, a path as its letters, a cell as its index
//! in reading order, and a sprite as its index in the page's [`Sprites`].

use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    sprites::Sprites,
    timeline::{self, Stop},
};
use crate::{
    explain::{legend::Legend, walkthrough::Walkthrough},
    rules::story::{Leg, Mark, PiecesAt, Sprite, Story},
    words::{Text, Words},
};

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
    let notice = walkthrough.notice.clone();
    let notice = notice.map(|(title, text)| [title, Text::paragraph(text)]);
    let data = json!({
        "input": walkthrough.input,
        "cols": story.board.cols(),
        "pieces": story.pieces,
        "scenes": stops.iter().map(|stop| encoder.scene(stop)).collect_vec(),
        "legend": encoder.legend(story, &stops),
        "board": story.board.cells().iter().map(|&it| sprites.index(it)).collect_vec(),
        "notice": notice.map(|texts| texts.map(|it| words.say(&it))),
    });
    data.to_string()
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
    fn scene(&mut self, stop: &Stop<'_>) -> Value {
        let say = |text| self.words.say(text);
        json!({
            "role": stop.role,
            "step": stop.step,
            "place": stop.place.as_ref().map(say).unwrap_or_default(),
            "title": say(stop.title),
            "caption": stop.caption.iter().map(say).collect_vec(),
            "legs": stop.legs.iter().map(|leg| self.leg(leg)).collect_vec(),
            "wrong": stop.wrong_legs.iter().map(|leg| self.leg(leg)).collect_vec(),
        })
    }

    fn leg(&mut self, leg: &Leg) -> Value {
        let board = self.board;
        let mut tracks = Vec::new();
        for (track, (piece, path)) in leg.tracks.iter().enumerate() {
            let dotted = self.is_dotted(leg.label, track);
            let piece = self.sprites.index(*piece);
            tracks.push((piece, board.offset(path[0]), letters(path), dotted));
        }
        let change = |&(pos, sprite)| (board.offset(pos), self.sprites.index(sprite));
        let mark = |&(pos, mark)| (board.offset(pos), ring(mark));
        json!({
            "changes": leg.changes.iter().map(change).collect_vec(),
            "tracks": tracks,
            "marks": leg.marks.iter().map(mark).collect_vec(),
        })
    }

    /// Of two trails that may share cells, one is dotted: a piece's first leg, or the second piece.
    fn is_dotted(&self, label: &str, track: usize) -> bool {
        match self.pieces {
            PiecesAt::Start => self.first_label == Some(label),
            PiecesAt::End => track > 0,
        }
    }

    fn legend(&mut self, story: &Story, stops: &[Stop<'_>]) -> Vec<(Value, String)> {
        let right = stops.iter().flat_map(|stop| stop.legs);
        let wrong = stops.iter().flat_map(|stop| stop.wrong_legs).collect_vec();
        let right_marks = right.clone().flat_map(|leg| &leg.marks);
        let legend = Legend::new(story, right.chain(wrong.iter().copied()));
        let mut entries = Vec::new();
        for sprite in legend.sprites {
            let meaning = self.words.get(sprite.meaning);
            let sprite = self.sprites.index(sprite);
            entries.push((json!({ "kind": "sprite", "sprite": sprite }), meaning));
        }
        for trail in legend.trails {
            let sprite = self.sprites.index(trail.piece);
            let dotted = self.is_dotted(trail.label, trail.track);
            let sample = json!({ "kind": "trail", "sprite": sprite, "dotted": dotted });
            let mut meaning = self.words.say(&trail.meaning());
            if !trail.label.is_empty() {
                meaning += &format!(" ({})", self.words.get(trail.label).to_lowercase());
            }
            entries.push((sample, meaning));
        }
        // Marks that are drawn alike share one entry.
        let look = |&mark: &Mark| {
            (
                ring(mark),
                right_marks.clone().all(|&(_, other)| other != mark),
            )
        };
        for (ring, wrong) in legend.marks.iter().map(look).unique() {
            let alike = legend.marks.iter().filter(|it| look(it) == (ring, wrong));
            let meanings = alike.map(|mark| self.words.get(mark.meaning())).join(" / ");
            entries.push((
                json!({ "kind": "ring", "ring": ring, "wrong": wrong }),
                meanings,
            ));
        }
        if !wrong.is_empty() {
            let sample = json!({ "kind": "trail", "sprite": null, "dotted": false });
            entries.push((sample, self.words.get("the-wrong-run")));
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
