//! All that a command does, for any [`Puzzle`]. This crate never names a problem.

mod commands;
mod engine;
pub mod input;
pub mod language;
mod views;

pub use self::{
    commands::run,
    engine::{
        generate, mistakes,
        progress::Progress,
        puzzle::{Answer, Puzzle, Refusal},
        situations, story,
    },
    views::words,
};

use self::{
    commands::{Failure, Status, hunt, output},
    views::terminal,
};
