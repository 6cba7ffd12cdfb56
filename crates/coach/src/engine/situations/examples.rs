//! Makes the examples of a situation: pure, so that a failure has one cause, and varied, so that
//! a bug that needs one direction or one order of the input still shows.

use gridcore::Pos;
use itertools::Itertools;

use super::{Search, Situation, Source, usual_company};
use crate::{
    Progress,
    generate::{Dice, Generate},
    input::is_legal,
    mistakes::Simulate,
};

/// So many candidates are gathered for each example that is picked.
const CANDIDATES_PER_EXAMPLE: usize = 4;
/// After so many drafts, one candidate for each example will do.
const PATIENT_DRAFTS: usize = 3_000;
/// After so many, the search ends with what it has.
const MAX_DRAFTS: usize = 200_000;

/// So many examples show as little else as any candidate does. They can still be judged when
/// a situation that the others show fails.
const PUREST_EXAMPLES: usize = 4;

/// A case that could be an example.
struct Candidate<C> {
    case: C,
    /// How many situations it shows.
    situations: usize,
    aspects: Vec<String>,
}

/// One set of examples of `situation`. Other `dice` give another.
pub fn examples<P: Generate>(
    puzzle: &P,
    situation: &Situation<P::Case>,
    dice: &mut Dice,
) -> Vec<P::Case> {
    match &situation.source {
        Source::Scale(scale) => {
            let examples = scale.examples.iter();
            examples.map(|(size, make)| make(dice, *size)).collect()
        }
        Source::Search(search) => {
            let candidates = gather(puzzle, situation, search, dice);
            pick_varied(candidates, search.count)
        }
    }
}

/// An aspect for a [`Search`]: in which of the eight directions `to` lies from `from`.
pub fn bearing(from: Pos, to: Pos) -> String {
    let rows = to.row().cmp(&from.row());
    let cols = to.col().cmp(&from.col());
    format!("{rows:?}/{cols:?}")
}

/// Aspects for a [`Search`]: each member of the family of mistake `id` that is wrong on `case`.
pub fn exposed_members<P: Simulate>(puzzle: &P, id: &str, case: &P::Case) -> Vec<String> {
    let Ok(right) = puzzle.answer(case, &Progress::hidden()) else {
        return Vec::new();
    };
    let mistakes = puzzle.mistakes().into_iter();
    let family = mistakes
        .filter(|mistake| mistake.id == id)
        .flat_map(|mistake| (mistake.family)());
    family
        .positions(|flaws| puzzle.simulate(case, &flaws) != right.value)
        .map(|member| format!("{id} {member}"))
        .collect()
}

fn gather<P: Generate>(
    puzzle: &P,
    situation: &Situation<P::Case>,
    search: &Search<P::Case>,
    dice: &mut Dice,
) -> Vec<Candidate<P::Case>> {
    let mut allowed = usual_company(puzzle, situation);
    allowed.push(situation.id);

    let mut candidates: Vec<Candidate<P::Case>> = Vec::new();
    for drafts in 0..MAX_DRAFTS {
        let per_example = if drafts < PATIENT_DRAFTS {
            CANDIDATES_PER_EXAMPLE
        } else {
            1
        };
        if candidates.len() >= search.count * per_example {
            break;
        }
        let case = (search.draft)(dice);
        let shown = puzzle.situations_in(&case);
        if !shown.contains(&situation.id) || !shown.iter().all(|id| allowed.contains(id)) {
            continue;
        }
        if candidates.iter().any(|known| known.case == case) {
            continue;
        }
        let mut aspects = (search.aspects)(&case);
        if aspects.is_empty() || !is_legal::<P>(&case) {
            continue;
        }
        // If another situation fails, only the examples without it can still be judged.
        let absent = search.may_show.iter().filter(|id| !shown.contains(id));
        aspects.extend(absent.map(|id| format!("without {id}")));
        candidates.push(Candidate {
            case,
            situations: shown.len(),
            aspects,
        });
    }
    candidates
}

/// Each pick serves the aspect that has the fewest examples so far, and among those the rarest.
fn pick_varied<C>(mut candidates: Vec<Candidate<C>>, count: usize) -> Vec<C> {
    candidates.sort_by_key(|candidate| candidate.situations);
    let mut picked: Vec<Candidate<C>> = Vec::new();
    while picked.len() < count {
        let served = picked.iter().flat_map(|each| &each.aspects).counts();
        let offered = candidates.iter().flat_map(|each| &each.aspects).counts();
        let need = |aspect| (served.get(aspect).copied().unwrap_or(0), offered[aspect]);
        let is_eligible = |candidate: &&Candidate<C>| {
            picked.len() >= PUREST_EXAMPLES || candidate.situations == candidates[0].situations
        };
        let neediest = candidates
            .iter()
            .take_while(is_eligible)
            .position_min_by_key(|candidate| candidate.aspects.iter().map(need).min());
        match neediest {
            Some(index) => picked.push(candidates.remove(index)),
            None => break,
        }
    }
    picked.into_iter().map(|picked| picked.case).collect()
}

#[test]
fn a_rare_aspect_is_picked_before_a_common_one_is_picked_twice() {
    let aspects = ["up", "up", "up", "left", "up", "down"];
    let candidates = aspects.iter().enumerate().map(|(case, aspect)| Candidate {
        case,
        situations: 1,
        aspects: vec![aspect.to_string()],
    });
    assert_eq!(pick_varied(candidates.collect(), 3), [3, 5, 0]);
}

#[test]
fn the_first_picks_are_the_purest() {
    let candidates = (0..10).map(|case| Candidate {
        case,
        situations: if case < 5 { 2 } else { 1 },
        aspects: vec![case.min(5).to_string()],
    });
    assert_eq!(pick_varied(candidates.collect(), 6), [5, 6, 7, 8, 0, 1]);
}
