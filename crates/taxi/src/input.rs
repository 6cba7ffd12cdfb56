//! A case, read from the judge's input and written as it.

use std::{fmt, str::FromStr};

use coach::{
    input::{self, Fault, Format, Number, ParseError, Quantity, Read, Reader},
    text,
};
use gridcore::{Grid, Pos};
use itertools::Itertools;

/// A city, a taxi and its passengers. It parses from the judge's input, and prints as it.
///
/// The taxi, the starts and the destinations are all on road, and no two starts are the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) walls: Grid<bool>,
    pub(crate) taxi: Pos,
    pub(crate) fuel: u64,
    pub(crate) passengers: Vec<Passenger>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Passenger {
    pub(crate) start: Pos,
    pub(crate) destination: Pos,
}

// The problem. It has no options of its own.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct StartTaxi;

pub(crate) const SIDE: Quantity = Quantity::side("size-n", 2..=20);
pub(crate) const FUEL: Quantity = Quantity {
    name: "the-fuel",
    judge: 1..=500_000,
    accepted: 0..=10_i64.pow(15),
};
const MAX_PASSENGERS: i64 = 100_000;

impl Read for StartTaxi {
    const FORMAT: Format = Format {
        sizes: 3,
        cells: "01",
        confusions: &[],
    };

    fn read(reader: &mut Reader<'_>) -> Result<Case, Fault> {
        let [side, count, fuel] = reader.size_line()?;
        let side = reader.bounded(side, &SIDE)?;
        let passengers = Quantity {
            name: "size-m",
            judge: 1..=side * side,
            accepted: 0..=MAX_PASSENGERS,
        };
        let count = reader.bounded(count, &passengers)? as usize;
        let fuel = reader.bounded(fuel, &FUEL)? as u64;

        let walls = reader
            .grid(side as usize, side as usize)?
            .map(|&cell| cell == b'1');
        let taxi = reader.numbers(|| text!("the-taxis-cell"))?;
        let taxi = road(reader, &walls, taxi, "taxi").unwrap_or_default();

        let mut start_lines = walls.map(|_| None);
        let passengers = reader.list(
            count,
            ["the-passenger", "passenger-too-many"],
            |reader, numbers| {
                passenger(reader, &walls, &mut start_lines, numbers).unwrap_or(Passenger {
                    start: taxi,
                    destination: taxi,
                })
            },
        )?;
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
    let start = road(reader, walls, [row, col], "start");
    let destination = road(reader, walls, [to_row, to_col], "destination");
    let start = start?;
    if let Some(line) = start_lines[start].replace(row.span.line() as u32) {
        reader.reject(row.span.to(col.span).fault(text!("start-is-shared", line)));
    }
    let destination = destination?;
    if start == destination {
        reader.tolerate(
            to_row
                .span
                .to(to_col.span)
                .fault(text!("destination-is-the-start")),
        );
    }
    Some(Passenger { start, destination })
}

/// The cell that two numbers name, if it is road. Anything else is rejected.
#[inline]
fn road(
    reader: &mut Reader<'_>,
    walls: &Grid<bool>,
    [row, col]: [Number; 2],
    noun: &'static str,
) -> Option<Pos> {
    let span = row.span.to(col.span);
    let side = walls.rows();
    let is_on_map = |number: Number| (1..=side as i64).contains(&number.value);
    if !is_on_map(row) || !is_on_map(col) {
        reader.reject(span.fault(text!("off-the-map", noun = text!(noun), side)));
        return None;
    }
    let pos = Pos::new(row.value as usize - 1, col.value as usize - 1);
    if walls[pos] {
        reader.reject(span.fault(text!("on-a-wall", noun = text!(noun))));
        return None;
    }
    Some(pos)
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
