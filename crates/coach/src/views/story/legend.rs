//! What a story's legend must explain: one of each thing that it ever shows.

use itertools::Itertools;

use crate::story::{Leg, Mark, Scene, Sprite, Story};

impl Story {
    pub(crate) fn scenes(&self) -> impl Iterator<Item = &Scene> + Clone {
        [&self.opening]
            .into_iter()
            .chain(&self.steps)
            .chain([&self.ending])
    }

    pub(crate) fn legs(&self) -> impl Iterator<Item = &Leg> + Clone {
        self.scenes().flat_map(|scene| &scene.legs)
    }

    /// The pieces first, then what stands on the board.
    pub(crate) fn sprites(&self) -> impl Iterator<Item = Sprite> {
        let pieces = self
            .legs()
            .flat_map(|leg| &leg.tracks)
            .map(|(piece, _)| piece);
        let changed = self
            .legs()
            .flat_map(|leg| &leg.changes)
            .map(|(_, sprite)| sprite);
        pieces
            .chain(self.board.cells())
            .chain(changed)
            .copied()
            .unique_by(|sprite| sprite.meaning)
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.legs()
            .flat_map(|leg| &leg.marks)
            .map(|&(_, mark)| mark)
            .unique()
    }
}
