//! The languages that can be built.

use std::{path::Path, time::Duration};

use crate::{Limits, run::MEGABYTE};

/// A language that [`Program::build`](crate::Program::build) knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// `.c`
    C,
    /// `.cpp`, `.cc`, `.cxx`, `.c++`
    Cpp,
    /// `.java`
    Java,
    /// `.py`
    Python,
    /// `.rs`
    Rust,
    /// `.js`, `.cjs`, `.mjs`
    JavaScript,
}

impl Language {
    /// The language that the file's extension names, in any case.
    pub fn of(source: &Path) -> Option<Self> {
        match source.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The judge's time with this language's allowance, much as the judge itself gave.
    pub(crate) fn limits(self, judge_time: Duration) -> Limits {
        let (factor, seconds, megabytes) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 0, 512),
            Self::Java => (2, 1, 1024),
            Self::Python | Self::JavaScript => (3, 2, 1024),
        };
        Limits {
            time: judge_time * factor + Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
        }
    }

    /// The name of our copy of a source.
    pub(crate) fn copy(self) -> &'static str {
        match self {
            Self::C => "main.c",
            Self::Cpp => "main.cpp",
            Self::Java => "Main.java",
            Self::Python => "main.py",
            Self::Rust => "main.rs",
            Self::JavaScript => "main.cjs",
        }
    }
}
