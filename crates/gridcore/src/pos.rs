//! Cells and the four directions.

use std::fmt;

/// A cell, counted from 0.
///
/// Cells are ordered as one reads, so "topmost, then leftmost" is `min`. They print counted from
/// 1, as people write them.
///
/// ```
/// use gridcore::Pos;
///
/// assert!(Pos::new(0, 9) < Pos::new(1, 0));
/// assert_eq!(Pos::new(0, 9).to_string(), "(1, 10)");
/// assert_eq!(format!("{:?}", Pos::new(0, 9)), "Pos { row: 0, col: 9 }");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos(
    /// The row in the high half and the column in the low one: one word to compare and to hash.
    u32,
);

impl Pos {
    /// The most rows or columns that a grid can have.
    pub const MAX_SIDE: usize = u16::MAX as usize;

    /// The cell at `row` and `col`.
    ///
    /// # Panics
    ///
    /// If either is past [`Pos::MAX_SIDE`].
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        assert!(
            row <= Self::MAX_SIDE && col <= Self::MAX_SIDE,
            "a cell is past Pos::MAX_SIDE"
        );
        Self((row << 16 | col) as u32)
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.0 as u16 as usize
    }

    /// The steps to `other` if nothing is in the way.
    #[inline]
    pub const fn manhattan(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }

    /// The next cell towards `dir`. [`Grid::step`](crate::Grid::step) is the checked form.
    ///
    /// # Panics
    ///
    /// If the step leaves row 0 upwards or column 0 leftwards.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        let (down, right) = dir.offset();
        Self::new(
            self.row().wrapping_add_signed(down),
            self.col().wrapping_add_signed(right),
        )
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pos")
            .field("row", &self.row())
            .field("col", &self.col())
            .finish()
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row() + 1, self.col() + 1)
    }
}

/// A direction of movement. It prints as a word.
///
/// ```
/// use gridcore::{Dir, Pos};
///
/// let dir = Dir::between(Pos::new(1, 1), Pos::new(1, 2)).unwrap();
/// assert_eq!((dir.letter(), dir.opposite()), ('R', Dir::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Dir {
    /// All four, in the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// Whether `test` holds for any of [`Dir::ALL`], in their order. This is written out, and is no
    /// loop, so that the compiler can make the code of `test` once for each direction.
    #[inline(always)]
    pub fn any(mut test: impl FnMut(Self) -> bool) -> bool {
        test(Self::Up) || test(Self::Left) || test(Self::Right) || test(Self::Down)
    }

    /// The direction from a cell to its neighbour; `None` if they are not neighbours.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        let offset = (
            to.row() as isize - from.row() as isize,
            to.col() as isize - from.col() as isize,
        );
        Self::ALL.into_iter().find(|dir| dir.offset() == offset)
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// `U`, `L`, `R` or `D`.
    pub const fn letter(self) -> char {
        ['U', 'L', 'R', 'D'][self as usize]
    }

    /// The change of row and of column.
    #[inline]
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, -1), (0, 1), (1, 0)][self as usize]
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "left", "right", "down"][*self as usize])
    }
}
