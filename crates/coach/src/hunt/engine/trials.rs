//! The trials of one hunt, in the order in which they were made.

use std::{collections::HashMap, slice, sync::Arc, time::Duration};

use super::trial::Trial;
use crate::problem::Case;

/// Past so many trials, those that are right are only counted.
const MAX_KEPT: usize = 3_000;

#[derive(Default)]
pub(crate) struct Trials {
    kept: Vec<Trial>,
    /// The place in `kept` of each input.
    places: HashMap<Vec<Case>, usize>,
    /// How many different inputs were run, kept or not.
    pub(crate) inputs: usize,
    /// What all their runs have cost.
    pub(super) cost: Duration,
}

impl Trials {
    /// A trial of an input that was run before takes the earlier one's place.
    pub(super) fn add(&mut self, trial: &Trial) {
        if self
            .get(&trial.cases)
            .is_some_and(|known| Arc::ptr_eq(&known.run, &trial.run))
        {
            return;
        }
        self.cost += trial.cost();
        if let Some(&place) = self.places.get(&trial.cases) {
            self.kept[place] = trial.clone();
            return;
        }
        self.inputs += 1;
        if trial.failed() || trial.was_cut() || self.kept.len() < MAX_KEPT {
            self.places.insert(trial.cases.clone(), self.kept.len());
            self.kept.push(trial.clone());
        }
    }

    /// The place of the first failure among all inputs, from 1. Ask before further right trials come,
    /// since those may not be kept.
    pub(super) fn first_failure(&self) -> Option<usize> {
        let not_kept = self.inputs - self.kept.len();
        Some(not_kept + self.iter().position(Trial::failed)? + 1)
    }

    pub(crate) fn iter(&self) -> slice::Iter<'_, Trial> {
        self.kept.iter()
    }

    pub(crate) fn get(&self, cases: &[Case]) -> Option<&Trial> {
        Some(&self.kept[*self.places.get(cases)?])
    }

    /// The trial of one case alone.
    pub(crate) fn of(&self, case: &Case) -> Option<&Trial> {
        self.get(slice::from_ref(case))
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Trial) -> bool) -> usize {
        self.iter().filter(|it| is_wanted(it)).count()
    }

    /// The smallest wanted trial, and if possible one that fails by more than a habit.
    pub(super) fn smallest(&self, is_wanted: impl Fn(&Trial) -> bool) -> Option<&Trial> {
        let wanted = self.iter().filter(|it| is_wanted(it));
        wanted.min_by_key(|it| (!it.is_wrong(), it.weight()))
    }

    /// Whether a run had to be stopped even though it had the judge's whole limit.
    pub(super) fn has_runaway(&self) -> bool {
        self.iter()
            .any(|it| it.was_stopped() && !it.is_provisional())
    }

    /// The most time and the most memory that a run used.
    pub(crate) fn most_used(&self) -> (Duration, Option<u64>) {
        let runs = self.iter().map(|it| &it.run);
        let time = runs.clone().map(|run| run.time).max().unwrap_or_default();
        (time, runs.filter_map(|run| run.memory).max())
    }
}
