//! A problem behind plain types.
//!
//! Solving and `check` work on a problem's own types, for speed. All other commands take a
//! [`Problem`] and its [`Case`]s, so that they are compiled once and not for each problem.

mod case;
mod checklist;
mod typed;

use std::{
    ops::{Range, RangeInclusive},
    path::Path,
    sync::OnceLock,
    time::Duration,
};

use itertools::{Either, Itertools, chain};
use runner::Language;

pub use self::case::{Case, Member};
pub(crate) use self::case::{Given, Rules};
pub use self::checklist::{Pair, Situation, Twins};
use self::typed::Typed;
use crate::{
    puzzle::SiteLimits,
    rules::{generate::Shape, situations::Observe, story::Narrate},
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
    /// The known mistakes.
    pub mistakes: Vec<KnownMistake>,
    pub(crate) rules: &'static dyn Rules,
    options: Vec<String>,
    separators: Vec<Case>,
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
    /// Its cases borrow the puzzle, which is therefore kept until the process ends.
    pub fn new<P: Observe + Narrate>(puzzle: P) -> Self {
        let mistakes = puzzle.mistakes();
        let typed: &'static Typed<P> = Box::leak(Box::new(Typed { puzzle, mistakes }));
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
            mistakes: known.collect(),
            rules: typed,
            options: typed.puzzle.options(),
            separators,
            examples: P::EXAMPLES,
            roomy: P::ROOMY,
            hardest: P::HARDEST,
            checklist_text: P::CHECKLIST,
            checklist: OnceLock::new(),
        }
    }

    /// Every two members of two mistakes that can be made at once, the commonest last.
    pub fn pairs_of_mistakes(&self) -> Vec<Vec<Vec<Member>>> {
        let family = |[one, other]: [&KnownMistake; 2]| {
            let both = one
                .members
                .iter()
                .rev()
                .cartesian_product(other.members.iter().rev());
            let both = both.filter(|&(&one, &other)| !self.rules.clash(one, other));
            both.map(|(&one, &other)| vec![one, other]).collect()
        };
        self.mistakes
            .iter()
            .array_combinations()
            .map(family)
            .collect()
    }

    pub(crate) fn known(&self, member: &Member) -> &KnownMistake {
        &self.mistakes[member.mistake]
    }

    /// The case of a text that the tests have read.
    pub fn case(&self, text: &str) -> Case {
        self.rules.parse(text)
    }

    /// The witnesses of the mistakes, and the cases that tell them apart.
    pub fn built_in_cases(&self) -> Vec<Case> {
        let witnesses = self.mistakes.iter().map(|mistake| mistake.witness.clone());
        witnesses.chain(self.separators.clone()).unique().collect()
    }

    /// The cases that need the most room: see [`Observe::ROOMY`].
    pub fn roomy_cases(&self) -> Vec<Case> {
        let blocks = self.roomy.split("\n\n").filter(|it| !it.starts_with("//"));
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
        checklist::read(text, self.rules)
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
            self.built_in_cases(),
            self.examples(1..REQUIRED_EXAMPLES).cloned(),
            self.roomy_cases()
        );
        cases.sorted_by_key(|case| !case.is_small()).collect()
    }

    /// The legal case that costs a wasteful search the most time.
    pub fn hardest_case(&self) -> Case {
        let situation = self.checklist().iter().find(|it| it.id == self.hardest);
        let last = situation.and_then(|it| it.examples().pop());
        last.expect("the checklist has this situation")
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
