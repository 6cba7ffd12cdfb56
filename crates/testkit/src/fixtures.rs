//! What each fixture must give. The functions assert that, and return a transcript to snapshot.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use crate::Binary;

/// The folder that holds a folder of fixtures for each problem.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures")
}

/// The `ok/*.in` files of a problem.
pub fn valid(problem: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(root().join(problem).join("ok"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.extension().is_some_and(|end| end == "in"))
        .sorted()
        .collect()
}

/// Solves `NAME.in`, which must give `NAME.out`, and then explains and checks it.
pub fn answered(binary: &Binary, file: &Path) -> String {
    let (binary, name) = beside(binary, file);
    let answers =
        fs::read_to_string(file.with_extension("out")).expect("NAME.out holds the answer");
    let solved = binary.run(&[name]);
    assert_eq!(
        (solved.code, &*solved.out),
        (Some(0), &*answers.replace('\r', "")),
        "{solved}"
    );
    let json = binary.run(&["explain", name, "--case", "1", "--format", "json"]);
    let story: serde_json::Value = serde_json::from_str(&json.done()).unwrap();
    // A long story is too much to review: its opening, one step and its ending will do.
    let explained = match story["steps"].get(20) {
        Some(_) => binary.run(&["explain", name, "--steps", "20"]),
        None => binary.run(&["explain", name]),
    };
    [solved, explained, binary.run(&["check", name])]
        .iter()
        .join("\n")
}

/// Tries to solve `NAME.in`, which must give no answer and an error that names the file.
pub fn refused(binary: &Binary, file: &Path) -> String {
    let (binary, name) = beside(binary, file);
    let run = binary.run(&[name]);
    run.refused(name);
    run.to_string()
}

/// A bare name keeps the transcript the same on every platform.
fn beside<'a>(binary: &Binary, file: &'a Path) -> (Binary, &'a str) {
    (
        binary.in_folder(file.parent().unwrap()),
        file.file_name().unwrap().to_str().unwrap(),
    )
}
