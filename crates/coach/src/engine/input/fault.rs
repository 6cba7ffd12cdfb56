//! What can be wrong with an input. These are values: `views::input` has the words for them.

use std::ops::RangeInclusive;

use super::Span;
use crate::{engine::puzzle::MovesFault, language::Text};

/// Why a text gives no cases.
#[derive(Debug)]
pub(crate) enum InputError {
    Empty,
    NoCase,
    At(Fault),
}

/// Something wrong at a place in the input: the cause, and the fix where one is likely.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

/// Boxed, so that a `Result` which may hold a fault stays small.
#[derive(Clone, Debug)]
struct Details {
    span: Span,
    cause: Cause,
    help: Option<Text>,
}

impl Fault {
    /// A fault at `span`. `cause` is a clause in the problem's own words.
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self::with_text(span, Text::english(&cause.into()))
    }

    /// [`new`](Self::new), in both languages.
    pub fn with_text(span: Span, cause: Text) -> Self {
        Cause::Worded(cause).at(span)
    }

    /// Adds the likely fix.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        self.help_text(Text::english(&help.into()))
    }

    /// [`help`](Self::help), in both languages.
    #[must_use]
    pub fn help_text(mut self, help: Text) -> Self {
        self.0.help = Some(help);
        self
    }

    pub(crate) fn span(&self) -> Span {
        self.0.span
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The fix that the problem itself gave.
    pub(crate) fn given_help(&self) -> Option<&Text> {
        self.0.help.as_ref()
    }
}

/// The kinds of fault. A `name` or a `noun` is the problem's English term.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The problem found it, and put it in words itself.
    Worded(Text),
    Line(Expected, LineFault),
    Number {
        name: &'static str,
        fault: NumberFault,
    },
    Grid(GridFault),
    Layout(LayoutFault),
    Claim(ClaimFault),
}

impl Cause {
    pub(super) fn at(self, span: Span) -> Fault {
        Fault(Box::new(Details {
            span,
            cause: self,
            help: None,
        }))
    }
}

/// The line of a case that should come next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    SizeLine,
    Row {
        place: usize,
        count: usize,
    },
    Item {
        noun: &'static str,
        place: usize,
        count: usize,
    },
    Named(String),
}

/// Why a line is not the [`Expected`] one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineFault {
    InputEnds,
    /// The case is all on one line, and that line is used up.
    LineEnds,
    /// The size line has a `#` before it, and this line has none.
    NoHash,
    Text,
    Count {
        wanted: usize,
        found: usize,
    },
}

/// How a number of the size line is out of its bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NumberFault {
    PastLimit {
        limit: i64,
    },
    TooSmall {
        value: i64,
        least: i64,
    },
    BeyondJudge {
        value: i64,
        judge: RangeInclusive<i64>,
    },
}

/// What is wrong with the rows or the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GridFault {
    Missing {
        noun: String,
        symbol: char,
    },
    Second {
        noun: String,
        first_line: usize,
    },
    RowIsLiteral,
    NoSuchCell,
    /// One of the format's confusions, with its clause.
    Confused(&'static str),
    Width {
        found: usize,
        wanted: usize,
        fix: WidthFix,
    },
}

/// The likeliest way to mend a row of the wrong width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WidthFix {
    SwapSizes,
    SpaceEvenly,
    RowOrSize { size_line: usize },
    ThisRow { place: usize, count: usize },
}

/// What is wrong with where the cases start and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LayoutFault {
    NoSizeLine,
    LongSizeLine {
        found: usize,
    },
    Literal,
    RowTooMany {
        count: usize,
    },
    ItemTooMany {
        noun: &'static str,
        count_name: &'static str,
        count: usize,
    },
    LineGoesOn,
    RemarkInside,
    StrayNumber,
    NoCaseFollows,
    WrongCount {
        promised: i64,
        found: usize,
    },
    /// One reading has a case from `line`. The other has one from `other_line`, or no more.
    TwoReadings {
        line: usize,
        other_line: Option<usize>,
    },
    ManyReadings,
}

/// What is wrong with what someone says the answer is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClaimFault {
    /// A word of a `.out` file.
    NotAnAnswer,
    Value {
        claimed: i64,
        right: i64,
    },
    Moves(MovesFault),
    /// It may be about the case before it, or about the case after it.
    AboveOrBelow,
}

impl LineFault {
    pub(super) fn at(self, span: Span, expected: Expected) -> Fault {
        Cause::Line(expected, self).at(span)
    }
}

impl GridFault {
    pub(super) fn at(self, span: Span) -> Fault {
        Cause::Grid(self).at(span)
    }
}

impl LayoutFault {
    pub(super) fn at(self, span: Span) -> Fault {
        Cause::Layout(self).at(span)
    }
}

impl ClaimFault {
    pub(super) fn at(self, span: Span) -> Fault {
        Cause::Claim(self).at(span)
    }
}
