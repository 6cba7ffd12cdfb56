//! Which situations each bug should show in, as `learners/PROBLEM.labels` states it.
//!
//! A line of that file is a comment (`#`), or one of these. Lists that are empty can be left off.
//!
//! ```text
//! situation ID | the situations that hardly any of its cases can do without
//! bug ID       | the situations that it belongs to | related ones | other mistakes that are true of it
//! held-out ID  | the same, for a bug that the checklist must not be tuned to
//! ```

use std::{collections::BTreeMap, fs};

use super::folder;

/// What the checklist should say of a program with one bug.
#[derive(Debug)]
pub struct Label {
    /// At least one of these must fail. It is empty if no situation is about the bug.
    pub belongs: Vec<String>,
    /// The bug makes the program wrong here too, for the situation's own reason, so these may fail.
    pub related: Vec<String>,
    /// Mistakes of the catalogue that a program with the bug also has, so these may be named.
    pub names: Vec<String>,
    /// Whether the scorecard leaves it out, unless it is asked for the held-out set.
    pub is_held_out: bool,
}

impl Label {
    /// Whether it is true to blame `situation` on this bug.
    pub fn explains(&self, situation: &str) -> bool {
        let mut situations = self.belongs.iter().chain(&self.related);
        situations.any(|id| id == situation)
    }
}

/// The labels of one problem's bugs.
#[derive(Debug, Default)]
pub struct Labels {
    prerequisites: BTreeMap<String, Vec<String>>,
    bugs: BTreeMap<String, Label>,
}

impl Labels {
    /// Reads `learners/PROBLEM.labels`.
    pub fn new(problem: &str) -> Self {
        let text = fs::read_to_string(folder(problem).join(format!("{problem}.labels"))).unwrap();
        let mut labels = Self::default();
        for line in text.lines() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (kind, rest) = line.split_once(' ').unwrap();
            let id = column(rest, 0).remove(0);
            match kind {
                "situation" => {
                    labels.prerequisites.insert(id, column(rest, 1));
                }
                "bug" | "held-out" => {
                    let label = Label {
                        belongs: column(rest, 1),
                        related: column(rest, 2),
                        names: column(rest, 3),
                        is_held_out: kind == "held-out",
                    };
                    labels.bugs.insert(id, label);
                }
                _ => panic!("unknown kind of line in {problem}.labels: {line}"),
            }
        }
        labels
    }

    /// The label of `bug`, which must have one.
    pub fn of(&self, bug: &str) -> &Label {
        let label = self.bugs.get(bug);
        label.unwrap_or_else(|| panic!("{bug} has no line in learners/PROBLEM.labels"))
    }

    /// Whether a program with both bugs should show each: neither breaks what the other needs.
    pub fn are_independent(&self, one: &str, other: &str) -> bool {
        !self.hides(one, other) && !self.hides(other, one)
    }

    fn hides(&self, bug: &str, hidden: &str) -> bool {
        let label = self.of(bug);
        self.of(hidden).belongs.iter().any(|situation| {
            let mut prerequisites = self.prerequisites[situation].iter();
            label.explains(situation) || prerequisites.any(|id| label.explains(id))
        })
    }
}

fn column(line: &str, index: usize) -> Vec<String> {
    let text = line.split('|').nth(index).unwrap_or_default();
    text.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{fixtures::teachers, learners::Learner};

    #[test]
    fn the_labels_are_those_of_the_programs_bugs() {
        for problem in teachers() {
            let learners = Learner::all(problem);
            let written: BTreeSet<&str> = learners.iter().flat_map(Learner::bugs).collect();
            let labels = Labels::new(problem);
            let labelled = labels.bugs.keys().map(String::as_str).collect();
            assert_eq!(written, labelled, "{problem}");
        }
    }

    #[test]
    fn every_situation_in_a_list_is_declared() {
        for labels in teachers().into_iter().map(Labels::new) {
            let of_bugs = labels.bugs.values();
            let of_bugs = of_bugs.flat_map(|label| [&label.belongs, &label.related]);
            for id in of_bugs.chain(labels.prerequisites.values()).flatten() {
                assert!(labels.prerequisites.contains_key(id), "{id}");
            }
        }
    }

    #[test]
    fn a_bug_in_the_basics_or_in_the_same_situation_is_not_independent() {
        let labels = Labels::new("taxi");
        assert!(labels.are_independent("empty-tank-fails", "column-first"));
        assert!(!labels.are_independent("empty-tank-fails", "refills-approach"));
        assert!(!labels.are_independent("first-found", "column-first"));
    }
}
