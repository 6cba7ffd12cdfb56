//! Builds and runs a stranger's source under limits. It knows no puzzle and writes no sentence.
//!
//! ```no_run
//! use std::{path::Path, time::Duration};
//!
//! use runner::{Build, Program, Start};
//!
//! if let Build::Ready(program) = Program::build(Path::new("Main.java"))? {
//!     let limits = program.limits(Duration::from_secs(1));
//!     program.probe("1 2\n", limits)?;
//!     let run = program.run("30 40\n", limits, Start::Warm, &|| false)?;
//!     println!("{:?}: {}", run.ending, run.stdout);
//! }
//! # Ok::<(), runner::Error>(())
//! ```
//!
//! Each module uses only those in its own row and below.
//!
//! | Module | Job |
//! |---|---|
//! | `program` | Ties the rest together. Start here. |
//! | `languages`, `command`, `pool` | Make a recipe for a source or a command; run it, fresh or warm. |
//! | `recipe`, `loops`, `tool` | How to start a program; find the loop that hangs; find a compiler. |
//! | `process` | Run a process under limits, and leave nothing behind. |
//! | `source`, `cause`, `paths`, `syntax` | Read a source, edit it safely, and reword what is said of it. |
//!
//! The hooks and launchers, which are written in each language, are in the folder `support`.

mod cause;
mod clue;
mod command;
mod error;
mod helpers;
mod language;
mod languages;
mod loops;
mod obstacle;
mod paths;
mod pool;
mod process;
mod program;
mod recipe;
mod run;
mod source;
mod stack;
mod syntax;
mod tool;

pub use self::{
    clue::{Cause, Clue, ClueKind, CompileError},
    error::Error,
    language::Language,
    obstacle::{Obstacle, Site},
    process::is_interrupted,
    program::{Build, Program},
    run::{Ending, Limits, Run, Start},
    tool::Search,
};
