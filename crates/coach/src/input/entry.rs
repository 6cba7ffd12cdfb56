//! A case as it stands in a file, with what is said about it there.

use super::line::{Fault, Line, Span, integer};
use crate::{
    puzzle::{Answer, Form, Puzzle},
    text,
};

/// Lines that have the shape of a case.
pub(crate) struct Entry<C> {
    /// It means nothing if there is a [`rejection`](Self::rejection).
    pub(crate) case: C,
    /// The size line.
    pub(crate) span: Span,
    /// The ways in which it breaks the judge's constraints, in the order of the text.
    pub(crate) departures: Box<[Departure]>,
    pub(crate) claims: Box<[Claim]>,
}

pub(crate) struct Departure {
    pub(crate) fault: Fault,
    /// Whether it leaves the case without a meaning, as a second shark does.
    pub(super) is_fatal: bool,
}

impl<C> Entry<C> {
    /// Why the case cannot be solved.
    pub(crate) fn rejection(&self) -> Option<&Fault> {
        let fatal = self.departures.iter().find(|each| each.is_fatal)?;
        Some(&fatal.fault)
    }
}

/// What someone says the answer is.
pub(crate) struct Claim {
    pub(crate) value: i64,
    pub(super) moves: Option<Box<str>>,
    pub(crate) span: Span,
}

impl Claim {
    /// The claims of a `.out` file, which is just what a judge of that `form` expects.
    pub(crate) fn list(text: &str, form: Form) -> Result<Vec<Self>, Fault> {
        let mut claims: Vec<Self> = Vec::new();
        let mut words = Line::all_in(text, 0..text.len(), 1).flat_map(Line::words);
        while let Some(mut word) = words.next() {
            if let Some(last) = claims.last_mut()
                && last.moves.is_none()
                && Answer::is_moves(word.text)
            {
                last.moves = Some(word.text.into());
                continue;
            }
            if form == Form::Exam {
                let label = form.label(claims.len());
                if word.text != label.trim_end() {
                    return Err(word.fault(text!("not-the-label", label = label.trim_end())));
                }
                word = words.next().unwrap_or(word);
            }
            claims.push(Self {
                value: integer(word.text).ok_or_else(|| word.fault(text!("not-an-answer")))?,
                moves: None,
                span: word.span(),
            });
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
        let claimed = Answer {
            value: self.value,
            moves: self.moves.as_deref().map(String::from),
        };
        Some(self.span.fault(if claimed.value == right.value {
            text!(
                "claimed-moves",
                fault = claimed.moves_fault(puzzle, case, right)?
            )
        } else {
            text!(
                "claimed-value",
                claimed = claimed.value,
                right = right.value
            )
        }))
    }
}
