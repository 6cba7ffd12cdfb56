//! Which situations of the checklist come up in a case.
//!
//! A search makes many tilts besides those of its answer, and a bug can strike in any of them. So
//! most situations are read off all the tilts that the solver's table allows from the start.

mod catalogue;
mod examples;
#[cfg(test)]
mod tests;

use coach::{Progress, situations::holding};
use gridcore::{Dir, Pos, Terrain};

pub(crate) use self::catalogue::{CAPPED, UNCAPPED};
use crate::{
    Case, JUDGE_CAP, Marbles,
    generate::MAX_SIDE,
    solve::{Table, Tilt, escape},
};

/// All that can be reached from the start while both marbles are on the board.
struct Reachable {
    /// Each position, with the fewest tilts that lead to it.
    positions: Vec<(Marbles, usize)>,
    /// Each tilt from one of them, with its number in a sequence from the start.
    tilts: Vec<(Tilt, usize)>,
}

impl Reachable {
    fn new(case: &Case, table: &Table<'_>) -> Self {
        let mut positions = vec![(case.start, 0)];
        let mut tilts = Vec::new();
        let mut next = 0;
        while let Some(&(before, depth)) = positions.get(next) {
            for dir in Dir::ALL {
                let after = table.tilt(before, dir);
                tilts.push((Tilt { dir, before, after }, depth + 1));
                let is_on_board = after.red != case.hole && after.blue != case.hole;
                if is_on_board && positions.iter().all(|&(known, _)| known != after) {
                    positions.push((after, depth + 1));
                }
            }
            next += 1;
        }
        Self { positions, tilts }
    }
}

/// The ids of the situations that come up. One may be given more than once.
pub(crate) fn observe(case: &Case) -> Vec<&'static str> {
    let table = Table::new(case);
    let reachable = Reachable::new(case, &table);
    let way = shortest_way(case);
    let mut shown = holding([
        ("one-tilt", true),
        ("no-way", way.is_none()),
        ("not-square", case.board.rows() != case.board.cols()),
        ("largest-board", longer_side(case) >= MAX_SIDE),
    ]);
    if let Some(way) = &way {
        shown.extend(on_the_way(case, way, &reachable));
    }
    let needed = way.map_or(usize::MAX, |way| way.len());
    for &(tilt, number) in &reachable.tilts {
        // A later tilt cannot lead to a shorter way, however a program gets it wrong.
        if number < needed {
            shown.extend(in_a_tilt(case, &table, tilt));
        }
    }
    shown
}

/// A shortest solution, however long.
fn shortest_way(case: &Case) -> Option<Vec<Tilt>> {
    escape(case, None, &Progress::hidden()).ok()?
}

fn sideways(dir: Dir) -> [Dir; 2] {
    match dir {
        Dir::Up | Dir::Down => [Dir::Left, Dir::Right],
        Dir::Left | Dir::Right => [Dir::Up, Dir::Down],
    }
}

fn longer_side(case: &Case) -> usize {
    case.board.rows().max(case.board.cols())
}

fn on_the_way(case: &Case, way: &[Tilt], reachable: &Reachable) -> Vec<&'static str> {
    let repeats_red = |(tilt, number): (&Tilt, usize)| {
        let mut earlier = reachable
            .positions
            .iter()
            .filter(|&&(_, depth)| depth <= number);
        earlier.any(|&(other, _)| other.red == tilt.after.red && other != tilt.after)
    };
    let can_sink_blue = reachable
        .tilts
        .iter()
        .any(|(tilt, _)| tilt.after.blue == case.hole);
    holding([
        ("several-tilts", way.len() > 1),
        ("shortest-of-several", reachable.positions.len() > way.len()),
        ("blue-drops-on-another-line", can_sink_blue),
        ("red-comes-back", way.iter().zip(1..).any(repeats_red)),
        (
            "only-blue-moves",
            way.iter().any(|tilt| tilt.before.red == tilt.after.red),
        ),
        ("ten-tilts", way.len() == JUDGE_CAP),
        ("eleven-tilts", way.len() == JUDGE_CAP + 1),
        ("twelve-or-more", way.len() > JUDGE_CAP + 1),
    ])
}

fn in_a_tilt(case: &Case, table: &Table<'_>, tilt: Tilt) -> Vec<&'static str> {
    let Tilt { before, after, .. } = tilt;
    if after.red == case.hole && after.blue == case.hole {
        let is_red_first = before.red.manhattan(case.hole) < before.blue.manhattan(case.hole);
        return holding([
            ("both-drop-red-first", is_red_first),
            ("both-drop-blue-first", !is_red_first),
        ]);
    }
    if after.blue == case.hole {
        return vec!["blue-drops-first"];
    }
    match Collision::in_tilt(table, tilt) {
        Some(collision) if collision.is_near_a_turning(case) => holding([
            ("one-stops-the-other", true),
            (
                "front-rolls-first",
                collision.front_start != collision.front_end,
            ),
        ]),
        _ => Vec::new(),
    }
}

/// One marble stops behind the other.
struct Collision {
    dir: Dir,
    is_red_behind: bool,
    rear_start: Pos,
    front_start: Pos,
    front_end: Pos,
}

impl Collision {
    fn in_tilt(table: &Table<'_>, Tilt { dir, before, after }: Tilt) -> Option<Self> {
        let alone = table.slide(before, dir);
        if alone == after {
            return None;
        }
        let is_red_behind = alone.red != after.red;
        Some(Self {
            dir,
            is_red_behind,
            rear_start: if is_red_behind {
                before.red
            } else {
                before.blue
            },
            front_start: if is_red_behind {
                before.blue
            } else {
                before.red
            },
            front_end: alone.red,
        })
    }

    /// In a lane with no way out to the side, it cannot matter just where the marbles stop.
    fn is_near_a_turning(&self, case: &Case) -> bool {
        let sides = sideways(self.dir);
        let is_open = |pos: Option<Pos>| pos.is_some_and(|pos| case.board[pos] != Terrain::Wall);
        let step = |&pos: &Pos| (pos != self.front_end).then(|| pos.step(self.dir));
        let mut lane = std::iter::successors(Some(self.rear_start), step);
        lane.any(|pos| {
            sides
                .iter()
                .any(|&side| is_open(case.board.step(pos, side)))
        })
    }
}
