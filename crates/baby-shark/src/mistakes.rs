//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;
mod divergence;
mod korean;

use coach::{
    language::Lang,
    mistakes::{Divergence, Mistake, Parting, Simulate, Wording, walk},
};
use gridcore::{Dir, Grid, Pos};

use crate::{BabyShark, Case, WATER, input::SHARK};

const FIRST_SIZE: u32 = 2;

/// A decision made differently. Where none is given, the rules hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The 9 stays at the start, as a fish of size 9.
    NineStays {
        is_passable: bool,
    },
    Tie(Tie),
    StraightLineTime,
    Passage(Passage),
    EatsEqual,
    /// The count goes up by the fish's size, and not by one.
    CountsSizes,
    /// Growth is tested with `>=`, which is right until the count can jump.
    GrowsPastSize,
    OnGrowth(Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    FirstFound([Dir; 4]),
    ColumnFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    Everywhere,
    EqualIsWall,
}

/// What becomes of the count, if not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Stays,
    KeepsSurplus,
}

impl Simulate for BabyShark {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        catalogue::MISTAKES.iter().collect()
    }

    fn wording(&self, mistake: &Mistake<Flaw>, lang: Lang) -> Wording {
        match lang {
            Lang::Ko => korean::wording(mistake),
            _ => mistake.wording(),
        }
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        let meals = Program { case, flaws }.run();
        meals.last().map_or(0, |meal| meal.time as i64)
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        divergence::parting(&Program { case, flaws })
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw], lang: Lang) -> Divergence {
        divergence::find(&Program { case, flaws }, lang)
    }
}

/// A fish's cell, and the time and the shark's size once it is eaten.
#[derive(Clone, Copy, PartialEq)]
struct Meal {
    fish: Pos,
    time: usize,
    size: u32,
}

struct Program<'a> {
    case: &'a Case,
    flaws: &'a [Flaw],
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn run(&self) -> Vec<Meal> {
        let mut sea = self.first_sea();
        let mut shark = self.case.shark;
        let mut size = FIRST_SIZE;
        let mut count = 0;
        let mut time = 0;
        let mut meals = Vec::new();
        while let Some((fish, distance)) = self.choose(&sea, shark, size) {
            time += if self.has(Flaw::StraightLineTime) {
                shark.manhattan(fish)
            } else {
                distance
            };
            count += if self.has(Flaw::CountsSizes) {
                sea[fish].into()
            } else {
                1
            };
            if count == size || (count > size && self.has(Flaw::GrowsPastSize)) {
                if self.has(Flaw::OnGrowth(Count::KeepsSurplus)) {
                    count -= size;
                } else if !self.has(Flaw::OnGrowth(Count::Stays)) {
                    count = 0;
                }
                size += 1;
            }
            sea[fish] = WATER;
            shark = fish;
            meals.push(Meal { fish, time, size });
        }
        meals
    }

    /// The sea as the program stores it after reading.
    fn first_sea(&self) -> Grid<u8> {
        let mut sea = self.case.sea.clone();
        let keeps_nine = |flaw: &Flaw| matches!(flaw, Flaw::NineStays { .. });
        if self.flaws.iter().any(keeps_nine) {
            sea[self.case.shark] = SHARK;
        }
        sea
    }

    /// The next meal and the steps to it.
    fn choose(&self, sea: &Grid<u8>, shark: Pos, size: u32) -> Option<(Pos, usize)> {
        let tie = self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Tie(tie) => Some(tie),
            _ => None,
        });
        let directions = match tie {
            Some(Tie::FirstFound(directions)) => directions,
            _ => Dir::ALL,
        };
        let mut cells = walk(sea, shark, directions, |&fish| self.can_enter(fish, size));
        let (first, nearest) = cells.find(|&(pos, _)| self.eats(sea[pos], size))?;
        let tied = cells
            .take_while(|&(_, distance)| distance == nearest)
            .map(|(pos, _)| pos)
            .filter(|&pos| self.eats(sea[pos], size))
            .chain([first]);
        let chosen = match tie {
            None => tied.min_by_key(|pos| (pos.row(), pos.col()))?,
            Some(Tie::ColumnFirst) => tied.min_by_key(|pos| (pos.col(), pos.row()))?,
            Some(Tie::FirstFound(_)) => first,
        };
        Some((chosen, nearest))
    }

    fn eats(&self, fish: u8, size: u32) -> bool {
        if u32::from(fish) == size {
            return self.has(Flaw::EatsEqual);
        }
        fish != WATER && u32::from(fish) < size
    }

    fn can_enter(&self, fish: u8, size: u32) -> bool {
        u32::from(fish) < size
            || self.eats(fish, size)
            || (u32::from(fish) == size && !self.has(Flaw::Passage(Passage::EqualIsWall)))
            || (fish == SHARK && self.has(Flaw::NineStays { is_passable: true }))
            || self.has(Flaw::Passage(Passage::Everywhere))
    }
}
