//! The default command.

use std::{fs, io, process::Output};

use testkit::{
    Binary,
    commands::{read, workplace},
    fixtures,
};

use crate::{command, marble, maze};

/// In errors it is called `<stdin>`.
#[test]
fn standard_input_is_read_like_a_file() {
    let (folder, binary) = workplace(&maze());
    let case = read(&folder, "a.in");
    let answer = read(&folder, "a.out");
    assert_eq!(binary.feed(&[], &case).done(), answer);
    assert_eq!(
        binary.feed(&["-"], &case.repeat(3)).done(),
        answer.repeat(3)
    );
    binary.feed(&[], "\n\n2 2 2 2 2\n").refused("<stdin>:3");
}

/// With several files, each line names its file.
#[test]
fn a_faulty_file_prints_nothing_and_the_others_go_on() {
    let (folder, binary) = workplace(&maze());
    fs::write(
        folder.path().join("b.in"),
        read(&folder, "a.in") + "2 2 2 2 2\n",
    )
    .unwrap();
    let run = binary.run(&["a.in", "b.in", "a.in"]);
    assert_eq!(
        run.out,
        format!("a.in: {}", read(&folder, "a.out")).repeat(2)
    );
    assert!(run.code == Some(2) && run.err.contains("b.in:"), "{run}");
}

/// A file past the limit is refused by its length, unread.
#[test]
fn each_unreadable_input_has_its_own_message() {
    let (folder, binary) = workplace(&maze());
    fs::File::create(folder.path().join("huge.in"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    binary.run(&["huge.in"]).refused("past the limit of 256 MB");
    binary.run(&["missing.in"]).refused("there is no such file");
    binary.run(&["."]).refused("is a folder");
    binary.feed(&[], "").refused("is empty");
    binary.feed(&[], "1\0\0").refused("binary file");
    binary.feed(&[], "only a remark").refused("holds no case");
}

/// There is no message, and the exit code is 0.
#[test]
fn a_closed_pipe_ends_quietly() {
    let (_folder, binary) = workplace(&marble());
    for command in [&[][..], &["explain"], &["explain", "--format", "json"]] {
        let output = run_unread(&binary, &[command, &["a.in"]].concat());
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

/// A fault counts, whether it comes before or after the first write that fails.
#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let (folder, binary) = workplace(&maze());
    fs::write(folder.path().join("bad.in"), "2 2 2 2 2\n").unwrap();
    fs::write(folder.path().join("a.out"), "777\n").unwrap();
    for (arguments, code) in [
        (["bad.in", "a.in"], 2),
        (["a.in", "bad.in"], 2),
        (["check", "a.in"], 1),
        (["check", "."], 2),
    ] {
        let output = run_unread(&binary, &arguments);
        assert_eq!(output.status.code(), Some(code), "{arguments:?}");
    }
}

/// Runs the binary with a standard output whose reader has already gone.
fn run_unread(binary: &Binary, arguments: &[&str]) -> Output {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    binary.command(arguments).stdout(writer).output().unwrap()
}

/// Every valid fixture of the other two is tried. A later problem may share a form with one of them.
#[test]
fn another_problems_input_is_never_answered() {
    let three = ["taxi", "baby-shark", "marble-escape"];
    for name in three {
        let others = three.into_iter().filter(|&other| other != name);
        for file in others.flat_map(fixtures::valid) {
            fixtures::refused(&command(name), &file);
        }
    }
}
