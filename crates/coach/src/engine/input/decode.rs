//! Bytes to plain text.

/// The text that the reader works on. `None` for a binary file.
/// Bytes that fit no encoding become U+FFFD, which is an error only inside a case.
pub(crate) fn plain_text(bytes: Vec<u8>) -> Option<String> {
    normalise(runner::decode(bytes))
}

/// Replaces what only looks like a space, a line end or an ASCII sign with the real thing, and
/// drops what cannot be seen. `None` if `text` holds a NUL, as no text file does.
fn normalise(text: String) -> Option<String> {
    // A fold, unlike `all`, has no early exit, so the compiler can test many bytes at once.
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
    if text
        .bytes()
        .fold(true, |plain, byte| plain & is_plain(byte))
    {
        return Some(text);
    }
    if text.contains('\0') {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if matches!(chars.peek(), Some('\r' | '\n')) => {}
            '\r' | '\n' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Zero-width characters, a stray byte-order mark, and the Ctrl-Z that ends DOS files.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => {}
            '\u{2212}' | '\u{2013}' => plain.push('-'),
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_become_ascii() {
        let text = "１\u{3000}−２\u{a0}＃\u{200b}\r\n3\r4\r\r\n\u{1a}";
        assert_eq!(normalise(text.into()).unwrap(), "1 -2 #\n3\n4\n");
        assert_eq!(normalise("1\0".into()), None);
    }
}
