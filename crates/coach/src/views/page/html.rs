//! Keeping text harmless in a page.
//!
//! A page is also pure ASCII, so that no shell's `>` can garble it by changing its encoding.

use std::{
    fmt::{self, Write},
    io,
};

use serde::Serialize;

use crate::language::Lang;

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

/// Text whose lines are kept. HTML drops a newline that follows `<pre>`, so it is given one.
pub(super) fn verbatim(text: &str) -> String {
    format!("<pre>\n{}</pre>", Escaped(text))
}

/// An input, with a button that copies it.
pub(super) fn copyable(input: &str, lang: Lang) -> String {
    format!(
        r#"<div class="case">{}<button type="button" class="copy" data-done="{}">{}</button></div>"#,
        verbatim(input),
        Escaped(lang.pick("Copied", "복사됨")),
        Escaped(lang.pick("Copy", "복사")),
    )
}

/// Writes `data` where the page's script finds it by its `class`.
pub(super) fn json_script(
    out: &mut impl io::Write,
    class: &str,
    data: &impl Serialize,
) -> io::Result<()> {
    let json = escape_json(&serde_json::to_string(data)?);
    writeln!(
        out,
        r#"<script class="{class}" type="application/json">{json}</script>"#
    )
}

/// The same JSON, in ASCII and without anything that could end its `<script>`.
fn escape_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && !b"<>&".contains(&byte) => safe.push(byte.into()),
            _ => write!(safe, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
    safe
}

#[test]
fn escaped_json_is_inert_and_means_the_same() {
    let text = "</script><!-- 답 🦈";
    let safe = escape_json(&serde_json::to_string(text).unwrap());
    assert!(safe.is_ascii() && !safe.contains('<'));
    assert_eq!(serde_json::from_str::<String>(&safe).unwrap(), text);
}

#[test]
fn escaped_text_is_inert() {
    let escaped = Escaped("<a href=\"x\">&답\x1b\r\n").to_string();
    assert_eq!(
        escaped,
        "&#60;a href=&#34;x&#34;&#62;&#38;&#45813;\\u{1b}\n"
    );
}
