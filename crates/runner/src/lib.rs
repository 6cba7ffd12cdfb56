//! Builds and runs a stranger's source under limits.

mod adapt;
mod clue;
mod decode;
mod error;
mod language;
mod obstacle;
mod program;
mod recipe;
mod run;
mod scratch;
mod tool;
mod watch;

pub use self::{
    clue::{Clue, ClueKind},
    decode::decode,
    error::Error,
    language::Language,
    obstacle::Obstacle,
    program::{Build, CompileError, Program},
    run::{Ending, Limits, Run, Start},
};
