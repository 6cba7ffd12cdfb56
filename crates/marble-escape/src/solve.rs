//! A breadth-first search over the pair of positions.
//!
//! A tilt is two look-ups. Each marble slides as if it were alone; if both would end on one cell,
//! the one that came from further away steps back:
//!
//! ```text
//! # R . B . #    right, each alone    # . . . * #    red came further    # . . R B #
//! ```
//!
//! In the hole nobody steps back: a marble that drops blocks nothing, so the other follows it in.
//!
//! A state is the *pair*. A tilt that moves only blue leads to a new state, and may be the only
//! way on, since blue is both a hazard and a stop for red.
//!
//! Left and then right ends where right alone would, so a shortest sequence always turns a corner:
//! only two of the four tilts need a try.
//!
//! On a large board the pairs are too many to visit. But blue can only ever stop red one cell
//! short, so red's cell alone gives a lower bound on the tilts to come, which guides the search.

use coach::Progress;
use gridcore::{
    Dir, Grid, Limits, Pos, Slides, Terrain, TooManyStates, guided_path, shortest_path,
};

use crate::{Case, Marbles};

/// The most pairs of positions that a search remembers, which keeps it under 256 MB.
pub(crate) const MAX_STATES: usize = 7_000_000;
/// Up to so many cells, each pair gets a bit, and lower bounds would cost more than they save.
const MAX_SMALL_CELLS: usize = 256;

/// A shortest sequence of at most `max_tilts` that sinks red and not blue, if there is one.
///
/// # Errors
///
/// If the search meets more than 7,000,000 pairs of positions. A board of the judge's size cannot.
///
/// ```
/// use gridcore::Dir;
///
/// let case = "3 5\n#####\n#OR.#\n####B".parse()?;
/// assert_eq!(marble_escape::solve(&case, Some(10))?, Some(vec![Dir::Left]));
/// assert_eq!(marble_escape::solve(&case, Some(0))?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(case: &Case, max_tilts: Option<usize>) -> Result<Option<Vec<Dir>>, TooManyStates> {
    let tilts = escape(case, max_tilts, &Progress::hidden())?;
    Ok(tilts.map(|tilts| tilts.iter().map(|tilt| tilt.dir).collect()))
}

#[derive(Clone, Copy)]
pub(crate) struct Tilt {
    pub(crate) dir: Dir,
    pub(crate) before: Marbles,
    pub(crate) after: Marbles,
}

/// A pair of positions, and the tilt by which the search first came to it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Reached {
    pair: Marbles,
    by: Option<Dir>,
}

pub(crate) fn escape(
    case: &Case,
    cap: Option<usize>,
    progress: &Progress,
) -> Result<Option<Vec<Tilt>>, TooManyStates> {
    Table::new(case).sink_red(case.start, cap, progress, |marbles| {
        marbles.blue != case.hole
    })
}

/// A board made ready for tilting.
pub(crate) struct Table<'a> {
    slides: Slides,
    board: &'a Grid<Terrain>,
    hole: Pos,
}

impl<'a> Table<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        Self {
            slides: Slides::new(&case.board, |&cell| cell),
            board: &case.board,
            hole: case.hole,
        }
    }

    /// Where each marble would end if it were alone.
    #[inline]
    pub(crate) fn slide(&self, from: Marbles, dir: Dir) -> Marbles {
        Marbles {
            red: self.slides.stop(from.red, dir),
            blue: self.slides.stop(from.blue, dir),
        }
    }

    #[inline(always)]
    pub(crate) fn tilt(&self, from: Marbles, dir: Dir) -> Marbles {
        let Marbles { mut red, mut blue } = self.slide(from, dir);
        if red == blue && red != self.hole {
            let behind = if from.red.manhattan(red) > from.blue.manhattan(blue) {
                &mut red
            } else {
                &mut blue
            };
            *behind = behind.step(dir.opposite());
        }
        Marbles { red, blue }
    }

    /// The fewest tilts that sink red, by way of `allowed` positions only.
    pub(crate) fn sink_red(
        &self,
        start: Marbles,
        cap: Option<usize>,
        progress: &Progress,
        allowed: impl Fn(&Marbles) -> bool + Copy,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let (moves, cells) = (cap.unwrap_or(usize::MAX), self.board.cells().len());
        let mut visited = 0;
        let successors = |from: &Reached| {
            visited += 1;
            progress.set(visited, MAX_STATES);
            let Reached { pair, by } = *from;
            // Once blue is gone the board has changed, and every tilt is worth a try.
            let dirs = match by.filter(|_| pair.blue != self.hole) {
                Some(Dir::Up | Dir::Down) => &[Dir::Left, Dir::Right][..],
                Some(Dir::Left | Dir::Right) => &[Dir::Up, Dir::Down],
                None => &Dir::ALL,
            };
            let tilted = dirs.iter().map(move |&dir| Reached {
                pair: self.tilt(pair, dir),
                by: Some(dir),
            });
            tilted.filter(move |next| allowed(&next.pair))
        };

        let start = Reached {
            pair: start,
            by: None,
        };
        let path = if cells <= MAX_SMALL_CELLS {
            let number = |at: &Reached| {
                self.board.offset(at.pair.red) * cells + self.board.offset(at.pair.blue)
            };
            let limits = Limits {
                moves,
                states: cells * cells,
            };
            shortest_path(start, limits, number, successors, |at| {
                at.pair.red == self.hole
            })
        } else {
            let fewest = self.slides.fewest_to(self.hole);
            let estimate = |at: &Reached| Some(fewest[at.pair.red]? as usize);
            let limits = Limits {
                moves,
                states: MAX_STATES,
            };
            guided_path(start, limits, |at| at.pair, successors, estimate)?
        };
        let tilt = |[from, to]: &[Reached; 2]| {
            Some(Tilt {
                dir: to.by?,
                before: from.pair,
                after: to.pair,
            })
        };
        Ok(path.map(|path| path.array_windows().filter_map(tilt).collect()))
    }
}
