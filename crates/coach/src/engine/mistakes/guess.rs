//! `explain --got`: which known mistakes give one wrong answer.

use rayon::prelude::*;

use super::{Divergence, Parting, Simulate, Wording};
use crate::{Progress, language::Lang};

/// What can be told from one number that a program printed.
pub(crate) struct Guess {
    pub(crate) got: i64,
    pub(crate) is_right: bool,
    /// In the catalogue's order.
    pub(crate) matches: Vec<Match>,
}

/// A mistake that gives that number, and how.
pub(crate) struct Match {
    pub(crate) id: &'static str,
    pub(crate) wording: Wording,
    pub(crate) parting: Parting,
    pub(crate) divergence: Divergence,
}

impl Guess {
    pub(crate) fn new<P: Simulate>(
        puzzle: &P,
        case: &P::Case,
        right: i64,
        got: i64,
        lang: Lang,
        progress: &Progress,
    ) -> Self {
        let is_right = got == right;
        let mistakes = if is_right {
            Vec::new()
        } else {
            puzzle.mistakes()
        };
        let mut matches = Vec::new();
        for (done, mistake) in mistakes.iter().enumerate() {
            progress.set(done, mistakes.len());
            let member = (mistake.family)()
                .into_par_iter()
                .find_first(|flaws| puzzle.simulate(case, flaws) == got);
            if let Some(flaws) = member {
                matches.push(Match {
                    id: mistake.id,
                    wording: puzzle.wording(mistake, lang),
                    parting: puzzle.parting(case, &flaws),
                    divergence: puzzle.divergence(case, &flaws, lang),
                });
            }
        }
        Self {
            got,
            is_right,
            matches,
        }
    }
}
