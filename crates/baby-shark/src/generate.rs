//! The second step: legal cases, smaller forms of one, and its neighbours.

use std::{ops::RangeInclusive, time::Duration};

use coach::{
    Language,
    generate::{
        Dice, Generate, Shape, SiteLimits, shape,
        trim::{self, Cut},
    },
    mistakes::walk,
};
use gridcore::{Dir, Grid, Pos};
use itertools::{Itertools, chain, iproduct};

use crate::input::{BabyShark, Case, LARGEST_FISH, SIDE, WATER};

const MAX_SIDE: usize = *SIDE.judge.end() as usize;

impl Generate for BabyShark {
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const SIDES: RangeInclusive<usize> = *SIDE.judge.start() as usize..=MAX_SIDE;
    const SQUARE: bool = true;
    const SHAPES: &[Shape<Case>] = &[
        shape(5, 2..=5, ties),
        shape(6, 2..=5, mixed),
        shape(4, 4..=6, reef),
        shape(4, 5..=8, crowded),
        shape(1, 2..=6, hungry),
        shape(2, 9..=19, crowded),
        shape(2, 7..=MAX_SIDE, reef),
        shape(2, 11..=MAX_SIDE, ring).light(),
        shape(1, 5..=19, maze),
        shape(1, MAX_SIDE..=MAX_SIDE, maze).light(),
        shape(1, MAX_SIDE..=MAX_SIDE, longest_swim),
        shape(1, MAX_SIDE..=MAX_SIDE, sparse),
        shape(1, MAX_SIDE..=MAX_SIDE, full),
    ];
    const TITLES: &[(&str, &[u32])] = &[
        ("(아기상어|babyshark)2$", &[17086]),
        ("(아기상어|babyshark)_?2", &[16236, 17086]),
        ("아기상어|babyshark|전투로봇|fightingrobot", &[16236]),
        ("^(상어|shark)$", &[16236, 19236]),
        ("택시|taxi|구슬탈출|marbleescape", &[19238, 13460]),
    ];

    fn size(case: &Case) -> (usize, usize) {
        (case.sea.rows(), case.sea.cols())
    }

    fn smaller(case: &Case) -> Vec<Case> {
        let cropped = (Cut::all_square(case.sea.rows()).into_iter()).filter_map(|cut| {
            Some(Case {
                shark: cut.pos(case.shark)?,
                sea: cut.grid(&case.sea),
            })
        });
        let fewer = trim::cleared(&case.sea, |&fish| fish != WATER, WATER);
        let lesser = (1..=3).flat_map(|size| trim::cleared(&case.sea, |&fish| fish > size, size));
        cropped
            .chain(fewer.into_iter().chain(lesser).map(|sea| Case {
                sea,
                shark: case.shark,
            }))
            .collect()
    }

    /// One cell holds something else, or the shark or a fish moves to empty water.
    fn edits(case: &Case) -> Vec<Case> {
        let cells = case.sea.positions().filter(|&pos| pos != case.shark);
        let cells = cells.collect_vec();
        let changes = iproduct!(WATER..=LARGEST_FISH, &cells);
        let changed = trim::thinned(changes, 800).map(|(fish, &pos)| {
            let mut case = case.clone();
            case.sea[pos] = fish;
            case
        });
        let pieces = chain!([case.shark], case.sea.find_all(|&fish| fish != WATER));
        let water = cells.iter().filter(|&&pos| case.sea[pos] == WATER);
        let moved = trim::thinned(iproduct!(pieces, water), 1_200).map(|(from, &to)| {
            let mut case = case.clone();
            (case.sea[from], case.sea[to]) = (WATER, case.sea[from]);
            if from == case.shark {
                case.shark = to;
            }
            case
        });
        let edits = chain!(changed, moved);
        edits.filter(|edited| edited != case).collect()
    }

    fn site_limits(language: Language) -> SiteLimits {
        let megabytes = Some(if language == Language::Python {
            288
        } else {
            176
        });
        SiteLimits {
            megabytes,
            ..SiteLimits::codetree(language)
        }
    }
}

/// Only food, so that most choices are ties.
fn ties(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [1, 1, 0, 0, 0, 0, 0])
}

fn mixed(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [5, 7, 4, 2, 1, 1, 0])
}

/// Many big fish, which force detours and wall food off.
fn reef(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [7, 6, 2, 2, 1, 1, 3])
}

/// From 7 a side the shark often eats its way past size 10.
fn crowded(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [1, 8, 3, 2, 2, 1, 1])
}

/// No fish at all, or none that can be eaten.
fn hungry(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let fish = dice.within(0..=1);
    stock(dice, side, [1, 0, fish, fish, 0, 0, fish])
}

/// Long ways between meals.
fn sparse(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [100, 4, 2, 1, 1, 0, 0])
}

/// The most meals.
fn full(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [0, 20, 3, 2, 2, 1, 1])
}

/// A few fish, all equally far from the shark or a step farther.
/// In a large sea they tie at rows and columns of two
/// digits.
fn ring(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let mut case = stock(dice, side, [1, 0, 0, 0, 0, 0, 0]);
    let radius = dice.within(side / 2..=side - 1);
    let radii = radius..=radius + dice.within(0..=1);
    let is_on_ring = |&pos: &Pos| radii.contains(&case.shark.manhattan(pos));
    let cells = dice.shuffled(case.sea.positions().filter(is_on_ring));
    for pos in cells.into_iter().take(dice.within(3..=8)) {
        case.sea[pos] = 1;
    }
    case
}

/// One meal, at the far end of a winding lane.
fn longest_swim(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let (walls, shark) = (dice.winding(side), Pos::default());
    let mut sea = walls.map(|&wall| if wall { LARGEST_FISH } else { WATER });
    if let Some((end, _)) = walk(&walls, shark, Dir::ALL, |&wall| !wall).last() {
        sea[end] = 1;
    }
    Case { sea, shark }
}

/// Corridors between the largest fish, with too little food to outgrow them.
fn maze(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    let mut sea = dice
        .maze(side, side)
        .map(|&wall| if wall { LARGEST_FISH } else { WATER });
    let meals = dice.within(1..=9);
    for pos in dice
        .shuffled(sea.find_all(|&fish| fish == WATER).skip(1))
        .into_iter()
        .take(meals)
    {
        sea[pos] = 1;
    }
    Case {
        sea,
        shark: Pos::default(),
    }
}

/// A sea in which water and the sizes 1 to 6 come in the given ratio.
fn stock(dice: &mut Dice, side: usize, ratio: [usize; 7]) -> Case {
    let pool = (0..)
        .zip(ratio)
        .flat_map(|(fish, share)| std::iter::repeat_n(fish, share))
        .collect_vec();
    let mut sea = Grid::from_fn(side, side, |_| dice.pick(&pool));
    let shark = Pos::new(dice.within(0..=side - 1), dice.within(0..=side - 1));
    sea[shark] = WATER;
    Case { sea, shark }
}
