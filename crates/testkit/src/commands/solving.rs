//! The default command.

use std::{fs, io, process::Output};

use super::{read, workplace};
use crate::{Binary, fixtures};

/// In errors it is called `<stdin>`.
pub fn standard_input_is_read_like_a_file(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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
pub fn a_faulty_file_prints_nothing_and_the_others_go_on(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// It is read in parts, on several threads, and its errors still point at the right line.
pub fn a_long_file_is_read_like_a_short_one(binary: &Binary) {
    let binary = binary.clone().with_variable("RAYON_NUM_THREADS", "5");
    let short = binary.run(&["gen", "--seed", "1", "--count", "30"]).done();
    let answers = binary.feed(&[], &short).done();
    assert_eq!(answers.lines().count(), 30);
    let copies = 300_000 / short.len() + 1;
    let long = short.repeat(copies);
    assert_eq!(binary.feed(&[], &long).done(), answers.repeat(copies));

    let faults = fixtures::root().join(binary.name).join("err");
    let faults =
        ["shared-start.in", "two-sharks.in", "second-red.in"].map(|name| faults.join(name));
    let fault = faults
        .iter()
        .find_map(|file| fs::read_to_string(file).ok())
        .unwrap();
    let padding = "\n".repeat(long.lines().count());
    let after_cases = binary.feed(&[], &(long + &fault));
    after_cases.refused("on line");
    assert_eq!(after_cases.err, binary.feed(&[], &(padding + &fault)).err);
}

/// A file past the limit is refused by its length, unread.
pub fn each_unreadable_input_has_its_own_message(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// Every valid fixture of the other two is tried.
pub fn another_problems_input_is_never_answered(binary: &Binary) {
    let others = ["taxi", "baby-shark", "marble-escape"]
        .into_iter()
        .filter(|&name| name != binary.name);
    for file in others.flat_map(fixtures::valid) {
        fixtures::refused(binary, &file);
    }
}

/// There is no message, and the exit code is 0.
pub fn a_closed_pipe_ends_quietly(binary: &Binary) {
    let (_folder, binary) = workplace(binary);
    for command in [&[][..], &["explain"], &["explain", "--format", "json"]] {
        let output = run_unread(&binary, &[command, &["a.in"]].concat());
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

/// A fault counts, whether it comes before or after the first write that fails.
pub fn a_closed_pipe_keeps_the_exit_code(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// No English word is left in the cause or the help of any faulty fixture.
pub fn every_error_is_told_in_korean(binary: &Binary) {
    let folder = fixtures::root().join(binary.name).join("err");
    let binary = binary.in_folder(&folder);
    for file in fs::read_dir(&folder).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let run = binary.run(&["--lang", "ko", &name]);
        run.refused("오류: ");
        let told = run.err.replace(&name, "");
        // Quoted input has a bar before it.
        for line in told.lines().filter(|line| !line.contains('|')) {
            assert!(!line.contains(|c: char| c.is_ascii_lowercase()), "{run}");
        }
    }
}
