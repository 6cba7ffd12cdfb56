//! A report as titled sections of blocks, which the terminal and the page each lay out their way.
//!
//! All text is already in the reader's language. Any of it may come from the user.

pub(crate) mod text;

pub(crate) struct Section {
    /// May be empty.
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
}

pub(crate) enum Block {
    Paragraph(String),
    /// Prose beside a label.
    Field {
        label: String,
        text: String,
    },
    /// Output or a command, whose lines are kept.
    Verbatim {
        label: String,
        text: String,
    },
    /// An input, to be copied.
    Case(String),
    /// A line of the user's source.
    Quote {
        line: usize,
        code: String,
        remark: String,
    },
    /// A line of the checklist.
    Check {
        id: String,
        state: CheckState,
        summary: String,
        details: Vec<Block>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckState {
    Passes,
    Fails,
    /// Not judged.
    Blocked,
}
