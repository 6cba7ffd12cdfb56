//! A problem behind plain types.
//!
//! Solving and `check` work on a problem's own types, for speed. All other commands take a
//! [`Problem`] and its [`Case`]s, so that they are compiled once and not for each problem.

mod case;
mod checklist;
mod taught;
mod typed;

use std::{
    ops::{Range, RangeInclusive},
    path::Path,
    sync::OnceLock,
    time::Duration,
};

use itertools::{Itertools, chain};
use runner::Language;

pub use self::case::{Case, Member};
pub(crate) use self::case::{Given, Rules};
pub use self::checklist::{Pair, Situation, Twins};
use self::{
    case::Lesson,
    typed::{Typed, TypedCase, Untaught},
};
use crate::{
    rules::generate::{Generate, Shape, SiteLimits},
    terminal::{Console, Failure, shell::command_line},
    text,
    words::Text,
};

/// No situation passes, and no program gets `AC`, on fewer examples than this.
pub(crate) const REQUIRED_EXAMPLES: usize = 3;

/// A problem, under the options of the command line.
pub struct Problem {
    /// The name of its command.
    pub name: &'static str,
    pub(crate) number: u32,
    pub(crate) titles: &'static [(&'static str, &'static [u32])],
    pub(crate) time_limit: Duration,
    pub(crate) site_limits: fn(Language) -> SiteLimits,
    /// The sides that the judge allows.
    pub sides: RangeInclusive<usize>,
    pub(crate) is_square: bool,
    /// The kinds of generated case. [`Rules::make`] makes them.
    pub(crate) shapes: Vec<Shape<()>>,
    pub(crate) rules: &'static dyn Rules,
    options: Vec<String>,
    /// The witnesses of the mistakes, and the cases that tell them apart. A problem without
    /// mistakes has generated ones here.
    pub built_in: Vec<Case>,
    /// The known mistakes. This and all below are empty until the third step.
    pub mistakes: Vec<KnownMistake>,
    /// Whether two members would alter one decision in two ways.
    pub clash: Box<dyn Fn(Member, Member) -> bool + Sync>,
    has_situation: Box<dyn Fn(&str) -> bool + Sync>,
    examples: &'static str,
    roomy: &'static str,
    hardest: &'static str,
    checklist_text: &'static str,
    checklist: OnceLock<Vec<Situation>>,
}

/// A [`Mistake`](crate::mistakes::Mistake), whatever its flaws are.
pub struct KnownMistake {
    /// Its name.
    pub id: &'static str,
    /// The situation whose rule it breaks.
    pub situation: &'static str,
    /// A tiny case on which its commonest member is wrong, and as many others as possible.
    pub witness: Case,
    /// The commonest first.
    pub members: Vec<Member>,
}

impl KnownMistake {
    pub(crate) fn title(&self) -> Text {
        text!(format!("mistake-{}", self.id))
    }

    /// The members that are wrong on the witness. A case *catches* the mistake if it exposes all
    /// of them. In some families, no one case can expose every member.
    pub fn usual_members(&self) -> Vec<Member> {
        let members = self.members.iter().copied();
        members.filter(|&it| self.witness.exposes(it)).collect()
    }
}

impl Problem {
    /// A problem at its second step. It has no built-in cases yet.
    pub(crate) fn untaught<P: Generate>(puzzle: P) -> Self {
        Self::without_lessons(Box::leak(Box::new(Typed {
            puzzle,
            mistakes: Untaught,
        })))
    }

    fn without_lessons<P: Generate, M: Sync>(typed: &'static Typed<P, M>) -> Self
    where
        TypedCase<P, M>: Lesson,
    {
        Self {
            name: P::NAME,
            number: typed.puzzle.number(),
            titles: P::TITLES,
            time_limit: P::TIME_LIMIT,
            site_limits: P::site_limits,
            sides: P::SIDES,
            is_square: P::SQUARE,
            shapes: P::SHAPES
                .iter()
                .map(|it| Shape {
                    share: it.share,
                    sides: it.sides.clone(),
                    make: |_, _| (),
                    is_light: it.is_light,
                })
                .collect(),
            rules: typed,
            options: typed.puzzle.options(),
            built_in: Vec::new(),
            mistakes: Vec::new(),
            clash: Box::new(|_, _| false),
            has_situation: Box::new(|_| false),
            examples: "",
            roomy: "",
            hardest: "",
            checklist_text: "",
            checklist: OnceLock::new(),
        }
    }

    pub(crate) fn known(&self, member: &Member) -> &KnownMistake {
        &self.mistakes[member.mistake]
    }

    /// The case of a text that the tests have read.
    pub fn case(&self, text: &str) -> Case {
        self.rules.parse(text)
    }

    /// The cases that need the most room: see [`Observe::ROOMY`](crate::situations::Observe::ROOMY).
    pub fn roomy_cases(&self) -> Vec<Case> {
        let blocks = self
            .roomy
            .split_terminator("\n\n")
            .filter(|it| !it.starts_with("//"));
        blocks.map(|text| self.case(text)).collect()
    }

    pub(crate) fn worked_examples(&self) -> impl Iterator<Item = Case> {
        self.examples.split("\n\n").map(|text| self.case(text))
    }

    /// The situations, from the simplest to the most demanding.
    pub fn checklist(&self) -> &[Situation] {
        self.checklist
            .get_or_init(|| self.read_checklist(self.checklist_text))
    }

    /// The situations of a `text` in the checklist's form.
    pub fn read_checklist(&self, text: &'static str) -> Vec<Situation> {
        let mut situations = checklist::read(text, self.rules);
        situations.retain(|situation| (self.has_situation)(situation.id));
        situations
    }

    /// The checklist's examples, breadth first: in each of the `rounds`, one of every situation.
    pub(crate) fn examples(&self, rounds: Range<usize>) -> impl Iterator<Item = &Case> {
        let situations = self.checklist();
        let pairs =
            rounds.flat_map(move |round| situations.iter().flat_map(move |it| it.pairs.get(round)));
        pairs.map(|pair| &pair.example)
    }

    /// How many rounds there are.
    pub(crate) fn most_examples(&self) -> usize {
        self.checklist()
            .iter()
            .map(|it| it.pairs.len())
            .max()
            .unwrap_or(0)
    }

    /// All that `AC` rests on, but for the hardest case. They go breadth first, and the small ones
    /// before the large, so that a wrong program fails early.
    pub fn required_cases(&self) -> Vec<Case> {
        let cases = chain!(
            self.examples(0..1).cloned(),
            self.built_in.clone(),
            self.examples(1..REQUIRED_EXAMPLES).cloned(),
            self.roomy_cases()
        );
        cases.sorted_by_key(|case| !case.is_small()).collect()
    }

    /// All the examples, and the built-in cases.
    pub fn known_cases(&self) -> impl Iterator<Item = &Case> {
        self.examples(0..self.most_examples()).chain(&self.built_in)
    }

    /// The legal case that costs a wasteful search the most time.
    pub fn hardest_case(&self) -> Case {
        let situation = self.checklist().iter().find(|it| it.id == self.hardest);
        let examples = situation.into_iter().flat_map(Situation::examples);
        let last = chain!(self.built_in.clone(), examples).last();
        last.expect("every problem has built-in cases")
    }

    /// The situation called `id`, or an error that suggests the nearest.
    pub(crate) fn situation(&self, id: &str) -> Result<&Situation, Failure> {
        self.find(self.checklist(), |each| each.id, id, "situations")
    }

    /// The same for a mistake.
    pub(crate) fn mistake(&self, id: &str) -> Result<&KnownMistake, Failure> {
        self.find(&self.mistakes, |each| each.id, id, "mistakes")
    }

    fn find<'a, T>(
        &self,
        known: &'a [T],
        id_of: fn(&T) -> &'static str,
        typed: &str,
        listed_by: &str,
    ) -> Result<&'a T, Failure> {
        known
            .iter()
            .find(|each| id_of(each) == typed)
            .ok_or_else(|| {
                let lower = typed.to_lowercase();
                let distance = |id: &&str| {
                    (
                        !id.contains(&lower),
                        strsim::damerau_levenshtein(id, &lower),
                    )
                };
                let nearest = known
                    .iter()
                    .map(id_of)
                    .min_by_key(distance)
                    .unwrap_or_default();
                let command = self.command(listed_by, &[""; 0]);
                text!("unknown-id", typed = Path::new(typed), command, nearest).into()
            })
    }

    /// The cases of a file, or only the one with this `number`, from 1.
    pub(crate) fn read(
        &self,
        file: &Path,
        number: Option<usize>,
        console: &'static Console,
    ) -> Result<Vec<Given>, Failure> {
        let cases = self.rules.read(file, number, console)?;
        cases
            .into_iter()
            .map(|case| case.map_err(|it| it.why))
            .collect()
    }

    /// The line that runs a `subcommand` under the same options.
    pub(crate) fn command(&self, subcommand: &str, arguments: &[impl AsRef<str>]) -> Text {
        let mut words = vec![subcommand];
        words.extend(self.options.iter().map(String::as_str));
        words.extend(arguments.iter().map(AsRef::as_ref));
        Path::new(&command_line(self.name, &words)).into()
    }
}
