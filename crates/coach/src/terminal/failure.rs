//! How a command ends, and why a job could not be done.

use std::{io, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{
    console::Console,
    layout::{BAD, BOLD, HINT},
};
use crate::{
    text,
    words::{Text, Words},
};

/// The exit code, worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// A verdict against what was checked.
    Rejected = 1,
    /// The job could not be done.
    Failed = 2,
    /// Ctrl-C, with the code that shells give it.
    Interrupted = 130,
}

/// An error for the user. Its sentence may have the attribute `help`, which says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(crate) text: Text,
    pub(crate) quote: Option<Box<Quote>>,
}

/// The line of an input that an error is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote {
    pub(crate) file: Text,
    pub(crate) number: usize,
    pub(crate) line: String,
    /// The bytes of `line` that get the caret.
    pub(crate) marked: Range<usize>,
}

impl Failure {
    pub(crate) fn interrupted() -> Self {
        text!("interrupted").into()
    }

    pub(crate) fn unreadable(file: impl Into<Text>, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => text!("no-such-file", file).into(),
            _ => text!("unreadable", file, error).into(),
        }
    }

    /// Prints the failure, and gives the exit code for it.
    pub(crate) fn report(&self, console: &Console) -> Status {
        if runner::is_interrupted() {
            console.tell(&self.text);
            return Status::Interrupted;
        }
        console.write_line(&self.as_error(console.stderr_words()));
        Status::Failed
    }

    pub(crate) fn warn(&self, console: &Console) {
        let words = console.stderr_words();
        console.write_line(&self.render(Level::WARNING, &words.get("warning"), words));
    }

    /// As rustc would print it, with colours.
    pub(crate) fn as_error(&self, words: &Words) -> String {
        self.render(Level::ERROR, &words.get("error"), words)
    }

    fn render(&self, level: Level<'_>, label: &str, words: &Words) -> String {
        let cause = words.say(&self.text);
        let help_label = words.get("help");
        let help = words.find(&self.text.attribute("help"));
        let Some(quote) = &self.quote else {
            let help = help.map(|help| format!("\n  {HINT}{help_label}{HINT:#}: {help}"));
            let help = help.unwrap_or_default();
            return format!("{BAD}{label}{BAD:#}{BOLD}: {cause}{BOLD:#}{help}");
        };
        let snippet = Snippet::source(&quote.line)
            .path(words.say(&quote.file))
            .line_start(quote.number)
            .annotation(AnnotationKind::Primary.span(quote.marked.clone()));
        let group = level.with_name(label).primary_title(cause).element(snippet);
        let help = help.map(|help| Level::HELP.with_name(help_label).message(help));
        Renderer::styled().render(&[group.elements(help)])
    }
}

impl From<Text> for Failure {
    fn from(text: Text) -> Self {
        Self { text, quote: None }
    }
}

/// Only standard output, or the file in its place, lets a bare I/O error through.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        text!("output-failed", error = &error).into()
    }
}
