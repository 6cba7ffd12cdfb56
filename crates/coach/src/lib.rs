//! All that a command does, for any problem.
//!
//! # The map
//!
//! Each row uses only the rows below it.
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | reads the arguments, and runs one command |
//! | `hunt` | judges a learner's program, which the crate `runner` builds and runs |
//! | `catalogue`, `generator` | the commands `problem`, `situations`, `mistakes` and `gen` |
//! | `explain` | tells a case's story as text, as JSON and on a page |
//! | `problem` | hides a problem's own types, so that all above is compiled once |
//! | `solve`, `check` | answer the cases of a file, and test what it claims |
//! | `rules` | what a problem provides: [`generate`], [`story`], [`mistakes`], [`situations`] |
//! | [`input`] | reads cases as people paste them |
//! | `puzzle` | a problem's name, options and answers; the two forms of a judge's input |
//! | `terminal` | colours, errors, progress and standard output |
//! | [`words`] | turns the id of a sentence into English or Korean, from the folder `sentences` |
//!
//! # Adding a problem
//!
//! A problem grows in three steps, and each works alone. The test kit's `GUIDE.md` walks through them.
//!
//! | Step | It implements | Its `main` calls | It gets |
//! |---|---|---|---|
//! | solve | [`Puzzle`], [`input::Read`] | [`run_solver`] | answers, and `check` |
//! | judge | [`generate::Generate`] | [`run_judge`] | `gen` and `hunt` |
//! | teach | [`story::Narrate`], [`mistakes::Simulate`], [`situations::Observe`] | [`run_teacher`] | `explain`, rules and names |

mod catalogue;
mod check;
mod cli;
mod explain;
mod generator;
mod hunt;
pub mod input;
mod problem;
mod puzzle;
mod rules;
mod solve;
mod terminal;
pub mod words;

pub use runner::Language;

pub use self::{
    cli::{run_judge, run_solver, run_teacher},
    puzzle::{Answer, Purpose, Puzzle},
    rules::{generate, mistakes, situations, story},
    terminal::Progress,
};

/// What the test kit needs to try the parts one by one. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        generator::mix::Mix,
        hunt::engine::*,
        problem::{Case, KnownMistake, Member, Pair, Problem, Situation, Twins},
        puzzle::Form,
    };
}
