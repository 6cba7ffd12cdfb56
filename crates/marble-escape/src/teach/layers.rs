//! The plain search over all positions, to compare a learner's queue with: `explain --search`.

use std::collections::HashSet;

use coach::{text, words::Text};
use gridcore::Dir;

use crate::{
    input::Case,
    solve::{Table, Tilt},
};

/// More positions than this are no use to a reader.
const MOST_POSITIONS: usize = 100_000;

/// For each number of tilts from 1, the tilts that lead to a position for the first time. One that
/// sinks blue leads to none. They end with the layer in which red gets out, or at the `cap`.
pub(crate) fn layers(case: &Case, cap: Option<usize>) -> Result<Vec<Vec<Tilt>>, Text> {
    let table = Table::new(case);
    let mut seen = HashSet::from([case.start]);
    let mut positions = vec![case.start];
    let mut layers = Vec::new();
    while Some(layers.len()) != cap && positions.iter().all(|it| it.red != case.hole) {
        let mut layer = Vec::new();
        for before in positions {
            for dir in Dir::ALL {
                let after = table.tilt(before, dir);
                if after.blue != case.hole && seen.insert(after) {
                    layer.push(Tilt { dir, before, after });
                }
            }
        }
        if layer.is_empty() {
            break;
        }
        if seen.len() > MOST_POSITIONS {
            return Err(text!("too-many-to-list", most = MOST_POSITIONS));
        }
        positions = layer.iter().map(|tilt| tilt.after).collect();
        layers.push(layer);
    }
    Ok(layers)
}
