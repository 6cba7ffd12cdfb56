//! What a hunt found, and the excerpts of a program's output that both views of it show.

mod json;
mod text;

use itertools::Itertools;

use super::{judge::Trial, scratch::Limits};
use crate::mistakes::{Mistake, Simulate};

pub(super) struct Report<P: Simulate> {
    pub(super) seed: u64,
    pub(super) runs: usize,
    pub(super) outcome: Outcome<P>,
    pub(super) notes: Vec<String>,
}

pub(super) enum Outcome<P: Simulate> {
    Accepted(Coverage),
    /// The compiler's words.
    CompileError(String),
    Failed(Counterexample<P>),
}

pub(super) struct Coverage {
    pub(super) built_in: usize,
    pub(super) generated: usize,
    pub(super) largest: (usize, usize),
    pub(super) limits: Limits,
}

pub(super) struct Counterexample<P: Simulate> {
    /// The place of the first failing case, from 1.
    pub(super) first_failure: usize,
    /// The smallest failure found.
    pub(super) trial: Trial<P::Case>,
    pub(super) mistakes: Vec<&'static Mistake<P::Flaw>>,
    pub(super) limits: Limits,
}

/// The end of standard error, for a run that did not end well.
fn errors<C>(trial: &Trial<C>) -> Option<String> {
    let lines = trial.run.errors.trim().lines().tail(8).map(clip).join("\n");
    (!trial.run.succeeded() && !lines.is_empty()).then_some(lines)
}

fn first_lines(text: &str, most: usize) -> String {
    let mut lines = text.trim().lines();
    let first = lines.by_ref().take(most).map(clip).join("\n");
    if lines.next().is_some() {
        first + "\n..."
    } else {
        first
    }
}

fn clip(line: &str) -> String {
    match line.trim_end().char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.trim_end().into(),
    }
}
