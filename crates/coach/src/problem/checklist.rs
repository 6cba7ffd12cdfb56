//! Reads a problem's [checklist](crate::situations::Observe::CHECKLIST).

use itertools::Itertools;

use super::case::{Case, Rules};
use crate::{text, words::Text};

/// One line of the checklist.
pub struct Situation {
    /// Its name, which scripts may rely on.
    pub id: &'static str,
    /// How its twins differ from their examples.
    pub twins: Twins,
    /// The smallest comes first. The next two are small too, and unlike it.
    pub pairs: Vec<Pair>,
}

/// How a twin is made from its example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twins {
    /// By one edit, which keeps the size.
    Edited,
    /// With less of one quantity.
    CutDown,
    /// The simplest situations have no twins.
    None,
}

/// A case that shows a situation, and one like it that does not.
#[derive(Clone)]
pub struct Pair {
    /// It shows the situation.
    pub example: Case,
    /// The simplest situations have none.
    pub twin: Option<Case>,
}

impl Situation {
    /// The title of the situation `id`. Its attributes are `case` and `rule`.
    pub(crate) fn title(id: &str) -> Text {
        text!(format!("situation-{id}"))
    }

    pub(crate) fn examples(&self) -> Vec<Case> {
        self.pairs.iter().map(|pair| pair.example.clone()).collect()
    }

    pub(crate) fn has_example(&self, case: &Case) -> bool {
        self.pairs.iter().any(|pair| pair.example == *case)
    }

    /// Whether it is so simple that it stands for no rule.
    pub fn is_simplest(&self) -> bool {
        self.twins == Twins::None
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
            let (id, twins) = match heading.split_once(' ') {
                None => (heading, Twins::Edited),
                Some((id, "(cut down)")) => (id, Twins::CutDown),
                Some((id, "(simplest)")) => (id, Twins::None),
                Some(_) => panic!("the checklist has an unknown kind of heading: {heading}"),
            };
            let pairs = Vec::new();
            situations.push(Situation { id, twins, pairs });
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

    situations
}
