//! Picks the warnings that mean a bug. Right programs are full of the others.

use super::diagnostics::{Diagnostics, Severity};
use crate::{
    Clue, ClueKind, Language,
    source::Source,
    syntax::{Code, regex},
};

/// They cost little, so the plain build gives the warnings too.
pub(super) const FLAGS: [&str; 5] = [
    "-include",
    "coach_warnings.h",
    "-Wall",
    "-Wno-sign-compare",
    "-Wno-unused",
];

/// In the words of GCC, Clang and Visual C.
const SURE_BUGS: [&str; 9] = [
    // Not a member, such as `'p.Point::x'`: a struct that is half set may be copied harmlessly.
    r"'\w+(\[[^']*\])?' is used uninitialized|is uninitialized when used here|uninitialized local variable",
    r"array subscript -?\d+ is (above|below) array bounds|array index -?\d+ is (past|before) the",
    r"iteration \d+u? invokes undefined behavior",
    r"(address of|reference to) (local variable|stack memory).* returned|returns address of local",
    r"division by zero|remainder by zero",
    r"expects argument of type '[^']*\*', but argument \d+ has type '[^'*]*'",
    r"'?sizeof'? on array function parameter",
    r"'memset' used with (constant zero length|length equal to number of elements)",
    r"mem(set|cpy).*(writing \d+ bytes into a region of size|will always overflow)",
];

/// In C this is harmless unless the value is used. A function that returns on only some paths may
/// never take the others, so that is left to the sanitizer.
const NO_RETURN: &str =
    r"no return statement in function|does not return a value( \[|$)|must return a value";

pub(super) fn that_mean_a_bug(diagnostics: &Diagnostics, source: &Source) -> Vec<Clue> {
    let sure_bug = regex(&SURE_BUGS.join("|"));
    let no_return = regex(NO_RETURN);
    let maybe_unset = regex(r"'(\w+)' may be (?:used )?uninitialized");
    let option = regex(r" \[-W[^\]]*\]$");
    let code = Code::new(&source.text, source.language);

    let mut clues = Vec::new();
    for warning in diagnostics
        .all
        .iter()
        .filter(|each| each.severity == Severity::Warning)
    {
        let Some(line) = warning.line else {
            continue;
        };
        let text = option.replace(&warning.text, "");
        let is_bug = match maybe_unset.captures(&text) {
            Some(variable) => is_surely_unset(&code, &variable[1], line),
            None => {
                sure_bug.is_match(&text)
                    || (source.language == Language::Cpp && no_return.is_match(&text))
            }
        };
        if is_bug && !super::reports::takes_an_end_address(source, line) {
            clues.extend(source.clue(ClueKind::Warning, line, &text));
        }
    }
    clues.sort_by_key(|clue| clue.line);
    clues.dedup_by_key(|clue| clue.line);
    clues
}

/// The compiler says "may be" also of `int row; for (...) if (found) row = i;`, which is right.
/// It is surely a bug when the first thing done to the variable is to add to it.
fn is_surely_unset(code: &Code<'_>, name: &str, line: usize) -> bool {
    let declaration = regex(&format!(
        r"\b(?:int|long|short|char|bool|unsigned|double|float|ll|size_t)\b(?:[^;()]*,)?\s*{name}\s*[,;]"
    ));
    let declarations = declaration.find_iter(&code.bare);
    let Some(declared) = declarations
        .take_while(|each| code.line_of(each.end()) <= line)
        .last()
    else {
        return false;
    };
    let rest = &code.bare[declared.end()..];
    let Some(first_use) =
        regex(&format!(r"(\+\+|--)?\s*\b{name}\b\s*(\+\+|--|[-+*|]=)?")).captures(rest)
    else {
        return false;
    };
    first_use.get(1).is_some() || first_use.get(2).is_some()
}
