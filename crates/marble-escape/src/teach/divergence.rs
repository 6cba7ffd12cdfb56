//! Where a faulty search leaves the right one, in words and on the board.
//!
//! Two searches may find different sequences and both be right, so their tilts cannot just be
//! compared. A search that wins too soon, or gives up, does so on its *own* way. One that wins late
//! or never has lost the *story's* way somewhere.

use coach::{
    mistakes::{Divergence, gives_up_at},
    text,
    words::Text,
};
use gridcore::Dir;

use super::{
    flaws::{BlueSinks, Flaw},
    simulator::{End, Node, Program},
    story::{self, at_rest, direction, letters, rolling, scenes},
};
use crate::{input::Marbles, solve::Tilt};

pub(crate) fn divergence(faulty: &Program<'_>) -> Option<Divergence> {
    if faulty.tilts_to_win().is_none() {
        let start = faulty.case.start;
        let mut wrong = at_rest(start);
        wrong.marks.push(gives_up_at(start.red));
        return Some(Divergence {
            step: 1,
            text: text!("run-gives-no-answer"),
            own_steps: Vec::new(),
            right: vec![at_rest(start)],
            wrong: vec![wrong],
        });
    }
    let mut queue = Vec::new();
    let end = faulty.search(&mut queue);
    let best = story::search(faulty.case, faulty.cap).ok()?;
    match end {
        End::Wins(last) if best.as_ref().is_none_or(|best| last.tilts <= best.len()) => {
            broken_rule(faulty, &way_to(&queue, last))
        }
        End::GivesUp(last) => broken_rule(faulty, &way_to(&queue, last)),
        _ => lost_way(faulty, &queue, &best?),
    }
}

/// The tilts by which a search came to `last`.
fn way_to(queue: &[Node], last: Node) -> Vec<Tilt> {
    let mut way = Vec::new();
    let mut node = last;
    while let Some((place, dir)) = node.from {
        let (before, after) = (queue[place].marbles, node.marbles);
        way.push(Tilt { dir, before, after });
        node = queue[place];
    }
    way.reverse();
    way
}

/// The first tilt of the program's own `way` at which it breaks a rule.
fn broken_rule(faulty: &Program<'_>, way: &[Tilt]) -> Option<Divergence> {
    let case = faulty.case;
    let rules = Program {
        flaws: &[],
        ..*faulty
    };
    way.iter().zip(1..).find_map(|(tilt, step)| {
        let after = rules.tilt(tilt.before, tilt.dir);
        let mut right = rolling(case, &Tilt { after, ..*tilt });
        let mut wrong = rolling(case, tilt);
        let what = if !rules.allows(step) {
            right = at_rest(tilt.before);
            text!("run-passes-the-cap")
        } else if after != tilt.after {
            misplaces(tilt.dir, tilt.after, after)
        } else if after.blue == case.hole && faulty.has(Flaw::BlueSinks(BlueSinks::EndsSearch)) {
            wrong.marks = vec![gives_up_at(case.hole)];
            text!("run-gives-up", dir = direction(tilt.dir))
        } else if after.blue == case.hole {
            text!("run-ignores-blue", dir = direction(tilt.dir))
        } else if step == way.len() && faulty.has(Flaw::CountsOneLess) {
            text!("run-does-not-count")
        } else {
            return None;
        };
        Some(Divergence {
            step,
            text: text!("on-its-own-way", letters = letters(way), step, what),
            own_steps: scenes(case, &way[..step - 1]),
            right: vec![right],
            wrong: vec![wrong],
        })
    })
}

/// The first tilt of the right `way` whose result the search did not keep in its `queue`.
fn lost_way(faulty: &Program<'_>, queue: &[Node], way: &[Tilt]) -> Option<Divergence> {
    let hole = faulty.case.hole;
    let is_kept = |&(tilt, step): &(&Tilt, usize)| {
        let mut kept = queue.iter();
        tilt.after.red != hole && kept.any(|node| node.marbles == tilt.after && node.tilts == step)
    };
    let (tilt, step) = way.iter().zip(1..).find(|it| !is_kept(it))?;
    let after = faulty.tilt(tilt.before, tilt.dir);
    let dir = direction(tilt.dir);
    let mut wrong = at_rest(tilt.before);
    wrong.marks.push(gives_up_at(tilt.before.red));
    let what = if !faulty.allows(step) {
        text!("run-stops-early", tilts = step - 1)
    } else if faulty.has(Flaw::NeverTilts(tilt.dir)) {
        text!("run-never-tilts", dir)
    } else if faulty.skips(tilt.before, tilt.dir) {
        text!("run-skips", dir, red = tilt.before.red)
    } else if after != tilt.after {
        wrong = rolling(faulty.case, &Tilt { after, ..*tilt });
        misplaces(tilt.dir, after, tilt.after)
    } else if after.red == hole && !faulty.drops(after.red, tilt.dir) {
        text!("run-ignores-red", dir)
    } else {
        text!("run-has-seen-it", dir, red = after.red, blue = after.blue)
    };
    Some(Divergence {
        step,
        text: text!("on-the-right-way", step, what),
        own_steps: Vec::new(),
        right: vec![rolling(faulty.case, tilt)],
        wrong: vec![wrong],
    })
}

fn misplaces(dir: Dir, Marbles { red, blue }: Marbles, truth: Marbles) -> Text {
    text!(
        "run-misplaces",
        dir = direction(dir),
        red,
        blue,
        true_red = truth.red,
        true_blue = truth.blue
    )
}
