//! The wrong ways to break a tie between equally near targets.

use gridcore::{Dir, Pos};

use super::plain::orders;

/// What a program may choose to go to.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Its cell.
    pub pos: Pos,
    /// How many cells the search met before it.
    pub met: usize,
    /// What else it may be ranked by, such as its place in the input or its size.
    pub number: usize,
}

/// Which of several equally near targets wins, if not the topmost and then the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// The one that a search meets first, when it tries the directions in this order.
    FirstFound([Dir; 4]),
    /// The same, but only within the top row.
    RowThenFirstFound([Dir; 4]),
    /// The one with the least [`Target::number`].
    LeastNumber,
    /// The same, but only within the top row.
    RowThenLeastNumber,
    /// The leftmost, and then the topmost.
    ColumnFirst,
    /// The one that would be nearest without walls.
    StraightLine,
    /// The lowest, and then the rightmost.
    Last,
    /// The topmost, and then the rightmost.
    Rightmost,
}

impl Tie {
    /// The ways to get the row right and the column wrong. A search that tries left before up and
    /// right meets the leftmost first on almost every board, so those orders are left out.
    pub fn in_one_row() -> impl Iterator<Item = Self> {
        let favours_left =
            |order: &[Dir; 4]| order.iter().find(|&&dir| dir != Dir::Down) == Some(&Dir::Left);
        let orders = orders().filter(move |order| !favours_left(order));
        orders.map(Self::RowThenFirstFound).chain([Self::Rightmost])
    }

    /// The order in which the search tries the directions.
    pub fn order(tie: Option<Self>) -> [Dir; 4] {
        match tie {
            Some(Self::FirstFound(order) | Self::RowThenFirstFound(order)) => order,
            _ => Dir::ALL,
        }
    }

    /// Among targets that are equally far `from` a cell, the one of the least rank wins.
    pub fn rank(tie: Option<Self>, from: Pos, target: Target) -> impl Ord {
        let Target { pos, met, number } = target;
        let backwards = |line: usize| usize::MAX - line;
        let first = match tie {
            None => (0, 0),
            Some(Self::FirstFound(_)) => (met, 0),
            Some(Self::RowThenFirstFound(_)) => (pos.row(), met),
            Some(Self::LeastNumber) => (number, 0),
            Some(Self::RowThenLeastNumber) => (pos.row(), number),
            Some(Self::ColumnFirst) => (pos.col(), 0),
            Some(Self::StraightLine) => (from.manhattan(pos), 0),
            Some(Self::Last) => (backwards(pos.row()), backwards(pos.col())),
            Some(Self::Rightmost) => (pos.row(), backwards(pos.col())),
        };
        (first, pos)
    }
}
