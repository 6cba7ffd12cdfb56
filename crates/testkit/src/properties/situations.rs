//! The checklist's pairs, which are data, against the code that reads a case's situations.

use coach::internals::{Pair, Problem};

/// An example shows its situation and nothing later. Its twin shows nothing new, and lacks that one.
/// Unless it is cut down, it is one edit away and lacks nothing else.
pub fn each_pair_shows_what_it_claims(problem: &Problem) {
    let mut so_far = Vec::new();
    for situation in problem.checklist() {
        let id = situation.id;
        so_far.push(id);
        assert!(situation.pairs.len() >= 10, "{id}");
        for Pair { example, twin } in &situation.pairs {
            assert!(example.is_legal() && example.shows(id), "{id}{example:?}");
            assert!(
                example.situations().iter().all(|it| so_far.contains(it)),
                "{id}{example:?}"
            );
            assert_eq!(twin.is_none(), situation.is_simplest());
            let Some(twin) = twin else { continue };
            assert!(twin.is_legal() && !twin.shows(id), "{id}{twin:?}");
            if situation.is_cut_down {
                let is_simplest = |shown| {
                    problem
                        .checklist()
                        .iter()
                        .any(|it| it.id == shown && it.is_simplest())
                };
                assert!(
                    twin.situations()
                        .iter()
                        .all(|&it| example.shows(it) || is_simplest(it)),
                    "{id}{twin:?}"
                );
            } else {
                let others = example.situations().iter().filter(|&&shown| shown != id);
                assert!(others.eq(twin.situations()), "{id}{twin:?}");
                assert!(
                    !example.is_small() || example.edits().contains(twin),
                    "{id}{twin:?}"
                );
            }
        }
    }
}
