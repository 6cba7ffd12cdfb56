//! Where something that slides comes to rest.

use std::{collections::VecDeque, hint::select_unpredictable};

use crate::{Dir, Grid, Pos, Terrain};

/// For each cell and direction, the end of a slide: before a wall or the edge, or on a target.
///
/// A slide ends where the slide from the next cell ends, so two sweeps of the board fill the
/// table, and a slide of any length is then one look-up.
///
/// ```
/// use gridcore::{Dir, Grid, Pos, Slides, Terrain::*};
///
/// let lane = Grid::from_vec(6, vec![Wall, Open, Open, Open, Target, Open]);
/// let slides = Slides::new(&lane, |&cell| cell);
/// assert_eq!(slides.stop(Pos::new(0, 2), Dir::Left), Pos::new(0, 1));
/// assert_eq!(slides.stop(Pos::new(0, 2), Dir::Right), Pos::new(0, 4));
/// assert_eq!(slides.stop(Pos::new(0, 2), Dir::Up), Pos::new(0, 2));
/// ```
#[derive(Clone, Debug)]
pub struct Slides(Grid<[Pos; 4]>);

/// A row or a column, as far as a sweep has come against the direction of the slides.
#[derive(Clone, Copy, Default)]
struct Lane {
    /// Where a slide from the last cell ends.
    stop: Pos,
    can_be_entered: bool,
}

impl Lane {
    /// Adds the next cell, and gives the end of a slide from it.
    #[inline]
    fn extend(&mut self, pos: Pos, cell: Terrain) -> Pos {
        let slides_on = self.can_be_entered & (cell == Terrain::Open);
        self.stop = select_unpredictable(slides_on, self.stop, pos);
        self.can_be_entered = cell != Terrain::Wall;
        self.stop
    }
}

impl Slides {
    /// Surveys `grid`, asking `terrain` what each value is.
    pub fn new<T>(grid: &Grid<T>, terrain: impl Fn(&T) -> Terrain) -> Self {
        let mut stops = grid.map(|_| [Pos::default(); 4]);
        let mut columns = vec![Lane::default(); grid.cols()];
        for (row, (line, stops)) in grid.lines().zip(stops.lines_mut()).enumerate() {
            let mut across = Lane::default();
            for (col, ((value, stops), column)) in
                line.iter().zip(stops).zip(&mut columns).enumerate()
            {
                let (pos, cell) = (Pos::new(row, col), terrain(value));
                stops[Dir::Up as usize] = column.extend(pos, cell);
                stops[Dir::Left as usize] = across.extend(pos, cell);
            }
        }
        columns.fill(Lane::default());
        for (row, (line, stops)) in grid.lines().zip(stops.lines_mut()).enumerate().rev() {
            let mut across = Lane::default();
            for (col, ((value, stops), column)) in
                line.iter().zip(stops).zip(&mut columns).enumerate().rev()
            {
                let (pos, cell) = (Pos::new(row, col), terrain(value));
                stops[Dir::Down as usize] = column.extend(pos, cell);
                stops[Dir::Right as usize] = across.extend(pos, cell);
            }
        }
        Self(stops)
    }

    /// The end of a slide from `from`. What is on a target or a wall stays there.
    ///
    /// # Panics
    ///
    /// If `from` is off the board.
    #[inline]
    pub fn stop(&self, from: Pos, dir: Dir) -> Pos {
        self.0[from][dir as usize]
    }

    /// For each cell, the fewest slides that end on the target `to`, if any slide may also end one
    /// cell short. That is a lower bound for something that shares the board with one other.
    ///
    /// ```
    /// use gridcore::{Grid, Pos, Slides, Terrain::*};
    ///
    /// // From the top left, only a slide that is cut short stops above the target.
    /// let board = Grid::from_vec(3, vec![Open, Open, Open, Wall, Target, Wall]);
    /// let fewest = Slides::new(&board, |&cell| cell).fewest_to(Pos::new(1, 1));
    /// assert_eq!(fewest.cells(), [Some(2), Some(1), Some(2), None, Some(0), None]);
    /// ```
    pub fn fewest_to(&self, to: Pos) -> Grid<Option<u32>> {
        let mut fewest = self.0.map(|_| None);
        fewest[to] = Some(0);
        let mut queue = VecDeque::from([(to, 0)]);
        while let Some((end, slides)) = queue.pop_front() {
            for dir in Dir::ALL {
                let stop = self.stop(end, dir);
                if stop.manhattan(end) > 1 {
                    continue;
                }
                let back = |pos: &Pos| self.0.step(*pos, dir.opposite());
                let behind = std::iter::successors(back(&end), back);
                for from in behind.take_while(|&from| self.stop(from, dir) == stop) {
                    if fewest[from].is_none() {
                        fewest[from] = Some(slides + 1);
                        queue.push_back((from, slides + 1));
                    }
                }
            }
        }
        fewest
    }
}
