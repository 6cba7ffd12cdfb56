//! Names the mistakes behind wrong answers. A wrong name is worse than none.
//!
//! The best suspect is first tested on fresh cases. Then each of its mistakes is judged on the
//! cases whose answer it changes. It is named if
//!
//! 1. the program gives the changed answer on nearly all of them, and these are its *proofs*,
//! 2. the program does not give the unchanged answer, as one without the mistake would, and
//! 3. no other mistake in its place predicts as well.
//!
//! Any broken program prints -1 or 0, or crashes. So such an answer is a proof only if the suspect
//! foresees every time that the program gives it.

use itertools::Itertools;
use rayon::prelude::*;
use runner::Error;

use super::{
    budget::Budget,
    judge::{Judge, alone},
    suspects::{Fit, Observation, Suspect, misses, nearly_fits, with, without},
    trial::{Trial, is_commonplace},
    trials::Trials,
};
use crate::{
    generator::mix::Mix,
    problem::{Case, Member, Problem, Situation},
    rules::generate::Dice,
};

const MIN_PROOFS: usize = 4;
/// Where other bugs are at work, the unchanged answer can come by chance: once for so many proofs.
const PROOFS_FOR_ONE_CHANCE: usize = 10;
/// A rival must miss at least so many more cases than the suspect.
const LEAD: usize = 2;
/// How many fresh cases are sought for each mistake, and against each of its rivals.
const FRESH_PROOFS: usize = 12;
const FRESH_AGAINST_A_RIVAL: usize = 3;
/// How widely a fresh case is sought near the known failures.
const FAILURES_TO_EDIT: usize = 20;
const EDITS_OF_EACH: usize = 30;
/// How many leading suspects, one after another, may be put to the test.
const MAX_TESTS: usize = 4;

/// The members that are named, and the suspect that they are part of.
#[derive(Default)]
pub(super) struct Naming {
    pub(super) named: Vec<Member>,
    suspect: Suspect,
}

impl Naming {
    /// The named members that change the answer of `trial`, if the suspect gives that very answer.
    pub(super) fn behind(&self, trial: &Trial) -> Vec<Member> {
        let explained =
            Observation::of(trial).filter(|it| trial.is_wrong() && it.fits(&self.suspect));
        let changes_it =
            |&it: &Member| explained.is_some_and(|seen| !seen.fits(&without(&self.suspect, it)));
        self.named.iter().copied().filter(changes_it).collect()
    }
}

pub(super) fn name(
    judge: &Judge<'_>,
    mix: &Mix<'_>,
    trials: &mut Trials,
    budget: Budget,
) -> Result<Naming, Error> {
    // Many a broken program always prints the same.
    if Observation::all(trials)
        .iter()
        .map(|it| it.said)
        .all_equal()
    {
        return Ok(Naming::default());
    }
    let mut tested = Vec::new();
    let mut fit = Fit::new(mix.problem, trials);
    for _ in 0..MAX_TESTS {
        let untested = fit
            .suspect
            .iter()
            .filter(|it| !tested.contains(&it.mistake));
        let untested = untested.copied().collect_vec();
        if untested.is_empty() {
            break;
        }
        for member in untested {
            let fresh = fresh_cases(mix, &fit, member, trials);
            judge.run(&alone(&fresh), trials, budget)?;
            // A mistake that there was no time to test gets no name.
            let were_run = fresh.iter().filter(|case| trials.of(case).is_some());
            if were_run.count() >= fresh.len().min(MIN_PROOFS) {
                tested.push(member.mistake);
            }
        }
        fit = Fit::new(mix.problem, trials);
    }
    let all = Observation::all(trials);
    let mut named = fit.suspect.clone();
    named.retain(|&it| tested.contains(&it.mistake) && is_proved(mix.problem, &fit, it, &all));
    Ok(Naming {
        named,
        suspect: fit.suspect,
    })
}

fn is_proved(problem: &Problem, fit: &Fit, member: Member, all: &[Observation<'_>]) -> bool {
    let (suspect, mended) = (&fit.suspect, &without(&fit.suspect, member));
    let changed = all
        .iter()
        .filter(|it| it.case.simulate(suspect) != it.case.simulate(mended));
    let changed = changed.copied().collect_vec();
    let covered = Vec::from_iter(changed.iter().copied().filter(|it| fit.covers(it.case)));

    // What a program does on the simplest cases, it may do on any.
    let simplest = problem.checklist().iter().filter(|it| it.is_simplest());
    let counts = |case: &Case| fit.covers(case) || simplest.clone().any(|it| it.has_example(case));
    let unforeseen = all.iter().filter(|it| counts(it.case) && !it.fits(suspect));
    let unforeseen = unforeseen.map(|it| it.said).collect_vec();
    let says_nothing = |said| is_commonplace(said) && unforeseen.contains(&said);
    let is_proof = |it: &&Observation<'_>| it.fits(suspect) && !says_nothing(it.said);
    let proofs = changed.iter().filter(is_proof).count();
    let unchanged = changed.iter().filter(|it| it.fits(mended)).count();

    // No other bug explains why the examples of a situation should go against the mistake.
    let goes_against_it = |situation: &Situation| {
        let examples = changed.iter().filter(|it| situation.has_example(it.case));
        let against = examples.clone().filter(|it| it.fits(mended)).count();
        against > examples.filter(|it| it.fits(suspect)).count()
    };

    proofs >= MIN_PROOFS.max(unchanged * PROOFS_FOR_ONE_CHANCE)
        && nearly_fits(suspect, &covered)
        && !covered.iter().any(|it| it.fits(mended))
        && !problem.checklist().iter().any(goes_against_it)
        && rivals(problem, fit, member, all).is_empty()
}

/// The suspects that have another mistake in place of `member`, and predict about as well.
fn rivals(problem: &Problem, fit: &Fit, member: Member, all: &[Observation<'_>]) -> Vec<Suspect> {
    let mended = without(&fit.suspect, member);
    let too_many = misses(&fit.suspect, all, usize::MAX) + LEAD;
    let others = problem
        .mistakes
        .iter()
        .filter(|it| !it.members.contains(&member));
    let rival = |members: &Vec<Member>| {
        let mut suspects = members.iter().filter_map(|&it| with(problem, &mended, it));
        suspects.find(|it| misses(it, all, too_many) < too_many)
    };
    let families = others.map(|it| &it.members).collect_vec();
    families.into_par_iter().filter_map(rival).collect()
}

/// New cases on which the suspect differs from its rivals, and from itself without `member`.
fn fresh_cases(mix: &Mix<'_>, fit: &Fit, member: Member, trials: &Trials) -> Vec<Case> {
    let rivals = rivals(mix.problem, fit, member, &Observation::all(trials));
    let mended = without(&fit.suspect, member);
    let others = (0..FRESH_AGAINST_A_RIVAL).flat_map(|_| &rivals);
    let others = others.interleave([&mended; FRESH_PROOFS]).collect_vec();
    let search = |(index, other): (usize, &Suspect)| {
        // Each search has dice of its own, which no generated case has had.
        let dice = &mut Dice::new(mix.seed ^ trials.inputs as u64, !(index as u64));
        let tells = |case: &Case| {
            case.is_small()
                && case.simulate(&fit.suspect) != case.simulate(other)
                && trials.of(case).is_none()
                && fit.covers(case)
        };
        // Half of them are near a known case, since a rare mistake is seldom met by chance.
        let mut near = || {
            let known = dice.shuffled(
                trials
                    .iter()
                    .filter(|it| it.is_wrong() && it.case().is_small()),
            );
            known.into_iter().take(FAILURES_TO_EDIT).find_map(|it| {
                let edits = dice
                    .shuffled(it.case().edits())
                    .into_iter()
                    .take(EDITS_OF_EACH);
                edits.filter(|edit| edit.is_legal()).find(tells)
            })
        };
        let found = if index % 2 == 0 { near() } else { None };
        found.or_else(|| mix.search(dice, 1, tells))
    };
    let cases: Vec<_> = others
        .into_par_iter()
        .enumerate()
        .filter_map(search)
        .collect();
    cases.into_iter().unique().collect()
}
