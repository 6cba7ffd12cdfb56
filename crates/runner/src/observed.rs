//! The obstacles that only a run reveals.

use crate::{Limits, Obstacle, Run, notes::Note, process::Outcome};

/// Without its input, a program may print the right answer by chance, but not several different ones.
const MAX_EXAMPLES: usize = 3;

/// A successful run of a program that opened a file for reading.
#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) input: String,
    pub(crate) limits: Limits,
    pub(crate) run: Run,
}

#[derive(Clone, Default)]
pub(crate) struct Observed {
    pub(crate) obstacles: Vec<Obstacle>,
    /// Each has another output.
    pub(crate) examples: Vec<Example>,
}

impl Observed {
    pub(crate) fn record(&mut self, input: &str, limits: Limits, outcome: &Outcome) {
        let mut reads_a_file = false;
        for note in &outcome.notes {
            let Note::Obstacle(obstacle) = note else {
                continue;
            };
            reads_a_file |= obstacle.id == "input-file";
            if !self.obstacles.iter().any(|known| is_same(known, obstacle)) {
                self.obstacles.push(obstacle.clone());
            }
        }
        let run = &outcome.run;
        let is_new = self
            .examples
            .iter()
            .all(|known| known.run.stdout != run.stdout);
        if reads_a_file && run.succeeded() && is_new && self.examples.len() < MAX_EXAMPLES {
            self.examples.push(Example {
                input: input.into(),
                limits,
                run: run.clone(),
            });
        }
    }
}

/// One line may open a file of another name in each run.
fn is_same(a: &Obstacle, b: &Obstacle) -> bool {
    a.id == b.id && a.line == b.line
}
