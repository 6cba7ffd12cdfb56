//! A case, read from the judge's input and written as it.

use std::{fmt, str::FromStr};

use coach::input::{self, Fault, Format, ParseError, Quantity, Read, Reader};
use gridcore::{Grid, Pos};
use itertools::Itertools;

/// A cell with no fish.
pub(crate) const WATER: u8 = 0;
pub(crate) const LARGEST_FISH: u8 = 6;

/// A sea and its shark. It parses from the judge's input, and prints as it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The size of each cell's fish. The shark's cell is [`WATER`].
    pub(crate) sea: Grid<u8>,
    pub(crate) shark: Pos,
}

// The problem. It has no options of its own.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct BabyShark;

pub(crate) const SIDE: Quantity = Quantity::side("size-n", 2..=20);
/// Marks the shark's cell.
pub(crate) const SHARK: u8 = 9;

impl Read for BabyShark {
    const FORMAT: Format = Format {
        sizes: 1,
        cells: "01234569",
        confusions: &["7", "8"],
    };

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [side] = reader.size_line()?;
        let side = reader.bounded(side, &SIDE)? as usize;
        let digits = reader.grid(side, side)?;
        let shark = reader.only(&digits, b'0' + SHARK, "shark");
        let mut sea = digits.map(|digit| digit.saturating_sub(b'0'));
        sea[shark] = WATER;
        Ok(Case { sea, shark })
    }
}

impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        input::parse::<BabyShark>(text)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.sea.clone();
        cells[self.shark] = SHARK;
        writeln!(f, "{}", cells.rows())?;
        cells
            .lines()
            .try_for_each(|row| writeln!(f, "{}", row.iter().format(" ")))
    }
}
