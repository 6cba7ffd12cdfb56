//! Writing for people: colours, wrapping, and keeping users' text harmless.

use std::path::Path;

use anstyle::{AnsiColor, Style};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const BAD: Style = AnsiColor::BrightRed.on_default().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const HINT: Style = AnsiColor::Cyan.on_default().bold();

/// The columns that text is laid out for.
pub(crate) const WIDTH: usize = 80;

/// `text` as lines that fit, the first after `lead` and the others aligned with it.
pub(crate) fn paragraph(lead: &str, text: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A cell such as `(2, 3)` stays on one line.
    let mut glued = String::with_capacity(text.len());
    for (index, piece) in text.split(' ').enumerate() {
        let in_cell =
            glued.ends_with(',') && piece.trim_start_matches(char::is_numeric).starts_with(')');
        glued.extend((index > 0).then_some(if in_cell { '\u{a0}' } else { ' ' }));
        glued.push_str(piece);
    }
    textwrap::fill(&glued, options).replace('\u{a0}', " ") + "\n"
}

/// A line of a report: a label in the margin, and its text.
pub(crate) fn field(label: &str, text: &str) -> String {
    paragraph(&margin(label), text)
}

pub(crate) fn margin(label: &str) -> String {
    format!("{BOLD}{label:14}{BOLD:#}")
}

/// A command to paste into the platform's shell: PowerShell on Windows, else `sh`.
/// The `options` go after the first of the `words`.
pub(crate) fn command(program: &str, words: &[impl AsRef<str>], options: &[String]) -> String {
    let mut words = words.iter().map(AsRef::as_ref);
    let first = words.next();
    let all = first
        .into_iter()
        .chain(options.iter().map(String::as_str))
        .chain(words);
    all.fold(program.into(), |line, word| {
        line + " " + &quote(word, cfg!(windows))
    })
}

fn quote(word: &str, for_powershell: bool) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || for_powershell && c == '\\';
    let word = printable(word).replace('\n', "\\n");
    if !word.is_empty() && word.chars().all(is_safe) {
        word
    } else if for_powershell {
        // PowerShell takes curly quotes for straight ones.
        let doubled = word
            .chars()
            .flat_map(|c| std::iter::repeat_n(c, 1 + usize::from("'‘’‚‛".contains(c))));
        format!("'{}'", String::from_iter(doubled))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// `text` with the characters that would steer a terminal spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\t' => safe.push(c),
            _ if c.is_control() => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// A path as messages show it, on one line.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy()).replace('\n', "\\n")
}

#[test]
fn escape_sequences_are_spelled_out() {
    assert_eq!(printable("a\x1b[2J\r\n답\r"), "a\\u{1b}[2J\n답\\r");
}

#[test]
fn quoted_words_stay_text() {
    assert_eq!(quote("풀이/a.cpp", false), "풀이/a.cpp");
    assert_eq!(quote("it's $(x).py", false), r"'it'\''s $(x).py'");
    assert_eq!(quote("it's ’$(x).py", true), "'it''s ’’$(x).py'");
}
