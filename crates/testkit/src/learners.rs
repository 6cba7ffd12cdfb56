//! Programs written as learners write them, right or with chosen bugs.
//!
//! Each file of `learners/` is a right program. A comment `//? bug, other-bug: code` (in Python
//! `#?`) says that with one of those bugs, `code` stands in place of the last plain line above it.
//! A bug is named by its id in the catalogue, or by a name that starts with `other-`.

use std::{fs, path::Path};

use itertools::Itertools;

use crate::{Binary, Hunt};

/// Each language's extension, and the tool that it needs.
pub const LANGUAGES: [(&str, &str); 3] = [("cpp", "g++"), ("java", "javac"), ("py", PYTHON)];
/// What Python is called on this platform.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// One problem's program in one language.
#[derive(Debug)]
pub struct Learner {
    extension: &'static str,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Line {
    right: String,
    /// A bug, and what the line is with it.
    wrong: Vec<(String, String)>,
}

impl Learner {
    /// Reads `learners/PROBLEM.EXTENSION`.
    pub fn new(problem: &str, extension: &'static str) -> Self {
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("learners/{problem}.{extension}"));
        let mut lines: Vec<Line> = Vec::new();
        for line in fs::read_to_string(file).unwrap().lines() {
            let Some((indent, edit)) = line.split_once("//? ").or(line.split_once("#? ")) else {
                lines.push(Line {
                    right: line.into(),
                    wrong: Vec::new(),
                });
                continue;
            };
            let (bugs, code) = edit.split_once(':').unwrap();
            let edits = bugs
                .split(", ")
                .map(|bug| (bug.into(), format!("{indent}{}", code.trim())));
            lines.last_mut().unwrap().wrong.extend(edits);
        }
        Self { extension, lines }
    }

    /// The bugs that it can have.
    pub fn bugs(&self) -> Vec<&str> {
        self.lines
            .iter()
            .flat_map(|line| &line.wrong)
            .map(|(bug, _)| &**bug)
            .unique()
            .collect()
    }

    /// The program with `bugs`, unless two of them change the same line.
    pub fn source(&self, bugs: &[&str]) -> Option<String> {
        assert!(
            bugs.iter().all(|bug| self.bugs().contains(bug)),
            "unknown bug in {bugs:?}"
        );
        let lines = self.lines.iter().map(|line| {
            let edit = line
                .wrong
                .iter()
                .filter(|(bug, _)| bugs.contains(&&**bug))
                .at_most_one()
                .ok()?;
            Some(format!("{}\n", edit.map_or(&line.right, |(_, code)| code)))
        });
        lines.collect()
    }

    /// Hunts the program with `bugs`.
    pub fn hunt(&self, binary: &Binary, bugs: &[&str], arguments: &[&str]) -> Hunt {
        let (folder, file) = (
            tempfile::tempdir().unwrap(),
            format!("Main.{}", self.extension),
        );
        fs::write(
            folder.path().join(&file),
            self.source(bugs).expect("the bugs combine"),
        )
        .unwrap();
        binary
            .in_folder(&folder)
            .hunt(&[&[&*file], arguments].concat())
    }
}
