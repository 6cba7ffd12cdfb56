//! The tests of a real binary that depend on its problem. Each function asserts what its name says.
//!
//! What all commands share is tested once, in `tests/commands`.

use std::fs;

use itertools::Itertools;
use tempfile::TempDir;

use crate::{Binary, fixtures};

/// All of them, as tests.
#[macro_export]
macro_rules! commands {
    ($binary:expr) => {
        $crate::commands! {
            $binary,
            a_long_file_is_read_like_a_short_one,

            every_error_is_told_in_korean,
            the_page_of_the_largest_case_is_small,
            each_situation_has_a_story
        }
    };
    ($binary:expr, $($test:ident),+) => {
        $(
            #[test]
            fn $test() {
                $crate::commands::$test(&$binary);
            }
        )+
    };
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

    // This error names a second line.
    let faults = fs::read_dir(fixtures::root().join(binary.name).join("err")).unwrap();
    let faults = faults
        .flat_map(|file| fs::read_to_string(file?.path()))
        .sorted_by_key(String::len);
    let is_wanted = |fault: &String| binary.feed(&[], fault).err.contains("the first is on line");
    let fault = faults
        .into_iter()
        .find(is_wanted)
        .unwrap_or("1 2 3 4 5 6 7\n".into());
    let padding = "\n".repeat(long.lines().count());
    let after_cases = binary.feed(&[], &(long + &fault));
    after_cases.refused("<stdin>:");
    assert_eq!(after_cases.err, binary.feed(&[], &(padding + &fault)).err);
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

/// It stays under 1 MB, and `--out` overwrites nothing.
pub fn the_page_of_the_largest_case_is_small(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    let cases = binary.run(&["gen", "--seed", "1", "--count", "60"]).done();
    let largest = cases.split("\n\n").max_by_key(|case| case.len()).unwrap();
    let arguments = ["explain", "--format", "html", "--out", "a.html"];
    binary.feed(&arguments, largest).done();
    assert!((5_000..1_000_000).contains(&read(&folder, "a.html").len()));
    binary.feed(&arguments, largest).refused("already exists");
}

/// No sentence or value of it is missing.
pub fn each_situation_has_a_story(binary: &Binary) {
    let ids = ids(binary, "situations");
    assert!(!ids.is_empty());
    for id in ids {
        let entry = binary.run(&["situations", &id, "--lang", "ko"]).done();
        assert!(entry.contains("정답: ") && !entry.contains('{'), "{entry}");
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

/// A folder that holds `a.in`, one case, and `a.out`, with the binary set to run there.
pub fn workplace(binary: &Binary) -> (TempDir, Binary) {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = fixtures::valid(binary.name);
    let is_plain = |name: &str| !name.starts_with("beyond-") && !name.starts_with("pasted-");
    let case = fixtures
        .iter()
        .find(|file| is_plain(file.file_name().unwrap().to_str().unwrap()))
        .unwrap();
    for end in ["in", "out"] {
        fs::copy(
            case.with_extension(end),
            folder.path().join("a").with_extension(end),
        )
        .unwrap();
    }
    let binary = binary.in_folder(&folder);
    (folder, binary)
}

/// The text of a `file` in that folder.
pub fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

/// The problem, the catalogue, its first entry, and what one seed gives: text to snapshot.
pub fn manual(binary: &Binary) -> String {
    let runs = [
        binary.run(&["problem"]),
        binary.run(&["problem", "--lang", "ko"]),
        binary.run(&["mistakes"]),
        binary.run(&["mistakes", &ids(binary, "mistakes")[0]]),
        binary.run(&["gen", "--seed", "7", "--count", "3", "--size", "5"]),
    ];
    itertools::join(runs, "\n")
}

/// The ids that `mistakes` or `situations` lists.
pub fn ids(binary: &Binary, command: &str) -> Vec<String> {
    let list = binary.run(&[command]).done();
    let entries = list
        .lines()
        .filter(|line| line.starts_with(char::is_lowercase));
    entries
        .filter_map(|line| Some(line.split_once(' ')?.0.into()))
        .collect()
}
