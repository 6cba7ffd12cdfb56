//! `explain`.

use std::fs;

use itertools::Itertools;
use serde_json::Value;
use testkit::{
    Binary,
    commands::{ids, read, workplace},
    fixtures,
};

use crate::marble;

/// The fixture of one case whose story has the most steps, and their number.
fn longest_story(binary: &Binary) -> (String, usize) {
    let mut stories = Vec::new();
    for file in fixtures::valid(binary.name) {
        let Ok(case) = fs::read_to_string(file) else {
            continue;
        };
        let json = binary.feed(&["explain", "--format", "json"], &case).done();
        if let Ok(json) = json.lines().exactly_one() {
            let story: Value = serde_json::from_str(json).unwrap();
            stories.push((case, story["steps"].as_array().unwrap().len()));
        }
    }
    stories.into_iter().max_by_key(|story| story.1).unwrap()
}

/// The words and the boards of each step that `text` tells.
fn steps_in(text: &str) -> Vec<&str> {
    let (steps, _) = text.split_once("\nAnswer: ").unwrap();
    steps.split("\nStep ").skip(1).collect()
}

/// A step that is asked for looks as it does when all are, so the steps left out changed the board.
#[test]
fn steps_shows_those_steps_and_no_others() {
    let binary = marble();
    let (case, last) = longest_story(&binary);
    let explain = |steps: &str| binary.feed(&["explain", "--steps", steps], &case).done();
    let whole = explain(&format!("1-{last}"));
    let all = steps_in(&whole);
    assert!(all.len() == last && last >= 3, "{whole}");
    assert!(all.iter().all(|step| step.contains("  1  2 ")), "{whole}");

    assert_eq!(steps_in(&explain("2")), all[1..2]);
    assert_eq!(steps_in(&explain("2-3")), all[1..3]);
    assert_eq!(steps_in(&explain("3-9999")), all[2..]);
    let past_the_end = explain("9999");
    assert_eq!(steps_in(&past_the_end).len(), 0);
    assert!(past_the_end.contains(&format!("The story has {last} steps.")));
}

/// Each refusal is in Korean too.
#[test]
fn steps_must_be_a_range_and_go_with_text() {
    let (_folder, binary) = workplace(&marble());
    for steps in ["0", "3-2", "1-", "two"] {
        let arguments = ["explain", "a.in", "--steps", steps, "--lang", "ko"];
        binary.run(&arguments[..4]).refused("or `7-12`");
        binary.run(&arguments).refused("예: `7`, `7-12`");
    }
    binary
        .run(&["explain", "a.in", "--steps", "1", "--format", "html"])
        .refused("only for --format text");
}

/// No file of that name is made.
#[test]
fn out_with_a_dash_is_standard_output() {
    let (folder, binary) = workplace(&marble());
    for format in ["text", "json", "html"] {
        let arguments = ["explain", "a.in", "--format", format, "--out", "-"];
        let expected = binary.run(&arguments[..4]).done();
        assert_eq!(binary.run(&arguments).done(), expected);
        assert!(!expected.is_empty());
    }
    assert!(!folder.path().join("-").exists());
}

/// Text in a pipe or a file stays English.
#[test]
fn only_a_page_follows_the_systems_language() {
    // Elsewhere the language is a setting that a test cannot change.
    if !cfg!(target_os = "linux") {
        return;
    }
    let (folder, binary) = workplace(&marble());
    let binary = binary
        .with_variable("LANGUAGE", "ko")
        .with_variable("LC_ALL", "ko_KR.UTF-8");
    let page = binary.run(&["explain", "a.in", "--format", "html"]).done();
    assert!(page.contains(r#"<html lang="ko">"#) && page.is_ascii());
    assert!(binary.run(&["explain", "a.in"]).done().contains("Answer: "));
    binary.run(&["explain", "a.in", "--out", "a.txt"]).done();
    assert!(read(&folder, "a.txt").contains("Answer: "));
}

/// `explain --got` takes each witness and its wrong answer from `mistakes ID`.
#[test]
fn a_wrong_answer_is_traced_to_its_mistake() {
    let binary = marble();
    for id in ids(&binary, "mistakes") {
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
        // Some mistakes crash, and give no number to ask about.
        let answers = after("Its answer").lines().next().unwrap().split(',');
        let numbers = answers.map(str::trim).filter(|&it| it != "no answer");
        for number in numbers {
            assert!(fits(number), "{id}");
        }
        assert!(!fits("777"), "{id}");
    }
}
