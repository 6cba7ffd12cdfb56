//! `--problem` and `--max-tilts`.

use testkit::commands::ids;

use crate::binary;

const ELEVEN_TILTS: &str = "5 7 ####### #.R#.## #..B..# #O....# #######\n";
/// Right and down sinks red, and so does down and right.
const TWO_WAYS: &str = "5 6 ###### #R.### #.O#B# ###### ######\n";

#[test]
fn each_sibling_prints_its_own_answer() {
    let cases = format!("4 5 ##### ##..# #RBO# #####\n{ELEVEN_TILTS}");
    for (problem, answers) in [
        ("13459", "1\n0\n"),
        ("13460", "2\n-1\n"),
        ("15644", "2\nUR\n-1\n"),
        ("15653", "2\n11\n"),
    ] {
        assert_eq!(
            binary().feed(&["--problem", problem], &cases).done(),
            answers
        );
    }
}

#[test]
fn the_cap_can_be_moved_where_there_is_one() {
    assert_eq!(
        binary().feed(&["--max-tilts", "11"], ELEVEN_TILTS).done(),
        "11\n"
    );
    assert_eq!(
        binary().feed(&["--max-tilts", "1"], TWO_WAYS).done(),
        "-1\n"
    );
    binary()
        .feed(&["--max-tilts", "11", "--problem", "15653"], TWO_WAYS)
        .refused("has no cap");
    binary()
        .run(&["gen", "--max-tilts", "11"])
        .refused("follows the judge");
}

#[test]
fn check_takes_any_shortest_sequence() {
    for (moves, code) in [("RD", 0), ("DR", 0), ("RL", 1), ("LRD", 1)] {
        let run = binary().feed(
            &["check", "--problem", "15644"],
            &format!("{TWO_WAYS}2\n{moves}\n"),
        );
        assert_eq!(run.code, Some(code), "{run}");
    }
}

#[test]
fn without_a_cap_there_are_no_mistakes_about_it() {
    let list = binary().run(&["mistakes", "--problem", "15653"]).done();
    let missing = ids(&binary(), "mistakes")
        .into_iter()
        .filter(|id| !list.contains(id));
    assert!(missing.eq(["allows-eleven", "stops-at-nine", "no-tilt-limit"]));
}

#[test]
fn a_rule_is_that_of_the_chosen_sibling() {
    for (problem, situation, rule) in [
        ("13460", "eleven-tilts", "Up to 10 tilts are allowed."),
        ("15653", "eleven-tilts", "There is no cap on the tilts."),
        ("13459", "no-way", "the answer is 0."),
        ("15644", "no-way", "the answer is -1."),
    ] {
        let arguments = ["situations", situation, "--problem", problem];
        let text = binary().run(&arguments).done();
        assert!(text.contains(rule), "{text}");
    }
}
