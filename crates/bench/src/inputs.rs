//! The inputs, as the judge would write them.

use coach::{generate::Dice, mistakes::walk};
use gridcore::{Dir, Grid, Pos};
use itertools::Itertools;

/// `count` cases end to end, the same on every run.
pub(crate) fn cases(count: u64, make: impl Fn(&mut Dice) -> String) -> String {
    (0..count)
        .map(|stream| make(&mut Dice::new(2026, stream)))
        .collect()
}

/// Up to `passengers`, and road only where the taxi can go, so that every case runs to its end.
pub(crate) fn taxi(dice: &mut Dice, side: usize, percent: usize, passengers: usize) -> String {
    let walls = Grid::from_fn(side, side, |_| dice.chance(percent));
    let regions = walls.find_all(|&wall| !wall).map(|from| {
        walk(&walls, from, Dir::ALL, |&wall| !wall)
            .map(|(pos, _)| pos)
            .collect_vec()
    });
    let road = { regions }
        .find(|road| road.len() > side * side / 2)
        .expect("most road is joined");
    let mut map = walls.map(|_| 1);
    road.iter().for_each(|&pos| map[pos] = 0);

    let cell = |index: usize| format!("{} {}", road[index].row() + 1, road[index].col() + 1);
    let starts = dice
        .shuffled(0..road.len())
        .into_iter()
        .take(passengers)
        .collect_vec();
    let mut text = format!("{side} {} 500000\n{}", starts.len(), rows(&map, " "));
    text += &format!("{}\n", cell(dice.within(0..=road.len() - 1)));
    for start in starts {
        let destination = (start + dice.within(1..=road.len() - 1)) % road.len();
        text += &format!("{} {}\n", cell(start), cell(destination));
    }
    text
}

/// Water and the sizes 1 to 6 in the ratio 2:8:3:2:2:1:1.
pub(crate) fn crowded_sea(dice: &mut Dice, side: usize) -> String {
    const POOL: [u8; 19] = [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6];
    let mut sea = Grid::from_fn(side, side, |_| dice.pick(&POOL));
    sea[Pos::new(dice.within(0..=side - 1), dice.within(0..=side - 1))] = 9;
    format!("{side}\n{}", rows(&sea, " "))
}

/// 20% walls inside the border.
pub(crate) fn marble(dice: &mut Dice, side: usize) -> String {
    let mut board = Grid::from_fn(side, side, |_| if dice.chance(20) { '#' } else { '.' });
    board.edge().for_each(|pos| board[pos] = '#');
    for piece in ['O', 'R', 'B'] {
        let pos = dice.pick(&board.find_all(|&cell| cell == '.').collect_vec());
        board[pos] = piece;
    }
    format!("{side} {side}\n{}", rows(&board, ""))
}

fn rows(grid: &Grid<impl std::fmt::Display>, between: &str) -> String {
    grid.lines()
        .map(|row| format!("{}\n", row.iter().format(between)))
        .collect()
}
