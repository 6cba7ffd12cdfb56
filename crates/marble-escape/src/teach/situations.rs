//! Which situations of the checklist come up in a case.
//!
//! A search makes many tilts besides those of its answer, and a bug can strike in any of them. So
//! most situations are read off all the tilts that the solver's table allows from the start.

use std::{collections::HashSet, iter::successors};

use coach::{
    Progress,
    situations::{Observe, holding},
};
use gridcore::{Dir, Pos, Terrain};
use itertools::{Itertools, chain};

use crate::{
    generate::MAX_SIDE,
    input::{Case, Marbles},
    options::{JUDGE_CAP, MarbleEscape},
    solve::{Table, Tilt, escape, solve},
};

impl Observe for MarbleEscape {
    const CHECKLIST: &str = include_str!("../../data/checklist.txt");
    const HARDEST: &str = "largest-board";
    const ROOMY: &str = include_str!("../../data/roomy.txt");
    const EXAMPLES: &str = include_str!("../../data/examples.txt");

    /// Under a cap, a very long way is just one more way that is too long.
    fn has_situation(&self, id: &str) -> bool {
        id != "over-twenty-tilts" || self.cap().is_none()
    }

    fn situations_in(&self, case: &Case) -> Vec<Vec<&'static str>> {
        let table = Table::new(case);
        let reachable = Reachable::new(case, &table);
        let way = shortest_way(case);
        let (rows, cols) = (case.board.rows(), case.board.cols());
        let mut shown = holding([
            ("one-tilt", true),
            ("no-way", way.is_none()),
            ("not-square", rows != cols),
            ("largest-board", rows.max(cols) >= MAX_SIDE),
        ]);
        if let Some(way) = &way {
            shown.extend(on_the_way(case, way, &reachable));
        }
        let needed = way.as_ref().map_or(usize::MAX, Vec::len);
        for &(tilt, number) in &reachable.tilts {
            // A later tilt cannot lead to a shorter way, however a program gets it wrong.
            if number < needed {
                shown.extend(in_a_tilt(case, &table, tilt));
                let tilts_left = needed.min(JUDGE_CAP + 1).saturating_sub(number + 1);
                shown.extend(holding([(
                    "way-on-from-both-dropping",
                    could_play_on(case, tilt, tilts_left),
                )]));
            }
        }
        shown.retain(|id| self.has_situation(id));

        let way = way.unwrap_or_default().into_iter().zip(1..);
        let mut steps = way.map(|(tilt, number)| in_a_step(case, &table, tilt, number, &reachable));
        // A way that is past the cap has no steps in the story.
        if self.cap().is_some_and(|cap| needed > cap) {
            shown.extend(steps.by_ref().flatten());
        }
        chain!([shown], steps).collect()
    }

    /// The tilts are those of a shortest way, whatever the cap. With no way there are none.
    fn measures(&self, case: &Case) -> Vec<(&'static str, usize)> {
        vec![
            ("rows", case.board.rows()),
            ("columns", case.board.cols()),
            ("tilts", self.directions(case).len()),
        ]
    }

    fn directions(&self, case: &Case) -> Vec<Dir> {
        let way = shortest_way(case).unwrap_or_default();
        way.iter().map(|tilt| tilt.dir).collect()
    }
}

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
        let mut seen = HashSet::from([case.start]);
        let mut tilts = Vec::new();
        let mut next = 0;
        while let Some(&(before, depth)) = positions.get(next) {
            for dir in Dir::ALL {
                let after = table.tilt(before, dir);
                tilts.push((Tilt { dir, before, after }, depth + 1));
                let is_on_board = after.red != case.hole && after.blue != case.hole;
                if is_on_board && seen.insert(after) {
                    positions.push((after, depth + 1));
                }
            }
            next += 1;
        }
        Self { positions, tilts }
    }
}

/// A shortest solution, however long.
fn shortest_way(case: &Case) -> Option<Vec<Tilt>> {
    escape(case, None, &Progress::hidden()).ok()?
}

fn on_the_way(case: &Case, way: &[Tilt], reachable: &Reachable) -> Vec<&'static str> {
    let can_sink_blue = reachable
        .tilts
        .iter()
        .any(|(tilt, _)| tilt.after.blue == case.hole);
    let at_the_cap = reachable.positions.iter().filter(|it| it.1 == JUDGE_CAP);
    holding([
        ("several-tilts", way.len() > 1),
        ("shortest-of-several", reachable.positions.len() > way.len()),
        ("blue-drops-on-another-line", can_sink_blue),
        ("ten-tilts", way.len() == JUDGE_CAP),
        ("eleven-tilts", way.len() == JUDGE_CAP + 1),
        (
            "eleven-without-a-dead-end",
            way.len() == JUDGE_CAP + 1 && at_the_cap.count() == 1,
        ),
        ("twelve-or-more", way.len() > JUDGE_CAP + 1),
        ("over-twenty-tilts", way.len() > 20),
    ])
}

/// What a `tilt` of the shortest way shows, which has this `number` in it.
fn in_a_step(
    case: &Case,
    table: &Table<'_>,
    tilt: Tilt,
    number: usize,
    reachable: &Reachable,
) -> Vec<&'static str> {
    let Tilt { dir, before, after } = tilt;
    let earlier = reachable
        .positions
        .iter()
        .filter(|it| it.1 <= number && it.0 != after);
    let repeats_red = earlier.clone().any(|(other, _)| other.red == after.red);
    let looks_like_an_earlier = earlier
        .clone()
        .any(|&(other, _)| mixed_up_numbers(case, other) == mixed_up_numbers(case, after));
    let is_open = |pos: Pos| case.board[pos] != Terrain::Wall;
    let could_roll_on =
        after.red == case.hole && case.board.step(case.hole, dir).is_some_and(is_open);
    let is_walled_from = |rear: Pos, front: Pos| {
        let line = || successors(Some(rear), |&pos| case.board.step(pos, dir));
        line().contains(&front) && !line().take_while(|&pos| pos != front).all(is_open)
    };
    let has_wall_between =
        is_walled_from(before.red, before.blue) || is_walled_from(before.blue, before.red);
    let mut shown = in_a_tilt(case, table, tilt);
    shown.extend(holding([
        ("hole-before-the-wall", could_roll_on),
        ("wall-between", has_wall_between),
        ("red-comes-back", repeats_red),
        (
            "positions-look-alike",
            looks_like_an_earlier && after.red != case.hole,
        ),
        ("only-blue-moves", before.red == after.red),
    ]));
    shown
}

/// The marbles' cells, numbered along the longer side as if it were as long as the shorter one.
fn mixed_up_numbers(case: &Case, marbles: Marbles) -> [usize; 2] {
    let (rows, cols) = (case.board.rows(), case.board.cols());
    [marbles.red, marbles.blue].map(|pos| {
        if rows < cols {
            pos.row() * rows + pos.col()
        } else {
            pos.col() * cols + pos.row()
        }
    })
}

/// Whether both marbles drop in `tilt`, and red could get out with the `tilts_left` if they had
/// stopped in front of the hole.
fn could_play_on(case: &Case, tilt: Tilt, tilts_left: usize) -> bool {
    if (tilt.after.red, tilt.after.blue) != (case.hole, case.hole) {
        return false;
    }
    let mut closed = case.clone();
    closed.board[case.hole] = Terrain::Wall;
    let start = Table::new(&closed).tilt(tilt.before, tilt.dir);
    matches!(
        solve(
            &Case {
                start,
                ..case.clone()
            },
            Some(tilts_left)
        ),
        Ok(Some(_))
    )
}

fn in_a_tilt(case: &Case, table: &Table<'_>, tilt: Tilt) -> Vec<&'static str> {
    let Tilt { dir, before, after } = tilt;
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
    let alone = table.slide(before, dir);
    if alone == after {
        return Vec::new();
    }
    // Alone, both would end on one cell. The marble in front does end there.
    let end = alone.red;
    let (front, rear) = if after.red == end {
        (before.red, before.blue)
    } else {
        (before.blue, before.red)
    };
    let matters = has_a_turning(case, rear, dir, end);
    holding([
        ("one-stops-the-other", matters),
        ("front-rolls-first", matters && front != end),
    ])
}

/// Whether a lane has a way out to the side. Without one, where marbles stop cannot matter.
fn has_a_turning(case: &Case, start: Pos, dir: Dir, end: Pos) -> bool {
    let sides = match dir {
        Dir::Up | Dir::Down => [Dir::Left, Dir::Right],
        Dir::Left | Dir::Right => [Dir::Up, Dir::Down],
    };
    let lane = successors(Some(start), |&pos| (pos != end).then(|| pos.step(dir)));
    lane.cartesian_product(sides)
        .filter_map(|(pos, side)| case.board.step(pos, side))
        .any(|pos| case.board[pos] != Terrain::Wall)
}

#[test]
fn a_case_shows_the_situations_that_come_up_in_it() {
    for (text, ids) in [
        ("5 5/#####/#R.O#/#####/#B###/#####", ""),
        ("5 5/#####/#R..#/###.#/#B#O#/#####", "several-tilts"),
        ("5 5/#####/#.RO#/#####/#B###/#####", "shortest-of-several"),
        ("5 5/#####/#R#O#/#####/#B###/#####", "no-way"),
        (
            "3 5/#####/#ORB#/#####",
            "both-drop-red-first no-way not-square",
        ),
        (
            "3 5/#####/#RBO#/#####",
            "both-drop-blue-first no-way not-square",
        ),
        (
            "3 5/#####/#ROB#/#####",
            "blue-drops-on-another-line hole-before-the-wall not-square",
        ),
        (
            "5 5/#####/#RB.#/#.###/###O#/#####",
            "front-rolls-first no-way one-stops-the-other",
        ),
    ] {
        let case = text.replace('/', "\n").parse().unwrap();
        let shown = MarbleEscape::default().situations_in(&case);
        let shown = shown.iter().flatten().filter(|&&id| id != "one-tilt");
        assert_eq!(shown.sorted().dedup().join(" "), ids, "{text}");
    }
}

#[test]
fn the_way_is_measured_and_a_situation_shows_in_its_tilt() {
    let problem = coach::internals::Problem::new(MarbleEscape::default());
    let case = problem.case("5 5 ##### #R..# #B#O# ###.# #####");
    assert!(case.measures().contains(&("tilts", 2)));
    assert_eq!(case.directions(), [Dir::Right, Dir::Down]);
    assert_eq!(case.step_showing("hole-before-the-wall"), Some(2));
}
