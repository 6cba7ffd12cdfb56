//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::input::{self, Fault, Format, MAX_SIDE, ParseError, Quantity, Read, Reader};
use itertools::Itertools;

use crate::{BabyShark, Case, WATER};

pub(crate) const SIDE: Quantity = Quantity {
    name: "N",
    judge: 2..=20,
    accepted: 1..=MAX_SIDE,
};
/// Marks the shark's cell.
pub(crate) const SHARK: u8 = 9;

const LEGEND: &str = "0 is water, 1 to 6 is a fish of that size, and 9 is the shark";
const ROW_SHAPE: &str = "rows are numbers separated by spaces";
const SEVEN: &str = "no fish has size 7";
const EIGHT: &str = "no fish has size 8";

impl Read for BabyShark {
    const FORMAT: Format = Format {
        size_line: &["N"],
        cells: "01234569",
        legend: LEGEND,
        row_shape: ROW_SHAPE,
        confusions: &[("7", SEVEN), ("8", EIGHT)],
    };
    const KOREAN: &[(&str, &str)] = &[
        (
            LEGEND,
            "0은 빈 칸, 1부터 6까지는 그 크기의 물고기, 9는 아기 상어입니다",
        ),
        (ROW_SHAPE, "각 행은 수를 공백으로 구분해서 적습니다"),
        (SEVEN, "크기가 7인 물고기는 없습니다"),
        (EIGHT, "크기가 8인 물고기는 없습니다"),
        ("shark", "아기 상어"),
    ];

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
