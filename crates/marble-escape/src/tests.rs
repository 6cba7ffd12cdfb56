use std::ops::RangeInclusive;

use coach::generate::Dice;
use gridcore::{Grid, Terrain};
use testkit::properties::{catalogue, solver};

use crate::{Case, MarbleEscape, Marbles, Sibling};

testkit::properties!(MarbleEscape::default());

fn siblings() -> [MarbleEscape; 4] {
    [
        Sibling::Possible,
        Sibling::Count,
        Sibling::Sequence,
        Sibling::Uncapped,
    ]
    .map(|problem| MarbleEscape {
        problem,
        max_tilts: None,
    })
}

#[test]
fn the_solver_agrees_with_the_simulator_on_tiny_cases() {
    let capped = [0, 3].map(|cap| MarbleEscape {
        max_tilts: Some(cap),
        ..Default::default()
    });
    for puzzle in siblings().iter().chain(&capped) {
        solver::agree_on_cases(puzzle, 10_000, |dice| anything(dice, 1..=6, 3..=6));
    }
}

/// These sizes lie on both sides of the one at which the search becomes guided.
#[test]
fn the_solver_agrees_with_the_simulator_on_larger_boards() {
    for puzzle in &siblings()[2..] {
        solver::agree_on_cases(puzzle, 300, |dice| anything(dice, 16..=20, 15..=18));
    }
}

#[test]
fn the_catalogue_holds_for_every_sibling() {
    for puzzle in &siblings() {
        catalogue::a_witness_is_legal_and_catches_its_whole_family(puzzle);
        catalogue::built_in_cases_tell_any_two_mistakes_apart(puzzle);
        catalogue::every_wrong_run_parts_from_the_right_one(puzzle);
    }
}

/// These boards have no border.
fn anything(dice: &mut Dice, rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> Case {
    let (rows, cols) = (dice.within(rows), dice.within(cols));
    let mut board = Grid::from_fn(rows, cols, |_| {
        if dice.chance(25) {
            Terrain::Wall
        } else {
            Terrain::Open
        }
    });
    let cells = dice.shuffled(board.positions());
    let [hole, red, blue] = [cells[0], cells[1], cells[2]];
    (board[hole], board[red], board[blue]) = (Terrain::Target, Terrain::Open, Terrain::Open);
    Case {
        board,
        hole,
        start: Marbles { red, blue },
    }
}
