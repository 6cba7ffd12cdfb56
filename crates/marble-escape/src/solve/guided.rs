//! The search for a large board, where the pairs of positions are too many to visit.
//!
//! Blue can only ever stop red one cell short. So red's cell alone gives a lower bound on the tilts
//! to come, and the search leaves out each state that cannot finish in time. On a small board the
//! bounds would cost more than they save.

use coach::Progress;
use gridcore::{Limits, TooManyStates, guided_path};

use super::{State, Table};
use crate::Marbles;

/// A shortest path from `start` on which red sinks, by way of `allowed` positions only.
pub(super) fn search(
    table: &Table<'_>,
    start: State,
    limits: Limits,
    progress: &Progress,
    allowed: impl Fn(&Marbles) -> bool + Copy,
) -> Result<Option<Vec<State>>, TooManyStates> {
    let fewest_tilts = table.slides.fewest_to(table.hole);
    let lower_bound = |state: &State| fewest_tilts[state.marbles.red].map(|tilts| tilts as usize);
    let mut visited = 0;
    let successors = |state: &State| {
        visited += 1;
        progress.set(visited, limits.states);
        table.successors(*state, allowed)
    };
    let key = |state: &State| state.marbles;
    guided_path(start, limits, key, successors, lower_bound)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Case;

    /// Red must go down the stairs in five tilts. Blue is walled in.
    const STAIRS: &str = "5 6\n######\n#R.#B#\n##..##\n###.O#\n######";

    fn tilts_within(states: usize) -> Result<Option<usize>, TooManyStates> {
        let case: Case = STAIRS.parse().unwrap();
        let start = State {
            marbles: case.start,
            last_tilt: None,
        };
        let moves = usize::MAX;
        let limits = Limits { moves, states };
        let table = Table::new(&case);
        let path = search(&table, start, limits, &Progress::hidden(), |_| true)?;
        Ok(path.map(|path| path.len() - 1))
    }

    #[test]
    fn past_the_limit_of_states_there_is_an_error_and_no_answer() {
        // Red rests on five cells before it drops.
        assert_eq!(tilts_within(5), Ok(Some(5)));
        assert_eq!(tilts_within(4), Err(TooManyStates));
    }
}
