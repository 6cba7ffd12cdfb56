//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::{
    input::{self, Fault, Format, MAX_SIDE, ParseError, Quantity, Read, Reader},
    text,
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

const LEGEND: &str =
    "`#` is wall, `.` floor, `O` the hole, `R` the red marble and `B` the blue one";
const ROW_SHAPE: &str = "rows are bare strings such as #.RB.O#";
const ZERO: &str = "the hole is the letter O, not the digit 0";

impl Read for MarbleEscape {
    const FORMAT: Format = Format {
        size_line: &["N", "M"],
        cells: "#.ORB",
        legend: LEGEND,
        row_shape: ROW_SHAPE,
        confusions: &[("0", ZERO)],
    };
    const KOREAN: &[(&str, &str)] = &[
        (
            LEGEND,
            "`#`은 벽, `.`은 빈 칸, `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬입니다",
        ),
        (ROW_SHAPE, "각 행은 #.RB.O#처럼 문자만 이어서 적습니다"),
        (ZERO, "구멍은 숫자 0이 아니라 알파벳 O입니다"),
        ("hole", "구멍"),
        ("red marble", "빨간 구슬"),
        ("blue marble", "파란 구슬"),
    ];

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [rows, cols] = reader.size_line()?;
        let rows = reader.bounded(rows, &ROWS)?;
        let cols = reader.bounded(cols, &COLS)?;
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
    if has_walls_all_round(symbols) {
        return;
    }
    let gaps = || symbols.edge().filter(|&pos| symbols[pos] != b'#');
    if let Some(first) = gaps().min() {
        let open = gaps().count();
        let cause = text!(
            [
                "the border has {}, and the judge's is all wall",
                count(open, "open cell")
            ],
            "가장자리는 모두 벽이어야 하는데, 벽이 아닌 칸이 {open}개 있습니다"
        );
        reader.tolerate(Fault::with_text(reader.span_of(first), cause));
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
