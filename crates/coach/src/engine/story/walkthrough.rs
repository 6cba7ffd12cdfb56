//! All that is drawn of one case.

use super::{Narrate, Scene, Story};
use crate::{
    Refusal,
    language::Lang,
    mistakes::{Divergence, Simulate},
};

/// A case, its story, and where a faulty program leaves that story.
pub(crate) struct Walkthrough {
    /// The case as the judge would write it.
    pub(crate) input: String,
    pub(crate) story: Story,
    /// See [`Narrate::failed_attempt`].
    pub(crate) failed_attempt: Vec<Scene>,
    pub(crate) wrong_run: Option<Divergence>,
}

impl Walkthrough {
    /// `wrong_flaws` describe a program whose answer to `case` is wrong.
    pub(crate) fn new<P: Narrate + Simulate>(
        puzzle: &P,
        case: &P::Case,
        wrong_flaws: Option<&[P::Flaw]>,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        // A program can also fail by its line of moves, with the right number. No run shows that.
        let is_wrong =
            |flaws: &&[P::Flaw]| puzzle.simulate(case, flaws) != puzzle.simulate(case, &[]);
        Ok(Self {
            input: case.to_string(),
            story: puzzle.story_in(case, lang)?,
            failed_attempt: puzzle.failed_attempt(case, lang)?,
            wrong_run: wrong_flaws
                .filter(is_wrong)
                .map(|flaws| puzzle.divergence(case, flaws, lang)),
        })
    }

    /// How many steps the story has.
    pub(crate) fn steps(&self) -> usize {
        self.story.steps.len()
    }
}
