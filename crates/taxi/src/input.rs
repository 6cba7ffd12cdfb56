//! The judge's input, read and written.

use std::{fmt, str::FromStr};

use coach::input::{self, Fault, Format, MAX_SIDE, Number, ParseError, Quantity, Read, Reader};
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

impl Read for StartTaxi {
    const FORMAT: Format = Format {
        size_line: &["N", "M", "fuel"],
        cells: "01",
        legend: "0 is road and 1 is wall",
        row_shape: "rows are numbers separated by spaces",
        confusions: &[],
    };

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
        let taxi = reader.numbers(|| "the taxi's cell".into())?;
        let taxi = road(reader, &walls, taxi, "taxi").unwrap_or_default();

        // For each cell, the line of the passenger who starts there, or 0.
        let mut starts = walls.map(|_| 0_u32);
        let passengers = reader.list(
            "passenger",
            ("M", count),
            |reader, [row, col, to_row, to_col]| {
                let start = road(reader, &walls, [row, col], "start");
                let destination = road(reader, &walls, [to_row, to_col], "destination");
                if let Some(start) = start
                    && let line @ 1.. =
                        std::mem::replace(&mut starts[start], row.span.line() as u32)
                {
                    let cause = format!("the same start as the passenger on line {line}");
                    reader.reject(
                        Fault::new(row.span.to(col.span), cause)
                            .help("no two passengers share a start"),
                    );
                }
                if start.is_some() && start == destination {
                    let cause =
                        "the destination is the passenger's own start, which the judge never gives";
                    reader.tolerate(Fault::new(to_row.span.to(to_col.span), cause));
                }
                Passenger {
                    start: start.unwrap_or_default(),
                    destination: destination.unwrap_or_default(),
                }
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

/// The cell that two numbers name, if it is road. Anything else is rejected.
#[inline]
fn road(
    reader: &mut Reader<'_>,
    walls: &Grid<bool>,
    [row, col]: [Number; 2],
    noun: &str,
) -> Option<Pos> {
    let on_map = |number: Number| (1..=walls.rows() as i64).contains(&number.value);
    let pos = (on_map(row) && on_map(col))
        .then(|| Pos::new(row.value as usize - 1, col.value as usize - 1));
    if pos.is_some_and(|pos| !walls[pos]) {
        return pos;
    }
    let fault = |cause: String| Fault::new(row.span.to(col.span), cause);
    reader.reject(match pos {
        Some(_) => fault(format!("the {noun} is on a wall"))
            .help("the row comes first, and both count from 1"),
        None => fault(format!("the {noun} is off the map"))
            .help(format!("rows and columns count from 1 to {}", walls.rows())),
    });
    None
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
