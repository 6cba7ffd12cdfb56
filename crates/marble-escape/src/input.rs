//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::{
    input::{self, Fault, Format, MAX_SIDE, ParseError, Quantity, Read, Reader},
    words::count,
};
use gridcore::{Grid, Terrain};

use crate::{Case, MarbleEscape, Marbles};

pub(crate) const ROWS: Quantity = Quantity {
    name: "N",
    judge: 3..=10,
    accepted: 1..=MAX_SIDE,
};
const COLS: Quantity = Quantity { name: "M", ..ROWS };

impl Read for MarbleEscape {
    const FORMAT: Format = Format {
        size_line: &["N", "M"],
        cells: "#.ORB",
        legend: "`#` is wall, `.` floor, `O` the hole, `R` the red marble and `B` the blue one",
        row_shape: "rows are bare strings such as #.RB.O#",
        confusions: &[("0", "the hole is the letter O, not the digit 0")],
    };

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [rows, cols] = reader.size_line()?;
        let (rows, cols) = (reader.bounded(rows, &ROWS)?, reader.bounded(cols, &COLS)?);
        let symbols = reader.grid(rows as usize, cols as usize)?;
        let hole = reader.only(&symbols, b'O', "hole");
        let red = reader.only(&symbols, b'R', "red marble");
        let blue = reader.only(&symbols, b'B', "blue marble");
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
    let gaps = || symbols.edge().filter(|&pos| symbols[pos] != b'#');
    if let Some(first) = gaps().min() {
        let cause = format!(
            "the border has {}, and the judge's is all wall",
            count(gaps().count(), "open cell")
        );
        reader.tolerate(Fault::new(reader.span_of(first), cause));
    }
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
        (
            symbols[self.hole],
            symbols[self.start.red],
            symbols[self.start.blue],
        ) = ('O', 'R', 'B');
        writeln!(f, "{} {}", symbols.rows(), symbols.cols())?;
        symbols
            .lines()
            .try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
