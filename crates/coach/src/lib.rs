//! All that a command does, for any [`Puzzle`]. This crate never names a problem.
//!
//! # Three layers
//!
//! Each folder uses only those below it.
//!
//! | Folder | Holds | Never |
//! |---|---|---|
//! | `commands` | arguments, files, processes and exit codes, with a file for each command | decides anything |
//! | `views` | text, JSON and the page: every sentence, in English and in Korean | runs or solves anything |
//! | `engine` | reading, stories, generating, mistakes, situations and the hunt | touches a process, a terminal or a sentence |
//!
//! All three use [`language`]. The crate `runner` builds and runs a learner's source.
//!
//! # One case, from bytes to answer
//!
//! 1. `commands/solve.rs` has `commands/source.rs` read the file.
//! 2. `engine/input.rs` finds the cases among the headings and remarks. The problem's own
//!    [`input::Read`] takes each of them.
//! 3. [`Puzzle::answer`] solves it, and `commands/output.rs` prints the answer.
//! 4. An error is a value until `views/input.rs` words it.
//!
//! # One hunt, from source to report
//!
//! 1. `commands/hunt.rs` has `commands/hunt/program.rs` build the source with `runner`.
//! 2. `engine/hunt.rs` runs it on the cases of its suite, judges the checklist of [`situations`],
//!    shrinks a failure and tries to name one of the [`mistakes`]. Its table lists the steps.
//! 3. The result is a report of typed findings, which `views/hunt.rs` words.
//!
//! # Adding a problem
//!
//! A problem implements one trait in each of its files, and its `main` calls [`run`].
//!
//! | Trait | Gives | For |
//! |---|---|---|
//! | [`Puzzle`] | the answer | every command |
//! | [`input::Read`] | a case, from the lines of the input | every command |
//! | [`story::Narrate`] | the steps, as plain data | `explain` |
//! | [`mistakes::Simulate`] | what a faulty program would print | `mistakes`, `explain --got`, `hunt` |
//! | [`generate::Generate`] | legal cases, smaller forms of one, and the checklist | `gen`, `situations`, `hunt` |

mod commands;
mod engine;
pub mod input;
pub mod language;
mod views;

// Public only so that the test kit can hunt a simulator. It may change in any release.
#[doc(hidden)]
pub use self::engine::hunt;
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
