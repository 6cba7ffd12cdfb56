//! Picks the warnings that mean a bug. Right programs are full of the others.

use super::{
    diagnostics::{Diagnostics, Severity},
    reports::takes_an_end_address,
};
use crate::{
    Cause, CauseId, Clue, ClueKind, Language,
    source::Source,
    syntax::{Code, capture, regex},
};

/// In the words of GCC and Clang, and by the numbers of Visual C.
const SURE_BUGS: [&str; 10] = [
    // Not a member, such as `'p.Point::x'`: a struct that is half set may be copied harmlessly.
    r"'\w+(\[[^']*\])?' is used uninitialized|is uninitialized when used here",
    r"array subscript -?\d+ is (above|below) array bounds|array index -?\d+ is (past|before) the",
    r"iteration \d+u? invokes undefined behavior",
    r"(address of|reference to) (local variable|stack memory).* returned",
    r"division by zero|remainder by zero",
    r"expects argument of type '[^']*\*', but argument \d+ has type '[^'*]*'",
    r"'?sizeof'? on array function parameter",
    r"'memset' used with (constant zero length|length equal to number of elements)",
    r"mem(set|cpy).*(writing \d+ bytes into a region of size|will always overflow)",
    r"^C4(700|172|723|724)\b",
];

/// In C this is harmless unless the value is used. A function that returns on only some paths may
/// never take the others, so that is left to the sanitizer.
const NO_RETURN: &str = r"no return statement in function|does not return a value( \[|$)|^C4716";

pub(super) fn that_mean_a_bug(diagnostics: &Diagnostics, source: &Source) -> Vec<Clue> {
    let sure_bug = regex(&SURE_BUGS.join("|"));
    let no_return = regex(NO_RETURN);
    let maybe_unset = regex(r"'(\w+)' may be (?:used )?uninitialized");
    let option = regex(r" \[-W[^\]]*\]$");
    let code = Code::new(&source.text, source.language);

    let mut clues = Vec::new();
    for (line, text) in diagnostics.in_source(Severity::Warning) {
        let text = option.replace(text, "");
        let is_bug = match maybe_unset.captures(&text) {
            Some(variable) => is_surely_unset(&code, &variable[1], line),
            None => {
                sure_bug.is_match(&text)
                    || (source.language == Language::Cpp && no_return.is_match(&text))
            }
        };
        if is_bug && !takes_an_end_address(source, line) {
            clues.extend(source.clue(ClueKind::Warning, line, &text));
        }
    }
    clues.sort_by_key(|clue| clue.line);
    clues.dedup_by_key(|clue| clue.line);
    clues
}

/// The warnings that may explain a failure, though a right program can have them too.
pub(super) fn lints(diagnostics: &Diagnostics, source: &Source) -> Vec<Clue> {
    let hides =
        regex(r"shadows a (previous local|local variable|global decl|variable in the global)");
    let mut lints = Vec::new();
    for (line, text) in diagnostics.in_source(Severity::Warning) {
        // Right programs often hide a number such as `x`, but seldom a container.
        let code = source
            .line(line)
            .filter(|_| hides.is_match(text))
            .unwrap_or_default();
        if let Some(container) = capture(r"^\s*[\w:]+\s*<.*>\s*(\w+)\s*;", code) {
            let cause = Cause::about(CauseId::HiddenVariable, &container);
            lints.extend(source.finding(ClueKind::Warning, line, cause));
        }
    }
    lints
}

/// The compiler says "may be" also of `int row; for (...) if (found) row = i;`, which is right.
/// It is surely a bug when the first thing done to the variable is to add to it.
fn is_surely_unset(code: &Code<'_>, name: &str, line: usize) -> bool {
    let mut declarations = code.find_all(&format!(
        r"\b(?:int|long|short|char|bool|unsigned|double|float|ll|size_t)\b(?:[^;()]*,)?\s*{name}\s*[,;]"
    ));
    declarations.retain(|each| code.line_of(each.end) <= line);
    let usage = regex(&format!(r"(\+\+|--)?\s*\b{name}\b\s*(\+\+|--|[-+*|]=)?"));
    let rest = declarations.last().map_or("", |it| &code.bare[it.end..]);
    let first_use = usage.captures(rest);
    first_use.is_some_and(|found| found.get(1).or(found.get(2)).is_some())
}
