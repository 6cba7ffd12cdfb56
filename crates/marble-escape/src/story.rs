//! The solver's tilts, told.

use std::iter;

use coach::{
    Progress, Refusal,
    story::{Badge, Cell, Ink, Leg, Mark, Narrate, PiecesAt, Scene, Sprite, Story, cell},
    words::count,
};
use gridcore::{Dir, Pos, Terrain};
use serde::Serialize;

use crate::{
    Case, MarbleEscape, Marbles,
    refusals::too_many_states,
    solve::{Table, Tilt, escape},
};

const RED: Sprite = Sprite {
    text: [' ', 'R', ' '],
    meaning: "red marble",
    ink: Ink::Red,
    outline: "M12 3a9 9 0 1 0 .01 0z",
    badge: Badge::Glyph,
};
const BLUE: Sprite = Sprite {
    text: [' ', 'B', ' '],
    meaning: "blue marble",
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
const DROPPED: Mark = Mark::Goal("dropped into the hole");

/// A tilt of a shortest solution.
#[derive(Serialize)]
pub(crate) struct Step {
    tilt: char,
    red: Option<Cell>,
    blue: Cell,
}

impl Narrate for MarbleEscape {
    type Step = Step;

    fn steps(&self, case: &Case, mut emit: impl FnMut(Step)) -> Result<(), Refusal> {
        for Tilt { dir, after, .. } in search(case, self.cap())?.unwrap_or_default() {
            let red = (after.red != case.hole).then(|| cell(after.red));
            emit(Step {
                tilt: dir.letter(),
                red,
                blue: cell(after.blue),
            });
        }
        Ok(())
    }

    fn story(&self, case: &Case) -> Result<Story, Refusal> {
        let board = case.board.map(|cell| match cell {
            Terrain::Wall => Sprite::WALL,
            Terrain::Open => Sprite::floor("floor"),
            Terrain::Target => HOLE,
        });
        let (table, tilts) = (Table::new(case), search(case, self.cap())?);
        let why = match &tilts {
            Some(tilts) => format!(
                "Red is out in {}, {}, and no shorter sequence does it.",
                count(tilts.len(), "tilt"),
                letters(tilts)
            ),
            None => self.why_not(case, &table)?,
        };
        let ending = Scene {
            title: format!("Answer: {}", self.number(tilts.as_ref().map(Vec::len))),
            caption: vec![why],
            legs: Vec::new(),
        };
        let steps = tilts
            .iter()
            .flatten()
            .map(|tilt| tell(case, &table, tilt))
            .collect();
        Ok(Story {
            board,
            pieces: PiecesAt::End,
            opening: self.opening(case),
            steps,
            ending,
        })
    }
}

impl MarbleEscape {
    fn opening(&self, case: &Case) -> Scene {
        let Marbles { red, blue } = case.start;
        let cap = self
            .cap()
            .map_or("There is no cap on the tilts".into(), |cap| {
                format!("The cap is {}", count(cap, "tilt"))
            });
        Scene {
            title: "Start".into(),
            caption: vec![format!(
                "Red is at {red}, blue at {blue} and the hole at {}. {cap}.",
                case.hole
            )],
            legs: vec![Leg {
                tracks: vec![(RED, vec![red]), (BLUE, vec![blue])],
                ..Leg::default()
            }],
        }
    }

    /// Lifts the cap, and then the rule about blue, to see which one stands in the way.
    fn why_not(&self, case: &Case, table: &Table) -> Result<String, Refusal> {
        if let Some(cap) = self.cap()
            && let Some(tilts) = search(case, None)?
        {
            let needed = tilts.len();
            return Ok(format!(
                "It needs {}, over the cap of {cap}: {}. To see them, explain with --max-tilts {needed}.",
                count(needed, "tilt"),
                letters(&tilts)
            ));
        }
        Ok(
            match table
                .sink_red(case.start, None, &Progress::hidden(), |_| true)
                .map_err(too_many_states)?
            {
                None => "Red can never reach the hole, however the board is tilted.".into(),
                Some(tilts) => format!(
                    "Red can drop, but blue always drops too, before it or in the same tilt. The shortest such try is {}.",
                    letters(&tilts)
                ),
            },
        )
    }
}

fn search(case: &Case, cap: Option<usize>) -> Result<Option<Vec<Tilt>>, Refusal> {
    escape(case, cap, &Progress::hidden()).map_err(too_many_states)
}

fn letters(tilts: &[Tilt]) -> String {
    tilts.iter().map(|tilt| tilt.dir.letter()).collect()
}

fn tell(case: &Case, table: &Table<'_>, &Tilt { dir, before, after }: &Tilt) -> Scene {
    let fate = |from: Pos, to: Pos| match to {
        _ if to == case.hole => format!("drops into the hole at {to}"),
        _ if to == from => format!("stays at {to}"),
        _ => format!("rolls to {to}"),
    };
    let mut caption = format!(
        "Red {}, and blue {}.",
        fate(before.red, after.red),
        fate(before.blue, after.blue)
    );
    let alone = table.slide(before, dir);
    if alone.red != after.red {
        caption += " Blue stops red.";
    } else if alone.blue != after.blue {
        caption += " Red stops blue.";
    }
    if before.red == after.red {
        caption += " Only blue moves, and the tilt counts like any other.";
    }
    let tracks = vec![
        (RED, track(before.red, after.red, dir)),
        (BLUE, track(before.blue, after.blue, dir)),
    ];
    let marks = Vec::from_iter((after.red == case.hole).then_some((case.hole, DROPPED)));
    Scene {
        title: format!("Tilt {dir}"),
        caption: vec![caption],
        legs: vec![Leg {
            tracks,
            marks,
            ..Leg::default()
        }],
    }
}

fn track(from: Pos, to: Pos, dir: Dir) -> Vec<Pos> {
    iter::successors(Some(from), |&pos| (pos != to).then(|| pos.step(dir))).collect()
}
