//! Bytes to plain text.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// Decodes by the byte-order mark if there is one, else as UTF-8, else as CP949.
/// Bytes that fit none of these become U+FFFD, which is an error only inside a case.
pub(crate) fn decode(bytes: Vec<u8>) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        return encoding
            .decode_without_bom_handling(&bytes[mark..])
            .0
            .into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        korean
            .unwrap_or_else(|| UTF_8.decode_without_bom_handling(bytes).0)
            .into_owned()
    })
}

/// The text that the reader works on. `None` for a binary file.
pub(crate) fn plain_text(bytes: Vec<u8>) -> Option<String> {
    normalise(decode(bytes))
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
    fn every_encoding_gives_the_same_text() {
        assert_eq!(decode("답 1".into()), "답 1");
        assert_eq!(decode("\u{feff}답 1".into()), "답 1");
        assert_eq!(decode(b"\xb4\xe4 1".into()), "답 1");
        assert_eq!(decode(b"\xff\xfe\xf5\xb2 \x001\x00".into()), "답 1");
        assert_eq!(decode(b"\xfe\xff\xb2\xf5\x00 \x001".into()), "답 1");
    }

    #[test]
    fn look_alikes_become_ascii() {
        let text = "１\u{3000}−２\u{a0}＃\u{200b}\r\n3\r4\r\r\n\u{1a}";
        assert_eq!(normalise(text.into()).unwrap(), "1 -2 #\n3\n4\n");
        assert_eq!(normalise("1\0".into()), None);
    }
}
