//! All that a command does, for any [`Puzzle`]. This crate never names a problem.
//!
//! A problem implements one trait in each of its files, and its `main` calls [`run`]:
//!
//! | Trait | Gives | For |
//! |---|---|---|
//! | [`Puzzle`] | the answer | every command |
//! | [`input::Read`] | a case, from the lines of the input | every command |
//! | [`story::Narrate`] | the steps, as plain data | `explain` |
//! | [`mistakes::Simulate`] | what a faulty program would print | `mistakes`, `explain --got`, `hunt` |
//! | [`generate::Generate`] | legal cases, and smaller forms of one | `gen`, `hunt` |

mod check;
mod cli;
mod explain;
mod failure;
pub mod generate;
mod hunt;
pub mod input;
pub mod mistakes;
mod output;
mod progress;
mod puzzle;
mod solve;
pub mod story;
mod terminal;
pub mod words;

use self::failure::{Failure, Status};
pub use self::{
    cli::run,
    progress::Progress,
    puzzle::{Answer, Puzzle, Refusal},
};
