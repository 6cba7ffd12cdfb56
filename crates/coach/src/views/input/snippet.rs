//! A message with the line that it is about, and a caret.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::{engine::input::Span, language::Lang, views::message::Message};

/// Only so many bytes of a very long line are taken on each side of a span's start.
const CONTEXT: usize = 10_000;

/// The text of an input, and the name by which messages call it.
#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
    /// Whether quotations from it have colours.
    pub(crate) is_coloured: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Severity {
    Error,
    Warning,
}

impl Document<'_> {
    /// `message` above the line of `span`.
    pub(crate) fn quote(
        self,
        span: Span,
        severity: Severity,
        message: &Message,
        lang: Lang,
    ) -> String {
        let marked = span.bytes();
        let (before, after) = self.text.split_at(marked.start);
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let after = &after[..after.floor_char_boundary(CONTEXT)];
        let from = marked.start - before.rsplit('\n').next().map_or(0, str::len);
        let to = marked.start + after.find('\n').unwrap_or(after.len());

        let caret = AnnotationKind::Primary.span(marked.start - from..marked.end.min(to) - from);
        let snippet = Snippet::source(&self.text[from..to])
            .path(self.name)
            .line_start(span.line())
            .annotation(caret);
        let level = match severity {
            Severity::Error => Level::ERROR.with_name(lang.pick("error", "오류")),
            Severity::Warning => Level::WARNING.with_name(lang.pick("warning", "경고")),
        };
        let mut group = level
            .primary_title(message.cause.get(lang))
            .element(snippet);
        if let Some(help) = &message.help {
            let level = Level::HELP.with_name(lang.pick("help", "도움말"));
            group = group.element(level.message(help.get(lang)));
        }
        let renderer = if self.is_coloured {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[group])
    }
}
