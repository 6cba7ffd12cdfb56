//! The default command.

use std::{fs, io::Write, process::Stdio};

use super::{read, workplace};
use crate::{Binary, fixtures};

/// In errors it is called `<stdin>`.
pub fn standard_input_is_read_like_a_file(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    let (case, answer) = (read(&folder, "a.in"), read(&folder, "a.out"));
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
    let (answers, copies) = (binary.feed(&[], &short).done(), 300_000 / short.len() + 1);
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
    assert_eq!(
        binary.feed(&[], &(long + &fault)).err,
        binary.feed(&[], &(padding + &fault)).err
    );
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

/// The reader is gone before the input has ended, so the first write fails.
pub fn a_closed_pipe_ends_quietly(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    for arguments in [&[][..], &["explain"], &["explain", "--format", "json"]] {
        let mut command = binary.command(arguments);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(read(&folder, "a.in").as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}
