//! Keeping text harmless in a page.
//!
//! A page is also pure ASCII, so that no shell's `>` can garble it by changing its encoding.

use std::fmt::{self, Write};

/// Prints its text so that HTML reads it as text, in an element or in a quoted attribute.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.replace("\r\n", "\n").chars() {
            match c {
                '\n' | '\t' => f.write_char(c)?,
                _ if c.is_control() => write!(f, "{}", c.escape_default())?,
                _ if c.is_ascii() && !"<>&\"'".contains(c) => f.write_char(c)?,
                _ => write!(f, "&#{};", u32::from(c))?,
            }
        }
        Ok(())
    }
}

#[test]
fn escaped_text_is_inert() {
    let escaped = Escaped("<a href=\"x\">&답\x1b\r\n").to_string();
    assert_eq!(
        escaped,
        "&#60;a href=&#34;x&#34;&#62;&#38;&#45813;\\u{1b}\n"
    );
}
