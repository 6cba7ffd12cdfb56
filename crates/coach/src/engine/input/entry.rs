//! A case as it stands in a file, with what is said about it there.

use super::{
    Fault, Span,
    fault::ClaimFault,
    lines::{Lines, integer},
};
use crate::{Answer, Puzzle};

/// Lines that have the shape of a case.
pub(crate) type Parsed<C> = Result<Entry<C>, Box<Rejected>>;

/// A case that can be solved.
pub(crate) struct Entry<C> {
    pub(crate) case: C,
    /// The size line.
    pub(crate) span: Span,
    /// The ways in which it breaks the judge's constraints.
    pub(crate) tolerated: Box<[Fault]>,
    pub(crate) claims: Box<[Claim]>,
}

/// Lines of the right shape that describe no case, such as a sea with two sharks.
pub(crate) struct Rejected {
    /// The size line.
    pub(super) span: Span,
    pub(super) tolerated: Box<[Fault]>,
    /// At least one.
    pub(super) rejections: Vec<Fault>,
}

impl Rejected {
    pub(super) fn reason(&self) -> &Fault {
        &self.rejections[0]
    }

    /// All its faults, in the order of the text.
    pub(crate) fn faults(&self) -> Vec<&Fault> {
        let mut faults = Vec::from_iter(self.tolerated.iter().chain(&self.rejections));
        faults.sort_by_key(|fault| fault.span().line());
        faults
    }
}

/// The size line.
pub(super) fn span_of<C>(parsed: &Parsed<C>) -> Span {
    match parsed {
        Ok(entry) => entry.span,
        Err(rejected) => rejected.span,
    }
}

/// What someone says the answer is.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) value: i64,
    pub(super) moves: Option<Box<str>>,
    pub(crate) span: Span,
}

impl Claim {
    /// The claims of a `.out` file: a number for each case, each with its moves if it has any.
    pub(crate) fn list(text: &str) -> Result<Vec<Self>, Fault> {
        let mut claims: Vec<Self> = Vec::new();
        let mut lines = Lines::new(text);
        for word in std::iter::from_fn(|| lines.take()).flat_map(|line| line.words()) {
            if let Some(value) = integer(word.text) {
                claims.push(Self {
                    value,
                    moves: None,
                    span: word.span(),
                });
            } else if let Some(last) = claims.last_mut()
                && last.moves.is_none()
                && Answer::is_moves(word.text)
            {
                last.moves = Some(word.text.into());
            } else {
                return Err(ClaimFault::NotAnAnswer.at(word.span()));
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
        let both_have_moves = self.moves.is_some() && right.moves.is_some();
        if self.value == right.value && !both_have_moves {
            return None;
        }
        self.fault(puzzle, case, right)
    }

    /// What the judge would find wrong with the claim.
    pub(crate) fn fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Answer,
    ) -> Option<Fault> {
        let fault = if self.value == right.value {
            let claimed = Answer {
                value: self.value,
                moves: self.moves.as_deref().map(String::from),
            };
            ClaimFault::Moves(claimed.moves_fault(puzzle, case, right)?)
        } else {
            ClaimFault::Value {
                claimed: self.value,
                right: right.value,
            }
        };
        Some(fault.at(self.span))
    }
}
