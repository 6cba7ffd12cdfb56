//! The help, wrong arguments, and the choice of a language.

use itertools::Itertools;
use testkit::commands::{ids, read, workplace};

use crate::marble;

const COMMANDS: [&str; 7] = [
    "problem",
    "hunt",
    "explain",
    "check",
    "gen",
    "situations",
    "mistakes",
];

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// An argument without Korean help would keep its English, which has words such as these.
#[test]
fn help_fits_the_screen_and_is_all_korean_on_request() {
    let binary = marble();
    const ENGLISH: [&str; 10] = [
        "the",
        "a",
        "of",
        "or",
        "to",
        "this",
        "in",
        "Print",
        "Options:",
        "[default:",
    ];
    let root = binary.run(&["--help"]).done();
    assert!(
        COMMANDS
            .iter()
            .all(|command| root.contains(&format!("\n  {command} ")))
    );
    for (command, flag) in COMMANDS
        .map(Some)
        .into_iter()
        .chain([None])
        .cartesian_product(["-h", "--help"])
    {
        let help = |lang| {
            let arguments = command
                .into_iter()
                .chain(["--lang", lang, flag])
                .collect_vec();
            binary.run(&arguments).done()
        };
        let korean = help("ko");
        assert!(
            korean
                .split_whitespace()
                .all(|word| !ENGLISH.contains(&word)),
            "{korean}"
        );
        for line in help("en").lines().chain(korean.lines()) {
            let width = line.chars().count() + line.matches(is_hangul).count();
            assert!(width <= 80, "{line}");
        }
    }
}

/// The exit code is the same.
#[test]
fn a_wrong_argument_is_refused_in_either_language() {
    let binary = marble();
    for (arguments, english, korean) in [
        (
            &["hunt", "--sead", "1"][..],
            "`--seed`?",
            "혹시 `--seed` 아닌가요?",
        ),
        (
            &["hunt", "a.py", "--time-limit", "0"],
            "from 0.001",
            "0.001초부터",
        ),
        (&["hnut", "a.py"], "did you mean `hunt`?", "그런 명령도"),
        (&["hunt"], "required", "꼭 필요한 인자"),
        (&["gen", "--size", "1"], "--size goes from", "--size는"),
        (
            &["hunt", "missing.py"],
            "no such file",
            "그런 파일이 없습니다",
        ),
    ] {
        binary.run(arguments).refused(english);
        binary
            .run(&[arguments, &["--lang=ko"]].concat())
            .refused(korean);
    }
}

/// Only `--lang` changes it.
#[test]
fn piped_text_is_english_on_a_korean_system() {
    let binary = marble()
        .with_variable("LANGUAGE", "ko")
        .with_variable("LANG", "ko_KR.UTF-8");
    for command in ["situations", "mistakes", "--help"] {
        assert!(!binary.run(&[command]).done().contains(is_hangul));
        assert!(
            binary
                .run(&["--lang", "ko", command])
                .done()
                .contains(is_hangul)
        );
    }
}

/// It would not be read, and the command would wait on standard input.
#[test]
fn a_file_before_the_command_is_refused() {
    let (folder, binary) = workplace(&marble());
    for command in ["check", "explain"] {
        let run = binary.feed(&["a.in", "--lang", "en", command], &read(&folder, "a.in"));
        run.refused("stands before the command");
    }
}

/// All commands that take an id do so.
#[test]
fn an_unknown_id_suggests_the_nearest() {
    let binary = marble();
    for (command, flag) in [("mistakes", "--catching"), ("situations", "--situation")] {
        let id = &ids(&binary, command)[0];
        let (slip, suggestion) = (id.replacen('-', "_", 1), format!("did you mean `{id}`?"));
        binary.run(&[command, &slip]).refused(&suggestion);
        binary.run(&["gen", flag, &slip]).refused(&suggestion);
    }
}
