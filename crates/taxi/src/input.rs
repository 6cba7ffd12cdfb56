//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::{
    input::{self, Fault, Format, MAX_SIDE, Number, ParseError, Quantity, Read, Reader, Span},
    language::{Lang, Text},
    text,
    words::korean::subject,
};
use gridcore::{Grid, Pos};
use itertools::Itertools;

use crate::{Case, Passenger, StartTaxi};

pub(crate) const SIDE: Quantity = Quantity {
    name: "N",
    judge: 2..=20,
    accepted: 1..=MAX_SIDE,
};
pub(crate) const FUEL: Quantity = Quantity {
    name: "the fuel",
    judge: 1..=500_000,
    accepted: 0..=10_i64.pow(15),
};
const MAX_PASSENGERS: i64 = 100_000;

const LEGEND: &str = "0 is road and 1 is wall";
const ROW_SHAPE: &str = "rows are numbers separated by spaces";
const TAXI_CELL: &str = "the taxi's cell";

const TAXI: Text = Text::new("taxi", "택시");
const START: Text = Text::new("start", "출발지");
const DESTINATION: Text = Text::new("destination", "목적지");

impl Read for StartTaxi {
    const FORMAT: Format = Format {
        size_line: &["N", "M", "fuel"],
        cells: "01",
        legend: LEGEND,
        row_shape: ROW_SHAPE,
        confusions: &[],
    };
    const KOREAN: &[(&str, &str)] = &[
        (LEGEND, "0은 빈칸, 1은 벽입니다"),
        (ROW_SHAPE, "각 행은 수를 공백으로 구분해서 적습니다"),
        (TAXI_CELL, "택시의 위치"),
        (FUEL.name, "연료"),
        ("fuel", "연료"),
        ("passenger", "승객"),
    ];

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [side, count, fuel] = reader.size_line()?;
        let side = reader.bounded(side, &SIDE)?;
        let passengers = Quantity {
            name: "M",
            judge: 1..=side * side,
            accepted: 0..=MAX_PASSENGERS,
        };
        let count = reader.bounded(count, &passengers)? as usize;
        let fuel = reader.bounded(fuel, &FUEL)? as u64;

        let walls = reader
            .grid(side as usize, side as usize)?
            .map(|&cell| cell == b'1');
        let taxi = reader.numbers(|| TAXI_CELL.into())?;
        let taxi = road(reader, &walls, taxi, &TAXI).unwrap_or_default();

        let mut start_lines = walls.map(|_| None);
        let passengers = reader.list("passenger", ("M", count), |reader, numbers| {
            passenger(reader, &walls, &mut start_lines, numbers).unwrap_or(Passenger {
                start: taxi,
                destination: taxi,
            })
        })?;
        Ok(Case {
            walls,
            taxi,
            fuel,
            passengers,
        })
    }
}

/// The passenger that four numbers name, unless a cell is rejected.
/// `start_lines` has, for each cell, the line of the passenger who starts there.
#[inline]
fn passenger(
    reader: &mut Reader<'_>,
    walls: &Grid<bool>,
    start_lines: &mut Grid<Option<u32>>,
    [row, col, to_row, to_col]: [Number; 4],
) -> Option<Passenger> {
    let start = road(reader, walls, [row, col], &START);
    let destination = road(reader, walls, [to_row, to_col], &DESTINATION);
    let start = start?;
    if let Some(line) = start_lines[start].replace(row.span.line() as u32) {
        let cause = text!(
            "the same start as the passenger on line {line}",
            "{line}번째 줄의 승객과 출발지가 같습니다"
        );
        let help = Text::new(
            "no two passengers share a start",
            "승객들의 출발지는 모두 달라야 합니다",
        );
        reader.reject(Fault::with_text(row.span.to(col.span), cause).help_text(help));
    }
    let destination = destination?;
    if start == destination {
        let cause = Text::new(
            "the destination is the passenger's own start, which the judge never gives",
            "목적지가 출발지와 같습니다. 채점 데이터에는 이런 승객이 없습니다",
        );
        reader.tolerate(Fault::with_text(to_row.span.to(to_col.span), cause));
    }
    Some(Passenger { start, destination })
}

/// The cell that two numbers name, if it is road. Anything else is rejected.
#[inline]
fn road(
    reader: &mut Reader<'_>,
    walls: &Grid<bool>,
    [row, col]: [Number; 2],
    noun: &Text,
) -> Option<Pos> {
    let span = row.span.to(col.span);
    let side = walls.rows();
    let is_on_map = |number: Number| (1..=side as i64).contains(&number.value);
    if !is_on_map(row) || !is_on_map(col) {
        reader.reject(off_the_map(span, noun, side));
        return None;
    }
    let pos = Pos::new(row.value as usize - 1, col.value as usize - 1);
    if walls[pos] {
        reader.reject(on_a_wall(span, noun));
        return None;
    }
    Some(pos)
}

fn off_the_map(span: Span, noun: &Text, side: usize) -> Fault {
    let cause = text!(
        ["the {} is off the map", noun.get(Lang::En)],
        ["{} 지도 밖에 있습니다", subject(noun.get(Lang::Ko))]
    );
    Fault::with_text(span, cause).help_text(text!(
        "rows and columns count from 1 to {side}",
        "행과 열의 번호는 1부터 {side}까지입니다"
    ))
}

fn on_a_wall(span: Span, noun: &Text) -> Fault {
    let cause = text!(
        ["the {} is on a wall", noun.get(Lang::En)],
        ["{} 벽 위에 있습니다", subject(noun.get(Lang::Ko))]
    );
    Fault::with_text(span, cause).help_text(Text::new(
        "the row comes first, and both count from 1",
        "행, 열 순서로 적고, 번호는 둘 다 1부터 셉니다",
    ))
}

impl FromStr for Case {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        input::parse::<StartTaxi>(text)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |pos: Pos| format!("{} {}", pos.row() + 1, pos.col() + 1);
        writeln!(
            f,
            "{} {} {}",
            self.walls.rows(),
            self.passengers.len(),
            self.fuel
        )?;
        for row in self.walls.lines() {
            writeln!(f, "{}", row.iter().map(|&wall| u8::from(wall)).format(" "))?;
        }
        writeln!(f, "{}", cell(self.taxi))?;
        for passenger in &self.passengers {
            writeln!(
                f,
                "{} {}",
                cell(passenger.start),
                cell(passenger.destination)
            )?;
        }
        Ok(())
    }
}
