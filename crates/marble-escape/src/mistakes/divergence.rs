//! Where a faulty search leaves the right one.
//!
//! Two searches may find different sequences and both be right, so their tilts cannot just be
//! compared. A search that wins too soon has broken a rule on its *own* way. One that wins late or
//! never has lost the *right* way somewhere.

mod sentences;

use coach::{
    language::Lang,
    mistakes::{Divergence, Parting},
};

use super::{End, Node, Program, Search};
use crate::{
    Marbles,
    solve::Tilt,
    story::{at_rest, rolling, scenes},
};

/// A sequence of tilts, and what the faulty search does at one of them.
struct Difference {
    way: Vec<Tilt>,
    /// The place of that tilt in `way`, from 1.
    step: usize,
    deviation: Deviation,
}

#[derive(Clone, Copy)]
enum Deviation {
    // On its own way:
    PassesTheCap,
    RollsWrongly { truth: Marbles },
    IgnoresBlue,
    GivesUp,
    // On the right way:
    StopsEarly,
    Skips,
    RollsElsewhere { result: Marbles },
    TakesForVisited,
}

pub(super) fn parting(faulty: &Program<'_>) -> Parting {
    match difference(faulty) {
        Some(difference) => sentences::parting(&difference),
        None => Parting {
            step: 1,
            does: "does nothing that changes the answer".into(),
        },
    }
}

pub(super) fn find(faulty: &Program<'_>, lang: Lang) -> Divergence {
    let Some(difference) = difference(faulty) else {
        return parting(faulty).into();
    };
    let case = faulty.case;
    let tilt = difference.tilt();
    let ending_at = |after| rolling(case, &Tilt { after, ..tilt }, lang);
    let moving = ending_at(tilt.after);
    let still = at_rest(tilt.before, lang);
    let (right, wrong) = match difference.deviation {
        Deviation::PassesTheCap => (still, vec![moving]),
        Deviation::RollsWrongly { truth } => (ending_at(truth), vec![moving]),
        Deviation::IgnoresBlue | Deviation::GivesUp => (moving, Vec::new()),
        Deviation::StopsEarly | Deviation::Skips | Deviation::TakesForVisited => {
            (moving, vec![still])
        }
        Deviation::RollsElsewhere { result } => (moving, vec![ending_at(result)]),
    };
    Divergence {
        step: difference.step,
        sentence: match lang {
            Lang::Ko => sentences::in_korean(&difference),
            _ => sentences::parting(&difference).sentence(),
        },
        own_steps: scenes(case, &difference.way[..difference.step - 1], lang),
        right: vec![right],
        wrong,
    }
}

impl Difference {
    fn tilt(&self) -> Tilt {
        self.way[self.step - 1]
    }
}

/// There is one whenever the program's answer is wrong.
fn difference(faulty: &Program<'_>) -> Option<Difference> {
    let right = Program {
        flaws: &[],
        ..*faulty
    };
    let found = faulty.search();
    let best = right.search();
    let fewest = best.tilts_to_win().unwrap_or(usize::MAX);
    match (found.end, best.end) {
        (End::Wins(last), _) if last.tilts < fewest => broken_rule(&right, way_to(last, &found)),
        (End::GivesUp(last), _) => Some(Difference {
            way: way_to(last, &found),
            step: last.tilts,
            deviation: Deviation::GivesUp,
        }),
        (_, End::Wins(last)) => lost_way(faulty, &found, way_to(last, &best)),
        _ => None,
    }
}

/// The tilts by which `search` came to `last`.
fn way_to(last: Node, search: &Search) -> Vec<Tilt> {
    let mut way = Vec::new();
    let mut node = last;
    while let Some((place, dir)) = node.from {
        let parent = search.queue[place];
        way.push(Tilt {
            dir,
            before: parent.marbles,
            after: node.marbles,
        });
        node = parent;
    }
    way.reverse();
    way
}

/// The first tilt of a faulty `way` that the rules do not allow.
fn broken_rule(right: &Program<'_>, way: Vec<Tilt>) -> Option<Difference> {
    for (tilt, step) in way.iter().zip(1..) {
        let truth = right.tilt(tilt.before, tilt.dir);
        let deviation = if !right.allows(step) {
            Deviation::PassesTheCap
        } else if truth != tilt.after {
            Deviation::RollsWrongly { truth }
        } else if truth.blue == right.case.hole {
            Deviation::IgnoresBlue
        } else {
            continue;
        };
        return Some(Difference {
            way,
            step,
            deviation,
        });
    }
    None
}

/// The first tilt of the right `way` whose result the faulty search did not keep.
fn lost_way(faulty: &Program<'_>, found: &Search, way: Vec<Tilt>) -> Option<Difference> {
    for (tilt, step) in way.iter().zip(1..) {
        let is_this = |node: &Node| node.marbles == tilt.after && node.tilts == step;
        if found.queue.iter().any(is_this) {
            continue;
        }
        let result = faulty.tilt(tilt.before, tilt.dir);
        let deviation = if !faulty.allows(step) {
            Deviation::StopsEarly
        } else if faulty.skips(tilt.before, tilt.dir) {
            Deviation::Skips
        } else if result != tilt.after {
            Deviation::RollsElsewhere { result }
        } else {
            Deviation::TakesForVisited
        };
        return Some(Difference {
            way,
            step,
            deviation,
        });
    }
    None
}
