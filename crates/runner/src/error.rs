//! Why a program cannot be judged.

use std::io;

use crate::Search;

/// Why a program cannot be judged. None of these is a fault in the program's code.
#[derive(Debug)]
pub enum Error {
    /// Ctrl-C or another signal asked us to stop. Dropping each [`Program`](crate::Program) cleans up.
    Interrupted,
    /// The source does not exist.
    NoSuchFile,
    /// The source exists and cannot be read.
    Unreadable(io::Error),
    /// The source is far larger than a judge takes.
    SourceTooLarge {
        /// The most that we take, in bytes.
        limit: u64,
    },
    /// The source's extension names no [`Language`](crate::Language).
    UnknownLanguage,
    /// The compiler or the runtime was not found.
    ToolMissing(Search),
    /// The compiler or the runtime was found, and fails even on a program that is surely right.
    ToolBroken {
        /// How it was found.
        search: Search,
        /// The tool as we ran it, with any flags that the user gave it.
        command: String,
        /// What it said. This may be empty.
        output: String,
    },
    /// The compiler ran out of time or memory.
    BuildOverLimit,
    /// The command has no words.
    NoCommand,
    /// The command's first word names nothing that can be run.
    CommandNotFound {
        /// That word.
        name: String,
    },
    /// The system refused to start a program.
    CannotStart {
        /// The program.
        name: String,
        /// The system's reason.
        cause: io::Error,
    },
    /// The source compiles, but our copy of it does not, though only its paths were changed.
    CopyDoesNotBuild,
    /// The scratch folder cannot be made or written, or its disk is nearly full.
    Scratch(io::Error),
}
