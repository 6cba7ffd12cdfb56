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
        match self {
            Self::C | Self::Cpp | Self::Rust => Limits {
                time: judge_time,
                memory: 512 * MEGABYTE,
            },
            Self::Java => Limits {
                time: judge_time * 2 + Duration::from_secs(1),
                memory: 1024 * MEGABYTE,
            },
            Self::Python | Self::JavaScript => Limits {
                time: judge_time * 3 + Duration::from_secs(2),
                memory: 1024 * MEGABYTE,
            },
        }
    }
}
