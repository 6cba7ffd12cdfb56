//! Reads what a C or C++ compiler said.

use crate::syntax::regex;

/// Appended to a name that the library has taken, and removed again from every message.
pub(super) const RENAMED: &str = "_of_the_user";

/// Later errors mostly follow from the first.
const MAX_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Severity {
    Error,
    Warning,
    /// A note, or a step in the chain of templates that led to an error.
    Context,
}

/// A message with a place.
struct Diagnostic {
    severity: Severity,
    /// `None` for a place in another file.
    line: Option<usize>,
    /// Visual C's begins with its number, which is the same in every language.
    text: String,
    is_in_library: bool,
}

pub(super) struct Diagnostics {
    pub(super) output: String,
    all: Vec<Diagnostic>,
    copy: &'static str,
}

impl Diagnostics {
    pub(super) fn parse(output: &str, copy: &'static str) -> Self {
        let output = output.replace(['‘', '’'], "'").replace(RENAMED, "");
        // `file:line:column: kind: text`, or Visual C's `file(line): kind C1234: text`.
        let located = regex(
            r"^(?:In file included from | +from )?(.+?)[:(](\d+)(?:[:,]\d+)?\)?[:,] *(?:(?:fatal )?(error|warning|note):? )?(.*)",
        );
        let mut all = Vec::new();
        let is_heading = |line: &&str| !line.starts_with("  ") || line.contains(" from ");
        let headings = output.lines().filter(is_heading);
        for parts in headings.filter_map(|heading| located.captures(heading)) {
            let severity = match parts.get(3).map(|kind| kind.as_str()) {
                Some("error") => Severity::Error,
                Some("warning") => Severity::Warning,
                _ => Severity::Context,
            };
            all.push(Diagnostic {
                severity,
                line: parts[2].parse().ok().filter(|_| &parts[1] == copy),
                text: parts[4].into(),
                is_in_library: parts[1].replace('\\', "/").contains("/include/"),
            });
        }
        Self { output, all, copy }
    }

    /// The line and the text of each message of this kind in the user's file.
    pub(super) fn in_source(&self, severity: Severity) -> impl Iterator<Item = (usize, &str)> {
        let all = self.all.iter().filter(move |it| it.severity == severity);
        all.filter_map(|each| Some((each.line?, each.text.as_str())))
    }

    /// Whether the compiler's own headers fail, without the source having asked anything of them.
    pub(super) fn is_library_broken(&self) -> bool {
        let is_its_error = |it: &Diagnostic| it.severity == Severity::Error && it.is_in_library;
        self.first_error().is_none() && self.all.iter().any(is_its_error)
    }

    /// An error inside a library's template is put at the line that asked for that template.
    pub(super) fn first_error(&self) -> Option<(usize, String)> {
        let is_error = |each: &Diagnostic| each.severity == Severity::Error;
        let index = self.all.iter().position(is_error)?;
        let error = &self.all[index];
        let is_context = |each: &&Diagnostic| each.severity == Severity::Context;
        // GCC prints the chain before the error, and Clang and macros have it after.
        let before = self.all[..index].iter().rev().take_while(is_context);
        let after = self.all[index + 1..].iter().take_while(is_context);
        // A step without a text is an `#include`, which is to blame only for the user's own header.
        let mut steps: Vec<_> = before.chain(after).collect();
        steps.retain(|step| !step.text.is_empty() || !error.is_in_library);
        steps.sort_by_key(|step| step.text.is_empty());
        let line = error.line.or(steps.iter().find_map(|step| step.line))?;
        Some((line, error.text.clone()))
    }

    /// The errors in the user's file, from the first on. If none is there, all that was said.
    pub(super) fn for_the_user(&self) -> String {
        let Some((line, text)) = self.first_error() else {
            return self.output.clone();
        };
        let mut errors = vec![(line, text.as_str())];
        errors.extend(self.in_source(Severity::Error));
        errors.dedup();
        errors.truncate(MAX_SHOWN);
        let row = |(line, text)| format!("{}:{line}: error: {text}\n", self.copy);
        errors.into_iter().map(row).collect()
    }
}
