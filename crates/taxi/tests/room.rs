//! Programs that keep something in too little room. `testkit::room` explains them.

use std::fmt;

use coach::{generate::Dice, mistakes::walk};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain};
use testkit::room::{self, Attempt, Board, nearest};

const FULL_TANK: usize = 500_000;

#[derive(Debug)]
enum Cramp {
    Approach(nearest::Cramp),
    Ride(nearest::Cramp),
    /// This number stands for "no way" to a destination, and is paid like any other.
    NoWay(usize),
    /// The same for the way to a passenger.
    NobodyInReach(usize),
    /// The tank holds no more than this.
    Tank(usize),
    /// A destination is stored as `row * base + col`, counted from 1.
    Destination(usize),
    /// There is room for so many passengers.
    Passengers(usize),
}

#[derive(Clone)]
struct City {
    road: Grid<bool>,
    taxi: Pos,
    fuel: usize,
    /// Each start, and its destination.
    passengers: Vec<(Pos, Pos)>,
}

impl City {
    /// Makes the city legal again after a change.
    fn mend(&mut self) {
        let passengers = self.passengers.iter().copied().filter(|it| it.0 != it.1);
        self.passengers = passengers.unique_by(|it| it.0).collect();
        if self.passengers.is_empty() {
            self.passengers.push((Pos::new(0, 0), Pos::new(0, 1)));
        }
        for pos in self
            .passengers
            .iter()
            .flat_map(|it| [it.0, it.1])
            .chain([self.taxi])
        {
            self.road[pos] = true;
        }
    }

    fn farthest(&self, from: Pos) -> Pos {
        walk(&self.road, from, Dir::ALL, |&it| it).last().unwrap().0
    }
}

impl Board for City {
    type Cramp = Cramp;

    fn cramps() -> Vec<Cramp> {
        use nearest::Cramp::{Order, Ties};
        let in_a_ride = nearest::cramps().filter(|it| !matches!(it, Order(..) | Ties(_)));
        let infinities = [
            1_000, 100_000, 500_000, 500_001, 500_010, 500_100, 501_000, 505_050, 510_000,
        ];
        chain!(
            nearest::cramps().map(Cramp::Approach),
            in_a_ride.map(Cramp::Ride),
            infinities.map(Cramp::NoWay),
            infinities.map(Cramp::NobodyInReach),
            [32_767, 65_535, 500_000].map(Cramp::Tank),
            [10, 16, 20].map(Cramp::Destination),
            [20, 100, 127, 200, 255, 300, 399].map(Cramp::Passengers),
        )
        .collect()
    }

    fn read(text: &str) -> Self {
        let numbers: Vec<usize> = text
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect();
        let (walls, cells) = numbers[3..].split_at(numbers[0] * numbers[0]);
        let mut cells = cells.chunks(2).map(|it| Pos::new(it[0] - 1, it[1] - 1));
        Self {
            road: Grid::from_vec(numbers[0], walls.iter().map(|&it| it == 0).collect()),
            taxi: cells.next().unwrap(),
            fuel: numbers[2],
            passengers: cells.tuples().collect(),
        }
    }

    fn random(dice: &mut Dice) -> Self {
        let mut city = Self {
            road: nearest::open_cells(dice),
            taxi: if dice.chance(50) {
                Pos::default()
            } else {
                nearest::any_cell(dice)
            },
            fuel: FULL_TANK,
            passengers: Vec::new(),
        };
        // Some cities have a corner that is cut off, with a start or a destination in it.
        let corner = Pos::new(19, 19);
        let is_cut_off = dice.chance(50);
        if is_cut_off {
            city.road[Pos::new(18, 19)] = false;
            city.road[Pos::new(19, 18)] = false;
        }
        city.road[city.taxi] = true;
        let road = walk(&city.road, city.taxi, Dir::ALL, |&it| it)
            .map(|it| it.0)
            .collect_vec();
        for _ in 0..dice.pick(&[1, 1, 2, 3, 5, 8]) {
            city.passengers.push((dice.pick(&road), dice.pick(&road)));
        }
        if dice.chance(40) {
            let starts = nearest::ring(&city.road, city.taxi, dice).into_iter();
            city.passengers = starts.map(|start| (start, dice.pick(&road))).collect();
        }
        if is_cut_off {
            let other = dice.pick(&road);
            city.passengers
                .push(dice.pick(&[(corner, other), (other, corner)]));
        }
        city.mend();
        city
    }

    fn change(&mut self, dice: &mut Dice) {
        let (one, cell) = (
            dice.within(0..=self.passengers.len() - 1),
            nearest::any_cell(dice),
        );
        match dice.within(0..=11) {
            0 => self.taxi = cell,
            1 => self.passengers[one].0 = cell,
            2 => self.passengers[one].1 = cell,
            3 => drop(self.passengers.remove(one)),
            4 => self.passengers.push((cell, self.farthest(cell))),
            5 => self.passengers[one].0 = self.farthest(self.taxi),
            6 => self.passengers[one].1 = self.farthest(self.passengers[one].0),
            _ => {
                for pos in nearest::few_cells(&self.road, dice) {
                    self.road[pos] ^= true;
                }
            }
        }
        self.mend();
    }

    fn attempt(&self, cramp: Option<&Cramp>) -> Attempt {
        let mut attempt = Attempt::default();
        let answer = self
            .drive(cramp, &mut attempt)
            .map_or(-1, |fuel| fuel as i64);
        let overflows =
            matches!(cramp, Some(&Cramp::Passengers(room)) if self.passengers.len() > room);
        Attempt {
            answer: (!overflows).then_some(answer),
            ..attempt
        }
    }
}

impl City {
    fn drive(&self, cramp: Option<&Cramp>, attempt: &mut Attempt) -> Option<usize> {
        let (in_approach, in_ride) = match cramp {
            Some(&Cramp::Approach(cramp)) => (Some(cramp), None),
            Some(&Cramp::Ride(cramp)) => (None, Some(cramp)),
            _ => (None, None),
        };
        let mut waiting = self.road.map(|_| None);
        self.passengers
            .iter()
            .for_each(|it| waiting[it.0] = Some(it.1));
        let (mut taxi, mut fuel) = (self.taxi, self.fuel);
        for _ in &self.passengers {
            let found = nearest::search(
                &self.road,
                taxi,
                |pos| waiting[pos].is_some(),
                in_approach,
                attempt,
            );
            let (approach, start) = match (found, cramp) {
                (None, Some(&Cramp::NobodyInReach(no_way))) => {
                    attempt.pressure = fuel;
                    (no_way, waiting.find_all(Option::is_some).next()?)
                }
                _ => found?,
            };
            fuel = fuel.checked_sub(approach)?;
            taxi = waiting[start].take()?;
            if let Some(&Cramp::Destination(base)) = cramp
                && taxi.col() + 1 >= base
            {
                return None;
            }
            let found = nearest::search(&self.road, start, |pos| pos == taxi, in_ride, attempt);
            let ride = match (found, cramp) {
                (None, Some(&Cramp::NoWay(no_way) | &Cramp::NobodyInReach(no_way))) => {
                    attempt.pressure = attempt.pressure.max(fuel);
                    no_way
                }
                _ => found?.0,
            };
            fuel = fuel.checked_sub(ride)? + 2 * ride;
            if let Some(&Cramp::Tank(room)) = cramp {
                fuel = fuel.min(room);
            }
        }
        Some(fuel)
    }
}

impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |pos: Pos| format!("{} {}", pos.row() + 1, pos.col() + 1);
        writeln!(
            f,
            "{} {} {}",
            self.road.rows(),
            self.passengers.len(),
            self.fuel
        )?;
        for row in self.road.lines() {
            writeln!(f, "{}", row.iter().map(|&it| u8::from(!it)).format(" "))?;
        }
        writeln!(f, "{}", cell(self.taxi))?;
        self.passengers
            .iter()
            .try_for_each(|it| writeln!(f, "{} {}", cell(it.0), cell(it.1)))
    }
}

#[test]
fn the_required_cases_expose_the_cramped() {
    room::the_required_cases_expose_the_cramped::<City>(&taxi::problem());
}

#[test]
#[ignore = "rewrites roomy.txt; `just room` runs it"]
fn search_for_room() {
    room::search::<City>(&taxi::problem());
}
