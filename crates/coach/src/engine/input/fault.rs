//! Something wrong at a place in the input, and how it is shown.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Source, Span};

/// Something wrong at a place in the input: the cause, and the fix where one is likely.
#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    span: Span,
    cause: String,
    help: Option<String>,
    /// The case still has one meaning, though the judge would never give it.
    tolerated: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Severity {
    Error,
    Warning,
}

impl Fault {
    /// A fault at `span`. `cause` is a clause in the problem's own words.
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            span,
            cause: cause.into(),
            help: None,
            tolerated: false,
        }))
    }

    /// Adds the likely fix.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(super) fn tolerated(mut self) -> Self {
        self.0.tolerated = true;
        self
    }

    pub(super) fn is_tolerated(&self) -> bool {
        self.0.tolerated
    }

    pub(crate) fn line(&self) -> usize {
        self.0.span.line
    }

    /// The fault as rustc would print it, with colours.
    pub(crate) fn render(&self, severity: Severity, source: &Source) -> String {
        // Only so much of a very long line is shown on each side of the span's start.
        const REACH: usize = 10_000;
        let Details {
            span, cause, help, ..
        } = &*self.0;
        let text = &source.text;
        let from = text.floor_char_boundary(span.start.saturating_sub(REACH));
        let to = text.floor_char_boundary(span.start + REACH);
        let from = text[from..span.start]
            .rfind('\n')
            .map_or(from, |index| from + index + 1);
        let to = text[span.start..to]
            .find('\n')
            .map_or(to, |index| span.start + index);

        let snippet = Snippet::source(&text[from..to])
            .path(&source.name)
            .line_start(span.line)
            .annotation(AnnotationKind::Primary.span(span.start - from..span.end.min(to) - from));
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let help = help.iter().map(|help| Level::HELP.message(help));
        Renderer::styled().render(&[level.primary_title(cause).element(snippet).elements(help)])
    }
}
