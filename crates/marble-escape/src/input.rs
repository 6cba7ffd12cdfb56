//! A case, read from the judge's input and written as it.

use std::{fmt, str::FromStr};

use coach::{
    input::{self, Fault, Format, ParseError, Quantity, Read, Reader},
    text,
};
use gridcore::{Grid, Pos, Terrain};

use crate::options::MarbleEscape;

/// A board with its hole and its two marbles. It parses from the judge's input, and prints as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The one target is the hole.
    pub(crate) board: Grid<Terrain>,
    pub(crate) hole: Pos,
    pub(crate) start: Marbles,
}

/// Where the marbles are. One that has dropped is on the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marbles {
    pub(crate) red: Pos,
    pub(crate) blue: Pos,
}

pub(crate) const ROWS: Quantity = Quantity::side("size-n", 3..=10);
const COLS: Quantity = Quantity::side("size-m", ROWS.judge);

impl Read for MarbleEscape {
    const FORMAT: Format = Format {
        sizes: 2,
        cells: "#.ORB",
        confusions: &["0"],
    };

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [rows, cols] = reader.size_line()?;
        let rows = reader.bounded(rows, &ROWS)?;
        let cols = reader.bounded(cols, &COLS)?;
        let symbols = reader.grid(rows as usize, cols as usize)?;
        let hole = reader.only(&symbols, b'O', "hole");
        let red = reader.only(&symbols, b'R', "red-marble");
        let blue = reader.only(&symbols, b'B', "blue-marble");
        check_border(reader, &symbols);

        let mut board = symbols.map(|&symbol| {
            if symbol == b'#' {
                Terrain::Wall
            } else {
                Terrain::Open
            }
        });
        board[hole] = Terrain::Target;
        Ok(Case {
            board,
            hole,
            start: Marbles { red, blue },
        })
    }
}

fn check_border(reader: &mut Reader<'_>, symbols: &Grid<u8>) {
    if has_walls_all_round(symbols) {
        return;
    }
    let gaps = || symbols.edge().filter(|&pos| symbols[pos] != b'#');
    if let Some(first) = gaps().min() {
        reader.tolerate(
            reader
                .span_of(first)
                .fault(text!("border-is-open", cells = gaps().count())),
        );
    }
}

fn has_walls_all_round(symbols: &Grid<u8>) -> bool {
    let is_wall = |symbol: &u8| *symbol == b'#';
    let cells = symbols.cells();
    let cols = symbols.cols();
    cells[..cols].iter().all(is_wall)
        && cells[cells.len() - cols..].iter().all(is_wall)
        && symbols
            .lines()
            .all(|row| is_wall(&row[0]) && is_wall(&row[cols - 1]))
}

impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        input::parse::<MarbleEscape>(text)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self
            .board
            .map(|&cell| if cell == Terrain::Wall { '#' } else { '.' });
        symbols[self.hole] = 'O';
        symbols[self.start.red] = 'R';
        symbols[self.start.blue] = 'B';
        writeln!(f, "{} {}", symbols.rows(), symbols.cols())?;
        symbols
            .lines()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
