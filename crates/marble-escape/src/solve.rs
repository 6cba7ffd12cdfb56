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
//! On a large board the pairs are too many to visit. But blue can only ever stop red one cell
//! short, so red's cell alone gives a lower bound on the tilts to come, which guides the search.

use coach::{Progress, Refusal, words::thousands};
use gridcore::{Dir, Limits, Pos, Slides, TooManyStates, guided_path, shortest_path};
use itertools::Itertools;

use crate::{Case, Marbles};

/// The most pairs of positions that a search remembers, which keeps it under 256 MB.
const MAX_STATES: usize = 7_000_000;
/// Up to so many cells, finding the lower bounds costs more than it saves.
const MAX_UNGUIDED_CELLS: usize = 256;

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

pub(crate) fn escape(
    case: &Case,
    cap: Option<usize>,
    progress: &Progress,
) -> Result<Option<Vec<Tilt>>, TooManyStates> {
    Table::new(case).sink_red(case.start, cap, progress, |marbles| marbles.blue != case.hole)
}

pub(crate) fn refusal(_: TooManyStates) -> Refusal {
    let most = thousands(MAX_STATES as i64);
    Refusal(format!(
        "the search is past the limit of {most} states; a smaller --max-tilts may answer"
    ))
}

/// A board made ready for tilting.
pub(crate) struct Table {
    slides: Slides,
    hole: Pos,
    is_large: bool,
}

impl Table {
    pub(crate) fn new(case: &Case) -> Self {
        let is_large = case.board.cells().len() > MAX_UNGUIDED_CELLS;
        Self { slides: Slides::new(&case.board, |&cell| cell), hole: case.hole, is_large }
    }

    /// Where each marble would end if it were alone.
    #[inline]
    pub(crate) fn slide(&self, from: Marbles, dir: Dir) -> Marbles {
        Marbles { red: self.slides.stop(from.red, dir), blue: self.slides.stop(from.blue, dir) }
    }

    #[inline]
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
        let limits = Limits { moves: cap.unwrap_or(usize::MAX), states: MAX_STATES };
        let mut states = 0;
        let successors = |&from: &Marbles| {
            states += 1;
            progress.set(states, MAX_STATES);
            Dir::ALL.into_iter().map(move |dir| self.tilt(from, dir)).filter(allowed)
        };
        let path = if self.is_large {
            let fewest = self.slides.fewest_to(self.hole);
            guided_path(start, limits, successors, |marbles| Some(fewest[marbles.red]? as usize))?
        } else {
            shortest_path(start, limits, successors, |marbles| marbles.red == self.hole)?
        };

        let tilt_between = |(before, after)| {
            let dir = Dir::ALL.into_iter().find(|&dir| self.tilt(before, dir) == after)?;
            Some(Tilt { dir, before, after })
        };
        Ok(path.and_then(|path| path.into_iter().tuple_windows().map(tilt_between).collect()))
    }
}
