//! The rules a second time, plainly and slowly, with a switch for each flaw.

use coach::{
    mistakes::{Target, Tie, walk},
    setting,
};
use gridcore::{Grid, Pos};

use super::flaws::{Count, Flaw, Nearness, Passage, WalledOff};
use crate::input::{Case, LARGEST_FISH, SHARK, WATER};

pub(crate) const FIRST_SIZE: u32 = 2;

/// What a program did.
pub(crate) struct Run {
    pub(crate) meals: Vec<Meal>,
    pub(crate) answer: Option<i64>,
}

/// A fish's cell, and the time and the shark's size once it is eaten.
#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) fish: Pos,
    pub(crate) time: i64,
    pub(crate) size: u32,
}

pub(crate) struct Program<'a> {
    pub(crate) case: &'a Case,
    pub(crate) flaws: &'a [Flaw],
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    pub(crate) fn run(&self) -> Run {
        let mut sea = self.sea_after(&[]);
        let mut shark = self.case.shark;
        let mut size = FIRST_SIZE;
        let mut count = u32::from(self.has(Flaw::EatsOwnNine));
        let mut time = 0;
        let mut meals = Vec::new();
        while let Some((fish, distance)) = self.choose(&sea, shark, size, count) {
            time += if self.has(Flaw::StraightLineTime) {
                shark.manhattan(fish) as i64
            } else {
                distance
            };
            count += if self.has(Flaw::CountsSizes) {
                sea[fish].into()
            } else {
                1
            };
            if count == size || (count > size && self.has(Flaw::GrowsPastSize)) {
                count = match setting!(self.flaws, Flaw::OnGrowth) {
                    None => 0,
                    Some(Count::KeepsSurplus) => count - size,
                    Some(Count::Stays) => count,
                };
                size += 1;
            }
            sea[fish] = self.leftover();
            if !self.has(Flaw::NeverMoves) {
                shark = fish;
            }
            meals.push(Meal { fish, time, size });
        }
        let crashes = self.has(Flaw::WalledOff(WalledOff::NoAnswer))
            && sea.cells().iter().any(|&fish| self.eats(fish, size));
        let answer = (!crashes).then_some(time);
        Run { meals, answer }
    }

    /// The sea as the program stores it after these `meals`.
    pub(crate) fn sea_after(&self, meals: &[Meal]) -> Grid<u8> {
        let mut sea = self.case.sea.clone();
        let keeps_nine = |flaw: &Flaw| matches!(flaw, Flaw::NineStays { .. });
        if self.flaws.iter().any(keeps_nine) {
            sea[self.case.shark] = SHARK;
        }
        meals.iter().for_each(|it| sea[it.fish] = self.leftover());
        sea
    }

    /// What a meal leaves on its cell.
    fn leftover(&self) -> u8 {
        if self.has(Flaw::NineAtMeals) {
            SHARK
        } else {
            WATER
        }
    }

    /// The next meal and the steps to it.
    fn choose(&self, sea: &Grid<u8>, shark: Pos, size: u32, count: u32) -> Option<(Pos, i64)> {
        let target = |pos: Pos, met| {
            let number = sea[pos].into();
            Target { pos, met, number }
        };
        let nearness = setting!(self.flaws, Flaw::Nearness);
        let tie = setting!(self.flaws, Flaw::Tie);
        let grows = setting!(self.flaws, Flaw::GrowsDuringSearch).filter(|_| count + 1 == size);
        let mut order = grows.unwrap_or(Tie::order(tie)).to_vec();
        order.retain(|&dir| !self.has(Flaw::NeverGoes(dir)));
        let walled_off = match setting!(self.flaws, Flaw::WalledOff) {
            Some(WalledOff::StopsIfChosen) => Some(None),
            Some(WalledOff::Distance(steps)) => Some(Some(steps)),
            _ => None,
        };
        let needs_all = nearness.is_some() || walled_off.is_some() || self.has(Flaw::SmallestFirst);

        // Each fish that may be chosen, with the steps to it if the program has a number for them.
        let mut food: Vec<(Target, Option<i64>)> = Vec::new();
        let mut is_met = sea.map(|_| false);
        let can_enter = |&fish: &u8| self.can_enter(fish, size);
        for (met, (pos, steps)) in walk(sea, shark, order.iter().copied(), can_enter).enumerate() {
            let steps = Some(steps as i64);
            if !needs_all && food.first().is_some_and(|first| first.1 < steps) {
                break;
            }
            is_met[pos] = true;
            let has_grown = grows.is_some() && !food.is_empty();
            if self.eats(sea[pos], size + u32::from(has_grown)) {
                food.push((target(pos, met), steps));
            }
        }
        if let Some(steps) = walled_off {
            let all = sea.find_all(|&fish| self.eats(fish, size));
            let unmet = all.filter(|&pos| !is_met[pos]);
            food.extend(unmet.map(|pos| (target(pos, usize::MAX), steps)));
        }

        let (chosen, steps) = food.into_iter().min_by_key(|&(target, steps)| {
            let smallness = self.has(Flaw::SmallestFirst).then_some(target.number);
            let distance = match nearness {
                None => steps,
                Some(Nearness::StraightLine) => Some(shark.manhattan(target.pos) as i64),
                Some(Nearness::Ignored) => None,
            };
            (smallness, distance, Tie::rank(tie, shark, target))
        })?;
        Some((chosen.pos, steps?))
    }

    fn eats(&self, fish: u8, size: u32) -> bool {
        match fish {
            WATER => false,
            LARGEST_FISH if self.has(Flaw::SixIsNoFood) => false,
            SHARK if self.has(Flaw::NineIsNoFood) || self.has(Flaw::NineAtMeals) => false,
            _ if u32::from(fish) == size => self.has(Flaw::EatsEqual),
            _ => u32::from(fish) < size,
        }
    }

    pub(crate) fn can_enter(&self, fish: u8, size: u32) -> bool {
        u32::from(fish) < size
            || self.eats(fish, size)
            || (u32::from(fish) == size && !self.has(Flaw::Passage(Passage::EqualIsWall)))
            || (fish == SHARK && self.has(Flaw::NineStays { is_passable: true }))
            || self.has(Flaw::Passage(Passage::Everywhere))
    }
}
