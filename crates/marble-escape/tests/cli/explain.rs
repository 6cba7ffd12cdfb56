//! `explain`, beyond the snapshots of the fixtures.

use std::collections::HashMap;

use serde::Deserialize;
use testkit::replay::{Cell, stories};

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
