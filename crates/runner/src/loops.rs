//! Finds the loop that a hanging program never leaves, by one rule for every language.
//!
//! A traced copy calls a hook in each round of a loop, and on entering a function that calls itself.
//! The hook notes that line and the depth of the stack, once. It forgets what it has noted whenever
//! the number of calls has grown by a quarter, so whatever still goes round is noted again.
//! For `counts`, it also notes how often it came there, and how often a second hook saw that function
//! entered.
//!
//! Late in the run, the loops around the guilty one stand still. Those inside it go round, but they
//! lie deeper in the stack or further down the page. So it is the outermost of those that still move.

use std::ops::Range;

use crate::{
    Language,
    process::Round,
    syntax::{Code, Edit, regex},
};

/// These look like the head of a function.
const KEYWORDS: [&str; 7] = ["if", "for", "while", "switch", "catch", "try", "function"];

/// The innermost loop, or the recursive call, that was not left late in the run.
pub(crate) fn never_left(rounds: &[Round]) -> Option<&Round> {
    rounds.iter().filter(|it| it.is_late).min_by_key(|round| {
        // A recursion lies as deep as its first call, and comes before the loops in its function.
        let is_same_call = |it: &&Round| !round.is_loop && !it.is_loop && it.line == round.line;
        let depth = rounds.iter().find(is_same_call).unwrap_or(round).depth;
        (depth, round.is_loop, round.line)
    })
}

/// Puts the calls of the hook into a language with braces. `hook` is an expression that is always
/// false. In it, `LINE` stands for the line of a loop, or for minus the line of a recursive call.
/// `entry` is such an expression too. It counts a call of the function `NAME`, if that goes round.
pub(crate) fn marks(
    code: &Code<'_>,
    language: Language,
    hook: &str,
    entry: Option<&str>,
) -> Vec<Edit> {
    let call = |line: String| format!(" if ({}) {{}}", hook.replace("LINE", &line));
    let at_loop = |head: &Range<usize>| match language {
        // A loop may come from a macro.
        Language::C | Language::Cpp => call("__LINE__".into()),
        _ => call(code.line_of(head.start).to_string()),
    };
    let mut marks = Vec::new();
    if language == Language::Rust {
        for head in code.find_all(r"\b(loop|while)\b|\bfor\b[^;{]*?\bin\b") {
            let brace = code.find_outside_brackets(head.end, b"{");
            marks.extend(brace.map(|brace| (brace + 1, at_loop(&head))));
        }
    } else {
        // The `while` that closes a `do` has no body of its own.
        let mut tails = Vec::new();
        for head in code.find_all(r"\bdo\s*\{") {
            marks.push((head.end, at_loop(&head)));
            tails.extend(code.find_outside_brackets(head.end, b"}"));
        }
        let has_bare_do = code.has(r"\bdo\s+[^\s{]");
        for head in code.find_all(r"\b(for|while)\s*\(") {
            let Some(close) = code.find_outside_brackets(head.end, b")") else {
                continue;
            };
            let before = code.bare[..head.start].trim_end().len().wrapping_sub(1);
            let may_be_tail = has_bare_do && code.bare[close + 1..].trim_start().starts_with(';');
            if !tails.contains(&before) && !may_be_tail {
                // The body, with or without braces, becomes the `else`.
                marks.push((close + 1, at_loop(&head) + " else "));
            }
        }
    }
    for (name, body) in functions(code, language) {
        let own_call = regex(&format!(r"(?:[^.:\w]|this\.|self\.){name}\s*\("));
        let head = code.bare[..body.start].rsplit([';', '}']).next();
        if head.is_some_and(|head| regex(r"\b(constexpr|consteval|const fn)\b").is_match(head)) {
            // The compiler itself may run this function, and cannot call the hook.
            marks.retain(|(at, _)| !body.contains(at));
            continue;
        }
        let recursion = own_call.find(&code.bare[body.start - 1..body.end]);
        let has_loop = marks.iter().any(|(at, _)| body.contains(at));
        if let Some(entry) = entry.filter(|_| has_loop || recursion.is_some()) {
            let entry = entry.replace("NAME", name);
            marks.push((body.start, format!(" if ({entry}) {{}}")));
        }
        if let Some(found) = recursion {
            let line = code.line_of(body.start - 1 + found.end());
            marks.push((body.start, call(format!("-{line}"))));
        }
    }
    Vec::from_iter(marks.into_iter().map(|(at, text)| (at..at, text)))
}

/// The name and the body of each function, and of each closure that is given a name.
fn functions<'a>(code: &'a Code<'_>, language: Language) -> Vec<(&'a str, Range<usize>)> {
    let head = regex(match language {
        Language::Rust => r"\bfn\s+(\w+)[^(]*\(",

        _ => r"\b(\w+)\s*(?:=\s*(?:function\s*|\[[^\]]*\]\s*)?)?\(",
    });
    let opening = regex(r"\A[^;{}()\n]*\s*\{");
    // In a Java constructor, no hook may stand before this.
    let must_be_first = regex(r"\A\s*(super|this)\s*\(");
    let functions = head.captures_iter(&code.bare).filter_map(|head| {
        let name = head.get(1)?.as_str();
        let close = code.find_outside_brackets(head.get(0)?.end(), b")")? + 1;
        let start = code.bare[close..].find(['{', ';'])? + close + 1;
        let (before, body) = (&code.bare[close..start], &code.bare[start..]);
        if KEYWORDS.contains(&name) || !opening.is_match(before) || must_be_first.is_match(body) {
            return None;
        }
        Some((name, start..code.find_outside_brackets(start, b"}")?))
    });
    functions.collect()
}
