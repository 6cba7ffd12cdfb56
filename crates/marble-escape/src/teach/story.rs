//! The solver's tilts, as steps for JSON and as scenes to draw.

use coach::{
    Progress,
    story::{Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell},
    text,
    words::Text,
};
use gridcore::{Dir, Pos, Terrain};
use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::{layers::layers, own_tilts};
use crate::{
    input::{Case, Marbles},
    options::MarbleEscape,
    solve::{Table, Tilt, escape, refusal},
};

const RED: Sprite = Sprite {
    text: [' ', 'R', ' '],
    meaning: "red-marble",
    ink: Ink::Red,
    outline: "M12 3a9 9 0 1 0 .01 0z",
    badge: Badge::Glyph,
};
const BLUE: Sprite = Sprite {
    text: [' ', 'B', ' '],
    meaning: "blue-marble",
    ink: Ink::Blue,
    ..RED
};
const HOLE: Sprite = Sprite {
    text: [' ', 'O', ' '],
    meaning: "hole",
    ink: Ink::Green,
    outline: "M12 2.5a9.5 9.5 0 1 0 .01 0zM12 5a7 7 0 1 0 .01 0z",
    badge: Badge::None,
};

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Tilt(Position),
    /// With `--search`: the positions that are first reached after so many tilts.
    Layer {
        tilts: usize,
        positions: Vec<Position>,
    },
}

/// Where the marbles are after a tilt. One that has dropped has no cell.
#[derive(Serialize)]
pub(crate) struct Position {
    tilt: char,
    red: Option<Cell>,
    blue: Option<Cell>,
}

impl Narrate for MarbleEscape {
    type Step = Step;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Step)) -> Result<(), Text> {
        let position = |Tilt { dir, after, .. }: Tilt| {
            let [red, blue] =
                [after.red, after.blue].map(|pos| (pos != case.hole).then(|| cell(pos)));
            Position {
                tilt: dir.letter(),
                red,
                blue,
            }
        };
        if self.search {
            for (layer, tilts) in layers(case, self.cap())?.into_iter().zip(1..) {
                emit(Step::Layer {
                    tilts,
                    positions: layer.into_iter().map(position).collect(),
                });
            }
            return Ok(());
        }
        let tilts = match &self.tilts {
            Some(dirs) => own_tilts::play(case, dirs),
            None => search(case, self.cap())?.unwrap_or_default(),
        };
        tilts
            .into_iter()
            .map(position)
            .map(Step::Tilt)
            .for_each(emit);
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Text> {
        let mut story = self.shortest_story(case)?;
        if let Some(dirs) = &self.tilts {
            let played = own_tilts::play(case, dirs);
            story
                .ending
                .caption
                .insert(0, own_tilts::outcome(case, &played, dirs.len(), self.cap()));
            (story.steps, story.failed_try) = (scenes(case, &played), Vec::new());
        } else if self.search {
            story.opening.caption.push(text!("search-opening"));
            let layers = layers(case, self.cap())?.into_iter().zip(1..);
            story.steps = layers
                .map(|(layer, tilts)| layer_scene(case, &layer, tilts))
                .collect();
            story.failed_try.clear();
        }
        Ok(story)
    }
}

fn layer_scene(case: &Case, layer: &[Tilt], tilts: usize) -> Scene {
    let line = |&Tilt { dir, before, after }: &Tilt| {
        let id = if after.red == case.hole {
            "layer-win"
        } else {
            "layer-position"
        };
        text!(
            id,
            red = after.red,
            blue = after.blue,
            letter = dir.letter(),
            from_red = before.red,
            from_blue = before.blue
        )
    };
    Scene {
        title: text!("layer", tilts, positions = layer.len()),
        caption: layer.iter().map(line).collect(),
        state: None,
        legs: Vec::new(),
    }
}

impl MarbleEscape {
    fn shortest_story(&self, case: &Case) -> Result<Story, Text> {
        let solution = search(case, self.cap())?;
        let (ending, failed_try) = match &solution {
            Some(tilts) => (
                text!(
                    "red-gets-out",
                    needed = tilts.len(),
                    letters = letters(tilts)
                ),
                Vec::new(),
            ),
            None => failed_try(case, self.cap())?,
        };
        let Marbles { red, blue } = case.start;
        let places = text!("marbles-at-the-start", red, blue, hole = case.hole);
        let limit = self.cap().map_or(text!("no-cap"), |cap| text!("cap", cap));
        Ok(Story {
            board: case.board.map(|terrain| match terrain {
                Terrain::Wall => Sprite::WALL,
                Terrain::Open => Sprite::floor("floor"),
                Terrain::Target => HOLE,
            }),
            pieces: PiecesAt::End,
            opening: Scene::opening(Text::paragraph([places, limit]), at_rest(case.start)),
            ending: Scene::ending(
                self.printed(solution.as_ref().map(Vec::len)),
                vec![ending],
                Vec::new(),
            ),
            steps: scenes(case, &solution.unwrap_or_default()),
            failed_try,
        })
    }
}

/// What stands in the way of a solution, and the shortest try that shows it. To find out, this
/// lifts the cap, and then the rule about blue.
fn failed_try(case: &Case, cap: Option<usize>) -> Result<(Text, Vec<Scene>), Text> {
    if let Some(cap) = cap
        && let Some(tilts) = search(case, None)?
    {
        let mut scenes = scenes(case, &tilts);
        for scene in &mut scenes[cap..] {
            scene.caption.push(text!("tilt-is-past-the-cap", cap));
        }
        return Ok((
            text!(
                "needs-too-many",
                needed = tilts.len(),
                cap,
                letters = letters(&tilts)
            ),
            scenes,
        ));
    }
    let whatever_blue_does =
        Table::new(case).sink_red(case.start, None, &Progress::hidden(), |_| true);
    Ok(match whatever_blue_does.map_err(refusal)? {
        Some(tilts) => (
            text!("blue-always-drops", letters = letters(&tilts)),
            scenes(case, &tilts),
        ),
        None => (text!("red-never-drops"), Vec::new()),
    })
}

pub(crate) fn search(case: &Case, cap: Option<usize>) -> Result<Option<Vec<Tilt>>, Text> {
    escape(case, cap, &Progress::hidden()).map_err(refusal)
}

pub(crate) fn letters(tilts: &[Tilt]) -> String {
    tilts.iter().map(|tilt| tilt.dir.letter()).collect()
}

pub(crate) fn direction(dir: Dir) -> Text {
    text!(format!("direction-{dir}"))
}

/// A scene for each tilt.
pub(crate) fn scenes(case: &Case, tilts: &[Tilt]) -> Vec<Scene> {
    let scene = |tilt: &Tilt| {
        let mut caption = vec![caption(case, tilt)];
        if tilt.after.blue == case.hole && tilt.before.blue != case.hole {
            caption.push(text!("sequence-fails"));
        }
        Scene {
            title: text!("tilt", dir = direction(tilt.dir)),
            caption,
            state: Some(text!("state", red = tilt.after.red, blue = tilt.after.blue)),
            legs: vec![rolling(case, tilt)],
        }
    };
    tilts.iter().map(scene).collect()
}

fn caption(case: &Case, &Tilt { dir, before, after }: &Tilt) -> Text {
    let fate = |colour: &'static str, from: Pos, to: Pos| {
        let id = match (to == case.hole, to == from) {
            (true, true) => "marble-is-gone",
            (true, false) => "marble-drops",
            (false, true) => "marble-stays",
            (false, false) => "marble-rolls",
        };
        text!(id, colour = text!(colour), to)
    };
    let mut sentences = vec![
        fate("red", before.red, after.red),
        fate("blue", before.blue, after.blue),
    ];
    let is_behind = |back: Pos, front: Pos| {
        back != case.hole && front != case.hole && case.board.step(back, dir) == Some(front)
    };
    if is_behind(after.red, after.blue) {
        sentences.push(text!("blue-stops-red"));
    } else if is_behind(after.blue, after.red) {
        sentences.push(text!("red-stops-blue"));
    }
    if before.red == after.red && before.blue != after.blue {
        sentences.push(text!("only-blue-moves"));
    }
    Text::paragraph(sentences)
}

pub(crate) fn at_rest(marbles: Marbles) -> Leg {
    Leg {
        tracks: vec![(RED, vec![marbles.red]), (BLUE, vec![marbles.blue])],
        ..Leg::default()
    }
}

pub(crate) fn rolling(case: &Case, &Tilt { before, after, .. }: &Tilt) -> Leg {
    let mut marks = Vec::new();
    if after.blue == case.hole {
        marks.push((case.hole, Mark::Trouble("blue-has-dropped")));
    } else if after.red == case.hole {
        marks.push((case.hole, Mark::Goal("red-has-dropped")));
    }
    Leg {
        tracks: vec![
            (RED, track(before.red, after.red)),
            (BLUE, track(before.blue, after.blue)),
        ],
        marks,
        ..Leg::default()
    }
}

/// The cells from `from` to `to`, which lie in one line.
fn track(from: Pos, to: Pos) -> Vec<Pos> {
    let (first, last) = (from.min(to), from.max(to));
    let cells = iproduct!(first.row()..=last.row(), first.col()..=last.col());
    let cells = cells.map(|(row, col)| Pos::new(row, col));
    cells.sorted_by_key(|&pos| from.manhattan(pos)).collect()
}
