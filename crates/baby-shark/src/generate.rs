//! Legal cases, and smaller forms of one.

use std::ops::RangeInclusive;

use coach::{
    generate::{
        Dice, Generate, Shape,
        trim::{self, Cut},
    },
    situations::Situation,
};
use gridcore::{Grid, Pos};
use itertools::Itertools;

use crate::{BabyShark, Case, LARGEST_FISH, WATER, input::SIDE, situations};

pub(crate) const MAX_SIDE: usize = *SIDE.judge.end() as usize;

impl Generate for BabyShark {
    const SIDES: RangeInclusive<usize> = *SIDE.judge.start() as usize..=MAX_SIDE;
    const SMALL_SIDE: usize = 5;
    const SQUARE: bool = true;
    const SHAPES: &[Shape<Case>] = &[
        Shape {
            share: 5,
            sides: 2..=5,
            make: ties,
        },
        Shape {
            share: 6,
            sides: 2..=5,
            make: mixed,
        },
        Shape {
            share: 4,
            sides: 4..=6,
            make: reef,
        },
        Shape {
            share: 4,
            sides: 5..=8,
            make: crowded,
        },
        Shape {
            share: 1,
            sides: 2..=6,
            make: hungry,
        },
        Shape {
            share: 2,
            sides: 9..=19,
            make: crowded,
        },
        Shape {
            share: 2,
            sides: 7..=MAX_SIDE,
            make: reef,
        },
        Shape {
            share: 1,
            sides: 5..=19,
            make: maze,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: maze,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: sparse,
        },
        Shape {
            share: 1,
            sides: MAX_SIDE..=MAX_SIDE,
            make: full,
        },
    ];

    fn situations(&self) -> &'static [Situation<Case>] {
        &situations::CHECKLIST
    }

    fn situations_in(&self, case: &Case) -> Vec<&'static str> {
        situations::observe(case)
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
pub(crate) fn full(dice: &mut Dice, (side, _): (usize, usize)) -> Case {
    stock(dice, side, [0, 20, 3, 2, 2, 1, 1])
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
