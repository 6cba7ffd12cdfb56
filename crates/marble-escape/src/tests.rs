use std::ops::RangeInclusive;

use coach::{generate::Dice, mistakes::Simulate};
use gridcore::{Dir, Grid, Pos, Terrain};
use testkit::properties::{catalogue, hunting, situations, solver};

use crate::{
    input::{Case, Marbles},
    options::{MarbleEscape, Sibling},
    solve,
};

testkit::properties!(MarbleEscape::default());

#[test]
fn an_unknown_bug_silences_no_name() {
    hunting::an_unknown_bug_silences_no_name(
        &crate::problem(),
        "both-sink-wins",
        "only-blue-moves",
    );
}

fn siblings() -> [MarbleEscape; 4] {
    [
        Sibling::Possible,
        Sibling::Count,
        Sibling::Sequence,
        Sibling::Uncapped,
    ]
    .map(|problem| MarbleEscape {
        problem,
        ..Default::default()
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
fn the_moves_of_the_guided_search_sink_red_alone_and_are_the_fewest() {
    let [.., uncapped] = siblings();
    let mut longest = 0;
    for stream in 0..200 {
        let case = anything(&mut Dice::new(3, stream), 17..=22, 17..=22);
        let fewest = uncapped.simulate(&case, &[]).unwrap();
        let Some(dirs) = solve(&case, None).unwrap() else {
            assert_eq!(fewest, -1, "\n{case}");
            continue;
        };
        assert_eq!(dirs.len() as i64, fewest, "\n{case}");
        let end = dirs
            .iter()
            .fold(case.start, |at, &dir| roll(&case, at, dir));
        assert!(end.red == case.hole && end.blue != case.hole, "\n{case}");
        assert_eq!(solve(&case, Some(dirs.len() - 1)), Ok(None), "\n{case}");
        longest = longest.max(dirs.len());
    }
    assert!(longest > 10, "no sequence was long");
}

/// A tilt without the solver's table: the marbles move a cell at a time until neither can.
fn roll(case: &Case, from: Marbles, dir: Dir) -> Marbles {
    let step = |marble: Pos, other: Pos| match case.board.step(marble, dir) {
        _ if marble == case.hole => marble,
        Some(next) if next == case.hole => next,
        Some(next) if next != other && case.board[next] != Terrain::Wall => next,
        _ => marble,
    };
    let red = step(from.red, from.blue);
    let blue = step(from.blue, red);
    let to = Marbles { red, blue };
    if to == from { to } else { roll(case, to, dir) }
}

#[test]
fn the_catalogue_holds_for_every_sibling() {
    for puzzle in &siblings().map(coach::internals::Problem::new) {
        catalogue::each_mistake_shows_on_its_witness_and_in_its_situation(puzzle);
        catalogue::built_in_cases_tell_any_two_mistakes_apart(puzzle);
        catalogue::every_wrong_run_parts_from_the_right_one(puzzle);
        situations::each_pair_shows_what_it_claims(puzzle);
    }
}

#[test]
#[ignore = "rewrites checklist.txt; `just twins` runs it"]
fn search_for_twins_of_siblings() {
    let [possible, .., uncapped] = siblings().map(coach::internals::Problem::new);
    testkit::twins::complete_checklist(&possible, |id| id == "positions-look-alike");
    testkit::twins::complete_checklist(&uncapped, |id| id == "over-twenty-tilts");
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
