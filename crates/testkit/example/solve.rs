//! The first step of BOJ 2178: count the cells of a shortest way from corner to corner.

use coach::input::{Fault, Format, Quantity, Read, Reader};
use coach::words::{Sentences, Text};
use coach::{Answer, Progress, Puzzle, sentences, text};
use gridcore::{Grid, Maze, Pos, Terrain};

#[derive(clap::Args)]
pub(crate) struct MazeWalk;

/// Each cell is `b'1'` for floor, or `b'0'` for a wall.
pub(crate) struct Case(pub(crate) Grid<u8>);

impl Read for MazeWalk {
    const FORMAT: Format = Format::new(2, "01");

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [rows, cols] = reader.size_line()?;
        let rows = reader.bounded(rows, &Quantity::side("size-n", 2..=100))?;
        let cols = reader.bounded(cols, &Quantity::side("size-m", 2..=100))?;
        let cells = reader.grid(rows as usize, cols as usize)?;
        if steps(&cells).is_none() {
            reader.reject(reader.span_of(Pos::new(0, 0)).fault(text!("no-way")));
        }
        Ok(Case(cells))
    }
}

impl Puzzle for MazeWalk {
    const NAME: &str = env!("CARGO_BIN_NAME");
    const NUMBER: u32 = 2178;
    const SENTENCES: Sentences = sentences!("sentences.ftl");

    type Case = Case;

    fn answer(&self, case: &Case, _: &Progress) -> Result<Answer, Text> {
        let steps = steps(&case.0).ok_or(text!("no-way"))?;
        Ok(Answer::from(steps as i64 + 1))
    }
}

fn steps(cells: &Grid<u8>) -> Option<usize> {
    let (start, goal) = (Pos::new(0, 0), cells.positions().last()?);
    let mut maze = Maze::new(cells, |cell| match cell {
        b'1' => Terrain::Open,
        _ => Terrain::Wall,
    });
    maze.distance(start, goal).filter(|_| cells[start] == b'1')
}
