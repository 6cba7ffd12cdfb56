//! The rules a second time, plainly and slowly, with a switch for each known mistake.

mod catalogue;

use std::fmt;

use coach::mistakes::{Mistake, Parting, Simulate, walk};
use gridcore::{Dir, Grid, Pos};

use crate::{BabyShark, Case, WATER, input::SHARK};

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

#[derive(PartialEq)]
enum Event {
    Eats { fish: Pos, time: usize, size: u32 },
    Stops,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Eats { fish, time, size } => {
                write!(f, "eats at {fish} at time {time} and has size {size}")
            }
            Self::Stops => f.write_str("finds no food and stops"),
        }
    }
}

impl Simulate for BabyShark {
    type Flaw = Flaw;

    const SEPARATORS: &[&str] = catalogue::SEPARATORS;

    fn mistakes(&self) -> Vec<&'static Mistake<Flaw>> {
        catalogue::MISTAKES.iter().collect()
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        Program { flaws }.run(case, &mut Vec::new()) as i64
    }

    fn parting(&self, case: &Case, flaws: &[Flaw]) -> Parting {
        let [right, wrong] = [&[], flaws].map(|flaws| {
            let mut events = Vec::new();
            Program { flaws }.run(case, &mut events);
            events.push(Event::Stops);
            events
        });
        Parting::between(&right, &wrong)
    }
}

struct Program<'a> {
    flaws: &'a [Flaw],
}

impl Program<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    fn run(&self, case: &Case, events: &mut Vec<Event>) -> usize {
        let (mut sea, mut shark) = (case.sea.clone(), case.shark);
        if self
            .flaws
            .iter()
            .any(|flaw| matches!(flaw, Flaw::NineStays { .. }))
        {
            sea[shark] = SHARK;
        }
        let (mut size, mut count, mut time) = (2, 0, 0);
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
            if count == size || count > size && self.has(Flaw::GrowsPastSize) {
                if self.has(Flaw::OnGrowth(Count::KeepsSurplus)) {
                    count -= size;
                } else if !self.has(Flaw::OnGrowth(Count::Stays)) {
                    count = 0;
                }
                size += 1;
            }
            sea[fish] = WATER;
            shark = fish;
            events.push(Event::Eats { fish, time, size });
        }
        time
    }

    /// The next meal and the steps to it.
    fn choose(&self, sea: &Grid<u8>, shark: Pos, size: u32) -> Option<(Pos, usize)> {
        let is_food = |fish: u8| {
            fish != WATER && u32::from(fish) < size + u32::from(self.has(Flaw::EatsEqual))
        };
        let can_enter = |&fish: &u8| {
            u32::from(fish) < size
                || is_food(fish)
                || u32::from(fish) == size && !self.has(Flaw::Passage(Passage::EqualIsWall))
                || fish == SHARK && self.has(Flaw::NineStays { is_passable: true })
                || self.has(Flaw::Passage(Passage::Everywhere))
        };
        let tie = self.flaws.iter().find_map(|flaw| {
            if let Flaw::Tie(tie) = flaw {
                Some(*tie)
            } else {
                None
            }
        });
        let order = if let Some(Tie::FirstFound(order)) = tie {
            order
        } else {
            Dir::ALL
        };

        let mut cells = walk(sea, shark, order, can_enter);
        let first = cells.find(|&(pos, _)| is_food(sea[pos]))?;
        let ring = cells.take_while(|&(_, distance)| distance == first.1);
        let tied = ring.filter(|&(pos, _)| is_food(sea[pos])).chain([first]);
        match tie {
            None => tied.min_by_key(|(pos, _)| (pos.row(), pos.col())),
            Some(Tie::ColumnFirst) => tied.min_by_key(|(pos, _)| (pos.col(), pos.row())),
            Some(Tie::FirstFound(_)) => Some(first),
        }
    }
}
