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
//! Boards far larger than the judge's have too many pairs to visit, so the search here is guided by
//! a lower bound. On a small board the bound would cost more than it saves, and `small` does without.

mod small;
mod tilt;

use coach::{Progress, text, words::Text};
use gridcore::{Dir, Limits, Slides, TooManyStates, guided_path};

pub(crate) use self::tilt::Tilt;
use self::tilt::turns_a_corner;
use crate::input::{Case, Marbles};

/// The most pairs of positions that a search remembers, which keeps it under 256 MB.
const MAX_STATES: usize = 7_000_000;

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

pub(crate) fn refusal(_: TooManyStates) -> Text {
    text!("too-many-states", most = MAX_STATES)
}

/// Where the marbles are, and the tilt that brought them there.
#[derive(Clone, Copy)]
struct State {
    marbles: Marbles,
    last_tilt: Option<Dir>,
}

/// The fewest tilts, up to `cap`, that sink red while blue stays on the board.
pub(crate) fn escape(
    case: &Case,
    cap: Option<usize>,
    progress: &Progress,
) -> Result<Option<Vec<Tilt>>, TooManyStates> {
    if case.board.rows().max(case.board.cols()) <= small::MAX_SIDE {
        return Ok(small::escape(case, cap.unwrap_or(usize::MAX)));
    }
    let blue_stays = |marbles: &Marbles| marbles.blue != case.hole;
    Table::new(case).sink_red(case.start, cap, progress, blue_stays)
}

/// A board made ready for tilting.
pub(crate) struct Table<'a> {
    slides: Slides,
    case: &'a Case,
}

impl<'a> Table<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        Self {
            slides: Slides::new(&case.board, |&cell| cell),
            case,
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

    /// Where the marbles end when one can stop the other.
    #[inline(always)]
    pub(crate) fn tilt(&self, from: Marbles, dir: Dir) -> Marbles {
        let Marbles { mut red, mut blue } = self.slide(from, dir);
        if red == blue && red != self.case.hole {
            let red_came_further = from.red.manhattan(red) > from.blue.manhattan(blue);
            if red_came_further {
                red = red.step(dir.opposite());
            } else {
                blue = blue.step(dir.opposite());
            }
        }
        Marbles { red, blue }
    }

    /// The fewest tilts that sink red, by way of `allowed` positions only.
    pub(crate) fn sink_red(
        &self,
        start: Marbles,
        cap: Option<usize>,
        progress: &Progress,
        allowed: impl Fn(&Marbles) -> bool,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let limits = Limits {
            moves: cap.unwrap_or(usize::MAX),
            states: MAX_STATES,
        };
        self.search(start, limits, progress, allowed)
    }

    /// Blue can only ever stop red one cell short. So red's cell alone gives a lower bound on the
    /// tilts to come, and the search leaves out each state that cannot finish in time.
    fn search(
        &self,
        start: Marbles,
        limits: Limits,
        progress: &Progress,
        allowed: impl Fn(&Marbles) -> bool,
    ) -> Result<Option<Vec<Tilt>>, TooManyStates> {
        let fewest_tilts = self.slides.fewest_to(self.case.hole);
        let lower_bound =
            |state: &State| fewest_tilts[state.marbles.red].map(|tilts| tilts as usize);
        let mut visited = 0;
        let successors = |&from: &State| {
            visited += 1;
            progress.set(visited, limits.states);
            // Once blue is gone the board has changed, and every tilt is worth a try.
            let last_tilt = from
                .last_tilt
                .filter(|_| from.marbles.blue != self.case.hole);
            Dir::ALL
                .into_iter()
                .filter(move |&dir| turns_a_corner(last_tilt, dir))
                .map(move |dir| State {
                    marbles: self.tilt(from.marbles, dir),
                    last_tilt: Some(dir),
                })
                .filter(|next| allowed(&next.marbles))
        };
        let start = State {
            marbles: start,
            last_tilt: None,
        };
        let path = guided_path(
            start,
            limits,
            |state| state.marbles,
            successors,
            lower_bound,
        )?;
        Ok(path.as_deref().map(tilts_along))
    }
}

fn tilts_along(path: &[State]) -> Vec<Tilt> {
    let tilt = |[from, to]: &[State; 2]| Tilt {
        dir: to.last_tilt.expect("only the start has no last tilt"),
        before: from.marbles,
        after: to.marbles,
    };
    path.array_windows().map(tilt).collect()
}

#[test]
fn past_the_limit_of_states_there_is_an_error_and_no_answer() {
    // Red must go down the stairs, and rests on five cells before it drops. Blue is walled in.
    let case: Case = "5 6 ###### #R.#B# ##..## ###.O# ######".parse().unwrap();
    let tilts_within = |states| {
        let limits = Limits { moves: 10, states };
        let way = Table::new(&case).search(case.start, limits, &Progress::hidden(), |_| true);
        way.map(|way| way.map(|tilts| tilts.len()))
    };
    assert_eq!(tilts_within(5), Ok(Some(5)));
    assert_eq!(tilts_within(4), Err(TooManyStates));
}
