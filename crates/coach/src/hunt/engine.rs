//! The hunt: from a problem, a seed and something that answers cases, to a report.
//!
//! It goes one way, and no step rewrites an earlier one's result.
//!
//! | Step | Module |
//! |---|---|
//! | find the program's form and habits | `form`, `output` |
//! | run the cases | `suite`, `judge`, `trial` |
//! | blame the situations whose pairs split | `blame` |
//! | in the exam's form, run several cases in one process | `leftovers` |
//! | choose one failure, make it small, and find its twin | `counterexample`, `shrink` |
//! | name the mistake, if one predicts every answer | `naming` |
//! | confirm, and gather the evidence | `report`, `evidence`, `notes` |
//!
//! `search` holds these steps in order, and `given` does without them for the user's own cases.

mod blame;
mod counterexample;
mod evidence;
mod form;
mod given;
mod judge;
mod leftovers;
mod naming;
mod notes;
mod output;
mod report;
mod search;
mod shrink;
mod solution;
mod suite;
mod trial;

pub use self::{
    blame::{Check, State},
    counterexample::Counterexample,
    report::Report,
    search::hunt,
    solution::{Options, Solution, Startup},
    suite::Suite,
    trial::{Trial, Verdict},
};
pub(crate) use self::{given::judge_given, trial::most_used};
