//! Names the mistake behind wrong answers. A wrong name is worse than none, so a suspect must
//!
//! 1. predict every answer that the program gave, and
//! 2. go on doing so on fresh cases, chosen to prove it wrong or to favour a rival.
//!
//! A mistake is named if all suspects that are left have it, and it makes a difference on several
//! of the cases. Pairs of mistakes are considered only when no single one fits.

use std::collections::HashSet;

use itertools::Itertools;
use rayon::prelude::*;
use runner::{Ending, Error};

use super::{
    judge::{Judge, PATIENCE},
    trial::Trial,
};
use crate::{
    generator::mix::Mix,
    problem::{Case, Member},
    rules::generate::Dice,
};

/// A mistake is named only if it changes the answer to so many of the cases that were run.
const MIN_PROOFS: usize = 4;
/// How many fresh cases are sought on which a mistake changes the answer.
const FRESH_PROOFS: usize = 8;
/// How many leading suspects, one after another, may be put to the test.
const MAX_TESTS: usize = 5;
/// The sweeps of a search for a case that a name depends on. Any other search gets one.
const PATIENT_SWEEPS: usize = 12;

/// One member of a mistake's family, or one member each of two mistakes at once.
type Suspect = Vec<Member>;
/// The suspects that have the same mistakes and differ in harmless details, the commonest last.
type Family = Vec<Suspect>;
/// A case, and the program's answer. `None` if it ended well and printed no answer.
type Observation = (Case, Option<i64>);

/// The members that are named, and a suspect that gives all the program's answers.
#[derive(Default)]
pub(super) struct Naming {
    pub(super) named: Vec<Member>,
    suspect: Suspect,
}

impl Naming {
    /// Those of the named members that change the answer to `case`.
    pub(super) fn that_change(&self, case: &Case) -> Vec<Member> {
        let said = case.simulate(&self.suspect);
        let changes_it = |&member: &Member| case.simulate(&without(&self.suspect, member)) != said;
        self.named.iter().copied().filter(changes_it).collect()
    }
}

pub(super) fn name(judge: &mut Judge<'_>, mix: &Mix<'_>) -> Result<Naming, Error> {
    let mut answers = judge.trials.iter().filter_map(Trial::value);
    // Many a broken program always prints the same.
    if answers.all_equal() || !judge.trials.iter().any(Trial::is_wrong_answer) {
        return Ok(Naming::default());
    }
    let members = mix.problem.mistakes.iter().map(|mistake| &mistake.members);
    let singles = members.map(|all| all.iter().rev().map(|&it| vec![it]).collect());
    let pairs = mix.problem.pairs_of_mistakes();
    let mut fitting = narrow(judge, mix, singles.collect(), &pairs)?;
    if fitting.is_empty() {
        fitting = narrow(judge, mix, pairs.clone(), &pairs)?;
    }
    let suspect = fitting.first().cloned().unwrap_or_default();
    let observations = observations(&judge.trials);
    let is_proved = |member: &Member| {
        let has_it = |other: &Suspect| other.iter().any(|it| it.mistake == member.mistake);
        let mended = without(&suspect, *member);
        let mut proofs = observations.iter().filter(|each| !predicts(&mended, each));
        fitting.iter().all(has_it) && proofs.nth(MIN_PROOFS - 1).is_some()
    };
    let named = suspect.iter().copied().filter(is_proved).collect();
    Ok(Naming { named, suspect })
}

fn without(suspect: &[Member], mended: Member) -> Suspect {
    suspect
        .iter()
        .copied()
        .filter(|&member| member != mended)
        .collect()
}

/// Wrong answers and small cases come first, since they refute quickly. A run that crashed or was
/// stopped speaks for no suspect and against none.
fn observations(trials: &[Trial]) -> Vec<Observation> {
    let ended_well =
        |it: &&Trial| it.is_alone() && (it.said.is_some() || it.run.ending == Ending::Exited(0));
    let trials = trials
        .iter()
        .filter(ended_well)
        .sorted_by_key(|it| (!it.is_wrong, it.weight()));
    trials.map(|it| (it.case().clone(), it.value())).collect()
}

fn predicts(suspect: &[Member], (case, said): &Observation) -> bool {
    *said == case.simulate(suspect)
}

/// One suspect of each family that fits every answer, also after the leading one has been tested.
fn narrow(
    judge: &mut Judge<'_>,
    mix: &Mix<'_>,
    mut families: Vec<Family>,
    pairs: &[Family],
) -> Result<Vec<Suspect>, Error> {
    let mut tested = HashSet::new();
    loop {
        let observations = observations(&judge.trials);
        families.par_iter_mut().for_each(|family| {
            let is_refuted = |it: &mut Suspect| !observations.iter().all(|each| predicts(it, each));
            while family.pop_if(is_refuted).is_some() {}
        });
        let fitting = families
            .iter()
            .filter_map(|family| family.last().cloned())
            .collect_vec();
        let mistakes = |suspect: &Suspect| suspect.iter().map(|it| it.mistake).collect_vec();
        if tested.len() == MAX_TESTS
            || !fitting
                .first()
                .is_some_and(|lead| tested.insert(mistakes(lead)))
        {
            return Ok(fitting);
        }
        // A suspect that there is no time to test gets no name.
        if judge.is_late() {
            return Ok(Vec::new());
        }
        judge.run_each(&test_cases(judge, mix, &fitting, pairs), PATIENCE)?;
    }
}

/// New cases on which the first of the `fitting` suspects differs from what else the program might
/// be: the same with a mistake mended, another that fits, or the same with one more mistake.
fn test_cases(
    judge: &Judge<'_>,
    mix: &Mix<'_>,
    fitting: &[Suspect],
    pairs: &[Family],
) -> Vec<Case> {
    let lead = &fitting[0];
    let differ = |case: &Case, rival: &[Member]| case.simulate(lead) != case.simulate(rival);
    // Each rival, with the sweeps that a search for a case against it may take.
    let mut rivals: Vec<(Suspect, usize)> = Vec::new();
    for mended in lead.iter().map(|&member| without(lead, member)) {
        let proofs = judge
            .trials
            .iter()
            .filter(|it| it.is_wrong_answer() && differ(it.case(), &mended));
        let lacking = 2 * FRESH_PROOFS - proofs.take(2 * FRESH_PROOFS).count();
        rivals.extend(vec![
            (mended.clone(), PATIENT_SWEEPS);
            lacking.min(FRESH_PROOFS)
        ]);
        rivals.extend(vec![(mended, 1); FRESH_PROOFS / 2]);
    }
    rivals.extend(
        fitting[1..]
            .iter()
            .map(|other| (other.clone(), PATIENT_SWEEPS)),
    );
    if let [member] = lead[..] {
        let worse = pairs
            .iter()
            .filter_map(|family| family.iter().rfind(|it| it.contains(&member)));
        rivals.extend(worse.map(|pair| (pair.clone(), 1)));
    }
    let search = |(index, (rival, sweeps)): (usize, &(Suspect, usize))| {
        // The mix counts its streams up from 0, so these count down from the top.
        let dice = &mut Dice::new(mix.seed, !((judge.trials.len() * 100 + index) as u64));
        mix.search(dice, *sweeps, |case| {
            differ(case, rival) && judge.trial_of(case).is_none()
        })
    };
    let cases: Vec<_> = rivals.par_iter().enumerate().filter_map(search).collect();
    cases.into_iter().unique().collect()
}
