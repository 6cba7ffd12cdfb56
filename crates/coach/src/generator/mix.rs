//! The endless lists of cases that a seed stands for.

use itertools::{Itertools, chain};

use crate::{
    problem::{Case, KnownMistake, Problem, Situation},
    rules::generate::{Dice, Shape, trim::thinned},
};

/// Shapes up to this side are quick to make and to simulate, so a search tries them first.
const QUICK_SIDE: usize = 8;
/// One sweep of a search: so many quick cases, then so many of any shape.
const QUICK_TRIES: usize = 900;
const OTHER_TRIES: usize = 40;
/// The sweeps after which a search that has no witness to fall back on gives up.
const SWEEPS: usize = 25;
/// How many edits lead from a built-in case to a new one, and how many are tried for each.
const EDITS: usize = 3;
const EDIT_TRIES: usize = 30;
/// How many cases stand in for a checklist.
const BUILT_IN_SMALL: usize = 60;
const BUILT_IN_LARGE: usize = 8;

/// A good judge's data set, without end.
///
/// It comes in rounds. A round holds, in a random order, each shape by its
/// share and a case that catches each mistake. Every case has its own stream of the seed.
pub struct Mix<'a> {
    /// Whose cases these are.
    pub problem: &'a Problem,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// With a side, which must be one that the judge allows, all boards are square and of it.
    pub side: Option<usize>,
}

impl<'a> Mix<'a> {
    /// With boards of every size.
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        Self {
            problem,
            seed,
            side: None,
        }
    }
    /// The case at `index`, from 0.
    pub fn case(&self, index: usize) -> Case {
        let shares = self.problem.shapes.iter().enumerate();
        let shapes = shares
            .flat_map(|(index, shape)| vec![index; shape.share])
            .collect_vec();
        let mistakes = &self.problem.mistakes;
        // The slots of a round are the mistakes, and then the shapes.
        let round = shapes.len() + mistakes.len();
        let slot = Dice::new(!self.seed, (index / round) as u64).shuffled(0..round)[index % round];
        let dice = &mut Dice::new(self.seed, index as u64);
        match mistakes.get(slot) {
            Some(mistake) => self
                .catch(mistake, dice, 1)
                .unwrap_or_else(|| self.make(dice.pick(&shapes), dice)),
            None => self.make(shapes[slot - mistakes.len()], dice),
        }
    }

    /// The `index`th case that [catches](KnownMistake::usual_members) the mistake, if one is found.
    pub fn catching(&self, mistake: &KnownMistake, index: usize) -> Option<Case> {
        let sweeps = if self.side.is_some() { SWEEPS } else { 1 };
        self.catch(mistake, &mut Dice::new(self.seed, index as u64), sweeps)
    }

    /// A random case that catches the mistake. If none comes up, an edited example will do.
    fn catch(&self, mistake: &KnownMistake, dice: &mut Dice, sweeps: usize) -> Option<Case> {
        let members = mistake.usual_members();
        let catches = |case: &Case| members.iter().all(|&member| case.exposes(member));
        let found = self.search(dice, sweeps, catches);
        if found.is_none() && self.side.is_none() {
            let situation = self.problem.situation(mistake.situation);
            let examples = dice.shuffled(situation.map(Situation::examples).unwrap_or_default());
            let example = examples.into_iter().find(catches);
            return Some(varied(
                example.as_ref().unwrap_or(&mistake.witness),
                dice,
                catches,
            ));
        }
        found
    }

    /// The `index`th case that shows the situation and little else: an example of it, after a few
    /// edits that change nothing of what it shows.
    pub fn showing(&self, situation: &Situation, index: usize) -> Case {
        let dice = &mut Dice::new(self.seed, index as u64);
        let example = &situation.pairs[index % situation.pairs.len()].example;
        varied(example, dice, |it| it.situations() == example.situations())
    }

    /// A small case, if possible of a shape that is always small.
    pub(crate) fn small_case(&self, dice: &mut Dice) -> Case {
        let shape = self.pick_shape(dice, |shape| *shape.sides.end() <= QUICK_SIDE);
        self.make_up_to(QUICK_SIDE, shape, dice)
    }

    /// A case that is as wide or as tall as any shape goes, if possible of a light shape.
    pub(crate) fn large_case(&self, dice: &mut Dice) -> Case {
        let ends = self.problem.shapes.iter().map(|shape| *shape.sides.end());
        let long = ends.max().expect("a problem has shapes");
        let short = dice.within(*self.problem.sides.start()..=long);
        let sizes = [(long, long), (short, long), (long, short)];
        let size = if self.problem.is_square {
            sizes[0]
        } else {
            dice.pick(&sizes)
        };
        self.problem
            .rules
            .make(self.pick_shape(dice, |shape| shape.is_light), dice, size)
    }

    /// A case of any shape.
    pub fn any_case(&self, dice: &mut Dice) -> Case {
        self.make(dice.within(0..=self.problem.shapes.len() - 1), dice)
    }

    /// The first `wanted` case in at most `sweeps` sweeps.
    pub fn search(
        &self,
        dice: &mut Dice,
        sweeps: usize,
        wanted: impl Fn(&Case) -> bool,
    ) -> Option<Case> {
        let tries = (0..sweeps).flat_map(|_| 0..QUICK_TRIES + OTHER_TRIES);
        let make = |tried| {
            if tried < QUICK_TRIES {
                self.small_case(dice)
            } else {
                self.any_case(dice)
            }
        };
        tries.map(make).find(wanted)
    }

    /// The index of a `wanted` shape, or of any if there is none.
    fn pick_shape(&self, dice: &mut Dice, wanted: fn(&Shape<()>) -> bool) -> usize {
        let shapes = &self.problem.shapes;
        let best = (0..shapes.len()).max_set_by_key(|&index| wanted(&shapes[index]));
        dice.pick(&best)
    }

    fn make(&self, shape: usize, dice: &mut Dice) -> Case {
        self.make_up_to(usize::MAX, shape, dice)
    }

    fn make_up_to(&self, side: usize, shape: usize, dice: &mut Dice) -> Case {
        let (least, most) = self.problem.shapes[shape].sides.clone().into_inner();
        let sides = least..=side.clamp(least, most);
        let mut side = || self.side.unwrap_or_else(|| dice.within(sides.clone()));
        let rows = side();
        let cols = if self.problem.is_square { rows } else { side() };
        self.problem.rules.make(shape, dice, (rows, cols))
    }
}

/// The built-in cases of a problem that has no checklist. They are the same in every hunt: tiny ones
/// with different answers first, and the largest last.
pub(crate) fn built_in_cases(problem: &Problem) -> Vec<Case> {
    let (mix, dice) = (Mix::new(problem, 0), &mut Dice::new(0, 0));
    let small = (0..QUICK_TRIES)
        .map(|_| mix.small_case(dice))
        .sorted_by_key(Case::weight);
    let varied = small.clone().unique_by(|case| case.answer().value);
    let small = chain!(varied, thinned(small, BUILT_IN_SMALL))
        .unique()
        .take(BUILT_IN_SMALL)
        .collect_vec();
    let large = (0..BUILT_IN_LARGE)
        .map(|_| mix.large_case(dice))
        .collect_vec();
    let side = Some(*problem.sides.end());
    chain!(small, large, [Mix { side, ..mix }.any_case(dice)]).collect()
}

/// `case` after a few random edits, each of which leaves it legal and `wanted`.
fn varied(case: &Case, dice: &mut Dice, wanted: impl Fn(&Case) -> bool) -> Case {
    let mut case = case.clone();
    for _ in 0..EDITS {
        let mut edits = dice.shuffled(case.edits()).into_iter().take(EDIT_TRIES);
        case = edits.find(|it| it.is_legal() && wanted(it)).unwrap_or(case);
    }
    case
}
