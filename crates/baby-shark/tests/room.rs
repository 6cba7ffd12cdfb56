//! Programs that keep something in too little room. `testkit::room` explains them.

use std::fmt;

use coach::{generate::Dice, mistakes::walk};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain};
use testkit::room::{self, Attempt, Board, nearest};

#[derive(Debug)]
enum Cramp {
    Search(nearest::Cramp),
    /// The time must stay below this.
    Time(usize),
    /// A table by the shark's size has so many places.
    Size(usize),
    /// A list of all food in the sea has so many places.
    Food(usize),
}

#[derive(Clone)]
struct Sea {
    fish: Grid<usize>,
    shark: Pos,
}

impl Board for Sea {
    type Cramp = Cramp;

    fn cramps() -> Vec<Cramp> {
        chain!(
            nearest::cramps().map(Cramp::Search),
            [128, 256, 401, 500, 1_000].map(Cramp::Time),
            [10, 16, 20, 25].map(Cramp::Size),
            [100, 128, 200, 256, 300, 398].map(Cramp::Food),
        )
        .collect()
    }

    fn read(text: &str) -> Self {
        let mut numbers = text.split_whitespace().map(|it| it.parse().unwrap());
        let mut fish = Grid::from_vec(numbers.next().unwrap(), numbers.collect());
        let shark = fish.find_all(|&it| it == 9).next().unwrap();
        fish[shark] = 0;
        Self { fish, shark }
    }

    fn random(dice: &mut Dice) -> Self {
        let mut fish = nearest::open_cells(dice).map(|&is_open| if is_open { 0 } else { 6 });
        for _ in 0..dice.pick(&[0, 0, 1, 2, 3, 5, 8, 4_000]) {
            fish[nearest::any_cell(dice)] = 1;
        }
        let shark = if dice.chance(50) {
            Pos::default()
        } else {
            nearest::any_cell(dice)
        };
        if dice.chance(40) {
            fish = fish.map(|&it| if it == 1 { 0 } else { it });
            for pos in nearest::ring(&fish.map(|&it| it == 0), shark, dice) {
                fish[pos] = 1;
            }
        }
        fish[shark] = 0;
        Self { fish, shark }
    }

    fn change(&mut self, dice: &mut Dice) {
        let food = self.fish.find_all(|&it| it == 1).collect_vec();
        match dice.within(0..=9) {
            0 => self.shark = nearest::any_cell(dice),
            1 => self.fish[nearest::any_cell(dice)] = 1,
            2 if !food.is_empty() => self.fish[dice.pick(&food)] = 0,
            3 if !food.is_empty() => {
                self.fish[dice.pick(&food)] = 0;
                self.fish[nearest::any_cell(dice)] = 1;
            }
            4 => {
                food.iter().for_each(|&pos| self.fish[pos] = 0);
                let (farthest, _) = walk(&self.fish, self.shark, Dir::ALL, |&it| it == 0)
                    .last()
                    .unwrap();
                self.fish[farthest] = 1;
            }
            _ => {
                for pos in nearest::few_cells(&self.fish, dice) {
                    self.fish[pos] = if self.fish[pos] == 0 { 6 } else { 0 };
                }
            }
        }
        self.fish[self.shark] = 0;
    }

    fn attempt(&self, cramp: Option<&Cramp>) -> Attempt {
        let Self {
            mut fish,
            mut shark,
        } = self.clone();
        let in_search = match cramp {
            Some(&Cramp::Search(cramp)) => Some(cramp),
            _ => None,
        };
        let mut attempt = Attempt::default();
        let (mut size, mut eaten, mut time) = (2, 0, 0);
        loop {
            let open = fish.map(|&it| it <= size);
            let is_food = |pos| (1..size).contains(&fish[pos]);
            let Some((steps, meal)) =
                nearest::search(&open, shark, is_food, in_search, &mut attempt)
            else {
                break;
            };
            (shark, fish[meal], time, eaten) = (meal, 0, time + steps, eaten + 1);
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
        }
        let (used, room) = match cramp {
            Some(&Cramp::Time(room)) => (time + 1, room),
            Some(&Cramp::Size(room)) => (size + 1, room),
            Some(&Cramp::Food(room)) => (self.fish.find_all(|&it| it == 1).count(), room),
            _ => (attempt.pressure, usize::MAX),
        };
        Attempt {
            answer: (used <= room).then_some(time as i64),
            pressure: used,
            ..attempt
        }
    }
}

impl fmt::Display for Sea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.fish.clone();
        cells[self.shark] = 9;
        writeln!(f, "{}", cells.rows())?;
        cells
            .lines()
            .try_for_each(|row| writeln!(f, "{}", row.iter().format(" ")))
    }
}

#[test]
fn the_required_cases_expose_the_cramped() {
    room::the_required_cases_expose_the_cramped::<Sea>(&baby_shark::problem());
}

#[test]
#[ignore = "rewrites roomy.txt; `just room` runs it"]
fn search_for_room() {
    room::search::<Sea>(&baby_shark::problem());
}
