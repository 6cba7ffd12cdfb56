//! Finds the known mistakes that together best predict a program's answers.
//!
//! It goes through the situations from the simplest up. Where the mistakes so far do not predict a
//! situation's examples, it looks for one or two more that do. If there are none, the situation is
//! *unexplained*, and the cases that show it are left out from then on. So a bug that we do not know
//! silences no other name.

use itertools::Itertools;
use rayon::prelude::*;
use runner::Ending;

use super::{blame::MIN_SPLITS, trial::Trial, trials::Trials};
use crate::problem::{Case, Member, Problem};

/// A prediction may miss one case in so many, since a rare bug can strike anywhere.
const CASES_FOR_ONE_MISS: usize = 10;
/// A new mistake must explain the cases that were missed so far, but for one in so many.
const MISSED_FOR_ONE_LEFT: usize = 4;

/// One member each of the mistakes that a program may have.
pub(super) type Suspect = Vec<Member>;

/// A case, and the program's answer. `None` if it crashed, or printed no answer.
#[derive(Clone, Copy)]
pub(super) struct Observation<'a> {
    pub(super) case: &'a Case,
    pub(super) said: Option<i64>,
}

impl<'a> Observation<'a> {
    /// A run that was stopped tells nothing, and neither does an answer that we cannot read, such
    /// as `-1.0`. A large case takes too long to simulate.
    pub(super) fn of(trial: &'a Trial) -> Option<Self> {
        let (case, mut said) = (trial.case(), trial.value());
        if trial.has_only_a_bad_exit_code() {
            said = Some(case.answer().value);
        }
        let last_word = trial.run.stdout.split_whitespace().next_back();
        let is_unreadable = said.is_none()
            && trial.run.ending == Ending::Exited(0)
            && last_word.is_some_and(|word| word != "None");
        let tells = !trial.was_stopped() && !is_unreadable;
        (tells && trial.is_alone() && case.is_small()).then_some(Self { case, said })
    }

    /// Wrong answers come first, since they refute a suspect soonest.
    pub(super) fn all(trials: &'a Trials) -> Vec<Self> {
        let trials = trials
            .iter()
            .sorted_by_key(|it| (!it.is_wrong(), it.weight()));
        trials.filter_map(Self::of).collect()
    }

    pub(super) fn fits(&self, suspect: &[Member]) -> bool {
        self.said == self.case.simulate(suspect)
    }
}

/// The best suspect, and the situations that it does not explain.
#[derive(Default)]
pub(super) struct Fit {
    pub(super) suspect: Suspect,
    unexplained: Vec<&'static str>,
}

impl Fit {
    pub(super) fn new(problem: &Problem, trials: &Trials) -> Self {
        let all = Observation::all(trials);
        let mut fit = Self::default();
        for situation in problem.checklist() {
            let cases = situation
                .pairs
                .iter()
                .flat_map(|it| [&it.example].into_iter().chain(&it.twin));
            let observed = cases.filter_map(|case| Observation::of(trials.of(case)?));
            if !fit.explain(problem, observed.collect(), &all) {
                fit.unexplained.push(situation.id);
            }
        }
        // A mistake may be too rare for any situation.
        fit.explain(problem, all.clone(), &all);
        fit
    }

    /// Whether `case` shows no unexplained situation.
    pub(super) fn covers(&self, case: &Case) -> bool {
        !self.unexplained.iter().any(|id| case.shows(id))
    }

    /// Whether the suspect predicts the `observed` cases, once it has got the mistakes that it lacks.
    /// Of several that would do, it takes the one that predicts the most of `all`.
    fn explain(
        &mut self,
        problem: &Problem,
        mut observed: Vec<Observation<'_>>,
        all: &[Observation<'_>],
    ) -> bool {
        observed.retain(|it| self.covers(it.case));
        let (missed, hit): (Vec<_>, Vec<_>) =
            observed.iter().partition(|it| !it.fits(&self.suspect));
        if missed.len() < MIN_SPLITS {
            return true;
        }
        let allowed = missed.len() / MISSED_FOR_ONE_LEFT;
        let explains = |suspect: &Suspect| {
            misses(suspect, &missed, allowed + 1) <= allowed && nearly_fits(suspect, &hit)
        };
        let members = problem.mistakes.iter().flat_map(|it| &it.members);
        let singles = members
            .filter_map(|&it| Some((it, with(problem, &self.suspect, it)?)))
            .collect_vec();
        let mut better = Vec::from_iter(singles.iter().map(|(_, it)| it.clone()).filter(explains));
        if better.is_empty() {
            // Each of two mistakes must be at work in the missed cases.
            let sample = &missed[..missed.len().min(CASES_FOR_ONE_MISS)];
            let answers = |suspect| sample.iter().map(move |it| it.case.simulate(suspect));
            let before = answers(&self.suspect).collect_vec();
            let at_work = singles
                .iter()
                .filter(|(_, it)| answers(it).ne(before.iter().copied()));
            let pairs = at_work
                .array_combinations()
                .filter(|[one, other]| one.0.mistake != other.0.mistake);
            let pairs = pairs
                .filter_map(|[one, other]| with(problem, &one.1, other.0))
                .collect_vec();
            better = pairs.into_par_iter().filter(explains).collect();
        }
        let mut fewest = misses(&self.suspect, all, usize::MAX);
        let mut is_explained = false;
        for suspect in better {
            let count = misses(&suspect, all, fewest);
            if count < fewest {
                (self.suspect, fewest, is_explained) = (suspect, count, true);
            }
        }
        is_explained
    }
}

/// How many of the `observed` cases the suspect does not predict, counting no further than `most`.
pub(super) fn misses(suspect: &[Member], observed: &[Observation<'_>], most: usize) -> usize {
    observed
        .iter()
        .filter(|it| !it.fits(suspect))
        .take(most)
        .count()
}

pub(super) fn nearly_fits(suspect: &[Member], observed: &[Observation<'_>]) -> bool {
    let allowed = observed.len() / CASES_FOR_ONE_MISS;
    misses(suspect, observed, allowed + 1) <= allowed
}

/// The suspect with `member`, which replaces another of its family. `None` if it cannot have both.
pub(super) fn with(problem: &Problem, suspect: &[Member], member: Member) -> Option<Suspect> {
    let mut suspect = without(suspect, member);
    if suspect.iter().any(|&other| (problem.clash)(other, member)) {
        return None;
    }
    suspect.push(member);
    suspect.sort_by_key(|it| it.mistake);
    Some(suspect)
}

pub(super) fn without(suspect: &[Member], mended: Member) -> Suspect {
    let others = suspect.iter().filter(|it| it.mistake != mended.mistake);
    others.copied().collect()
}
