//! The checklist's pairs, which are data, against the code that reads a case's situations.

use coach::internals::{Pair, Problem, Situation, Twins};

/// The least number of pairs of a situation.
pub(crate) const MIN_PAIRS: usize = 10;
/// A hunt blames a situation, or names a mistake, only on so many failing examples.
pub(crate) const MIN_SPLITS: usize = 3;

/// If this fails after a change to `situations.rs`, run `just twins PROBLEM`.
pub fn each_pair_shows_what_it_claims(problem: &Problem) {
    let checklist = problem.checklist();
    for (place, situation) in checklist.iter().enumerate() {
        let id = situation.id;
        assert!(situation.pairs.len() >= MIN_PAIRS, "{id} lacks pairs");
        for pair in &situation.pairs {
            let fault = fault_in(pair, &checklist[..=place]);
            assert_eq!(fault, None, "{id}{:?}", pair.example);
            if let Some(twin) = pair
                .twin
                .as_ref()
                .filter(|_| situation.twins == Twins::Edited)
            {
                let is_edit = || pair.example.edits().contains(twin);
                assert!(!pair.example.is_small() || is_edit(), "{id}{twin:?}");
            }
        }
    }
}

/// What keeps a `pair` from standing under the last situation of a checklist that ends `so_far`.
pub(crate) fn fault_in(pair: &Pair, so_far: &[Situation]) -> Option<&'static str> {
    let Pair { example, twin } = pair;
    let situation = so_far.last()?;
    let earlier = |id: &str| so_far.iter().find(|it| it.id == id);
    if !example.is_legal() || !example.shows(situation.id) {
        return Some("the example is illegal, or does not show its situation");
    }
    if example.situations().iter().any(|id| earlier(id).is_none()) {
        return Some("the example shows a later situation");
    }
    let Some(twin) = twin else {
        return (!situation.is_simplest()).then_some("the twin is missing");
    };
    if situation.is_simplest() || !twin.is_legal() || twin.shows(situation.id) {
        return Some("the twin is not wanted, is illegal, or shows the situation too");
    }
    let is_alike = if situation.twins == Twins::CutDown {
        let is_no_news =
            |id: &&str| example.shows(id) || earlier(id).is_some_and(Situation::is_simplest);
        twin.situations().iter().all(is_no_news)
    } else {
        let others = example
            .situations()
            .iter()
            .filter(|&&id| id != situation.id);
        others.eq(twin.situations())
    };
    (!is_alike).then_some("the twin differs in another situation too")
}
