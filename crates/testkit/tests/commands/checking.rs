//! `check`.

use std::fs;

use testkit::commands::{read, workplace};

use crate::maze;

/// `A.OUT` goes with `A.IN`, as old Windows tools name them.
#[test]
fn answers_are_found_in_either_case() {
    let (folder, binary) = workplace(&maze());
    fs::write(folder.path().join("B.IN"), read(&folder, "a.in")).unwrap();
    fs::write(folder.path().join("B.OUT"), "777\n").unwrap();
    let run = binary.run(&["check", "."]);
    assert_eq!(run.code, Some(1), "{run}");
    assert!(
        run.out
            .ends_with("2 cases in 2 files, 0 illegal; 2 claims, 1 wrong\n"),
        "{run}"
    );
}

/// macOS's `._a.in` is passed over. A named pipe is reported, and not waited for.
#[test]
fn only_real_inputs_of_a_folder_are_read() {
    let (folder, binary) = workplace(&maze());
    fs::write(folder.path().join("._a.in"), b"\0\x05\x16\x07").unwrap();
    let summary = "1 case in 1 file, 0 illegal; 1 claim, 0 wrong";
    assert_eq!(binary.run(&["check", "."]).done().trim_end(), summary);

    if cfg!(unix) {
        let made = std::process::Command::new("mkfifo")
            .arg(folder.path().join("p.in"))
            .status();
        assert!(made.unwrap().success());
        let run = binary.run(&["check", "."]);
        assert!(
            run.code == Some(2) && run.err.contains("p.in is not a regular file"),
            "{run}"
        );
        assert_eq!(run.out, format!("{summary}; 1 input not read\n"));
    }
}

/// With answers on both sides of both cases, there is a warning and no verdict.
#[test]
fn a_claim_that_fits_two_cases_is_not_judged() {
    let (folder, binary) = workplace(&maze());
    let case = read(&folder, "a.in");
    let run = binary.feed(
        &["check"],
        &format!("ans: 777\n{case}ans: 778\n{case}ans: 779\n"),
    );
    assert!(
        run.err.starts_with("warning: it is not clear which case"),
        "{run}"
    );
    assert_eq!(
        run.done(),
        "2 cases in 1 file, 0 illegal; 0 claims, 0 wrong\n"
    );
}

/// A claim is inline or in `NAME.out`. Finding no case is an error.
#[test]
fn check_counts_wrong_claims() {
    let (folder, binary) = workplace(&maze());
    assert_eq!(
        binary.run(&["check", "."]).done(),
        "1 case in 1 file, 0 illegal; 1 claim, 0 wrong\n"
    );

    fs::write(folder.path().join("a.out"), "\n777\n").unwrap();
    fs::write(
        folder.path().join("b.in"),
        read(&folder, "a.in") + "answer: 777\n",
    )
    .unwrap();
    let run = binary.run(&["check", "."]);
    let inline = format!("b.in:{}", read(&folder, "b.in").lines().count());
    assert!(
        run.code == Some(1) && run.out.contains("a.out:2") && run.out.contains(&inline),
        "{run}"
    );
    assert!(
        run.out
            .ends_with("2 cases in 2 files, 0 illegal; 2 claims, 2 wrong\n"),
        "{run}"
    );

    fs::create_dir(folder.path().join("empty")).unwrap();
    assert_eq!(binary.run(&["check", "empty"]).code, Some(2));
}
