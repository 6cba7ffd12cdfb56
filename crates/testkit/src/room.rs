//! The search for the cases of a problem's `roomy.txt`, which `just room PROBLEM` runs.
//!
//! A *cramped* program is right but for one thing that it keeps in too little room: keys that
//! collide, a store that is too small, or an infinity that is not large enough. Random cases seldom
//! show that. A problem's `tests/room.rs` lists whole families of such programs. For each that no
//! required case exposes yet, the search climbs towards a case that does.

pub mod nearest;

use std::{
    fmt::{Debug, Display},
    fs,
    path::{Path, PathBuf},
};

use coach::{generate::Dice, internals::Problem};
use itertools::Itertools;

/// A climb ends after so much [work](Attempt::work) without a new height.
const PATIENCE: usize = 100_000_000;
/// Begins the line of a program for which no case was found. Most of those are harmless.
const NOT_EXPOSED: &str = "// Not exposed: ";

/// A legal case, in a form that is quick to change. It prints as the judge's input.
pub trait Board: Clone + Display {
    /// What a program can keep in too little room.
    type Cramp: Debug;

    /// The families, each from its most cramped program to its roomiest.
    fn cramps() -> Vec<Self::Cramp>;
    /// From the judge's input.
    fn read(text: &str) -> Self;
    /// A start for a climb.
    fn random(dice: &mut Dice) -> Self;
    /// One small change, which keeps it legal.
    fn change(&mut self, dice: &mut Dice);
    /// Runs a program as learners write it. Without a `cramp`, it is right.
    fn attempt(&self, cramp: Option<&Self::Cramp>) -> Attempt;
}

/// What a program did with a board.
#[derive(Default)]
pub struct Attempt {
    /// `None` for a crash.
    pub answer: Option<i64>,
    /// How hard the board presses on the cramp. The search climbs along this.
    pub pressure: usize,
    /// How many cells or positions it looked at.
    pub work: usize,
}

fn exposes<B: Board>(board: &B, cramp: &B::Cramp) -> bool {
    board.attempt(Some(cramp)).answer != board.attempt(None).answer
}

fn file(problem: &Problem) -> PathBuf {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    crates.join(problem.name).join("data/roomy.txt")
}

/// Each cramped program fails on a required case, unless `roomy.txt` admits that it does not.
pub fn the_required_cases_expose_the_cramped<B: Board>(problem: &Problem) {
    let mut boards = Vec::new();
    for case in problem
        .required_cases()
        .into_iter()
        .chain([problem.hardest_case()])
    {
        let board = B::read(case.text());
        assert!(case.is_legal(), "{case:?}");
        assert_eq!(
            board.attempt(None).answer,
            Some(case.answer().value),
            "{case:?}"
        );
        boards.push(board);
    }
    let text = fs::read_to_string(file(problem)).unwrap();
    let admitted = text
        .lines()
        .filter_map(|it| it.strip_prefix(NOT_EXPOSED))
        .collect_vec();
    for cramp in B::cramps() {
        let is_exposed = || boards.iter().rev().any(|board| exposes(board, &cramp));
        assert!(
            admitted.contains(&&*format!("{cramp:?}")) || is_exposed(),
            "{cramp:?}: run `just room`"
        );
    }
}

/// Rewrites `roomy.txt`. The same families and checklist always give the same file.
pub fn search<B: Board>(problem: &Problem) {
    let roomy = problem.roomy_cases();
    let others = problem
        .required_cases()
        .into_iter()
        .filter(|it| !roomy.contains(it));
    let others = others
        .chain([problem.hardest_case()])
        .map(|it| B::read(it.text()))
        .collect_vec();
    let mut cramps = B::cramps();
    cramps.retain(|cramp| !others.iter().any(|board| exposes(board, cramp)));

    let dice = &mut Dice::new(0, 0);
    let mut starts = (0..1_000).map(|_| B::random(dice)).collect_vec();
    let mut found: Vec<B> = Vec::new();
    for cramp in &cramps {
        if !found.iter().any(|board| exposes(board, cramp)) {
            let board = climb(&starts, cramp, dice);
            println!("{cramp:?}: exposed {}", exposes(&board, cramp));
            found.extend(exposes(&board, cramp).then(|| board.clone()));
            starts.push(board);
        }
    }

    // Again and again, the board is kept that exposes the most of those that are left.
    let mut kept = Vec::new();
    let gain =
        |board: &B, cramps: &[B::Cramp]| cramps.iter().filter(|it| exposes(board, it)).count();
    while let Some(best) = found
        .iter()
        .max_by_key(|it| gain(it, &cramps))
        .filter(|it| gain(it, &cramps) > 0)
    {
        let (exposed, left): (Vec<_>, _) = cramps.into_iter().partition(|it| exposes(best, it));
        kept.push(lightened(best.clone(), &exposed, dice));
        cramps = left;
    }
    let mut text =
        "// `just room` writes this file, from the families in `tests/room.rs`.\n".to_owned();
    text.extend(
        cramps
            .iter()
            .map(|cramp| format!("{NOT_EXPOSED}{cramp:?}\n")),
    );
    text.extend(kept.iter().map(|board| format!("\n{board}")));
    fs::write(file(problem), text).unwrap();
}

/// Changes the best of the `starts` until it exposes `cramp`. A change that lowers the pressure a
/// little is sometimes kept, so that the climb can leave a low peak.
fn climb<B: Board>(starts: &[B], cramp: &B::Cramp, dice: &mut Dice) -> B {
    let pressure = |board: &B| board.attempt(Some(cramp)).pressure;
    let mut best = starts.iter().max_by_key(|it| pressure(it)).unwrap().clone();
    let (mut board, mut most) = (best.clone(), pressure(&best));
    let (mut height, mut work) = (most, 0);
    while work < PATIENCE {
        let mut changed = board.clone();
        changed.change(dice);
        let attempt = changed.attempt(Some(cramp));
        work += attempt.work + 100;
        if attempt.answer != changed.attempt(None).answer {
            return changed;
        }
        let slack = if dice.chance(3) { 2 } else { 0 };
        if attempt.pressure + slack >= height {
            (board, height) = (changed, attempt.pressure);
        }
        if height > most {
            (best, most, work) = (board.clone(), height, 0);
        }
    }
    best
}

/// A board that exposes the same `cramps` with less work, since every hunt will run it.
fn lightened<B: Board>(mut board: B, cramps: &[B::Cramp], dice: &mut Dice) -> B {
    for _ in 0..30_000 {
        let mut changed = board.clone();
        changed.change(dice);
        let is_lighter = changed.attempt(None).work <= board.attempt(None).work;
        if is_lighter && cramps.iter().all(|cramp| exposes(&changed, cramp)) {
            board = changed;
        }
    }
    board
}
