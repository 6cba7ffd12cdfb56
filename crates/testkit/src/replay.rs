//! Lets a test replay `explain --format json` against the rules, knowing only the input's text.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, de::DeserializeOwned};

use crate::Binary;

/// A row and a column, counted from 1.
pub type Cell = [usize; 2];

/// One object of the JSON, with the lines of its case, split into words.
#[derive(Debug, Deserialize)]
pub struct Told<S> {
    problem: String,
    /// The answer.
    pub answer: i64,
    /// The steps.
    pub steps: Vec<S>,
    /// The case.
    #[serde(skip)]
    pub lines: Vec<Vec<String>>,
}

impl<S> Told<S> {
    /// The numbers of a line, counted from 0.
    pub fn numbers(&self, line: usize) -> Vec<usize> {
        self.lines[line]
            .iter()
            .map(|word| word.parse().unwrap())
            .collect()
    }

    /// The symbol in each cell of the board.
    pub fn board(&self) -> HashMap<Cell, char> {
        let row = |row: usize| {
            let symbols = self.lines[row].iter().flat_map(|word| word.chars());
            symbols
                .zip(1..)
                .map(move |(symbol, col)| ([row, col], symbol))
        };
        (1..=self.numbers(0)[0]).flat_map(row).collect()
    }
}

/// 150 generated cases, explained.
pub fn stories<S: DeserializeOwned>(binary: &Binary) -> Vec<Told<S>> {
    let input = binary.run(&["gen", "--seed", "5", "--count", "150"]).done();
    let json = binary.feed(&["explain", "--format", "json"], &input).done();
    let stories = itertools::zip_eq(json.lines(), input.split("\n\n")).map(|(json, case)| {
        let lines = case
            .lines()
            .map(|line| line.split(' ').map(String::from).collect())
            .collect();
        let told = Told {
            lines,
            ..serde_json::from_str(json).unwrap()
        };
        assert_eq!(told.problem, binary.name);
        told
    });
    stories.collect()
}

/// The distance to each cell in reach.
pub fn distances(from: Cell, can_enter: impl Fn(Cell) -> bool) -> HashMap<Cell, usize> {
    let (mut distances, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(cell @ [row, col]) = queue.pop_front() {
        for next in [
            [row - 1, col],
            [row + 1, col],
            [row, col - 1],
            [row, col + 1],
        ] {
            if can_enter(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Asserts that `path` goes from `from` to `to` in `steps` steps that can each be made.
#[track_caller]
pub fn assert_path(
    path: &[Cell],
    [from, to]: [Cell; 2],
    steps: usize,
    can_enter: impl Fn(Cell) -> bool,
) {
    assert_eq!(
        (path.first(), path.last(), path.len()),
        (Some(&from), Some(&to), steps + 1)
    );
    for &[a, b] in path.array_windows() {
        assert!(
            a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1 && can_enter(b),
            "{path:?}"
        );
    }
}
