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
    language::Lang,
    story::{self, Mark, PiecesAt, Sprite, Walkthrough},
    views::story::{
        legend::Legend,
        wrong_run::{GuessWords, WrongRun},
    },
};

#[derive(Serialize)]
struct Story<'a> {
    input: &'a str,
    cols: usize,
    board: Vec<usize>,
    pieces: PiecesAt,
    scenes: Vec<Scene>,
    legend: Vec<(Sample, String)>,
    notice: Option<Notice<'a>>,
}

/// What `--got` found.
#[derive(Serialize)]
struct Notice<'a> {
    title: &'a str,
    text: String,
}

#[derive(Serialize)]
struct Scene {
    role: &'static str,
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

/// With a `guess`, its wrong runs are shown in place of the walkthrough's own.
pub(super) fn story<'a>(
    walkthrough: &'a Walkthrough,
    guess: Option<&'a GuessWords<'_>>,
    sprites: &mut Sprites,
    lang: Lang,
) -> impl Serialize + use<'a> {
    let story = &walkthrough.story;
    let own_run = WrongRun::of(walkthrough, lang);
    let wrong_runs = guess.map_or(own_run.as_slice(), |guess| &guess.wrong_runs);
    let stops = timeline::stops(walkthrough, wrong_runs, lang);
    let mut encoder = Encoder {
        board: &story.board,
        pieces: story.pieces,
        first_label: story.legs().map(|leg| leg.label).find(|it| !it.is_empty()),
        sprites,
    };
    Story {
        input: &walkthrough.input,
        cols: story.board.cols(),
        pieces: story.pieces,
        scenes: stops.iter().map(|stop| encoder.scene(stop)).collect(),
        legend: encoder.legend(story, &stops, lang),
        board: story
            .board
            .cells()
            .iter()
            .map(|&it| sprites.index(it))
            .collect(),
        notice: guess.map(|guess| Notice {
            title: &guess.title,
            text: [&guess.summary].into_iter().chain(&guess.caution).join(" "),
        }),
    }
}

struct Encoder<'a> {
    board: &'a Grid<Sprite>,
    pieces: PiecesAt,
    /// The label of the story's first leg that has one.
    first_label: Option<&'static str>,
    sprites: &'a mut Sprites,
}

impl Encoder<'_> {
    fn scene(&mut self, stop: &Stop<'_>) -> Scene {
        let (role, step) = match stop.role {
            Role::Frame => ("story", None),
            Role::Step(step) => ("story", Some(step)),
            Role::OwnStep => ("own", None),
            Role::Divergence => ("divergence", None),
        };
        Scene {
            role,
            step,
            place: stop.place.clone(),
            title: stop.title.into(),
            caption: stop.caption.into(),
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

    fn legend(
        &mut self,
        story: &story::Story,
        stops: &[Stop<'_>],
        lang: Lang,
    ) -> Vec<(Sample, String)> {
        let legs = stops
            .iter()
            .flat_map(|it| it.legs.iter().chain(it.wrong_legs));
        let legend = Legend::new(story, legs);
        let mut entries = Vec::new();
        for sprite in legend.sprites {
            let meaning = sprite.meaning.into();
            let sprite = self.sprites.index(sprite);
            entries.push((Sample::Sprite { sprite }, meaning));
        }
        for trail in legend.trails {
            let sample = Sample::Trail {
                sprite: self.sprites.index(trail.piece),
                dotted: self.is_dotted(trail.label, trail.track),
            };
            let meaning = match trail.label {
                "" => trail.meaning(lang),
                label => format!("{} ({})", trail.meaning(lang), label.to_lowercase()),
            };
            entries.push((sample, meaning));
        }
        for mark in legend.marks {
            entries.push((Sample::Ring { ring: ring(mark) }, mark.meaning().into()));
        }
        if stops.iter().any(|stop| !stop.wrong_legs.is_empty()) {
            let meaning = lang.pick("the wrong run", "틀린 코드의 움직임");
            entries.push((Sample::Wrong, meaning.into()));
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
