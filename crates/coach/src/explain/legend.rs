//! What a legend must explain: one of each thing that is ever drawn.

use itertools::Itertools;
use textwrap::core::display_width;

use super::panel;
use crate::{
    rules::story::{Leg, Mark, Sprite, Story},
    terminal::layout::{WIDTH, padded},
    text,
    words::{Text, Words},
};

pub(super) struct Legend {
    /// The pieces first, then what stands on the board.
    pub(super) sprites: Vec<Sprite>,
    pub(super) trails: Vec<Trail>,
    pub(super) marks: Vec<Mark>,
}

/// The line that a piece leaves behind in one kind of leg.
pub(super) struct Trail {
    pub(super) piece: Sprite,
    /// Its place among the leg's tracks.
    pub(super) track: usize,
    /// The leg's label.
    pub(super) label: &'static str,
}

impl Trail {
    pub(super) fn meaning(&self) -> Text {
        text!("trail", piece = text!(self.piece.meaning))
    }
}

impl Legend {
    /// For the story, and for `others` that are drawn on its board.
    pub(super) fn new<'a>(story: &'a Story, others: impl IntoIterator<Item = &'a Leg>) -> Self {
        let legs = story.legs().chain(others).collect_vec();
        let pieces = legs.iter().flat_map(|leg| &leg.tracks).map(|track| track.0);
        let changed = legs
            .iter()
            .flat_map(|leg| &leg.changes)
            .map(|change| change.1);
        let sprites = pieces
            .chain(story.board.cells().iter().copied())
            .chain(changed)
            .unique_by(|sprite| sprite.meaning);
        let trails = legs
            .iter()
            .flat_map(|leg| trails(leg))
            .unique_by(|trail| (trail.piece.meaning, trail.label));
        let marks = legs.iter().flat_map(|leg| &leg.marks).map(|mark| mark.1);
        Self {
            sprites: sprites.collect(),
            trails: trails.collect(),
            marks: marks.unique().collect(),
        }
    }

    /// In as many columns as fit. In text, a piece's trail looks the same in all legs.
    pub(super) fn text(&self, story: &Story, words: &Words) -> String {
        let mut entries = Vec::new();
        let mut add = |sample: [_; 3], meaning: String| {
            entries.push(format!("{} {meaning}", panel::paint(&sample)));
        };
        for &sprite in &self.sprites {
            add(panel::glyphs(sprite), words.get(sprite.meaning));
        }
        for trail in self.trails.iter().unique_by(|trail| trail.piece) {
            let sample = panel::trail(trail.piece, trail.track, story.pieces);
            add(sample, words.say(&trail.meaning()));
        }
        for &mark in &self.marks {
            add(panel::brackets(mark), words.get(mark.meaning()));
        }

        let widest = entries.iter().map(|entry| display_width(entry)).max();
        let width = widest.unwrap_or(0) + 2;
        let mut text = String::from("\n");
        for row in entries.chunks(((WIDTH - 2) / width).max(1)) {
            let line: String = row.iter().map(|entry| padded(entry, width)).collect();
            text += &format!("  {}\n", line.trim_end());
        }
        text
    }
}

fn trails(leg: &Leg) -> impl Iterator<Item = Trail> {
    let moving = leg.tracks.iter().enumerate();
    moving
        .filter(|(_, (_, path))| path.len() > 1)
        .map(|(track, &(piece, _))| Trail {
            piece,
            track,
            label: leg.label,
        })
}
