//! One run of the program on one case, and its verdict.

use std::sync::Arc;

use itertools::Itertools;
use runner::{Ending, Run};

use super::habits::{Habits, parse_answer};
use crate::{Answer, Puzzle, generate::Generate, situations::shown_by};

/// A case within both bounds is *small*: any program that ends at all ends on it in a moment.
const MAX_SMALL_CELLS: usize = 100;
const MAX_SMALL_BYTES: usize = 300;

/// What the judge says of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

/// Orders cases from small to large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    cells: usize,
    bytes: usize,
}

impl Weight {
    pub(super) fn of<P: Puzzle>(case: &P::Case) -> Self {
        let (rows, cols) = P::size(case);
        Self {
            cells: rows * cols,
            bytes: case.to_string().len(),
        }
    }

    pub fn is_small(self) -> bool {
        self.cells <= MAX_SMALL_CELLS && self.bytes <= MAX_SMALL_BYTES
    }
}

/// One run of the program on one case.
#[derive(Clone, Debug)]
pub struct Trial<C> {
    pub case: C,
    pub right: Answer,
    pub run: Arc<Run>,
    pub verdict: Verdict,
    /// The program's answer, found among its debug prints if it has any.
    pub said: Option<Answer>,
    /// Whether the run would fail even without the program's habits, such as debug prints.
    pub breaks_a_rule: bool,
    /// The situations that the case shows, in the order of the checklist.
    pub situations: Vec<&'static str>,
    pub weight: Weight,
    /// Whether the verdict rests on a shortcut, so that the judge's might differ.
    pub is_provisional: bool,
}

impl<C> Trial<C> {
    pub(super) fn new<P: Generate<Case = C>>(
        puzzle: &P,
        case: C,
        right: Answer,
        run: Arc<Run>,
        habits: Habits,
    ) -> Self {
        let is_right = |answer: &Option<Answer>| {
            answer
                .as_ref()
                .is_some_and(|answer| is_right(puzzle, &case, answer, &right))
        };
        let whole_output = parse_answer(&run.stdout.split_whitespace().collect_vec());
        let verdict = match run.ending {
            Ending::Exited(0) if is_right(&whole_output) => Verdict::Accepted,
            Ending::Exited(0) | Ending::TooMuchOutput => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Cancelled => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
        };
        let weight = Weight::of::<P>(&case);
        let said = habits.answer_of(&run);
        // On a large case, debug prints alone can pass the limit on output.
        let is_buried_in_prints =
            run.ending == Ending::TooMuchOutput && habits.prints_more() && !weight.is_small();
        Self {
            breaks_a_rule: !is_right(&said) && !is_buried_in_prints,
            situations: shown_by(puzzle, &case),
            case,
            right,
            run,
            verdict,
            said,
            weight,
            is_provisional: false,
        }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether it had to be stopped, so that more runs like it would be slow.
    pub fn hit_a_limit(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    /// Whether it gave an answer, and that is wrong.
    pub fn is_wrong_answer(&self) -> bool {
        self.breaks_a_rule && self.said.is_some()
    }
}

/// Any sequence of moves that works is right, not only ours.
pub(super) fn is_right<P: Puzzle>(
    puzzle: &P,
    case: &P::Case,
    said: &Answer,
    right: &Answer,
) -> bool {
    said.value == right.value && said.moves_fault(puzzle, case, right).is_none()
}

/// `trials` from the smallest case to the largest.
pub(super) fn by_weight<'a, C>(
    trials: impl IntoIterator<Item = &'a Trial<C>>,
) -> Vec<&'a Trial<C>> {
    let mut trials = Vec::from_iter(trials);
    trials.sort_by_key(|trial| trial.weight);
    trials
}

/// Those of `trials` that break a rule, from the smallest case to the largest.
pub(super) fn failures_in<C>(trials: &[Trial<C>]) -> Vec<&Trial<C>> {
    by_weight(trials.iter().filter(|trial| trial.breaks_a_rule))
}
