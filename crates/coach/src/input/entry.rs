//! A case as it stands in a file, and what is said about it there.

use super::{
    line::{Fault, Line, Span, integer},
    lines::Lines,
};
use crate::{
    puzzle::{Answer, Form, Puzzle},
    text,
};

/// Lines that have the shape of a case.
pub(crate) struct Entry<C> {
    /// It means nothing if there is a `rejection`.
    pub(crate) case: C,
    /// How many cells its grids have, which tells how much work it is.
    pub(crate) cells: usize,
    /// The size line.
    pub(crate) span: Span,
    /// The ways in which it breaks the judge's constraints.
    pub(crate) departures: Vec<Fault>,
    /// The first of those that leaves the case without a meaning, as a second start does.
    pub(crate) rejection: Option<Fault>,
}

/// What someone says the answer is.
pub(crate) struct Claim {
    /// The index of its case.
    pub(super) case: usize,
    pub(super) answer: Answer,
    pub(crate) span: Span,
    /// Whether it stands in the input's own text, where the number alone is enough.
    pub(super) is_inline: bool,
}

impl Claim {
    /// The claims of a `.out` file, which is just what a judge of that `form` expects.
    pub(crate) fn list(text: &str, form: Form) -> Result<Vec<Self>, Fault> {
        let mut claims: Vec<Self> = Vec::new();
        let mut words = Lines::new(text).flat_map(Line::words).peekable();
        while let Some(mut word) = words.next() {
            let case = claims.len();
            if form == Form::Exam {
                let label = form.label(case);
                if word.text != label.trim_end() {
                    return Err(word.fault(text!("not-the-label", label = label.trim_end())));
                }
                word = words.next().unwrap_or(word);
            }
            let value = integer(word.text).ok_or_else(|| word.fault(text!("not-an-answer")))?;
            let moves = words.next_if(|next| Answer::is_moves(next.text));
            let moves = moves.map(|moves| moves.text.into());
            claims.push(Self {
                case,
                answer: Answer { value, moves },
                span: word.span(),
                is_inline: false,
            });
        }
        Ok(claims)
    }

    /// What the judge would find wrong with the claim.
    pub(crate) fn fault<P: Puzzle>(
        &self,
        puzzle: &P,
        case: &P::Case,
        right: &Answer,
    ) -> Option<Fault> {
        let claimed = &self.answer;
        if claimed.value != right.value {
            let text = text!(
                "claimed-value",
                claimed = claimed.value,
                right = right.value
            );
            return Some(self.span.fault(text));
        }
        if self.is_inline && (claimed.moves.is_none() || right.moves.is_none()) {
            return None;
        }
        let fault = claimed.moves_fault(puzzle, case, right)?;
        Some(self.span.fault(text!("claimed-moves", fault)))
    }
}
