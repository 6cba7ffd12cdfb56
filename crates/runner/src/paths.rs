//! Keeps the user's folders out of a program's reach, and out of our reports.
//!
//! A relative name leads into the folder of the run. So in our copy of a source, the names that would
//! lead elsewhere become relative. The name itself changes, and not what is done with it, so every
//! way to open, remove or rename a file agrees about where it is.

use std::path::{self, Path, PathBuf};

use crate::syntax::{Code, Edit, regex};

const SEPARATORS: [char; 2] = ['/', '\\'];

/// A literal in which a program asks for a device or a tool of the system.
const NAMES_THE_SYSTEM: &str = r"^./(dev|proc|sys|etc|bin|usr)/";
/// The judge runs a program in the root folder, so `dev/stdin` works there too.
const STANDARD_STREAM: &str = r"^(.)[./]*dev/(stdin|stdout|stderr)\b";
/// A file in a folder that may be on the author's machine only, such as `res/output.txt`.
const DATA_FILE: &str =
    r"^(r?.)(?:(?:/|\w:)[^{%]*[^/\\]|[\w.~][^\s{%]*)[/\\]([^\s/\\]+\.(?:txt|log|in|out|ans|dat).)$";

pub(crate) fn absolute(path: impl AsRef<Path>) -> PathBuf {
    path::absolute(&path).unwrap_or(path.as_ref().into())
}

/// The edits after which the names in the literals of `code` lead into the folder of the run.
pub(crate) fn confine(code: &Code<'_>) -> Vec<Edit> {
    let text = code.text;
    let makes_folders = code.has(r"(?i)mkdir|makedirs|create_?dir");
    let mut literals = code.literals.clone();
    literals.retain(|range| text[range.clone()].replace("\\n", "").contains(SEPARATORS));
    let mut edits = Vec::new();
    for range in literals {
        let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
        let literal = regex(STANDARD_STREAM).replace(&text[range.clone()], "$1$2.case");
        if regex(NAMES_THE_SYSTEM).is_match(&literal) {
            continue;
        }
        let mut literal = shorten(&literal, true);
        // After a `+`, it is only the end of a name.
        if !makes_folders && !before.trim_end().ends_with('+') {
            literal = regex(DATA_FILE).replace(&literal, "$1$2").into();
        }
        edits.push((range, literal));
    }
    edits
}

/// A message, with only the last part of each full path in it.
pub(crate) fn hide(text: &str) -> String {
    if text.contains("file://") || text.contains("/rustc/") {
        return shorten(
            &regex(r"(file://|/rustc/)\S*/").replace_all(text, ""),
            false,
        );
    }
    shorten(text, false)
}

/// Puts `.` for the full path of each folder on this machine. Before a file, `./` may be left out.
fn shorten(text: &str, keeps_dot: bool) -> String {
    let mut short = String::new();
    let mut done = 0;
    for (root, _) in text.match_indices(SEPARATORS) {
        let has_drive = cfg!(windows) && root > 1 && text[..root].ends_with(':');
        let start = if has_drive { root - 2 } else { root };
        let is_in_a_word = |letter: char| letter.is_alphanumeric() || "./\\}".contains(letter);
        let before = text.get(done..start);
        let Some(before) = before.filter(|_| !text[..start].ends_with(is_in_a_word)) else {
            continue;
        };
        let Some(length) = folder_length(&text[start..]) else {
            continue;
        };
        short += before;
        done = start + length;
        if keeps_dot || !text[done..].starts_with(SEPARATORS) {
            short.push('.');
        } else {
            done = text.len() - text[done..].trim_start_matches(SEPARATORS).len();
        }
    }
    short + &text[done..]
}

/// The length of the longest full path of a folder that `text` begins with. It may hold spaces, so
/// only the disk can tell where it ends.
fn folder_length(text: &str) -> Option<usize> {
    let mut longest = None;
    for (end, letter) in text.char_indices().chain([(text.len(), '\n')]).take(400) {
        let path = Path::new(&text[..end]);
        let is_end = "/\\\"'` :,)\r\n".contains(letter) && !text[..end].ends_with(SEPARATORS);
        // Two separators begin a comment, or the name of another machine.
        if !is_end || end < 3 || text[..end].trim_start_matches(SEPARATORS).len() + 1 < end {
            continue;
        }
        if path.has_root() && path.file_name().is_some() && path.is_dir() {
            longest = Some(end);
        } else if "/\\\n".contains(letter) {
            break;
        }
    }
    longest
}
