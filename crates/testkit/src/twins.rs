//! The search for the checklist's pairs, which `just twins PROBLEM` runs.
//!
//! It keeps each pair that still holds, and adds pairs where a situation lacks them. A pair *splits*
//! a member of a mistake if that member is wrong on the example and right on the twin. The search
//! looks for pairs that split every member of the situation's mistakes, since a hunt needs those.
//! It drops a pair that would blame the situation for a mistake that has nothing to do with it.

use std::{cmp::Reverse, env, fs, path::Path};

use coach::{
    generate::Dice,
    internals::{Case, Member, Mix, Pair, Problem, Situation, Twins},
};
use itertools::{Itertools, chain};

use crate::{
    learners::{Label, Labels},
    properties::situations::{MIN_PAIRS, MIN_SPLITS, fault_in},
};

/// A situation gets more than its least number of pairs only for members that need them.
const MAX_PAIRS: usize = 24;
/// So many new pairs are made for a situation, and the best of them are kept.
const CANDIDATES: u64 = 100;
/// Large cases take much longer to make.
const LARGE_CANDIDATES: u64 = 5;
/// The steps from a random case to an example, and the changes that are tried at each step.
const CLIMB: usize = 15;
const CHANGES: usize = 40;
/// So many members of each other mistake are tried on an example.
const COMMONEST: usize = 3;

/// Rewrites the problem's `checklist.txt`. The same checklist always gives the same result.
/// Only the situations `among` are searched, and of those only the ones in the variable
/// `SITUATION`, if it holds any.
pub fn complete_checklist(problem: &Problem, among: impl Fn(&str) -> bool) {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let file = crates.join(problem.name).join("data/checklist.txt");
    let text: &'static str = fs::read_to_string(&file).unwrap().leak();
    let checklist = problem.read_checklist(text);
    let mut sections = text.split("\n== ").map(String::from).collect_vec();
    let wanted = env::var("SITUATION").unwrap_or_default();
    let is_wanted = |id| among(id) && (wanted.is_empty() || wanted.split(' ').contains(&id));
    for section in &mut sections[1..] {
        let heading = section.lines().next().unwrap_or_default();
        let id = heading.split(' ').next();
        if let Some(place) = checklist
            .iter()
            .position(|it| Some(it.id) == id && is_wanted(it.id))
        {
            let pairs = Search::new(problem, &checklist, place).pairs();
            *section = format!("{heading}\n\n{}", pairs.iter().map(side_by_side).join("\n"));
        }
    }
    fs::write(file, sections.join("\n== ")).unwrap();
}

fn side_by_side(Pair { example, twin }: &Pair) -> String {
    let Some(twin) = twin else {
        return example.text().into();
    };
    let width = example.text().lines().map(str::len).max().unwrap_or(0);
    let lines = example.text().lines().zip_longest(twin.text().lines());
    let lines = lines.map(|both| both.or("", ""));
    lines
        .map(|(left, right)| format!("{left:width$} | {right}").trim_end().to_owned() + "\n")
        .collect()
}

/// The search for one situation's pairs.
struct Search<'a> {
    problem: &'a Problem,
    checklist: &'a [Situation],
    /// The checklist up to the situation, which is its last.
    so_far: &'a [Situation],
    situation: &'a Situation,
    /// The members of its own mistakes, and those of related mistakes that fail on an example.
    members: Vec<Member>,
    labels: Labels,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem, checklist: &'a [Situation], place: usize) -> Self {
        let situation = &checklist[place];
        let labels = Labels::new(problem.name);
        let mut members = Vec::new();
        for mistake in &problem.mistakes {
            let is_related = labels.of(mistake.id).explains(situation.id);
            let fails_here = |member| situation.pairs.iter().any(|it| it.example.exposes(member));
            let is_wanted = |&member: &Member| {
                mistake.situation == situation.id || (is_related && fails_here(member))
            };
            members.extend(mistake.members.iter().copied().filter(is_wanted));
        }
        Self {
            problem,
            checklist,
            so_far: &checklist[..=place],
            situation,
            members,
            labels,
        }
    }

    fn pairs(&self) -> Vec<Pair> {
        let mended = |pair: &Pair| match fault_in(pair, self.so_far) {
            None if !self.misleads(&pair.example) => Some(pair.clone()),
            _ => self.with_twin(&pair.example),
        };
        let mut pairs = self.situation.pairs.iter().filter_map(mended).collect_vec();
        let kept = pairs.len();
        self.add_to(&mut pairs);
        let (id, before, now) = (self.situation.id, self.situation.pairs.len(), pairs.len());
        println!("{id}: {kept} of {before} pairs kept, {} added", now - kept);
        assert!(now >= MIN_PAIRS, "too few pairs were found for {id}");
        self.put_in_order(&mut pairs);
        pairs
    }

    /// Whether the `example` fails with a mistake that a hunt could not pin on any of its
    /// situations: on this one, or on a simpler one whose own examples fail too.
    fn misleads(&self, example: &Case) -> bool {
        let is_pinned = |member: Member, label: &Label| {
            let fails = |situation: &Situation| {
                situation.id == self.situation.id
                    || situation.pairs.iter().any(|it| it.example.exposes(member))
            };
            let mut shown = self.so_far.iter().filter(|it| example.shows(it.id));
            shown.any(|it| label.explains(it.id) && fails(it))
        };
        self.problem.mistakes.iter().any(|mistake| {
            let label = self.labels.of(mistake.id);
            let mut commonest = mistake.members.iter().take(COMMONEST);
            commonest.any(|&member| example.exposes(member) && !is_pinned(member, label))
        })
    }

    fn add_to(&self, pairs: &mut Vec<Pair>) {
        let wanted = self.situation.pairs.len().max(MIN_PAIRS);
        let mut lacking = self.lacking(pairs);
        if pairs.len() >= MAX_PAIRS || (pairs.len() >= wanted && lacking.is_empty()) {
            return;
        }
        let is_large = pairs.first().is_some_and(|it| !it.example.is_small());
        let count = if is_large {
            LARGE_CANDIDATES
        } else {
            CANDIDATES
        };
        let candidates = (0..count).filter_map(|stream| {
            let dice = &mut Dice::new(0, stream);
            let member = (!lacking.is_empty()).then(|| dice.pick(&lacking));
            self.with_twin(&self.example(dice, member)?)
        });
        let mut candidates = candidates.collect_vec();
        while pairs.len() < MAX_PAIRS {
            candidates.retain(|new| pairs.iter().all(|old| old.example != new.example));
            let gain = |pair: &Pair| splits(pair, &lacking).len();
            let merit = |pair: &&Pair| {
                (
                    gain(pair),
                    novelty(pair, pairs),
                    Reverse(pair.example.weight()),
                )
            };
            match candidates.iter().max_by_key(merit) {
                Some(best) if pairs.len() < wanted || gain(best) > 0 => pairs.push(best.clone()),
                _ => return,
            }
            lacking = self.lacking(pairs);
        }
    }

    /// The members that too few of the `pairs` split.
    fn lacking(&self, pairs: &[Pair]) -> Vec<Member> {
        let all = pairs
            .iter()
            .flat_map(|pair| splits(pair, &self.members))
            .collect_vec();
        let is_lacking =
            |member: &Member| all.iter().filter(|&it| it == member).count() < MIN_SPLITS;
        self.members.iter().copied().filter(is_lacking).collect()
    }

    /// Starts from a case that shows the situation, and takes again and again the best of some random
    /// changes. If it can, it ends on one that exposes the `member`.
    fn example(&self, dice: &mut Dice, member: Option<Member>) -> Option<Case> {
        let shows = |case: &Case| case.shows(self.situation.id);
        let mix = Mix::new(self.problem, 0);
        let known = dice.shuffled(self.checklist.iter().flat_map(|it| &it.pairs));
        let known = known.into_iter().map(|pair| pair.example.clone());
        let known = known.filter(shows).min_by_key(|case| !case.is_small());
        let mut case = match known {
            Some(case) if case.is_small() && dice.chance(70) => case,
            _ => mix.search(dice, 1, shows).or(known)?,
        };
        // Half of the climbs let the size be, so that not all examples are tiny.
        let shrinks = dice.chance(50);
        let cost = |case: &Case| {
            let is_later = |id: &&&str| self.so_far.iter().all(|it| it.id != **id);
            let later = case.situations().iter().filter(is_later).count();
            let is_harmless = member.is_some_and(|member| !case.exposes(member));
            let weight = (shrinks || !case.is_small()).then(|| case.weight());
            (later, is_harmless, case.situations().len(), weight)
        };
        for _ in 0..CLIMB {
            let changes = dice.shuffled(chain!(case.smaller(), case.edits()));
            let changes = changes.into_iter().take(CHANGES);
            let changes = changes.filter(|it| it.is_legal() && shows(it));
            case = chain!(changes, [case]).min_by_key(cost)?;
        }
        Some(case)
    }

    /// The `example` with its best twin, if it is fit to be one and has any.
    fn with_twin(&self, example: &Case) -> Option<Pair> {
        if self.misleads(example) {
            return None;
        }
        let twins = match self.situation.twins {
            Twins::Edited => example.edits().into_iter().map(Some).collect(),
            Twins::CutDown => example.smaller().into_iter().map(Some).collect(),
            Twins::None => vec![None],
        };
        let example = example.clone();
        let pairs = twins.into_iter().map(|twin| Pair {
            example: example.clone(),
            twin,
        });
        let merit = |pair: &Pair| {
            let twin = pair.twin.as_ref().unwrap_or(&example);
            let is_telling = twin.answer() != example.answer();
            (
                splits(pair, &self.members).len(),
                twin.situations().len(),
                is_telling,
                twin.weight(),
            )
        };
        pairs
            .filter(|pair| fault_in(pair, self.so_far).is_none())
            .max_by_key(merit)
    }

    /// The smallest comes first. The last stays last, since it may be the problem's hardest case.
    /// Every hunt runs the first three, so the second and the third are small ones that tell the most.
    fn put_in_order(&self, pairs: &mut [Pair]) {
        let last = self.situation.pairs.last().map(|pair| &pair.example);
        pairs.sort_by_key(|it| {
            (
                Some(&it.example) == last,
                it.example.weight(),
                it.example.text().to_owned(),
            )
        });
        let smaller_half = pairs.len() / 2;
        for place in 1..MIN_SPLITS {
            let merit = |&index: &usize| {
                let mistakes = splits(&pairs[index], &self.members).len();
                (
                    mistakes,
                    novelty(&pairs[index], &pairs[..place]),
                    Reverse(index),
                )
            };
            let best = (place..=smaller_half).max_by_key(merit).unwrap_or(place);
            pairs[place..=best].rotate_right(1);
        }
    }
}

/// Those of the `members` that the `pair` splits.
fn splits(pair: &Pair, members: &[Member]) -> Vec<Member> {
    let is_split = |&member: &Member| {
        pair.example.exposes(member) && pair.twin.as_ref().is_none_or(|twin| !twin.exposes(member))
    };
    members.iter().copied().filter(is_split).collect()
}

/// In how many respects the `pair`'s example is unlike all the `others`' examples.
fn novelty(pair: &Pair, others: &[Pair]) -> usize {
    let respects: [fn(&Case, &Case) -> bool; 4] = [
        |one, other| one.size() != other.size(),
        |one, other| one.answer() != other.answer(),
        |one, other| one.directions() != other.directions(),
        |one, other| one.situations() != other.situations(),
    ];
    let is_new = |differs: &&fn(&Case, &Case) -> bool| {
        others
            .iter()
            .all(|other| differs(&pair.example, &other.example))
    };
    respects.iter().filter(is_new).count()
}
