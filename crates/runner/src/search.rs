//! Where to look for a compiler or a runtime.

use std::{env, ffi::OsString};

use crate::Language;

/// Where to look for a program that a language needs.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// The language that needs it.
    pub language: Language,
    /// The environment variable that overrides the search, such as `CXX`.
    pub variable: &'static str,
    /// The names that are tried when the variable is not set.
    pub names: &'static [&'static str],
}

impl Search {
    /// For the language's compiler or interpreter.
    pub(crate) fn of(language: Language) -> Self {
        let (variable, names): (_, &[_]) = match language {
            Language::C => ("CC", &["gcc", "clang", "cc", "cl"]),
            Language::Cpp => ("CXX", &["g++", "clang++", "c++", "cl"]),
            Language::Java => ("JAVAC", &["javac"]),
            Language::Python => ("PYTHON", &["python3", "python", "py", "pypy3"]),
            Language::Rust => ("RUSTC", &["rustc"]),
            Language::JavaScript => ("NODE", &["node", "nodejs"]),
        };
        Self {
            language,
            variable,
            names,
        }
    }

    /// The variable's value, if it is set. Then nothing else is tried.
    pub fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|value| !value.is_empty())
    }
}
