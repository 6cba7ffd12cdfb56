//! `explain --tilts`: plays the tilts that the user gives.

use std::sync::Arc;

use coach::{text, words::Text};
use gridcore::Dir;

use crate::{
    Case,
    solve::{Table, Tilt},
};

pub(crate) fn direction_of(letter: char) -> Option<Dir> {
    Dir::ALL
        .into_iter()
        .find(|dir| dir.letter() == letter.to_ascii_uppercase())
}

/// The letters may have spaces or commas between them.
pub(crate) fn parse(text: &str) -> Result<Arc<[Dir]>, &'static str> {
    let letters = text.chars().filter(|letter| !" ,".contains(*letter));
    let dirs: Option<Arc<[Dir]>> = letters.map(direction_of).collect();
    dirs.filter(|it| !it.is_empty()).ok_or("no tilts")
}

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
