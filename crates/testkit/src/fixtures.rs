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

/// The problems that have taken their third step. They are found by their folders of learners' programs.
pub fn teachers() -> Vec<&'static str> {
    let folders = fs::read_dir(root()).unwrap().map(Result::unwrap);
    let taught = folders.filter(|it| it.path().join("learners").is_dir());
    let names = taught.map(|it| &*it.file_name().into_string().unwrap().leak());
    names.sorted().collect()
}

/// A test for each of these folders of the crate's fixtures, with a snapshot for each `NAME.in`.
#[macro_export]
macro_rules! fixtures {
    ($($folder:ident),+) => {
        $crate::fixtures!(env!("CARGO_PKG_NAME") => $($folder),+);
    };
    ($name:expr => $($folder:ident),+) => {$(
        #[test]
        fn $folder() {
            let binary = $crate::Binary::new($name, env!(concat!("CARGO_BIN_EXE_", $name)));
            let fixtures = $crate::fixtures::root().join($name);
            insta::glob!(fixtures, concat!(stringify!($folder), "/*.in"), |file| {
                insta::assert_snapshot!($crate::fixtures::transcript(&binary, file));
            });
        }
    )+};
}

/// A file in a folder `err` must be refused, and any other must be answered.
pub fn transcript(binary: &Binary, file: &Path) -> String {
    if file.parent().unwrap().ends_with("err") {
        refused(binary, file)
    } else {
        answered(binary, file)
    }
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

/// Solves `NAME.in`, which must give `NAME.out`, and then checks it, and explains it if the command can.
fn answered(binary: &Binary, file: &Path) -> String {
    let (binary, name) = beside(binary, file);
    let answers =
        fs::read_to_string(file.with_extension("out")).expect("NAME.out holds the answer");
    let solved = binary.run(&[name]);
    assert_eq!(
        (solved.code, &*solved.out),
        (Some(0), &*answers.replace('\r', "")),
        "{solved}"
    );
    let checked = binary.run(&["check", name]);
    if !binary.run(&["--help"]).done().contains("\n  explain ") {
        return format!("{solved}\n{checked}");
    }
    let json = binary.run(&["explain", name, "--case", "1", "--format", "json"]);
    let story: serde_json::Value = serde_json::from_str(&json.done()).unwrap();
    // A long story is too much to review: its opening, one step and its ending will do.
    let explained = match story["steps"].get(20) {
        Some(_) => binary.run(&["explain", name, "--steps", "20"]),
        None => binary.run(&["explain", name]),
    };
    format!("{solved}\n{explained}\n{checked}")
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
