//! One program's hunt, held against its labels, and the totals of many.

use std::fmt;

use itertools::Itertools;
use testkit::{
    Binary, Hunt,
    learners::{Labels, Learner},
};

use crate::programs::{is_in_catalogue, title};

pub(crate) struct Score {
    title: String,
    bugs: Vec<String>,
    hunt: Hunt,
    /// The bugs for which none of their own situations fails.
    unseen_bugs: Vec<String>,
    /// The failing situations and the named mistakes that none of the bugs explains.
    false_leads: Vec<String>,
    /// Bugs of no situation may only make it slow, and then a fast machine lets it pass.
    may_pass: bool,
}

impl Score {
    pub(crate) fn measure(
        binary: &Binary,
        learner: &Learner,
        labels: &Labels,
        bugs: &[&str],
    ) -> Self {
        let hunt = learner.hunt(binary, bugs, &[]);
        let failing = hunt.situations("fails");
        let is_unseen = |bug: &&str| {
            let own = &labels.of(bug).belongs;
            !own.is_empty() && !own.iter().any(|id| failing.contains(&id.as_str()))
        };
        let is_unrelated = |id: &&str| !bugs.iter().any(|bug| labels.of(bug).explains(id));
        let is_named_by =
            |bug: &str, id: &str| bug == id || labels.of(bug).names.iter().any(|it| it == id);
        let wrong_names = hunt
            .mistakes
            .iter()
            .map(String::as_str)
            .filter(|id| !bugs.iter().any(|bug| is_named_by(bug, id)));
        let unrelated = failing.iter().copied().filter(is_unrelated);
        Self {
            title: title(learner, bugs),
            bugs: bugs.iter().copied().map_into().collect(),
            unseen_bugs: bugs.iter().copied().filter(is_unseen).map_into().collect(),
            false_leads: unrelated.chain(wrong_names).map_into().collect(),
            may_pass: bugs.iter().all(|bug| labels.of(bug).belongs.is_empty()),
            hunt,
        }
    }

    fn has_true_verdict(&self) -> bool {
        self.bugs.is_empty() == (self.hunt.verdict == "AC")
    }

    /// Whether all that the hunt said is true. It may still have said too little.
    pub(crate) fn is_sound(&self) -> bool {
        let has_passed_fairly = self.may_pass && self.hunt.verdict == "AC";
        (self.has_true_verdict() || has_passed_fairly) && self.false_leads.is_empty()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.title, self.hunt.verdict)?;
        let lists = [
            ("names", self.hunt.mistakes.join(" ")),
            ("blames", self.hunt.situations("fails").join(" ")),
            ("UNSEEN", self.unseen_bugs.join(" ")),
            ("FALSE", self.false_leads.join(" ")),
        ];
        let mut lists = lists.iter().filter(|(_, list)| !list.is_empty());
        lists.try_for_each(|(heading, list)| write!(f, "; {heading} {list}"))
    }
}

/// A line for the programs with each number of bugs.
pub(crate) fn print_totals(scores: &[Score]) {
    let by_bugs = scores.iter().into_group_map_by(|score| score.bugs.len());
    for (bugs, scores) in by_bugs.into_iter().sorted_by_key(|(bugs, _)| *bugs) {
        let count = |holds: fn(&Score) -> bool| scores.iter().filter(|it| holds(it)).count();
        println!(
            "{} with {bugs} bugs: true verdict {}, every bug shows {}, no false lead {}, all named {} of {}",
            scores.len(),
            count(Score::has_true_verdict),
            count(|it| it.unseen_bugs.is_empty()),
            count(|it| it.false_leads.is_empty()),
            count(|it| it.bugs.iter().all(|bug| it.hunt.mistakes.contains(bug))),
            count(|it| it.bugs.iter().all(|bug| is_in_catalogue(bug))),
        );
    }
}
