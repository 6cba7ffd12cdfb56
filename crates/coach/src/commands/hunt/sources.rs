//! Finds the programs of a group, and reads the user's own cases.

use std::{
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use runner::Language;
use walkdir::{DirEntry, WalkDir};

use crate::{
    commands::{
        Failure,
        console::Console,
        solve,
        source::{Source, files_at},
    },
    engine::hunt::GivenCase,
    input::Read,
    views::{files, hunt::errors, input::not_a_regular_file, message::Message, terminal::name_of},
};

/// Folders that tools fill with sources which are nobody's solution. Hidden ones are skipped too.
const TOOLS_FOLDERS: [&str; 5] = [
    "CMakeFiles",
    "__MACOSX",
    "node_modules",
    "site-packages",
    "venv",
];

/// A row of the table to be.
pub(super) struct FoundSource {
    pub(super) path: PathBuf,
    /// Why it cannot be judged, if that is known already.
    pub(super) problem: Option<Message>,
}

/// Each of `paths` that is not a folder, and the sources below those that are.
pub(super) fn programs_at(paths: &[PathBuf]) -> Result<Vec<FoundSource>, Failure> {
    let mut sources = Vec::new();
    for path in paths {
        if !path.is_dir() {
            sources.push(FoundSource {
                path: path.clone(),
                problem: None,
            });
            continue;
        }
        let below = sources_below(path);
        if below.is_empty() && paths.len() == 1 {
            return Err(errors::no_sources(path).into());
        }
        if below.is_empty() {
            sources.push(FoundSource {
                path: path.clone(),
                problem: Some(errors::no_sources(path)),
            });
        }
        sources.extend(below);
    }
    Ok(sources
        .into_iter()
        .unique_by(|source| source.path.clone())
        .collect())
}

fn sources_below(folder: &Path) -> Vec<FoundSource> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !TOOLS_FOLDERS.contains(&&*name)
    };
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry.map(DirEntry::into_path) {
            Ok(path) if path.is_dir() || Language::of(&path).is_none() => {}
            Ok(path) => {
                // Opening a named pipe would wait for a writer, perhaps for ever.
                let is_special = path.exists() && !path.is_file();
                let problem = is_special.then(|| not_a_regular_file(&name_of(&path)));
                sources.push(FoundSource { path, problem });
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let problem = Some(files::unreadable(&name_of(&path), &io::Error::from(error)));
                sources.push(FoundSource { path, problem });
            }
        }
    }
    sources
}

/// The cases of `--input`.
pub(super) struct OwnCases<C> {
    pub(super) cases: Vec<GivenCase<C>>,
    /// Where each of them is.
    pub(super) origins: Vec<Origin>,
}

pub(super) struct Origin {
    pub(super) file: PathBuf,
    /// The case's place in the file, from 1, unless it is the only one.
    pub(super) number: Option<usize>,
}

impl<C> OwnCases<C> {
    /// Any fault in them is an error, before a program is built.
    pub(super) fn read<P: Read<Case = C>>(
        puzzle: &P,
        paths: &[PathBuf],
        console: Console,
    ) -> Result<Self, Failure> {
        let mut cases = Vec::new();
        let mut origins = Vec::new();
        for file in paths.iter().flat_map(|path| files_at(path)) {
            let file = file?;
            let source = Source::open(&file, console)?;
            let entries = source.cases::<P>(console)?;
            let answers = solve::answers(puzzle, &entries, &source, console)?;
            let is_alone = entries.len() == 1;
            for (index, (entry, answer)) in entries.into_iter().zip(answers).enumerate() {
                solve::warn_of_claims(puzzle, &entry, &answer, &source, console);
                let name = if is_alone {
                    source.name.clone()
                } else {
                    format!("{}:{}", source.name, entry.span.line())
                };
                cases.push(GivenCase {
                    name,
                    case: entry.case,
                });
                origins.push(Origin {
                    file: file.clone(),
                    number: (!is_alone).then_some(index + 1),
                });
            }
        }
        Ok(Self { cases, origins })
    }
}
