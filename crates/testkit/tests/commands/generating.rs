//! `gen`.

use std::fs;

use itertools::Itertools;
use testkit::commands::{ids, read, workplace};

use crate::{marble, maze};

/// The number of threads changes nothing.
#[test]
fn gen_prints_the_seed_that_repeats_it() {
    let binary = maze();
    let first = binary.run(&["gen", "--count", "9"]);
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    let alone = binary.clone().with_variable("RAYON_NUM_THREADS", "1");
    assert_eq!(
        alone.run(&["gen", "--count", "9", "--seed", seed]).done(),
        first.out
    );
}

/// A clash is found before anything is written.
#[test]
fn gen_writes_right_pairs_and_overwrites_nothing() {
    let (folder, binary) = workplace(&maze());
    binary
        .run(&["gen", "--seed", "1", "--count", "3", "--out", "made"])
        .done();
    assert_eq!(
        binary.run(&["check", "made"]).done(),
        "3 cases in 3 files, 0 illegal; 3 claims, 0 wrong\n"
    );

    fs::write(folder.path().join("made/case-2-0003.out"), "mine").unwrap();
    binary
        .run(&["gen", "--seed", "2", "--count", "3", "--out", "made"])
        .refused("already exists");
    assert_eq!(read(&folder, "made/case-2-0003.out"), "mine");
    assert_eq!(fs::read_dir(folder.path().join("made")).unwrap().count(), 7);
}

/// Too small and too large alike.
#[test]
fn gen_refuses_an_illegal_size() {
    let binary = maze();
    for size in ["0", "1", "101"] {
        binary
            .run(&["gen", "--size", size])
            .refused("--size goes from");
    }
}

/// The answers are those of the same cases one by one, each after its `#t`.
#[test]
fn the_exams_form_is_made_answered_and_checked() {
    let (folder, binary) = workplace(&maze());
    let make = [
        "gen", "--seed", "1", "--count", "3", "--form", "exam", "--out", ".",
    ];
    let alone = binary.run(&make[..5]).done();
    let answers = binary.feed(&[], &alone).done();
    let labelled = answers
        .lines()
        .zip(1..)
        .map(|(answer, t)| format!("#{t} {answer}\n"))
        .join("");
    binary.run(&make).done();
    let input = read(&folder, "case-1-exam.in");
    assert_eq!(input, format!("3\n{}", alone.replace("\n\n", "\n")));
    assert_eq!(binary.run(&make[..7]).done(), input);
    assert_eq!(read(&folder, "case-1-exam.out"), labelled);
    assert_eq!(binary.feed(&["--form", "exam"], &input).done(), labelled);
    let checked = binary
        .run(&["check", "--form", "exam", "case-1-exam.in"])
        .done();
    assert_eq!(checked, "3 cases in 1 file, 0 illegal; 3 claims, 0 wrong\n");
    assert!(
        binary
            .feed(&["check", "--form", "exam"], &alone)
            .out
            .contains("T is missing")
    );
}

/// It makes no folder of that name.
#[test]
fn gen_takes_a_dash_for_standard_output() {
    let (folder, binary) = workplace(&maze());
    let plain = binary.run(&["gen", "--seed", "1"]).done();
    assert_eq!(
        binary.run(&["gen", "--seed", "1", "--out", "-"]).done(),
        plain
    );
    assert!(!folder.path().join("-").exists());
}

/// More cases are asked for than a situation has examples.
#[test]
fn gen_makes_legal_cases_of_a_situation() {
    let binary = marble();
    for id in ids(&binary, "situations").iter().step_by(6) {
        let cases = binary
            .run(&["gen", "--situation", id, "--count", "21", "--seed", "3"])
            .done();
        let checked = binary.feed(&["check"], &cases).done();
        assert!(checked.starts_with("21 cases in 1 file, 0 illegal"), "{id}");
    }
}
