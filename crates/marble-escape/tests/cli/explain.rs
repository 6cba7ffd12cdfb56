//! `explain`, beyond the snapshots of the fixtures.

use std::collections::HashMap;

use serde::Deserialize;
use testkit::{
    fixtures,
    replay::{Cell, stories},
};

use crate::binary;

#[derive(Deserialize)]
struct Tilt {
    tilt: char,
    red: Option<Cell>,
    blue: Cell,
}

#[test]
fn the_steps_replay_to_the_answer() {
    for told in stories::<Tilt>(&binary()) {
        let board = told.board();
        let find = |marble| {
            board
                .iter()
                .find(|(_, symbol)| **symbol == marble)
                .map(|(cell, _)| *cell)
        };
        let mut marbles = ['R', 'B'].map(find);
        for step in &told.steps {
            assert!(
                marbles[0].is_some(),
                "the tilts go on after red has dropped"
            );
            marbles = tilt(&board, marbles, step.tilt);
            assert_eq!(marbles, [step.red, Some(step.blue)]);
        }
        assert_eq!(
            told.answer,
            if told.steps.is_empty() {
                -1
            } else {
                told.steps.len() as i64
            }
        );
        assert_eq!(marbles[0].is_none(), told.answer != -1);
    }
}

/// The marbles take turns at single steps, for longer than any can roll.
fn tilt(
    board: &HashMap<Cell, char>,
    mut marbles: [Option<Cell>; 2],
    letter: char,
) -> [Option<Cell>; 2] {
    for turn in 0..40 {
        let Some([row, col]) = marbles[turn % 2] else {
            continue;
        };
        let next = match letter {
            'U' => [row - 1, col],
            'D' => [row + 1, col],
            'L' => [row, col - 1],
            'R' => [row, col + 1],
            _ => panic!("{letter} is no tilt"),
        };
        if board[&next] != '#' && !marbles.contains(&Some(next)) {
            marbles[turn % 2] = Some(next).filter(|_| board[&next] != 'O');
        }
    }
    marbles
}

#[test]
fn each_sibling_has_its_own_title() {
    for (problem, title) in [
        ("13459", "Marble Escape (BOJ 13459)"),
        ("13460", "Marble Escape 2 (BOJ 13460)"),
        ("15644", "Marble Escape 3 (BOJ 15644)"),
        ("15653", "Marble Escape 4 (BOJ 15653)"),
    ] {
        let story = binary().feed(&["explain", "--problem", problem], "3 5 ##### #OR.# ###B#");
        assert!(story.done().starts_with(&format!("{title}: ")));
    }
}

#[test]
fn mistakes_about_the_limit_do_not_name_the_judges_under_another() {
    let binary = binary().in_folder(fixtures::root().join("marble-escape/ok"));
    let explain = |file, limit, lang| {
        let arguments = ["explain", file, "--got", "-1", "--max-tilts", limit];
        let story = binary.run(&[&arguments[..], &["--lang", lang]].concat());
        story
            .done()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let eleven = explain("eleven-tilts-are-too-many.in", "11", "en");
    let expected =
        "allows one tilt fewer than the limit. At step 11 it has stopped after 10 tilts.";
    assert!(
        eleven.contains(expected) && !eleven.contains("took 9"),
        "{eleven}"
    );
    let eleven = explain("eleven-tilts-are-too-many.in", "11", "ko");
    assert!(
        eleven.contains("제한보다 한 번 적게만 기울입니다."),
        "{eleven}"
    );
    let ten = explain("exactly-ten-tilts.in", "10", "en");
    assert!(ten.contains("fewer than the limit. At step 10"), "{ten}");
}

#[test]
fn a_story_and_its_mistake_are_told_in_korean() {
    let case = "3 5\n#####\n#ORB#\n#####\n";
    let both_drop = binary().feed(&["explain", "--got", "1", "--lang", "ko"], case);
    let case = "4 5\n#####\n##..#\n#RBO#\n#####\n";
    let solved = binary().feed(&["explain", "--lang", "ko"], case);
    insta::assert_snapshot!(format!("{both_drop}\n{solved}"));
}

/// Red drops after right, up and left.
const THREE_TILTS: &str = "4 7\n#######\n#B#O..#\n#R....#\n#######\n";

#[test]
fn the_users_own_tilts_are_played_until_a_marble_drops() {
    let explain =
        |arguments: &[&str]| binary().feed(&[&["explain"], arguments].concat(), THREE_TILTS);
    let json = explain(&["--tilts", "l r,U L D", "--format", "json"]).done();
    let story: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        (story["steps"].as_array().unwrap().len(), &story["answer"]),
        (4, &3.into())
    );
    explain(&["--tilts", "RX"]).refused("--tilts");
    binary()
        .feed(&["--tilts", "R"], THREE_TILTS)
        .refused("explain");
    insta::assert_snapshot!(explain(&["--tilts", "RD"]));
}

#[test]
fn the_search_lists_the_positions_after_each_number_of_tilts() {
    let no_way = "3 7\n#######\n#R.B#O#\n#######\n";
    let runs = [THREE_TILTS, no_way].map(|case| binary().feed(&["explain", "--search"], case));
    insta::assert_snapshot!(itertools::join(runs, "\n"));
}
