//! The rules a second time, plainly and slowly, with a switch for each known mistake.

use coach::{
    mistakes::{Divergence, Mistake, Simulate, first_difference, gives_up_at, orders, walk},
    story::{Leg, Mark},
    text,
    words::Text,
};
use gridcore::{Dir, Grid, Maze, Pos, Terrain};

use crate::{
    BabyShark, Case, WATER,
    input::SHARK,
    story::{stay, story, swim},
};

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

    /// Tells `first-found` from `column-first`.
    const SEPARATORS: &[&str] = &["3 311 100 910"];

    fn mistakes(&self) -> Vec<Mistake<Flaw>> {
        use Flaw::{CountsSizes, GrowsPastSize, NineStays, OnGrowth};
        vec![
            Mistake::new(
                "nine-left-on-board",
                "crosses-start",
                "2 91 13",
                [[NineStays { is_passable: false }]],
            ),
            Mistake::new(
                "eats-the-nine",
                "size-ten",
                "7 9111110 1111110 1111111 1111111 1111111 1111011 1111110",
                [[NineStays { is_passable: true }]],
            ),
            Mistake::new(
                "first-found",
                "tie-against-search-order",
                "4 9212 2010 1000 0000",
                orders().map(|order| [Flaw::Tie(Tie::FirstFound(order))]),
            ),
            Mistake::new(
                "straight-line-time",
                "detour",
                "3 900 300 100",
                [[Flaw::StraightLineTime]],
            ),
            Mistake::new(
                "swims-through-bigger",
                "detour",
                "2 93 31",
                [[Flaw::Passage(Passage::Everywhere)]],
            ),
            Mistake::new(
                "count-not-reset",
                "second-growth",
                "3 910 130 010",
                [[OnGrowth(Count::Stays)]],
            ),
            Mistake::new(
                "grows-by-fish-size",
                "second-growth",
                "3 901 132 100",
                [
                    vec![CountsSizes, GrowsPastSize],
                    vec![CountsSizes],
                    vec![CountsSizes, GrowsPastSize, OnGrowth(Count::KeepsSurplus)],
                ],
            ),
            Mistake::new(
                "column-first",
                "tie-between-rows",
                "3 901 010 010",
                [[Flaw::Tie(Tie::ColumnFirst)]],
            ),
            Mistake::new(
                "equal-is-wall",
                "crosses-equal",
                "2 92 21",
                [[Flaw::Passage(Passage::EqualIsWall)]],
            ),
            Mistake::new(
                "eats-equal",
                "equal-is-no-food",
                "2 90 20",
                [[Flaw::EatsEqual]],
            ),
        ]
    }

    fn simulate(&self, case: &Case, flaws: &[Flaw]) -> i64 {
        let meals = Program { case, flaws }.run();
        meals.last().map_or(0, |meal| meal.time as i64)
    }

    fn divergence(&self, case: &Case, flaws: &[Flaw]) -> Option<Divergence> {
        let [right_run, wrong_run] = [&[], flaws].map(|flaws| Program { case, flaws }.run());
        let (index, text) = first_difference(&events(&right_run), &events(&wrong_run))?;
        let mut right = story(case).into_step(index + 1).legs;
        right.truncate(1);
        let mut wrong = Program { case, flaws }.leg(&wrong_run, index);
        // Routes of one length to one fish are equally right. Then only the sums differ.
        let end = |leg: &Leg| (leg.tracks[0].1.len(), leg.tracks[0].1.last().copied());
        if end(&wrong) == end(&right[0]) {
            wrong.tracks.clone_from(&right[0].tracks);
            wrong.marks.extend(
                end(&wrong)
                    .1
                    .map(|fish| (fish, Mark::Trouble("sums-go-wrong"))),
            );
        }
        Some(Divergence {
            step: index + 1,
            text,
            own_steps: Vec::new(),
            right,
            wrong: vec![wrong],
        })
    }
}

fn events(meals: &[Meal]) -> Vec<Text> {
    let eats = |&Meal { fish, time, size }| text!("run-eats", fish, time, size);
    meals.iter().map(eats).chain([text!("run-stops")]).collect()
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

    /// How the program moves after the first `eaten` of its `meals`.
    fn leg(&self, meals: &[Meal], eaten: usize) -> Leg {
        let mut sea = self.first_sea();
        let mut shark = self.case.shark;
        let mut size = FIRST_SIZE;
        for meal in &meals[..eaten] {
            sea[meal.fish] = WATER;
            shark = meal.fish;
            size = meal.size;
        }
        let mut maze = Maze::new(&sea, |&fish| {
            if self.can_enter(fish, size) {
                Terrain::Open
            } else {
                Terrain::Wall
            }
        });
        // A 9 that stays is a wall, but not to a shark that is on it.
        maze.set(shark, Terrain::Open);
        let mut leg = match meals
            .get(eaten)
            .and_then(|meal| maze.route(shark, meal.fish))
        {
            Some(route) => swim(route),
            None => Leg {
                marks: vec![gives_up_at(shark)],
                ..stay(shark)
            },
        };
        if sea[self.case.shark] == SHARK {
            leg.marks
                .push((self.case.shark, Mark::Trouble("nine-stays")));
        }
        leg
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
