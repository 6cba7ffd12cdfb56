//! `check`, `gen`, `mistakes`, `situations` and `explain`.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use super::{ids, read, workplace};
use crate::Binary;

/// A claim is inline or in `NAME.out`. Finding no case is an error.
pub fn check_counts_wrong_claims(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// The number of threads changes nothing.
pub fn gen_prints_the_seed_that_repeats_it(binary: &Binary) {
    let first = binary.run(&["gen", "--count", "9"]);
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    let alone = binary.clone().with_variable("RAYON_NUM_THREADS", "1");
    assert_eq!(
        alone.run(&["gen", "--count", "9", "--seed", seed]).done(),
        first.out
    );
}

/// A clash is found before anything is written.
pub fn gen_writes_right_pairs_and_overwrites_nothing(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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
pub fn gen_refuses_an_illegal_size(binary: &Binary) {
    for size in ["0", "1", "21"] {
        binary
            .run(&["gen", "--size", size])
            .refused("--size goes from");
    }
}

/// All commands that take an id do so.
pub fn an_unknown_id_suggests_the_nearest(binary: &Binary) {
    for (command, flag) in [("mistakes", "--catching"), ("situations", "--situation")] {
        let id = &ids(binary, command)[0];
        let (slip, suggestion) = (id.replacen('-', "_", 1), format!("did you mean `{id}`?"));
        binary.run(&[command, &slip]).refused(&suggestion);
        binary.run(&["gen", flag, &slip]).refused(&suggestion);
    }
}

/// More cases are asked for than a situation has examples.
pub fn each_situation_has_a_story_and_legal_cases(binary: &Binary) {
    let ids = ids(binary, "situations");
    assert!(ids.len() >= 17, "{ids:?}");
    for id in ids {
        let entry = binary.run(&["situations", &id, "--lang", "ko"]).done();
        assert!(entry.contains("정답: ") && !entry.contains('{'), "{entry}");
        let cases = binary
            .run(&["gen", "--situation", &id, "--count", "21", "--seed", "3"])
            .done();
        let checked = binary.feed(&["check"], &cases).done();
        assert!(checked.starts_with("21 cases in 1 file, 0 illegal"), "{id}");
    }
}

/// The answers are those of the same cases one by one, each after its `#t`.
pub fn the_exams_form_is_made_answered_and_checked(binary: &Binary) {
    let (folder, binary) = workplace(binary);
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

/// `explain --got` takes each witness and its wrong answer from `mistakes ID`.
pub fn a_wrong_answer_is_traced_to_its_mistake(binary: &Binary) {
    for id in ids(binary, "mistakes") {
        let entry = binary.run(&["mistakes", &id]).done();
        let after = |label| entry.split_once(label).unwrap().1;
        let witness = after("\n\n").split_once("Right answer").unwrap().0;
        let fits = |got: &str| {
            let json = binary
                .feed(&["explain", "--format", "json", "--got", got], witness)
                .done();
            let fits = serde_json::from_str::<Value>(&json).unwrap()["got"]["mistakes"].take();
            fits.as_array().unwrap().iter().any(|fit| fit["id"] == id)
        };
        assert!(
            fits(
                after("Its answer")
                    .trim()
                    .split([',', '\n'])
                    .next()
                    .unwrap()
            ),
            "{id}"
        );
        assert!(!fits("777"), "{id}");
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

/// It would not be read, and the command would wait on standard input.
pub fn a_file_before_the_command_is_refused(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    for command in ["check", "explain"] {
        let run = binary.feed(&["a.in", "--lang", "en", command], &read(&folder, "a.in"));
        run.refused("stands before the command");
    }
}

/// It makes no folder of that name.
pub fn gen_takes_a_dash_for_standard_output(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    let plain = binary.run(&["gen", "--seed", "1"]).done();
    assert_eq!(
        binary.run(&["gen", "--seed", "1", "--out", "-"]).done(),
        plain
    );
    assert!(!folder.path().join("-").exists());
}
