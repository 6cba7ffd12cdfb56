//! Globals whose names the judge's library has taken, and the learner's has not.

use super::{
    diagnostics::{Diagnostics, Severity},
    plan::Plan,
};
use crate::{
    Language, Obstacle,
    syntax::{Code, capture, regex},
};

/// Appended to a name that the library has taken, and removed again from every message.
pub(super) const RENAMED: &str = "_of_the_user";

/// Names that learners give to globals, and that came into `std` with C++17.
pub(super) const NEW_IN_CPP17: &str = "^(size|data|empty|visit|byte|gcd|lcm|clamp|sample|apply|any|optional|variant|reduce|invoke|beta)$";

/// Each name that clashes with the library's, and the first line where it does.
pub(super) fn clashes(diagnostics: &Diagnostics) -> Vec<(usize, String)> {
    let patterns = [
        r"reference to '(\w+)' is ambiguous",
        r"'(?:[^'(\[]*[ *&])?(\w+) ?(?:[(\[][^']*)?' redeclared as different kind",
        r"redefinition of '(\w+)' as different kind",
        r"conflicting types for '(\w+)'",
        r"'(\w+)': (?:ambiguous symbol|redefinition; previous definition was)",
    ];
    let pattern = patterns.join("|");
    let mut clashes: Vec<(usize, String)> = Vec::new();
    for error in diagnostics
        .all
        .iter()
        .filter(|each| each.severity == Severity::Error)
    {
        if let Some(line) = error.line
            && let Some(name) = capture(&pattern, &error.text)
            && clashes.iter().all(|(_, known)| *known != name)
        {
            clashes.push((line, name));
        }
    }
    clashes
}

/// Renames each use of the names that cannot be the library's.
pub(super) fn rename(
    plan: &Plan,
    clashes: Vec<(usize, String)>,
    language: Language,
) -> Option<Plan> {
    let code = Code::new(&plan.text, language);
    let mut edits = Vec::new();
    let mut obstacles = plan.obstacles.clone();
    for (line, name) in clashes {
        for word in regex(&format!(r"\b{name}\b")).find_iter(&code.bare) {
            if !is_the_librarys(&code.bare[..word.start()], &code.bare[word.end()..]) {
                edits.push((word.end()..word.end(), RENAMED.into()));
            }
        }
        obstacles.push(Obstacle::new("name-clash", line, &name));
    }
    if edits.is_empty() {
        return None;
    }
    Some(Plan {
        text: code.edited(edits),
        obstacles,
        ..plan.clone()
    })
}

/// Whether the name between these two texts is a method, a header, or qualified by `std`.
fn is_the_librarys(before: &str, after: &str) -> bool {
    let before = before.trim_end();
    let is_method =
        (before.ends_with('.') || before.ends_with("->")) && after.trim_start().starts_with('(');
    let is_header = before
        .strip_suffix('<')
        .is_some_and(|rest| rest.trim_end().ends_with("include"));
    is_method || is_header || before.ends_with("std::") || before.ends_with("ios::")
}
