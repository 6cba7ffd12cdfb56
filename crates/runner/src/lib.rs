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
//! # The map
//!
//! Each row uses only the rows below it.
//!
//! | Module | Job |
//! |---|---|
//! | `program`, `reading` | tie the rest together, so start here; tell what a source shows without a run |
//! | `languages`, `command`, `pool` | make a recipe for a source or a command; run it, fresh or warm |
//! | `counts`, `needs` | find the function that runs too often; find what no solution needs |
//! | `recipe`, `loops` | say how to start a program; find the loop that hangs |
//! | `process`, `source`, `toolchain`, `exam` | run under limits; read the user's files; find a compiler; know the exam |
//! | `tool`, `helpers`, `paths`, `cause` | set an environment; find helpers; confine paths; recognise a finding |
//! | `syntax`, `error` | tell code from comments and literals; say why nothing can be judged |
//! | `search`, `clue` | say where a tool is looked for, and what it said of a line |
//! | `language`, `obstacle` | name the languages, and what a judge would refuse |
//! | `run`, `trace`, `ids` | describe a run, and what each line did in it; name the sentences |
//!
//! The hooks and launchers, which are written in each language, are in the folder `support`.

mod cause;
mod clue;
mod command;
mod counts;
mod error;
mod exam;
mod helpers;
mod ids;
mod language;
mod languages;
mod loops;
mod needs;
mod obstacle;
mod paths;
mod pool;
mod process;
mod program;
mod reading;
mod recipe;
mod run;
mod search;
mod source;
mod syntax;
mod tool;
mod toolchain;
mod trace;

pub use self::{
    clue::{Cause, Clue, ClueKind, CompileError},
    error::Error,
    ids::{CauseId, ObstacleId},
    language::Language,
    obstacle::{Obstacle, Site},
    process::is_interrupted,
    program::{Build, Program},
    reading::Reading,
    run::{Ending, Limits, Run, Start},
    search::Search,
    trace::{Role, Trace, TracedLine, Values},
};
