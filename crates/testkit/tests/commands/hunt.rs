//! `hunt`, tried on the shark.

mod endings;
mod engine;
mod exam;
mod groups;
mod headings;
mod loops;
mod sources;
mod tracing;
mod watching;

use std::{fs, time::Duration};

use tempfile::TempDir;
use testkit::{
    Binary, Hunt, Outcome, has_tool,
    learners::{Learner, PYTHON},
};

use crate::shark;

/// The longest that a test waits for anything.
const DEADLINE: Duration = Duration::from_secs(120);

/// The shark eats one fish, and the answer is 1.
const ONE_MEAL: &str = "2\n9 1\n0 0\n";

/// A folder that holds one file, and the binary set to run there.
fn folder_with(file: &str, content: impl AsRef<[u8]>) -> (TempDir, Binary) {
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    fs::write(folder.path().join(file), content).unwrap();
    let binary = shark().in_folder(&folder);
    (folder, binary)
}

/// What `hunt` prints of `source` on the `cases` of the user's own.
fn report_on(file: &str, source: &str, cases: &str, arguments: &[&str]) -> Outcome {
    let (folder, binary) = folder_with(file, source);
    fs::write(folder.path().join("a.in"), cases).unwrap();
    binary.run(&[&["hunt", file, "--input", "a.in"], arguments].concat())
}

/// Hunts `source` on the built-in cases, and asserts that its folder is left as it was.
fn hunt(file: &str, source: impl AsRef<[u8]>, arguments: &[&str]) -> Hunt {
    let (folder, binary) = folder_with(file, &source);
    let hunt = binary.hunt(&[&[file, "--cases", "0"], arguments].concat());
    assert_eq!(fs::read(folder.path().join(file)).unwrap(), source.as_ref());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    hunt
}

fn right(extension: &'static str) -> String {
    Learner::new("baby-shark", extension).source(&[]).unwrap()
}

fn with_bugs(bugs: &[&str]) -> String {
    Learner::new("baby-shark", "py").source(bugs).unwrap()
}

#[test]
fn a_mistake_in_python_is_named_and_its_case_saved() {
    if has_tool(PYTHON) {
        let source = Learner::new("baby-shark", "py")
            .source(&["first-found"])
            .unwrap();
        let (folder, binary) = folder_with("a.py", source);
        let hunt = binary.hunt(&["a.py", "--save", "case.txt"]);
        assert_eq!(hunt.mistakes, ["first-found"]);
        binary
            .run(&["hunt", "a.py", "--save", "case.txt"])
            .refused("already exists");
        let saved = fs::read_to_string(folder.path().join("case.txt")).unwrap();
        assert_eq!(saved, hunt.counterexample.unwrap().input);
    }
}

/// Where nothing is a wall, no case tells the two mistakes about the 9 apart.
#[test]
fn of_a_pair_only_the_sure_mistake_is_named() {
    if has_tool("g++") {
        let bugs = ["swims-through-bigger", "nine-left-on-board"];
        let hunt = Learner::new("baby-shark", "cpp").hunt(&shark(), &bugs, &[]);
        assert_eq!(hunt.mistakes, bugs[..1]);
    }
}

#[test]
fn a_command_may_hold_a_relative_path() {
    if has_tool(PYTHON) {
        let (folder, binary) = folder_with("a.py", right("py"));
        fs::write(folder.path().join("a.in"), "2\n9 1\n0 0\n").unwrap();
        assert_eq!(
            binary
                .hunt(&["--input", "a.in", "--", PYTHON, "a.py"])
                .verdict,
            "AC"
        );
    }
}

#[test]
fn what_cannot_be_run_gets_no_verdict() {
    let (_folder, binary) = folder_with("a.cpp", right("cpp"));
    binary
        .run(&["hunt", "b.cpp"])
        .refused("there is no such file");
    binary
        .run(&["hunt", "--", "no-such-command"])
        .refused("was not found");
    binary
        .clone()
        .with_variable("CXX", "no-such-compiler")
        .run(&["hunt", "a.cpp"])
        .refused("CXX is");
    // On Windows, Visual Studio is found even without a path.
    if cfg!(unix) {
        let bare = binary.with_variable("CXX", "").with_variable("PATH", "");
        bare.run(&["hunt", "a.cpp"])
            .refused("no C++ compiler was found");
    }
}
