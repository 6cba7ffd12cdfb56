//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::input::{self, Fault, Format, MAX_SIDE, ParseError, Quantity, Read, Reader};
use itertools::Itertools;

use crate::{BabyShark, Case, WATER};

pub(crate) const SIDE: Quantity = Quantity {
    name: "size-n",
    judge: 2..=20,
    accepted: 1..=MAX_SIDE,
};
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
