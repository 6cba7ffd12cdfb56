//! What the hooks in a program note during a run.
//!
//! Each row of their file is a kind, a line of the source or 0, and a text, with tabs between them.

use crate::{Obstacle, ObstacleId};

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) obstacles: Vec<Obstacle>,
    pub(crate) rounds: Vec<Round>,
    /// The most memory that the program says it has used, in bytes.
    pub(super) peak: Option<u64>,
}

/// A traced program was seen in a loop, or in a function that calls itself.
pub(crate) struct Round {
    pub(crate) is_loop: bool,
    pub(crate) line: usize,
    /// How deep the stack was, in any unit.
    pub(crate) depth: u64,
    /// Whether that was after half of the time limit.
    pub(crate) is_late: bool,
}

impl Notes {
    /// `None` for a row that is cut short, or that no hook wrote.
    pub(super) fn add(&mut self, row: &str, is_late: bool) -> Option<()> {
        let (kind, rest) = row.split_once('\t')?;
        let (line, text) = rest.split_once('\t')?;
        let line = line.parse().ok()?;
        match kind {
            "peak" => self.peak = text.parse::<u64>().ok()?.checked_mul(1024),
            "loop" | "call" => self.rounds.push(Round {
                is_loop: kind == "loop",
                line,
                depth: text.parse().ok()?,
                is_late,
            }),
            _ => {
                let id = ObstacleId::ALL.iter().find(|id| id.to_string() == kind)?;
                self.obstacles
                    .push(Obstacle::new(*id, (line > 0).then_some(line), text));
            }
        }
        Some(())
    }
}
