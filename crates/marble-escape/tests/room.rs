//! Programs that keep something in too little room. `testkit::room` explains them.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use coach::{generate::Dice, mistakes::orders};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain, iproduct};
use testkit::room::{self, Attempt, Board};

/// What a collision or a full store does to the answer depends on the order of the tilts.
#[derive(Debug)]
struct Cramp(Kind, [Dir; 4]);

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// A cell is `row * base + col`.
    Cell(Base),
    /// A cell is `col * base + row`.
    CellByColumn(Base),
    /// A position is `red * base + blue`, with cells that are numbered rightly.
    Pair(Base),
    /// A position is the four coordinates, each in so many bits.
    Bits(usize),
    /// The program crashes once it has seen more positions than this.
    Room(usize),
    /// The queue takes so many positions, and drops the rest.
    Queue(usize),
    /// The queue is a ring with so many places.
    Ring(usize),
}

#[derive(Clone, Copy, Debug)]
enum Base {
    Number(usize),
    N,
    M,
    Shorter,
    NSquared,
    MSquared,
}

#[derive(Clone)]
struct Table {
    is_wall: Grid<bool>,
    /// Red, blue and the hole.
    pieces: [Pos; 3],
}

impl Table {
    fn inner_cell(&self, dice: &mut Dice) -> Pos {
        Pos::new(
            dice.within(1..=self.is_wall.rows() - 2),
            dice.within(1..=self.is_wall.cols() - 2),
        )
    }

    fn key(&self, kind: Option<Kind>, [red, blue]: [Pos; 2]) -> usize {
        let (rows, cols) = (self.is_wall.rows(), self.is_wall.cols());
        let value = |base| match base {
            Base::Number(number) => number,
            Base::N => rows,
            Base::M => cols,
            Base::Shorter => rows.min(cols),
            Base::NSquared => rows * rows,
            Base::MSquared => cols * cols,
        };
        let cell = |pos: Pos| match kind {
            Some(Kind::Cell(base)) => pos.row() * value(base) + pos.col(),
            Some(Kind::CellByColumn(base)) => pos.col() * value(base) + pos.row(),
            Some(Kind::Bits(bits)) => pos.row() << bits | pos.col(),
            _ => pos.row() * cols + pos.col(),
        };
        match kind {
            Some(Kind::Pair(base)) => cell(red) * value(base) + cell(blue),
            Some(Kind::Bits(bits)) => cell(red) << (2 * bits) | cell(blue),
            _ => cell(red) * 1_000 + cell(blue),
        }
    }

    fn tilt(&self, marbles: [Pos; 2], dir: Dir) -> [Pos; 2] {
        let hole = self.pieces[2];
        let mut ends = marbles;
        for end in &mut ends {
            while *end != hole && !self.is_wall[end.step(dir)] {
                *end = end.step(dir);
            }
        }
        if ends[0] == ends[1] && ends[0] != hole {
            let rear = usize::from(marbles[0].manhattan(ends[0]) < marbles[1].manhattan(ends[1]));
            ends[rear] = ends[rear].step(dir.opposite());
        }
        ends
    }
}

impl Board for Table {
    type Cramp = Cramp;

    fn cramps() -> Vec<Cramp> {
        use Base::{M, MSquared, N, NSquared, Number, Shorter};
        let sizes = [50, 64, 100, 128, 200, 256, 300, 400, 500, 512];
        let kinds = chain!(
            [N, Shorter, Number(4), Number(5), Number(6), Number(7)].map(Kind::Cell),
            [M, Shorter].map(Kind::CellByColumn),
            [
                N,
                M,
                Number(10),
                Number(16),
                Number(20),
                Number(32),
                Number(50),
                Number(64),
                NSquared,
                MSquared
            ]
            .map(Kind::Pair),
            [2, 3].map(Kind::Bits),
            sizes.map(Kind::Room),
            sizes.map(Kind::Queue),
            [10, 16, 20, 32, 50, 64, 100].map(Kind::Ring),
        );
        let cramps = iproduct!(kinds.collect_vec(), orders());
        let is_any_order =
            |&(kind, order): &(Kind, [Dir; 4])| matches!(kind, Kind::Room(_)) && order != Dir::ALL;
        cramps
            .filter(|it| !is_any_order(it))
            .map(|(kind, order)| Cramp(kind, order))
            .collect()
    }

    fn read(text: &str) -> Self {
        let rows = text.lines().skip(1).collect_vec();
        let cells = Grid::from_vec(rows[0].len(), rows.concat().into_bytes());
        Self {
            is_wall: cells.map(|&it| it == b'#'),
            pieces: b"RBO".map(|piece| cells.find_all(|&it| it == piece).next().unwrap()),
        }
    }

    fn random(dice: &mut Dice) -> Self {
        let short = dice.within(5..=10);
        let (rows, cols) = dice.pick(&[(10, 10), (short, 10), (10, short)]);
        let mut is_wall = Grid::from_fn(rows, cols, |_| dice.chance(20));
        is_wall.edge().for_each(|pos| is_wall[pos] = true);
        let floor = dice.shuffled(is_wall.find_all(|&it| !it));
        Self {
            is_wall,
            pieces: [floor[0], floor[1], floor[2]],
        }
    }

    fn change(&mut self, dice: &mut Dice) {
        for _ in 0..dice.within(1..=2) {
            let cell = self.inner_cell(dice);
            match dice.within(0..=7) {
                _ if self.pieces.contains(&cell) => {}
                piece @ 0..3 => (self.pieces[piece], self.is_wall[cell]) = (cell, false),
                _ => self.is_wall[cell] ^= true,
            }
        }
    }

    fn attempt(&self, cramp: Option<&Cramp>) -> Attempt {
        let (kind, order) = cramp.map_or((None, Dir::ALL), |it| (Some(it.0), it.1));
        let [red, blue, hole] = self.pieces;
        let mut queue = vec![([red, blue], 0)];
        let mut seen = HashMap::from([(self.key(kind, [red, blue]), [red, blue])]);
        // The keys that two positions have shared.
        let mut lost = HashSet::new();
        let (mut head, mut widest, mut answer) = (0, 0, -1);
        'search: while let Some(&(marbles, tilts)) = queue.get(head).filter(|it| it.1 < 10) {
            widest = widest.max(queue.len() - head);
            let is_overwritten =
                matches!(kind, Some(Kind::Ring(room)) if queue.len() - head > room);
            head += 1;
            for dir in order.into_iter().filter(|_| !is_overwritten) {
                let after = self.tilt(marbles, dir);
                if after[0] == hole && after[1] != hole {
                    answer = tilts + 1;
                    break 'search;
                }
                let is_full = matches!(kind, Some(Kind::Queue(room)) if queue.len() >= room);
                if after[1] == hole || is_full {
                    continue;
                }
                let key = self.key(kind, after);
                match seen.insert(key, after) {
                    None => queue.push((after, tilts + 1)),
                    Some(other) if other != after => _ = lost.insert(key),
                    Some(_) => {}
                }
            }
        }
        let crashes = matches!(kind, Some(Kind::Room(room)) if queue.len() > room);
        let (rows, cols) = (self.is_wall.rows(), self.is_wall.cols());
        let pressure = match kind {
            Some(Kind::Room(_)) => queue.len(),
            // Nothing but a crash changes the answer where there is no way.
            _ if answer == -1 => 0,
            Some(Kind::Ring(_)) => widest,
            Some(Kind::Queue(_)) => head,
            // A climb keeps the board's size, so it must start from one on which the keys can collide.
            Some(Kind::Pair(Base::NSquared)) if !(rows + 3..rows + 5).contains(&cols) => 0,
            Some(Kind::Pair(Base::MSquared)) if !(cols + 3..cols + 5).contains(&rows) => 0,
            _ => head.min(30) + 10 * lost.len().min(4),
        };
        Attempt {
            answer: (!crashes).then_some(answer),
            pressure,
            work: 20 * head,
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.is_wall.map(|&it| if it { '#' } else { '.' });
        for (pos, piece) in self.pieces.into_iter().zip("RBO".chars()) {
            cells[pos] = piece;
        }
        writeln!(f, "{} {}", cells.rows(), cells.cols())?;
        cells
            .lines()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}

#[test]
fn the_required_cases_expose_the_cramped() {
    room::the_required_cases_expose_the_cramped::<Table>(&marble_escape::problem());
}

#[test]
#[ignore = "rewrites roomy.txt; `just room` runs it"]
fn search_for_room() {
    room::search::<Table>(&marble_escape::problem());
}
