//! What the third step adds to a problem, and to its cases.

use std::{io, mem::discriminant};

use gridcore::Dir;
use itertools::{Either, Itertools};
use rayon::prelude::*;

use super::{
    KnownMistake, Problem,
    case::{Lesson, Member, Rules},
    typed::{Typed, TypedCase},
};
use crate::{
    rules::{
        mistakes::{Divergence, Mistake},
        situations::Observe,
        story::{Narrate, Story},
    },
    terminal::Progress,
    words::Text,
};

impl Problem {
    /// Its cases borrow the puzzle, which is therefore kept until the process ends.
    pub fn new<P: Observe + Narrate>(puzzle: P) -> Self {
        let mistakes = puzzle.mistakes();
        let typed: &'static Typed<P, _> = Box::leak(Box::new(Typed { puzzle, mistakes }));
        let lines = P::CATALOGUE.lines();
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
        let (entries, separators): (Vec<_>, Vec<_>) =
            lines.partition_map(
                |line| match line.split('|').map(str::trim).collect_array() {
                    Some([id, situation, witness]) => Either::Left((id, situation, witness)),
                    None => Either::Right(typed.parse(line)),
                },
            );
        let known = typed.mistakes.iter().enumerate().map(|(mistake, each)| {
            let Some(&(id, situation, witness)) = entries.iter().find(|it| it.0 == each.id) else {
                panic!("catalogue.txt has no line for {}", each.id);
            };
            let variants = 0..each.family.len();
            KnownMistake {
                id,
                situation,
                witness: typed.parse(witness),
                members: variants
                    .map(|variant| Member { mistake, variant })
                    .collect(),
            }
        });
        let mistakes = known.collect_vec();
        let witnesses = mistakes.iter().map(|mistake| mistake.witness.clone());
        Self {
            built_in: witnesses.chain(separators).unique().collect(),
            mistakes,
            clash: Box::new(|one, other| typed.clash(one, other)),
            has_situation: Box::new(|id| typed.puzzle.has_situation(id)),
            examples: P::EXAMPLES,
            roomy: P::ROOMY,
            hardest: P::HARDEST,
            checklist_text: P::CHECKLIST,
            ..Self::without_lessons(typed)
        }
    }
}

impl<P, F: Copy + PartialEq> Typed<P, Vec<Mistake<F>>> {
    fn flaws(&self, members: &[Member]) -> Vec<F> {
        let flaws = members
            .iter()
            .flat_map(|it| &self.mistakes[it.mistake].family[it.variant]);
        flaws.copied().collect()
    }

    fn clash(&self, one: Member, other: Member) -> bool {
        let [one, other] = [one, other].map(|it| &self.mistakes[it.mistake].family[it.variant]);
        let mut pairs = one.iter().cartesian_product(other);
        pairs.any(|(one, other)| one != other && discriminant(one) == discriminant(other))
    }
}

impl<P: Observe + Narrate> Lesson for TypedCase<P, Vec<Mistake<P::Flaw>>> {
    fn situations(&self) -> &[&'static str] {
        let shown = || self.rules.puzzle.situations_in(&self.case).concat();
        self.situations
            .get_or_init(|| shown().into_iter().sorted().dedup().collect())
    }

    fn step_showing(&self, id: &str) -> Option<usize> {
        let lists = self.rules.puzzle.situations_in(&self.case);
        (1..lists.len()).find(|&step| lists[step].contains(&id))
    }

    fn measures(&self) -> Vec<(&'static str, usize)> {
        self.rules.puzzle.measures(&self.case)
    }

    fn directions(&self) -> Vec<Dir> {
        let moves = self.rules.puzzle.directions(&self.case);
        let is_taken = |dir: &Dir| moves.contains(dir);
        Dir::ALL.into_iter().filter(is_taken).collect()
    }

    fn simulate(&self, members: &[Member]) -> Option<i64> {
        let flaws = self.rules.flaws(members);
        self.rules.puzzle.simulate(&self.case, &flaws)
    }

    fn members_that_give(&self, said: Option<i64>, progress: &Progress) -> Vec<Member> {
        let simulate = self.rules.puzzle.simulator(&self.case);
        let first = |(mistake, known): (usize, &Mistake<P::Flaw>)| {
            let variant = known
                .family
                .par_iter()
                .position_first(|flaws| simulate(flaws) == said);
            progress.tick();
            Some(Member {
                mistake,
                variant: variant?,
            })
        };
        self.rules
            .mistakes
            .par_iter()
            .enumerate()
            .filter_map(first)
            .collect()
    }

    fn divergence(&self, members: &[Member]) -> Option<Divergence> {
        self.rules
            .puzzle
            .divergence(&self.case, &self.rules.flaws(members))
    }

    fn has_story(&self) -> bool {
        true
    }

    fn story(&self) -> Result<Story, Text> {
        self.rules.puzzle.story(&self.case)
    }

    fn write_steps(&self, out: &mut dyn io::Write) -> Result<io::Result<()>, Text> {
        let mut written = Ok(());
        let mut comma = "";
        self.rules.puzzle.steps(&self.case, |step| {
            if written.is_ok() {
                let json = serde_json::to_string(&step).expect("a step is plain data");
                written = write!(out, "{comma}{json}");
                comma = ",";
            }
        })?;
        Ok(written)
    }
}
