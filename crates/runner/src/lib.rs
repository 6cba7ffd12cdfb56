//! Builds and runs a stranger's source under limits. It knows no puzzle and writes no sentence.
//!
//! ```no_run
//! use std::{path::Path, time::Duration};
//!
//! use runner::{Build, Program, Start};
//!
//! if let Build::Ready(program) = Program::build(Path::new("Main.java"))? {
//!     let limits = program.limits(Duration::from_secs(1));
//!     let run = program.run("1 2\n", limits, Start::Warm, &|| false)?;
//!     println!("{:?}: {}", run.ending, run.stdout);
//! }
//! # Ok::<(), runner::Error>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `program` | Ties the rest together. Start here. |
//! | `source`, `syntax`, `tool` | Read a source, edit it safely, and find its compiler. |
//! | `languages` | Build, start and inspect a program, one module for each language. |
//! | `process` | Run a process under limits, and leave nothing behind. |
//! | `warm` | Keep runtimes alive between cases. |
//! | `notes`, `observed` | Learn from the hooks in a running program which files it opens. |
//!
//! The hooks and launchers, which are written in each language, are in the folder `support`.

mod clue;
mod command;
mod error;
mod language;
mod languages;
mod notes;
mod observed;
mod obstacle;
mod process;
mod program;
mod run;
mod source;
mod syntax;
mod tool;
mod warm;

pub use self::{
    clue::{Cause, Clue, ClueKind},
    error::Error,
    language::Language,
    obstacle::{Obstacle, Site},
    process::is_interrupted,
    program::{Build, CompileError, Program},
    run::{Ending, Limits, Run, Start},
};
