//! Just enough syntax to edit a source safely: what is code, and which brackets belong together.

use std::ops::Range;

use regex_lite::{Captures, Regex};

use crate::Language;

/// Text to put in place of a range of bytes. An empty range inserts it.
pub(crate) type Edit = (Range<usize>, String);

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The first group that takes part in a match of `pattern`.
pub(crate) fn capture(pattern: &str, text: &str) -> Option<String> {
    let found = regex(pattern).captures(text)?;
    Some(found.iter().skip(1).flatten().next()?.as_str().into())
}

/// The groups `line` and `text` in a match of `pattern`.
pub(crate) fn place(pattern: &str, text: &str) -> Option<(usize, String)> {
    let found = regex(pattern).captures(text)?;
    Some((found["line"].parse().ok()?, found["text"].into()))
}

pub(crate) struct Code<'a> {
    pub(crate) text: &'a str,
    /// The same bytes, with comments as spaces and literals as `"`. Patterns are searched in this.
    pub(crate) bare: String,
    pub(crate) literals: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str, language: Language) -> Self {
        let comment = match language {
            Language::Python => "#.*",
            _ => r"//.*|(?s:/\*.*?\*/)",
        };
        let special = match language {
            Language::Java => r#""""(?:\\.|.)*?""""#,
            Language::Python => r#"""".*?"""|'''.*?'''|'(?:[^'\\\n]|\\.)*'"#,
            Language::JavaScript => r"`(?:[^`\\]|\\.)*`|'(?:[^'\\\n]|\\.)*'",
            Language::Rust => r##"\bb?r"[^"]*"|\bb?r#+".*?"#+|"(?:[^"\\]|\\.)*""##,
            Language::C | Language::Cpp => r#"\b(?:u8|[uUL])?R"[^(\s"]*\(.*?\)[^)\s"]*""#,
        };
        // A quote that starts no literal is a lifetime in Rust, and separates digits in C++.
        let character = r"'(?:[^'\\\n]|\\.[^'\n]*)'";
        let string = r#""(?:[^"\\\n]|\\(?s:.))*""#;
        let tokens = regex(&format!("{comment}|(?s:{special})|{string}|{character}"));

        let mut literals = Vec::new();
        let mut bare = String::with_capacity(text.len());
        for token in tokens.find_iter(text) {
            bare += &text[bare.len()..token.start()];
            let mut filler = ' ';
            if !token.as_str().starts_with(['/', '#']) {
                filler = '"';
                literals.push(token.range());
            }
            let bytes = token.as_str().bytes();
            bare.extend(bytes.map(|byte| if byte == b'\n' { '\n' } else { filler }));
        }
        bare += &text[bare.len()..];
        Self {
            text,
            bare,
            literals,
        }
    }

    /// The code without its comments, and with only the literals that are `wanted`. That is asked of
    /// a literal together with any letters before it, such as Python's `f`.
    pub(crate) fn with_literals(&self, wanted: impl Fn(&str) -> bool) -> String {
        let mut code = self.bare.replace('"', " ");
        for Range { start, end } in self.literals.clone() {
            let prefix = self.text[..start]
                .trim_end_matches(|it: char| it.is_ascii_alphabetic())
                .len();
            if wanted(&self.text[prefix..end]) {
                code.replace_range(start..end, &self.text[start..end]);
            }
        }
        code
    }

    pub(crate) fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.bare)
    }

    /// Where each match of `pattern` is.
    pub(crate) fn find_all(&self, pattern: &str) -> Vec<Range<usize>> {
        Vec::from_iter(regex(pattern).find_iter(&self.bare).map(|at| at.range()))
    }

    /// Where the first group of each match of `pattern` is.
    pub(crate) fn find_groups(&self, pattern: &str) -> Vec<Range<usize>> {
        let group = |found: Captures<'_>| Some(found.iter().skip(1).flatten().next()?.range());
        Vec::from_iter(regex(pattern).captures_iter(&self.bare).filter_map(group))
    }

    /// What stands between the quotes of a literal.
    pub(crate) fn value(&self, literal: &Range<usize>) -> &'a str {
        self.text[literal.clone()].trim_matches(['"', '\'', '`'])
    }

    /// The line of the first match of `pattern`.
    pub(crate) fn line_with(&self, pattern: &str) -> Option<usize> {
        Some(self.line_of(regex(pattern).find(&self.bare)?.start()))
    }

    pub(crate) fn line_of(&self, offset: usize) -> usize {
        self.bare[..offset].matches('\n').count() + 1
    }

    /// How many braces are open at `offset`.
    pub(crate) fn depth(&self, offset: usize) -> usize {
        let count = |brace| self.bare[..offset].matches(brace).count();
        count('{').saturating_sub(count('}'))
    }

    /// The first of `ends` from `start` on that is outside any bracket opened since `start`.
    pub(crate) fn find_outside_brackets(&self, start: usize, ends: &[u8]) -> Option<usize> {
        let mut depth = 0_usize;
        for (offset, byte) in self.bare.bytes().enumerate().skip(start) {
            match byte {
                _ if depth == 0 && ends.contains(&byte) => return Some(offset),
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        None
    }

    /// Passes the first argument of each call through `function`. `call` matches up to the `(`.
    pub(crate) fn wrap_arguments(&self, call: &str, function: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        for Range { end: start, .. } in self.find_all(&format!(r"(?:{call})\s*\(")) {
            if let Some(end) = self.find_outside_brackets(start, b",)")
                && !self.bare[start..end].trim().is_empty()
            {
                edits.push((start..start, format!("{function}(")));
                edits.push((end..end, ")".into()));
            }
        }
        edits
    }

    /// Removes `range`, and keeps its line ends.
    pub(crate) fn blank(&self, range: Range<usize>) -> Edit {
        let line_ends = self.text[range.clone()].matches('\n').collect();
        (range, line_ends)
    }

    /// The text after `edits`, which must not overlap.
    pub(crate) fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let mut text = self.text.to_owned();
        for (range, replacement) in edits.into_iter().rev() {
            text.replace_range(range, &replacement);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_are_not_code() {
        let cpp = "a('\"', 1'000'000); // no\n R\"x(no \" no)x\" /* no */ yes \"no\\\" //\"";
        let java = "\"\"\"\n no \" no\"\"\" + '\\'' + yes + \"미로 no\"";
        let rust = "fn f<'a>(yes: &'a str) { r#\"no \" no\"#; \"no\nno\"; }";
        for (language, text) in [
            (Language::Cpp, cpp),
            (Language::Java, java),
            (Language::Rust, rust),
            (Language::Python, "'no #' // yes # no\n\"\"\"no\nno\"\"\""),
            (Language::JavaScript, "'no //' + yes + `no\nno` // no"),
        ] {
            let bare = Code::new(text, language).bare;
            assert!(bare.contains("yes") && !bare.contains("no"), "{bare}");
            assert_eq!(bare.len(), text.len());
            assert_eq!(bare.lines().count(), text.lines().count());
        }
    }

    #[test]
    fn only_the_first_argument_is_wrapped() {
        let code = Code::new("open(join(a, \",)\"), b); open()", Language::Java);
        let edits = code.wrap_arguments("open", "f");
        assert_eq!(code.edited(edits), "open(f(join(a, \",)\")), b); open()");
    }
}
