//! Passes each question on to the problem's own types.

use std::{
    io,
    mem::discriminant,
    path::Path,
    sync::{Arc, OnceLock},
};

use gridcore::Dir;
use itertools::Itertools;
use rayon::prelude::*;

use super::case::{AnyCase, Case, Given, Member, Rules, Unsolvable};
use crate::{
    input::{self, entry::Entry, source::Source},
    puzzle::Answer,
    rules::{
        generate::Dice,
        mistakes::{Divergence, Mistake},
        situations::Observe,
        story::{Narrate, Story},
    },
    solve,
    terminal::{Console, Failure, Progress},
    text,
    words::Text,
};

pub(super) struct Typed<P: Observe> {
    pub(super) puzzle: P,
    pub(super) mistakes: Vec<Mistake<P::Flaw>>,
}

struct TypedCase<P: Observe> {
    rules: &'static Typed<P>,
    case: P::Case,
    text: OnceLock<String>,
    answer: OnceLock<Answer>,
    situations: OnceLock<Vec<&'static str>>,
}

impl<P: Observe + Narrate> Typed<P> {
    fn wrap(&'static self, case: P::Case, answer: Option<Answer>) -> Case {
        Case(Arc::new(TypedCase {
            rules: self,
            case,
            text: OnceLock::new(),
            answer: answer.map(OnceLock::from).unwrap_or_default(),
            situations: OnceLock::new(),
        }))
    }

    fn wrap_all(&'static self, cases: Vec<P::Case>) -> Vec<Case> {
        cases
            .into_iter()
            .map(|case| self.wrap(case, None))
            .collect()
    }

    fn flaws(&self, members: &[Member]) -> Vec<P::Flaw> {
        let flaws = members
            .iter()
            .flat_map(|it| &self.mistakes[it.mistake].family[it.variant]);
        flaws.copied().collect()
    }
}

impl<P: Observe + Narrate> Rules for Typed<P> {
    fn parse(&'static self, text: &str) -> Case {
        self.wrap(
            input::parse::<P>(text).expect("the tests read every built-in case"),
            None,
        )
    }

    fn make(&'static self, shape: usize, dice: &mut Dice, size: (usize, usize)) -> Case {
        self.wrap((P::SHAPES[shape].make)(dice, size), None)
    }

    fn read(
        &'static self,
        file: &Path,
        only: Option<usize>,
        console: &'static Console,
    ) -> Result<Vec<Result<Given, Unsolvable>>, Failure> {
        let source = Source::open(file, console)?;
        let wanted = only.map_or(0..usize::MAX, |number| number - 1..number);
        let (answers, contents) =
            solve::answers_with_warnings(&self.puzzle, &source, wanted.clone(), console)?;
        let all = contents.cases;
        if let Some(number) = only.filter(|&number| number > all) {
            return Err(text!("no-such-case", file = source.name, number, all).into());
        }
        let mut answers = answers.into_iter().flatten();
        let given = |(entry, number): (Entry<P::Case>, usize)| {
            let line = entry.span.line();
            if let Some(rejection) = &entry.rejection {
                let name = Text::Joined(vec![source.name.clone(), line.into()], ":");
                return Err(Unsolvable {
                    name,
                    why: source.quote(rejection),
                });
            }
            let (path, file) = (file.into(), source.name.clone());
            Ok(Given {
                case: self.wrap(entry.case, answers.next()),
                path,
                file,
                line,
                number,
                all,
            })
        };
        let entries = source
            .cases::<P>()
            .zip(1..)
            .take(wanted.end)
            .skip(wanted.start);
        Ok(entries.map(given).collect())
    }

    fn has_situation(&self, id: &str) -> bool {
        self.puzzle.has_situation(id)
    }

    fn clash(&self, one: Member, other: Member) -> bool {
        let [one, other] = [one, other].map(|it| &self.mistakes[it.mistake].family[it.variant]);
        let mut pairs = one.iter().cartesian_product(other);
        pairs.any(|(one, other)| one != other && discriminant(one) == discriminant(other))
    }
}

impl<P: Observe + Narrate> AnyCase for TypedCase<P> {
    fn text(&self) -> &str {
        self.text.get_or_init(|| self.case.to_string())
    }

    fn size(&self) -> (usize, usize) {
        P::size(&self.case)
    }

    fn answer(&self) -> &Answer {
        self.answer.get_or_init(|| {
            let answer = self.rules.puzzle.answer(&self.case, &Progress::hidden());
            answer.expect("only a user's case can be too large, and that comes with its answer")
        })
    }

    fn moves_fault(&self, said: &Answer) -> Option<Text> {
        said.moves_fault(&self.rules.puzzle, &self.case, self.answer())
    }

    fn is_legal(&self) -> bool {
        input::is_legal::<P>(&self.case)
    }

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

    fn smaller(&self) -> Vec<Case> {
        self.rules.wrap_all(P::smaller(&self.case))
    }

    fn edits(&self) -> Vec<Case> {
        self.rules.wrap_all(P::edits(&self.case))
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
