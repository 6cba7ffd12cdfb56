//! What people and their editors put around the text of a line.

/// Takes off indentation, comment marks, quote marks and Markdown fences, however they are nested.
#[inline]
pub(super) fn unwrap(text: &str) -> &str {
    let is_bare = |byte: Option<&u8>| matches!(byte, Some(b'0'..=b'9' | b'#'));
    let bytes = text.as_bytes();
    if is_bare(bytes.first()) && is_bare(bytes.last()) {
        text
    } else {
        peel(text)
    }
}

fn peel(mut text: &str) -> &str {
    const OPENERS: [&str; 7] = ["/*", "*/", "//", "'''", "\"\"\"", ">", "*"];
    const CLOSERS: [&str; 4] = ["*/", "'''", "\"\"\"", "```"];
    loop {
        text = text.trim_ascii();
        let fenced = ["```", "~~~"]
            .iter()
            .find_map(|fence| text.strip_prefix(fence));
        let inner = fenced
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '+'))
            .or_else(|| OPENERS.iter().find_map(|opener| text.strip_prefix(opener)))
            .or_else(|| CLOSERS.iter().find_map(|closer| text.strip_suffix(closer)));
        match inner {
            Some(inner) => text = inner,
            None => return text,
        }
    }
}

/// A line number at the start of a line: `7`, `7:` or `7 |`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineNumber {
    value: u32,
    /// The punctuation after it, which is the same throughout a block.
    mark: Option<char>,
}

impl LineNumber {
    /// The line number that `text` starts with, and the text after it.
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (number, after) = text.split_at(digits);
        let value = number.parse().ok()?;
        let spaced = after.trim_ascii_start();
        // After a space, a dot is a cell.
        let rest = after
            .strip_prefix(['.', ')'])
            .or_else(|| spaced.strip_prefix([':', '|', '│']));
        match rest {
            Some(rest) => {
                let mark = spaced.chars().next();
                Some((Self { value, mark }, rest))
            }
            None if after.is_empty() || spaced.len() < after.len() => {
                Some((Self { value, mark: None }, spaced))
            }
            None => None,
        }
    }

    pub(super) fn next(self) -> Self {
        Self {
            value: self.value.wrapping_add(1),
            ..self
        }
    }
}
