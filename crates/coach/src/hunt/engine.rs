//! The hunt: from a problem, a seed and something that answers cases, to a report.
//!
//! It goes one way. A step takes the trials, may add to them, and returns its finding.
//!
//! | Step | Module |
//! |---|---|
//! | find the program's form and habits | `form`, `output` |
//! | run the cases until one fails, however long that takes | `verdict`, `leftovers` |
//! | run the rest of the checklist | `survey` |
//! | blame the situations whose pairs split | `blame` |
//! | choose one failure, make it small, and find its twin | `findings`, `shrink` |
//! | name the mistakes that predict the answers | `suspects`, `naming` |
//! | gather the evidence | `report`, `evidence`, `notes` |
//! | decide which of the failing rules are told | `rules` |
//!
//! `steps` holds them in order, and `given` does without them for the user's own cases. They work
//! with four things: the `suite` has the cases, the `judge` runs them, the `trials` are the results,
//! and the `budget` is the time that is left once the program has failed.

mod blame;
mod budget;
mod evidence;
mod findings;
mod form;
mod given;
mod judge;
mod leftovers;
mod naming;
mod notes;
mod output;
mod report;
mod rules;
mod shrink;
mod solution;
mod steps;
mod suite;
mod survey;
mod suspects;
mod trial;
mod trials;
mod verdict;

pub use self::{
    blame::{Check, State},
    findings::Finding,
    report::Report,
    solution::{Options, Solution, Startup},
    steps::{Halt, hunt},
    suite::Suite,
    trial::{Trial, Verdict},
};
pub(crate) use self::{form::answers_the_simplest, given::judge_given, trial::input_of};
