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

use super::{
    judge::{Judge, Pass, Trial, Verdict},
    shrink::weight,
};
use crate::{
    Failure, Progress,
    generate::{Dice, Generate, Mix},
    mistakes::{Mistake, Suspect},
};

/// On how many cases a mistake must change the answer, and how many fresh ones we look for.
const MIN_PROOFS: usize = 4;
const FRESH_PROOFS: usize = 8;
/// How often the leading suspect may be put to the test.
const MAX_TESTS: usize = 5;
/// The sweeps of a search for a case that a name depends on. Any other search gets one.
const PATIENT_SWEEPS: usize = 12;

pub(super) struct Diagnosis<F: 'static> {
    pub(super) named: Vec<&'static Mistake<F>>,
    /// Mistakes that may be there too, but that the answers do not prove.
    pub(super) possible: Vec<&'static str>,
}

struct Inquiry<'a, P: Generate> {
    judge: &'a Judge<'a, P>,
    mix: Mix<'a, P>,
    seed: u64,
    /// The streams of the seed that searches have used.
    streams: u64,
    /// Each case with the program's answer, wrong ones and small ones first, to refute quickly.
    answers: Vec<(P::Case, Option<i64>)>,
    pairs: &'a [Suspect<P::Flaw>],
}

pub(super) fn run<P: Generate>(
    judge: &Judge<'_, P>,
    seed: u64,
    trials: Vec<Trial<P::Case>>,
) -> Result<Diagnosis<P::Flaw>, Failure> {
    let puzzle = judge.puzzle;
    let (mix, pairs) = (Mix::new(puzzle, seed, None), &Suspect::pairs(puzzle));
    let mut inquiry = Inquiry {
        judge,
        mix,
        seed,
        streams: 0,
        answers: Vec::new(),
        pairs,
    };
    let progress = Progress::counted(1);
    inquiry.record(trials);
    for suspects in [&Suspect::singles(puzzle), pairs] {
        let fitting = inquiry.narrow(suspects.clone(), &progress)?;
        let Some(lead) = fitting.first() else {
            continue;
        };
        let is_sure = |&(mistake, mended): &(&Mistake<_>, _)| {
            fitting
                .iter()
                .all(|suspect| suspect.ids().contains(&mistake.id))
                && inquiry.refutes(mended)
        };
        let sure = lead
            .mistakes
            .iter()
            .copied()
            .zip(lead.mended())
            .filter(is_sure);
        let named = sure.map(|(mistake, _)| mistake).collect_vec();
        let mut possible = fitting.iter().flat_map(Suspect::ids).unique().collect_vec();
        possible.retain(|&id| named.iter().all(|mistake| mistake.id != id));
        return Ok(Diagnosis { named, possible });
    }
    Ok(Diagnosis {
        named: Vec::new(),
        possible: Vec::new(),
    })
}

impl<P: Generate> Inquiry<'_, P> {
    /// A run that crashed or was killed gave no answer, so it speaks for no suspect and against none.
    fn record(&mut self, trials: Vec<Trial<P::Case>>) {
        let answered = trials
            .into_iter()
            .filter(|trial| trial.run.succeeded())
            .unique_by(|trial| trial.case.clone());
        let sorted = answered.sorted_by_cached_key(|trial| {
            (trial.verdict == Verdict::Accepted, weight::<P>(&trial.case))
        });
        self.answers
            .extend(sorted.map(|trial| (trial.case, trial.said.map(|said| said.value))));
    }

    fn predicts(&self, flaws: &[P::Flaw], case: &P::Case) -> i64 {
        self.judge.puzzle.simulate(case, flaws)
    }

    /// The suspects that fit every answer, also after the leading one has been put to the test.
    fn narrow(
        &mut self,
        mut suspects: Vec<Suspect<P::Flaw>>,
        progress: &Progress,
    ) -> Result<Vec<Suspect<P::Flaw>>, Failure> {
        let (mut heard, mut tested) = (0, HashSet::new());
        loop {
            let news = &self.answers[heard..];
            let fits = |suspect: &Suspect<_>| {
                news.iter()
                    .all(|(case, said)| *said == Some(self.predicts(&suspect.flaws, case)))
            };
            suspects = suspects.into_par_iter().filter(fits).collect();
            heard = self.answers.len();
            if suspects.is_empty() || tested.len() == MAX_TESTS || !tested.insert(suspects[0].ids())
            {
                return Ok(suspects);
            }
            let cases = self.test_cases(&suspects);
            progress.set(0, cases.len());
            self.record(
                self.judge
                    .run(&cases, &Pass::until(&Trial::hit_a_limit, progress))?,
            );
        }
    }

    /// New cases on which the first suspect differs from what else the program might be: itself
    /// with a mistake mended, itself with one more, or another suspect.
    fn test_cases(&mut self, suspects: &[Suspect<P::Flaw>]) -> Vec<P::Case> {
        let lead = &suspects[0];
        let mended = lead
            .mended()
            .flat_map(|flaws| [(flaws, PATIENT_SWEEPS); FRESH_PROOFS]);
        let worse = self
            .pairs
            .iter()
            .filter(|pair| pair.mended().any(|flaws| flaws == lead.flaws));
        let others = suspects
            .iter()
            .chain(worse)
            .unique_by(|suspect| suspect.ids())
            .skip(1);
        let sweeps = |other: &Suspect<_>| {
            let is_left = suspects.iter().any(|suspect| suspect.flaws == other.flaws);
            if is_left { PATIENT_SWEEPS } else { 1 }
        };
        let rivals = mended
            .chain(others.map(|other| (&other.flaws[..], sweeps(other))))
            .collect_vec();

        let known: HashSet<_> = self.answers.iter().map(|(case, _)| case).collect();
        let cases = rivals
            .par_iter()
            .enumerate()
            .filter_map(|(index, &(rival, sweeps))| {
                // The mix counts its own streams up from 0.
                let dice = &mut Dice::new(self.seed, !(self.streams + index as u64));
                let separates =
                    |case: &P::Case| self.predicts(&lead.flaws, case) != self.predicts(rival, case);
                self.mix.search(dice, sweeps, |case| {
                    !known.contains(case) && separates(case)
                })
            });
        let cases: Vec<_> = cases.collect();
        self.streams += rivals.len() as u64;
        cases.into_iter().unique().collect()
    }

    /// Whether enough of the answers speak against a program with just these `flaws`.
    fn refutes(&self, flaws: &[P::Flaw]) -> bool {
        let mut proofs = self
            .answers
            .iter()
            .filter(|(case, said)| *said != Some(self.predicts(flaws, case)));
        proofs.nth(MIN_PROOFS - 1).is_some()
    }
}
