//! One program's hunt, held against its labels.

use std::{fmt, time::Instant};

use testkit::{
    Binary, Hunt,
    learners::{Labels, Learner},
};

use crate::programs;

pub(crate) struct Score {
    pub title: String,
    pub extension: &'static str,
    pub bugs: Vec<String>,
    pub hunt: Hunt,
    /// The bugs for which none of their own situations fails.
    pub unseen_bugs: Vec<String>,
    /// The failing situations that none of the bugs explains.
    pub false_leads: Vec<String>,
    pub has_small_case: bool,
    pub seconds: f64,
}

impl Score {
    pub(crate) fn measure(
        binary: &Binary,
        learner: &Learner,
        labels: &Labels,
        bugs: &[&str],
    ) -> Self {
        let start = Instant::now();
        let hunt = learner.hunt(binary, bugs, &[]);
        let seconds = start.elapsed().as_secs_f64();

        let failing = hunt.situations("fails");
        let is_unseen = |bug: &&str| {
            let own = &labels.of(bug).belongs;
            !own.is_empty() && !own.iter().any(|id| failing.contains(&id.as_str()))
        };
        let is_false = |id: &&str| !bugs.iter().any(|bug| labels.of(bug).explains(id));
        let unseen_bugs = bugs.iter().copied().filter(is_unseen);
        let false_leads = failing.iter().copied().filter(is_false);

        // A marble board spends its border on walls, so its 7×7 is another problem's 5×5.
        let small = if binary.name == "marble-escape" {
            49
        } else {
            25
        };
        let case = hunt.counterexample.as_ref();
        Self {
            title: programs::title(learner, bugs),
            extension: learner.extension,
            bugs: bugs.iter().copied().map(String::from).collect(),
            unseen_bugs: unseen_bugs.map(String::from).collect(),
            false_leads: false_leads.map(String::from).collect(),
            has_small_case: case.is_some_and(|case| cells(&case.input) <= small),
            seconds,
            hunt,
        }
    }

    pub(crate) fn is_caught(&self) -> bool {
        self.hunt.verdict != "AC"
    }

    pub(crate) fn has_wrong_name(&self) -> bool {
        self.hunt.mistakes.iter().any(|id| !self.bugs.contains(id))
    }

    /// Whether it has `count` bugs, all from the catalogue.
    pub(crate) fn has_mistakes(&self, count: usize) -> bool {
        self.bugs.len() == count && self.bugs.iter().all(|bug| programs::is_in_catalogue(bug))
    }

    /// Whether all that the hunt said is true. It may still have said too little.
    pub(crate) fn is_sound(&self) -> bool {
        let is_faulty = !self.bugs.is_empty();
        self.is_caught() == is_faulty && !self.has_wrong_name() && self.false_leads.is_empty()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title, self.hunt.verdict)?;
        let lists = [
            ("names", self.hunt.mistakes.join(" ")),
            ("blames", self.hunt.situations("fails").join(" ")),
            ("UNSEEN", self.unseen_bugs.join(" ")),
            ("UNRELATED", self.false_leads.join(" ")),
        ];
        for (heading, list) in lists {
            if !list.is_empty() {
                write!(f, "; {heading} {list}")?;
            }
        }
        write!(f, "; {} runs, {:.1} s", self.hunt.runs, self.seconds)
    }
}

/// The number of cells on a case's board. In all three problems the number of rows comes first.
fn cells(case: &str) -> usize {
    let rows: usize = case.split_whitespace().next().unwrap().parse().unwrap();
    let first_row = case.lines().nth(1).unwrap();
    rows * first_row.replace(' ', "").len()
}
