//! The faulty programs that the catalogue can describe.

use std::mem::discriminant;

use itertools::Itertools;

use super::{Mistake, Simulate};

/// One member of a mistake's family, or one member each of two mistakes at once.
#[derive(Clone, Debug)]
pub struct Suspect<F: 'static> {
    /// In the catalogue's order.
    pub mistakes: Vec<&'static Mistake<F>>,
    /// What to give the simulator.
    pub flaws: Vec<F>,
    /// How many of the flaws belong to the first mistake.
    first_flaws: usize,
}

impl<F: Copy + PartialEq> Suspect<F> {
    /// Every member of every family.
    pub fn singles(puzzle: &impl Simulate<Flaw = F>) -> Vec<Self> {
        let members = |mistake: &'static Mistake<F>| {
            (mistake.family)().into_iter().map(move |flaws| Self {
                mistakes: vec![mistake],
                first_flaws: flaws.len(),
                flaws,
            })
        };
        puzzle.mistakes().into_iter().flat_map(members).collect()
    }

    /// Every two members of different families that do not alter one decision in two ways.
    pub fn pairs(puzzle: &impl Simulate<Flaw = F>) -> Vec<Self> {
        let singles = Self::singles(puzzle);
        let clash =
            |(one, other): (&F, &F)| one != other && discriminant(one) == discriminant(other);
        let mut pairs = Vec::new();
        for [first, second] in singles.iter().array_combinations() {
            let is_same_mistake = first.mistakes[0].id == second.mistakes[0].id;
            let mut flaws = first.flaws.iter().cartesian_product(&second.flaws);
            if !is_same_mistake && !flaws.any(clash) {
                pairs.push(Self {
                    mistakes: vec![first.mistakes[0], second.mistakes[0]],
                    flaws: [&first.flaws[..], &second.flaws].concat(),
                    first_flaws: first.flaws.len(),
                });
            }
        }
        pairs
    }

    /// For each of its mistakes, the flaws that would be left if that one were mended.
    pub(crate) fn mended(&self) -> impl Iterator<Item = &[F]> {
        let (first, second) = self.flaws.split_at(self.first_flaws);
        [second, first].into_iter().take(self.mistakes.len())
    }

    /// The ids of its mistakes.
    pub fn ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|mistake| mistake.id).collect()
    }
}
