//! What the hooks in a program note during a run.
//!
//! Each row of their file is a kind, a line of the source or 0, and a text, with tabs between them.

use crate::{Cause, CauseId, Obstacle, ObstacleId, Trace};

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) obstacles: Vec<Obstacle>,
    pub(crate) rounds: Vec<Round>,
    /// The lines that look like bugs to Python's build, and why.
    pub(crate) lints: Vec<(usize, Cause)>,
    pub(crate) trace: Option<Trace>,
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
    /// The hooks of C, C++, Java and Python also count.
    pub(crate) tally: Option<Tally>,
}

/// What had been counted when a round was noted.
pub(crate) struct Tally {
    /// How often the program had come to that line.
    pub(crate) rounds: u64,
    /// How often it had entered the function that holds the line.
    pub(crate) calls: u64,
    /// The line that made the present call, or 0 if that is unknown.
    pub(crate) caller: usize,
    pub(crate) function: String,
}

impl Tally {
    /// From its four fields, with spaces between them.
    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.splitn(4, ' ');
        Some(Self {
            rounds: fields.next()?.parse().ok()?,
            calls: fields.next()?.parse().ok()?,
            caller: fields.next()?.parse().ok()?,
            function: fields.next()?.into(),
        })
    }
}

impl Notes {
    /// `None` for a row that is cut short, or that no hook wrote.
    pub(super) fn add(&mut self, row: &str, is_late: bool) -> Option<()> {
        let (kind, rest) = row.split_once('\t')?;
        let (line, text) = rest.split_once('\t')?;
        let line = line.parse().ok()?;
        match kind {
            "peak" => self.peak = text.parse::<u64>().ok()?.checked_mul(1024),
            "trace" => self.trace = serde_json::from_str(text).ok(),
            "loop" | "call" => {
                let (depth, tally) = text.split_once(' ').unwrap_or((text, ""));
                self.rounds.push(Round {
                    is_loop: kind == "loop",
                    line,
                    depth: depth.parse().ok()?,
                    is_late,
                    tally: Tally::parse(tally),
                });
            }
            _ if let Some(id) = CauseId::ALL.iter().find(|id| id.to_string() == kind) => {
                self.lints.push((line, Cause::about(*id, text)));
            }
            _ => {
                let id = ObstacleId::ALL.iter().find(|id| id.to_string() == kind)?;
                self.obstacles
                    .push(Obstacle::new(*id, (line > 0).then_some(line), text));
            }
        }
        Some(())
    }
}
