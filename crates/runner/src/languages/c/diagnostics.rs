//! Reads what a C or C++ compiler said.

use super::clash::RENAMED;
use crate::syntax::regex;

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
pub(super) struct Diagnostic {
    pub(super) severity: Severity,
    /// `None` for a place in another file.
    pub(super) line: Option<usize>,
    pub(super) text: String,
    /// The message as it was printed.
    heading: String,
}

/// An error, at the line of the user's file that led to it.
#[derive(PartialEq, Eq)]
pub(super) struct UsersError {
    pub(super) line: usize,
    pub(super) text: String,
}

pub(super) struct Diagnostics {
    pub(super) output: String,
    pub(super) all: Vec<Diagnostic>,
    copy: &'static str,
}

impl Diagnostics {
    pub(super) fn parse(output: &str, copy: &'static str) -> Self {
        let output = output.replace(['‘', '’'], "'").replace(RENAMED, "");
        // `file:line:column: kind: text`, or Visual C's `file(line): kind C1234: text`.
        let located = regex(
            r"^(?:In file included from | +from )?(.+?)[:(](\d+)(?:[:,]\d+)?\)?[:,] *(?:(fatal error|error|warning|note)(?: C\d+)?: )?(.*)",
        );
        let mut all = Vec::new();
        for heading in output
            .lines()
            .filter(|line| !line.starts_with("  ") || line.contains(" from "))
        {
            let Some(parts) = located.captures(heading) else {
                continue;
            };
            let severity = match parts.get(3).map(|kind| kind.as_str()) {
                Some("error" | "fatal error") => Severity::Error,
                Some("warning") => Severity::Warning,
                _ => Severity::Context,
            };
            all.push(Diagnostic {
                severity,
                line: parts[2].parse().ok().filter(|_| &parts[1] == copy),
                text: parts[4].into(),
                heading: heading.into(),
            });
        }
        Self { output, all, copy }
    }

    /// An error inside a library's template is put at the line that asked for that template.
    pub(super) fn first_error(&self) -> Option<UsersError> {
        let index = self
            .all
            .iter()
            .position(|each| each.severity == Severity::Error)?;
        let error = &self.all[index];
        let is_context = |each: &&Diagnostic| each.severity == Severity::Context;
        // GCC prints the chain before the error, and Clang and macros have it after.
        let before = self.all[..index].iter().rev().take_while(is_context);
        let after = self.all[index + 1..].iter().take_while(is_context);
        let (requests, includes): (Vec<_>, Vec<_>) =
            before.chain(after).partition(|each| !each.text.is_empty());
        let request = requests.iter().find_map(|each| each.line);
        let own_header = includes
            .iter()
            .find_map(|each| each.line)
            .filter(|_| !is_library(&error.heading));
        Some(UsersError {
            line: error.line.or(request).or(own_header)?,
            text: error.text.clone(),
        })
    }

    /// The errors in the user's file, from the first on. If none is there, all that was said.
    pub(super) fn for_the_user(&self) -> String {
        let Some(first) = self.first_error() else {
            return self.output.clone();
        };
        let errors = self
            .all
            .iter()
            .filter(|each| each.severity == Severity::Error);
        let mut lines = vec![format!(
            "{}:{}: error: {}",
            self.copy, first.line, first.text
        )];
        for error in errors.skip(1) {
            if let Some(line) = error.line {
                lines.push(format!("{}:{line}: error: {}", self.copy, error.text));
            }
        }
        lines.dedup();
        lines.truncate(MAX_SHOWN);
        lines.join("\n")
    }
}

fn is_library(heading: &str) -> bool {
    heading.replace('\\', "/").contains("/include/")
}
