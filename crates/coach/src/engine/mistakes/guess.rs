//! `explain --got`: which known mistakes give one wrong answer.

use rayon::prelude::*;
use serde::Serialize;

use super::{Parting, Simulate};
use crate::{Progress, story::Scene};

#[derive(Serialize)]
pub(crate) struct Guess {
    answer: i64,
    #[serde(skip)]
    right: i64,
    #[serde(skip)]
    command: &'static str,
    mistakes: Vec<Fit>,
}

#[derive(Serialize)]
struct Fit {
    id: &'static str,
    #[serde(flatten)]
    parting: Parting,
    #[serde(skip)]
    does: &'static str,
    #[serde(skip)]
    fix: &'static str,
}

impl Guess {
    pub(crate) fn new<P: Simulate>(
        puzzle: &P,
        case: &P::Case,
        right: i64,
        got: i64,
        progress: &Progress,
    ) -> Self {
        let suspects = if got == right {
            Vec::new()
        } else {
            puzzle.mistakes()
        };
        let fits = suspects.iter().enumerate().filter_map(|(done, mistake)| {
            progress.set(done, suspects.len());
            let flaws = (mistake.family)()
                .into_par_iter()
                .find_first(|flaws| puzzle.simulate(case, flaws) == got)?;
            Some(Fit {
                id: mistake.id,
                parting: puzzle.parting(case, &flaws),
                does: mistake.does,
                fix: mistake.fix,
            })
        });
        Self {
            answer: got,
            right,
            command: P::NAME,
            mistakes: fits.collect(),
        }
    }

    pub(crate) fn scene(&self) -> Scene {
        let Self {
            answer,
            right,
            command,
            mistakes,
        } = self;
        let summary = match mistakes.len() {
            _ if answer == right => "That is the right answer.".into(),
            0 => format!(
                "No known mistake gives {answer} on this case. Print your program's state after each \
                 step, and compare it with the steps above."
            ),
            1 => format!("One known mistake gives {answer} on this case."),
            _ => format!("Several known mistakes give {answer} on this case."),
        };
        let fits = mistakes.iter().flat_map(
            |Fit {
                 id,
                 parting,
                 does,
                 fix,
             }| {
                let Parting { step, does: there } = parting;
                [
                    format!("{id}: the program {does}. At step {step} it {there}."),
                    format!("Fix: {fix}"),
                ]
            },
        );
        let caution = (answer != right).then(|| {
            format!("One number is a hint, not a proof. `{command} hunt` tries your program on many cases.")
        });
        let caption = [summary].into_iter().chain(fits).chain(caution).collect();
        Scene {
            title: format!("Your answer: {answer}"),
            caption,
            legs: Vec::new(),
        }
    }
}
