//! The shape of the workspace.

use std::{collections::BTreeMap, fs, path::Path};

use regex_lite::Regex;
use testkit::fixtures::teachers;
use walkdir::WalkDir;

/// The text of each file below a `folder` of the crates, by its name without the extension.
fn files(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("..")
        .join(folder);
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let name = file.path().file_stem()?.to_str()?.into();
        Some((name, fs::read_to_string(file.path()).ok()?))
    };
    files.filter_map(read).collect()
}

#[test]
fn no_files_of_a_problem_import_each_other_in_a_circle() {
    let import = Regex::new(r"use (?:crate|super|self)::[^;]*").unwrap();
    let module = Regex::new(r"(\w+)::").unwrap();
    for problem in teachers() {
        let mut imports = BTreeMap::new();
        for (name, text) in files(&format!("{problem}/src")) {
            let used = import
                .find_iter(&text)
                .flat_map(|it| module.captures_iter(it.as_str()));
            imports.insert(name, Vec::from_iter(used.map(|it| it[1].to_owned())));
        }
        // Files that import none of those left are taken away. A circle would stay.
        for _ in 0..imports.len() {
            let left = imports.clone();
            imports.retain(|name, used| used.iter().any(|it| it != name && left.contains_key(it)));
        }
        assert_eq!(imports, BTreeMap::new(), "{problem}");
    }
}

#[test]
fn the_shared_code_names_no_problem() {
    let problem = Regex::new(r"(?i)taxi|shark|marble|passenger|택시|상어|구슬").unwrap();
    for folder in [
        "coach/src",
        "coach/templates",
        "coach/sentences",
        "runner/src",
        "runner/support",
    ] {
        for (name, text) in files(folder) {
            assert_eq!(problem.find(&text), None, "{folder}: {name}");
        }
    }
}
