//! `check`.

use std::fs;

use super::{read, workplace};
use crate::{Binary, fixtures};

/// `A.OUT` goes with `A.IN`, as old Windows tools name them.
pub fn answers_are_found_in_either_case(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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
pub fn only_real_inputs_of_a_folder_are_read(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// Errors in the named files of `err/`, then a warning and `check`, in Korean: text to snapshot.
pub fn korean(binary: &Binary, faulty: &[&str]) -> String {
    let fixtures = binary.in_folder(fixtures::root().join(binary.name).join("err"));
    let errors = faulty
        .iter()
        .map(|name| fixtures.run(&["--lang", "ko", name]));
    let (folder, binary) = workplace(binary);
    let claimed = read(&folder, "a.in") + "정답: 777\n";
    let claims = [
        binary.feed(&["--lang", "ko"], &claimed),
        binary.feed(&["check", "--lang", "ko"], &claimed),
    ];
    itertools::join(errors.chain(claims), "\n")
}

/// With answers on both sides of both cases, there is a warning and no verdict.
pub fn a_claim_that_fits_two_cases_is_not_judged(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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
