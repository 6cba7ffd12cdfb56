//! `explain --tilts`: plays the tilts that the user gives.

use coach::{text, words::Text};
use gridcore::Dir;

use crate::{
    input::Case,
    solve::{Table, Tilt},
};

/// The tilts, up to the first in which a marble drops.
pub(crate) fn play(case: &Case, dirs: &[Dir]) -> Vec<Tilt> {
    let table = Table::new(case);
    let mut tilts = Vec::new();
    let mut before = case.start;
    for &dir in dirs {
        let after = table.tilt(before, dir);
        tilts.push(Tilt { dir, before, after });
        if after.red == case.hole || after.blue == case.hole {
            break;
        }
        before = after;
    }
    tilts
}

/// What has come of the tilts that were `played`, of so many that were `given`.
pub(crate) fn outcome(case: &Case, played: &[Tilt], given: usize, cap: Option<usize>) -> Text {
    let tilts = played.len();
    let end = played.last().map_or(case.start, |tilt| tilt.after);
    let outcome = match cap {
        _ if end.blue == case.hole => text!("own-tilts-sink-blue", tilts),
        _ if end.red != case.hole => text!("own-tilts-sink-nothing"),
        Some(cap) if tilts > cap => text!("own-tilts-are-too-many", tilts, cap),
        _ => text!("own-tilts-win", tilts),
    };
    let unplayed = (given > tilts).then(|| text!("own-tilts-are-left", left = given - tilts));
    Text::paragraph([outcome].into_iter().chain(unplayed))
}
