//! A case as it stands in a file, with what is said about it there.

use super::{Fault, Source, Span, lines::Lines};
use crate::{Answer, Failure, Puzzle, input::lines::integer};

pub(crate) struct Entry<C> {
    /// Meaningless, and never to be solved, if there is a [`rejection`](Self::rejection).
    pub(crate) case: C,
    /// The size line.
    pub(crate) span: Span,
    /// Every departure from the judge's constraints.
    pub(crate) faults: Vec<Fault>,
    pub(crate) claims: Vec<Claim>,
}

impl<C> Entry<C> {
    /// The first departure that leaves the case without one meaning.
    pub(crate) fn rejection(&self) -> Option<&Fault> {
        self.faults.iter().find(|fault| !fault.is_tolerated())
    }
}

/// What someone says the answer is.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) answer: Answer,
    pub(crate) span: Span,
}

impl Claim {
    /// The claims of a `.out` file: a number for each case, each with its moves if it has any.
    pub(crate) fn list(source: &Source) -> Result<Vec<Self>, Failure> {
        let mut claims: Vec<Self> = Vec::new();
        let mut lines = Lines::new(&source.text);
        for word in std::iter::from_fn(|| lines.take()).flat_map(|line| line.words()) {
            match (integer(word.text), claims.last_mut()) {
                (Some(value), _) => claims.push(Self {
                    answer: value.into(),
                    span: word.span(),
                }),
                (None, Some(last))
                    if last.answer.moves.is_none() && Answer::is_moves(word.text) =>
                {
                    last.answer.moves = Some(word.text.into());
                }
                (None, _) => {
                    let fault = Fault::new(word.span(), "this is not an answer")
                        .help("a `.out` file holds what the judge expects, and nothing else");
                    return Err(source.failure(&fault));
                }
            }
        }
        Ok(claims)
    }

    /// What is wrong with a claim in the input's own text, where the number alone is enough.
    pub(crate) fn inline_fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Answer,
    ) -> Option<Fault> {
        let by_number = self.answer.moves.is_none() || right.moves.is_none();
        self.fault(puzzle, case, right)
            .filter(|_| !by_number || self.answer.value != right.value)
    }

    /// What the judge would find wrong with the claim.
    pub(crate) fn fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Answer,
    ) -> Option<Fault> {
        let (claimed, answer) = (self.answer.value, right.value);
        let cause = if claimed != answer {
            format!("the claimed answer is {claimed}, but the right one is {answer}")
        } else {
            let cause = crate::views::moves::fault(
                &self.answer.moves_fault(puzzle, case, right)?,
                crate::language::Lang::En,
            );
            format!("the claimed count is right, but {cause}")
        };
        Some(Fault::new(self.span, cause))
    }
}
