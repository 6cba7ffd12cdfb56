//! Programs written as learners write them, right or with chosen bugs.
//!
//! Each source file of `fixtures/PROBLEM/learners/` is a right program. A comment `//? bug, other-bug: code` (in
//! Python `#?`) says that with one of those bugs, `code` stands in place of the last plain line
//! above it. Several such comments for one bug give several lines. A bug is named by its id in the
//! catalogue, or by a name that starts with `other-`.

mod labels;

use std::{fs, path::PathBuf};

use itertools::Itertools;

pub use self::labels::{Label, Labels};
use crate::{Binary, Hunt, fixtures};

/// Each language's extension, and the tool that it needs.
pub const LANGUAGES: [(&str, &str); 3] = [("cpp", "g++"), ("java", "javac"), ("py", PYTHON)];
/// What Python is called on this platform.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// One program for one problem.
#[derive(Debug)]
pub struct Learner {
    /// The file's name without its extension: the problem, and perhaps a style, as in `taxi-rings`.
    pub name: String,
    /// The file's extension.
    pub extension: &'static str,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct Line {
    right: String,
    edits: Vec<Edit>,
}

/// What stands in place of a line when the program has `bug`.
#[derive(Debug)]
struct Edit {
    bug: String,
    code: String,
}

fn folder(problem: &str) -> PathBuf {
    fixtures::root().join(problem).join("learners")
}

impl Learner {
    /// Reads `learners/NAME.EXTENSION`.
    pub fn new(name: &str, extension: &'static str) -> Self {
        let problem = fixtures::teachers()
            .into_iter()
            .rfind(|it| name.starts_with(it))
            .unwrap();
        let text = fs::read_to_string(folder(problem).join(format!("{name}.{extension}"))).unwrap();
        let mut lines: Vec<Line> = Vec::new();
        for line in text.lines() {
            let Some((indent, edit)) = line.split_once("//? ").or(line.split_once("#? ")) else {
                lines.push(Line {
                    right: line.into(),
                    edits: Vec::new(),
                });
                continue;
            };
            let (bugs, code) = edit.split_once(':').unwrap();
            let edits = bugs.split(", ").map(|bug| Edit {
                bug: bug.into(),
                code: format!("{indent}{}", code.trim()),
            });
            lines.last_mut().unwrap().edits.extend(edits);
        }
        Self {
            name: name.into(),
            extension,
            lines,
        }
    }

    /// Every program for `problem`, by language and then by name.
    pub fn all(problem: &str) -> Vec<Self> {
        let files = fs::read_dir(folder(problem))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .sorted()
            .collect_vec();
        let mut learners = Vec::new();
        for (extension, _) in LANGUAGES {
            let suffix = format!(".{extension}");
            let names = files.iter().filter_map(|file| file.strip_suffix(&suffix));
            learners.extend(names.map(|name| Self::new(name, extension)));
        }
        learners
    }

    /// The bugs that it can have.
    pub fn bugs(&self) -> Vec<&str> {
        let edits = self.lines.iter().flat_map(|line| &line.edits);
        edits.map(|edit| edit.bug.as_str()).unique().collect()
    }

    /// The program with `bugs`, unless two of them change the same line.
    pub fn source(&self, bugs: &[&str]) -> Option<String> {
        let known = self.bugs();
        assert!(
            bugs.iter().all(|bug| known.contains(bug)),
            "unknown bug in {bugs:?}"
        );
        let mut source = String::new();
        for line in &self.lines {
            let is_chosen = |edit: &&Edit| bugs.contains(&edit.bug.as_str());
            let edits = line.edits.iter().filter(is_chosen).collect_vec();
            if !edits.iter().map(|edit| &edit.bug).all_equal() {
                return None;
            }
            if edits.is_empty() {
                source += &line.right;
            } else {
                source += &edits.iter().map(|edit| &edit.code).join("\n");
            }
            source.push('\n');
        }
        Some(source)
    }

    /// Hunts the program with `bugs`.
    pub fn hunt(&self, binary: &Binary, bugs: &[&str], arguments: &[&str]) -> Hunt {
        let folder = tempfile::tempdir().unwrap();
        let file = format!("Main.{}", self.extension);
        let source = self.source(bugs).expect("the bugs combine");
        fs::write(folder.path().join(&file), source).unwrap();
        binary
            .in_folder(&folder)
            .hunt(&[&[&*file], arguments].concat())
    }
}
