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
        let clash = |(a, b): (&F, &F)| a != b && discriminant(a) == discriminant(b);
        (singles.iter().array_combinations())
            .filter(|[a, b]| {
                a.ids() != b.ids() && !a.flaws.iter().cartesian_product(&b.flaws).any(clash)
            })
            .map(|[a, b]| Self {
                mistakes: [&a.mistakes[..], &b.mistakes].concat(),
                flaws: [&a.flaws[..], &b.flaws].concat(),
                first_flaws: a.flaws.len(),
            })
            .collect()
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
