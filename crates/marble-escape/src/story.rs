//! The solver's tilts, as steps for JSON and as scenes to draw.

mod captions;
mod legend;

use coach::{
    Progress, Refusal,
    language::Lang,
    story::{Cell, Leg, Narrate, PiecesAt, Scene, Story, cell},
};
use gridcore::{Dir, Pos};
use serde::Serialize;

pub(crate) use self::captions::letters;
use crate::{
    Case, MarbleEscape, Marbles,
    refusals::too_many_states,
    solve::{Table, Tilt, escape},
};

/// A tilt of a shortest solution.
#[derive(Serialize)]
pub(crate) struct Step {
    tilt: char,
    red: Option<Cell>,
    blue: Cell,
}

/// A shortest solution, or what stands in the way of one and the shortest try that shows it.
enum Outcome {
    Solved(Vec<Tilt>),
    PastTheCap { cap: usize, tilts: Vec<Tilt> },
    BlueDrops(Vec<Tilt>),
    OutOfReach,
}

impl Narrate for MarbleEscape {
    type Step = Step;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Step)) -> Result<(), Refusal> {
        for Tilt { dir, after, .. } in search(case, self.cap())?.unwrap_or_default() {
            emit(Step {
                tilt: dir.letter(),
                red: (after.red != case.hole).then(|| cell(after.red)),
                blue: cell(after.blue),
            });
        }
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        self.story_in(case, Lang::En)
    }

    fn story_in(&self, case: &Case, lang: Lang) -> Result<Story, Refusal> {
        let outcome = outcome(case, self.cap())?;
        let (answer, steps) = match &outcome {
            Outcome::Solved(tilts) => (self.number(Some(tilts.len())), scenes(case, tilts, lang)),
            _ => (self.number(None), Vec::new()),
        };
        let opening = captions::opening(case, self.cap(), lang);
        let ending = vec![captions::ending(&outcome, lang)];
        Ok(Story {
            board: case.board.map(|&terrain| legend::cell(terrain, lang)),
            pieces: PiecesAt::End,
            opening: Scene::opening(opening, at_rest(case.start, lang), lang),
            steps,
            ending: Scene::ending(answer, ending, Vec::new(), lang),
        })
    }

    fn failed_attempt(&self, case: &Case, lang: Lang) -> Result<Vec<Scene>, Refusal> {
        Ok(match outcome(case, self.cap())? {
            Outcome::Solved(_) | Outcome::OutOfReach => Vec::new(),
            Outcome::BlueDrops(tilts) => scenes(case, &tilts, lang),
            Outcome::PastTheCap { cap, tilts } => {
                let mut scenes = scenes(case, &tilts, lang);
                for scene in &mut scenes[cap..] {
                    scene.caption.push(captions::past_the_cap(cap, lang));
                }
                scenes
            }
        })
    }
}

/// Without a solution, lifts the cap and then the rule about blue, to see which is in the way.
fn outcome(case: &Case, cap: Option<usize>) -> Result<Outcome, Refusal> {
    if let Some(tilts) = search(case, cap)? {
        return Ok(Outcome::Solved(tilts));
    }
    if let Some(cap) = cap
        && let Some(tilts) = search(case, None)?
    {
        return Ok(Outcome::PastTheCap { cap, tilts });
    }
    let whatever_blue_does = Table::new(case)
        .sink_red(case.start, None, &Progress::hidden(), |_| true)
        .map_err(too_many_states)?;
    Ok(whatever_blue_does.map_or(Outcome::OutOfReach, Outcome::BlueDrops))
}

fn search(case: &Case, cap: Option<usize>) -> Result<Option<Vec<Tilt>>, Refusal> {
    escape(case, cap, &Progress::hidden()).map_err(too_many_states)
}

/// A scene for each tilt.
pub(crate) fn scenes(case: &Case, tilts: &[Tilt], lang: Lang) -> Vec<Scene> {
    let scene = |tilt: &Tilt| {
        let mut caption = vec![captions::tilt(case, tilt, lang)];
        if tilt.after.blue == case.hole && tilt.before.blue != case.hole {
            caption.push(captions::blue_loses(lang));
        }
        Scene {
            title: captions::tilt_title(tilt.dir, lang),
            caption,
            legs: vec![rolling(case, tilt, lang)],
        }
    };
    tilts.iter().map(scene).collect()
}

pub(crate) fn at_rest(marbles: Marbles, lang: Lang) -> Leg {
    Leg {
        tracks: vec![
            (legend::red(lang), vec![marbles.red]),
            (legend::blue(lang), vec![marbles.blue]),
        ],
        ..Leg::default()
    }
}

pub(crate) fn rolling(case: &Case, tilt: &Tilt, lang: Lang) -> Leg {
    let &Tilt { dir, before, after } = tilt;
    let mut marks = Vec::new();
    if after.blue == case.hole {
        marks.push((case.hole, legend::blue_drops(lang)));
    } else if after.red == case.hole {
        marks.push((case.hole, legend::red_drops(lang)));
    }
    Leg {
        tracks: vec![
            (legend::red(lang), track(before.red, after.red, dir)),
            (legend::blue(lang), track(before.blue, after.blue, dir)),
        ],
        marks,
        ..Leg::default()
    }
}

/// The cells from `from` to `to`, which lies towards `dir`.
fn track(from: Pos, to: Pos, dir: Dir) -> Vec<Pos> {
    let mut cells = vec![from];
    for index in 0..from.manhattan(to) {
        cells.push(cells[index].step(dir));
    }
    cells
}

/// Each of these takes the particle 으로.
pub(crate) fn in_korean(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "위쪽",
        Dir::Left => "왼쪽",
        Dir::Right => "오른쪽",
        Dir::Down => "아래쪽",
    }
}
