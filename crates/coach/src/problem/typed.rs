//! Passes each question on to the problem's own types.

use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

use itertools::chain;

use super::case::{AnyCase, Case, Given, Lesson, Rules, Unsolvable};
use crate::{
    input::{self, entry::Entry, source::Source},
    puzzle::Answer,
    rules::generate::{Dice, Generate, Shape},
    solve,
    terminal::{Console, Failure, Progress},
    text,
    words::Text,
};

/// A shape that gives no legal case in so many tries does not suit the size.
const MOST_TRIES: usize = 200;

/// `M` holds the known mistakes, or is [`Untaught`].
pub(super) struct Typed<P, M> {
    pub(super) puzzle: P,
    pub(super) mistakes: M,
}

pub(super) struct TypedCase<P: Generate, M: 'static> {
    pub(super) rules: &'static Typed<P, M>,
    pub(super) case: P::Case,
    text: OnceLock<String>,
    answer: OnceLock<Answer>,
    pub(super) situations: OnceLock<Vec<&'static str>>,
}

/// Marks a problem that has not taken the third step.
pub(super) struct Untaught;

impl<P: Generate> Lesson for TypedCase<P, Untaught> {}

impl<P: Generate, M: Sync + 'static> Typed<P, M>
where
    TypedCase<P, M>: Lesson,
{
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
}

impl<P: Generate, M: Sync + 'static> Rules for Typed<P, M>
where
    TypedCase<P, M>: Lesson,
{
    fn parse(&'static self, text: &str) -> Case {
        self.wrap(
            input::parse::<P>(text).expect("the tests read every built-in case"),
            None,
        )
    }

    fn make(&'static self, shape: usize, dice: &mut Dice, size: (usize, usize)) -> Case {
        let mut legal = |shape: &Shape<P::Case>, size| {
            (0..MOST_TRIES)
                .map(|_| (shape.make)(dice, size))
                .find(input::is_legal::<P>)
        };
        let mut shapes = chain!([&P::SHAPES[shape]], P::SHAPES);
        let case = shapes.find_map(|shape| legal(shape, size)).or_else(|| {
            let mut sizes = P::SHAPES
                .iter()
                .flat_map(|it| it.sides.clone().map(move |side| (it, side)));
            sizes.find_map(|(shape, side)| legal(shape, (side, side)))
        });
        self.wrap(case.expect("some shape makes legal cases"), None)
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
}

impl<P: Generate, M: Sync + 'static> AnyCase for TypedCase<P, M>
where
    Self: Lesson,
{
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

    fn smaller(&self) -> Vec<Case> {
        self.rules.wrap_all(P::smaller(&self.case))
    }

    fn edits(&self) -> Vec<Case> {
        self.rules.wrap_all(P::edits(&self.case))
    }
}
