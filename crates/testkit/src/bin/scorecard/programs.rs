//! Chooses the combinations of bugs that the scorecard tries.

use itertools::Itertools;
use rand_pcg::{Pcg32, rand_core::Rng};
use testkit::learners::{Labels, Learner};

/// What a program with so many bugs is called in its title.
pub(crate) const KINDS: [&str; 4] = ["right", "single", "pair", "triple"];

/// The open set holds no held-out bug. Every program of the other set holds at least one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Set {
    Open,
    HeldOut,
}

/// Whether `bug` is a mistake of the catalogue, which a hunt can name.
pub(crate) fn is_in_catalogue(bug: &str) -> bool {
    !bug.starts_with("other-")
}

pub(crate) fn file_name(learner: &Learner) -> String {
    format!("{}.{}", learner.name, learner.extension)
}

pub(crate) fn title(learner: &Learner, bugs: &[&str]) -> String {
    let kind = KINDS[bugs.len()];
    let title = format!("{} {kind} {}", file_name(learner), bugs.join(" + "));
    title.trim_end().into()
}

/// No bug, each bug alone, some pairs from the catalogue, and some triples of independent bugs.
pub(crate) fn choose<'a>(learner: &'a Learner, labels: &Labels, set: Set) -> Vec<Vec<&'a str>> {
    let combinations = |count: usize| {
        let all = learner.bugs().into_iter().combinations(count);
        all.filter(move |bugs| set_of(bugs, labels) == set && learner.source(bugs).is_some())
    };
    let pairs = combinations(2).filter(|bugs| bugs.iter().all(|bug| is_in_catalogue(bug)));
    let triples = combinations(3).filter(|bugs| {
        let mut pairs = bugs.iter().array_combinations();
        pairs.all(|[one, other]| labels.are_independent(one, other))
    });
    // A hunt takes longer in the other languages.
    let sample_size = if learner.extension == "cpp" { 6 } else { 3 };
    combinations(0)
        .chain(combinations(1))
        .chain(sample(pairs, sample_size))
        .chain(sample(triples, sample_size))
        .collect()
}

fn set_of(bugs: &[&str], labels: &Labels) -> Set {
    if bugs.iter().any(|bug| labels.of(bug).is_held_out) {
        Set::HeldOut
    } else {
        Set::Open
    }
}

/// Up to `size` of the items, chosen at random with a fixed seed.
fn sample<T>(items: impl Iterator<Item = T>, size: usize) -> impl Iterator<Item = T> {
    let mut random = Pcg32::new(1, 0);
    items.sorted_by_cached_key(|_| random.next_u32()).take(size)
}
