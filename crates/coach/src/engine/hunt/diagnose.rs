//! Names the mistake behind wrong answers. A wrong name is worse than none, so a suspect must
//!
//! 1. predict every answer that the program gave, and
//! 2. go on doing so on fresh cases, chosen to prove it wrong or to favour a rival.
//!
//! A mistake is named if all suspects that are left have it, and it makes a difference on several
//! of the cases. Pairs of mistakes are considered only when no single one fits.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;
use rayon::prelude::*;
use runner::Ending;

use super::{HuntError, Trial, judge::Judge, trial::by_weight};
use crate::{
    generate::{Dice, Generate, Mix},
    mistakes::{Mistake, Simulate, Suspect},
};

/// A mistake is named only if it changes the answer to so many of the cases that were run.
const MIN_PROOFS: usize = 4;
/// How many fresh cases are sought on which a mistake changes the answer.
const FRESH_PROOFS: usize = 8;
/// How many leading suspects, one after another, may be put to the test.
const MAX_TESTS: usize = 5;
/// The sweeps of a search for a case that a name depends on. Any other search gets one.
const PATIENT_SWEEPS: usize = 12;

/// What the catalogue of mistakes can say of a program.
#[derive(Debug)]
pub struct Diagnosis<F: 'static> {
    pub named: Vec<&'static Mistake<F>>,
    /// The flaws of a simulated program that gives all the same answers. Empty if none does.
    pub flaws: Vec<F>,
    /// Mistakes that fit every answer too, but that the answers do not prove.
    pub possible: Vec<&'static str>,
}

impl<F> Diagnosis<F> {
    pub(super) fn none() -> Self {
        Self {
            named: Vec::new(),
            flaws: Vec::new(),
            possible: Vec::new(),
        }
    }
}

/// A case, and the program's answer. `None` if it ended well and printed no answer.
struct Observation<C> {
    case: C,
    said: Option<i64>,
}

/// The suspects that have the same mistakes, and differ in harmless details.
struct Family<F: 'static> {
    /// Those that are not yet refuted. The first stands for all.
    members: VecDeque<Suspect<F>>,
    /// How many observations the first member is known to predict.
    checked: usize,
}

impl<F: Copy + PartialEq> Family<F> {
    /// Drops members until the first predicts all `observations`, or none is left.
    fn refute<P: Simulate<Flaw = F>>(&mut self, puzzle: &P, observations: &[Observation<P::Case>]) {
        while let Some(first) = self.members.front() {
            let mut unchecked = observations[self.checked..].iter();
            if unchecked.all(|observation| predicts(puzzle, &first.flaws, observation)) {
                self.checked = observations.len();
                return;
            }
            self.members.pop_front();
            self.checked = 0;
        }
    }
}

pub(super) fn run<P: Generate>(
    judge: &mut Judge<'_, P>,
    seed: u64,
) -> Result<Diagnosis<P::Flaw>, HuntError> {
    let puzzle = judge.puzzle;
    if !judge.trials().iter().any(Trial::is_wrong_answer) {
        return Ok(Diagnosis::none());
    }
    let mut observations = observe(judge.trials());
    let pairs = Suspect::pairs(puzzle);
    let mut fitting = narrow(
        judge,
        seed,
        Suspect::singles(puzzle),
        &pairs,
        &mut observations,
    )?;
    if fitting.is_empty() {
        fitting = narrow(judge, seed, pairs.clone(), &pairs, &mut observations)?;
    }
    let Some(lead) = fitting.first() else {
        return Ok(Diagnosis::none());
    };

    let mut named = Vec::new();
    for (&mistake, without_it) in lead.mistakes.iter().zip(lead.mended()) {
        let is_in_all = fitting
            .iter()
            .all(|suspect| suspect.ids().contains(&mistake.id));
        let proofs = observations
            .iter()
            .filter(|each| !predicts(puzzle, without_it, each));
        if is_in_all && proofs.take(MIN_PROOFS).count() == MIN_PROOFS {
            named.push(mistake);
        }
    }
    let mut possible = fitting.iter().flat_map(Suspect::ids).unique().collect_vec();
    possible.retain(|&id| named.iter().all(|mistake| mistake.id != id));
    Ok(Diagnosis {
        named,
        flaws: lead.flaws.clone(),
        possible,
    })
}

/// The answers in `trials`. Wrong ones and small ones come first, since they refute quickly.
/// A run that crashed or was stopped speaks for no suspect and against none.
fn observe<C: Clone>(trials: &[Trial<C>]) -> Vec<Observation<C>> {
    let ended_well =
        |trial: &&Trial<C>| trial.said.is_some() || trial.run.ending == Ending::Exited(0);
    let trials = by_weight(trials.iter().filter(ended_well)).into_iter();
    let (wrong, right): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.breaks_a_rule);
    let observation = |trial: &Trial<C>| Observation {
        case: trial.case.clone(),
        said: trial.said.as_ref().map(|said| said.value),
    };
    wrong.into_iter().chain(right).map(observation).collect()
}

fn predicts<P: Simulate>(
    puzzle: &P,
    flaws: &[P::Flaw],
    observation: &Observation<P::Case>,
) -> bool {
    observation.said == Some(puzzle.simulate(&observation.case, flaws))
}

/// One suspect of each family that fits every answer, also after the leading one has been tested.
/// The answers to those tests are added to `observations`.
fn narrow<P: Generate>(
    judge: &mut Judge<'_, P>,
    seed: u64,
    suspects: Vec<Suspect<P::Flaw>>,
    pairs: &[Suspect<P::Flaw>],
    observations: &mut Vec<Observation<P::Case>>,
) -> Result<Vec<Suspect<P::Flaw>>, HuntError> {
    let puzzle = judge.puzzle;
    let mut families = families(suspects);
    let mut tested = HashSet::new();
    loop {
        families
            .par_iter_mut()
            .for_each(|family| family.refute(puzzle, observations));
        let fitting = families
            .iter()
            .filter_map(|family| family.members.front().cloned())
            .collect_vec();
        let Some(lead) = fitting.first() else {
            return Ok(fitting);
        };
        if tested.len() == MAX_TESTS || !tested.insert(lead.ids()) {
            return Ok(fitting);
        }
        let cases = test_cases(judge, seed, &fitting, pairs);
        observations.extend(observe(&judge.run_until_slow(&cases, None)?));
    }
}

/// The families of `suspects`, in the order of the catalogue.
fn families<F: Copy + PartialEq>(suspects: Vec<Suspect<F>>) -> Vec<Family<F>> {
    let order = suspects.iter().map(Suspect::ids).unique().collect_vec();
    let mut by_ids = suspects.into_iter().into_group_map_by(Suspect::ids);
    let members = order.iter().filter_map(|ids| by_ids.remove(ids));
    members
        .map(|members| Family {
            members: members.into(),
            checked: 0,
        })
        .collect()
}

/// New cases on which the first of the `fitting` suspects differs from what else the program might
/// be: the same with a mistake mended, another that fits, or the same with one more mistake.
fn test_cases<P: Generate>(
    judge: &Judge<'_, P>,
    seed: u64,
    fitting: &[Suspect<P::Flaw>],
    pairs: &[Suspect<P::Flaw>],
) -> Vec<P::Case> {
    let puzzle = judge.puzzle;
    let lead = &fitting[0];
    let tried = judge.trials();
    let differ = |case: &P::Case, rival: &[P::Flaw]| {
        puzzle.simulate(case, &lead.flaws) != puzzle.simulate(case, rival)
    };

    // Each rival's flaws, with the sweeps that a search for a case against it may take.
    let mut rivals: Vec<(&[P::Flaw], usize)> = Vec::new();
    for mended in lead.mended() {
        let proofs = tried
            .iter()
            .filter(|trial| trial.is_wrong_answer() && differ(&trial.case, mended));
        let lacking = 2 * FRESH_PROOFS - proofs.take(2 * FRESH_PROOFS).count();
        rivals.extend(vec![(mended, PATIENT_SWEEPS); lacking.min(FRESH_PROOFS)]);
        rivals.extend([(mended, 1); FRESH_PROOFS / 2]);
    }
    rivals.extend(
        fitting[1..]
            .iter()
            .map(|other| (&other.flaws[..], PATIENT_SWEEPS)),
    );
    let worse = pairs
        .iter()
        .filter(|pair| pair.mended().any(|flaws| flaws == lead.flaws));
    rivals.extend(
        worse
            .unique_by(|pair| pair.ids())
            .map(|pair| (&pair.flaws[..], 1)),
    );

    let mix = Mix::new(puzzle, seed, None);
    let search = |(index, &(rival, sweeps)): (usize, &(&[P::Flaw], usize))| {
        // The mix counts its streams up from 0, so these count down from the top.
        let dice = &mut Dice::new(seed, !((tried.len() * 100 + index) as u64));
        mix.search(dice, sweeps, |case| {
            !judge.has_tried(case) && differ(case, rival)
        })
    };
    let cases: Vec<_> = rivals.par_iter().enumerate().filter_map(search).collect();
    cases.into_iter().unique().collect()
}
