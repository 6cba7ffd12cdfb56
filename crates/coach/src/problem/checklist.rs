//! Reads a problem's [checklist](crate::situations::Observe::CHECKLIST).

use itertools::Itertools;

use super::case::{Case, Rules};
use crate::{text, words::Text};

/// One line of the checklist.
pub struct Situation {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// Whether a twin has less of one quantity, and is not of its example's size.
    pub is_cut_down: bool,
    /// The smallest first.
    pub pairs: Vec<Pair>,
}

/// A case that shows a situation, and one like it that does not.
pub struct Pair {
    /// It shows the situation.
    pub example: Case,
    /// The simplest situations have none.
    pub twin: Option<Case>,
}

impl Situation {
    /// The title of the situation `id`. Its attributes are `case`, `rule` and `look`.
    pub(crate) fn title(id: &str) -> Text {
        text!(format!("situation-{id}"))
    }

    pub(crate) fn examples(&self) -> Vec<Case> {
        self.pairs.iter().map(|pair| pair.example.clone()).collect()
    }

    /// Whether it is so simple that it stands for no rule.
    pub fn is_simplest(&self) -> bool {
        self.pairs[0].twin.is_none()
    }
}

pub(super) fn read(text: &'static str, rules: &'static dyn Rules) -> Vec<Situation> {
    let mut situations: Vec<Situation> = Vec::new();
    let lines = text
        .lines()
        .filter(|line| !line.starts_with("//"))
        .collect_vec();
    for mut block in lines.split(|line| line.is_empty()) {
        if let Some(heading) = block.first().and_then(|line| line.strip_prefix("== ")) {
            let id = heading.trim_end_matches(" (cut down)");
            situations.push(Situation {
                id,
                is_cut_down: id != heading,
                pairs: Vec::new(),
            });
            block = &block[1..];
        }
        if let Some(situation) = situations.last_mut().filter(|_| !block.is_empty()) {
            let side = |index| {
                block
                    .iter()
                    .filter_map(|line| line.split('|').nth(index))
                    .join("\n")
            };
            situation.pairs.push(Pair {
                example: rules.parse(&side(0)),
                twin: block[0].contains('|').then(|| rules.parse(&side(1))),
            });
        }
    }
    situations.retain(|situation| rules.has_situation(situation.id));
    situations
}
