//! Where cases come from: a file, standard input, or the files of a folder.

use std::{
    fs::File,
    io::{self, IsTerminal, Read as _},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{
    line::Fault,
    reader::Read,
    scan::{Contents, Scan},
};
use crate::{
    terminal::{Console, Failure, Quote},
    text,
    words::{Text, is_steering},
};

const MAX_MEGABYTES: u64 = 256;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;
/// An error quotes only so many bytes of a very long line, on each side of its place.
const QUOTED_BYTES: usize = 10_000;
/// Folders that tools fill with what is nobody's own work. Hidden ones are passed over too.
const TOOLS_FOLDERS: [&str; 9] = [
    "CMakeFiles",
    "__MACOSX",
    "build",
    "cmake-build-debug",
    "cmake-build-release",
    "node_modules",
    "site-packages",
    "target",
    "venv",
];

/// The text of one input, and the name by which messages call it.
pub(crate) struct Source {
    pub(crate) name: Text,
    pub(crate) text: String,
}

impl Source {
    /// Reads the file at `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path, console: &Console) -> Result<Self, Failure> {
        if path == "-" {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) {
                    "Ctrl-Z, Enter"
                } else {
                    "Ctrl-D"
                };
                console.tell(&text!("paste-here", keys));
            }
            return Self::read("<stdin>".into(), io::stdin().lock(), 0);
        }
        if path.is_dir() {
            return Err(text!("is-a-folder", file = path).into());
        }
        let file = File::open(path).map_err(|error| Failure::unreadable(path, &error))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Self::read(path.into(), file, length)
    }

    /// The stream holds at least `length` bytes.
    pub(super) fn read(name: Text, stream: impl io::Read, length: u64) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        if length <= MAX_BYTES {
            bytes.reserve(length as usize + 1);
            let read = stream.take(MAX_BYTES + 1).read_to_end(&mut bytes);
            read.map_err(|error| Failure::unreadable(name.clone(), &error))?;
        }
        if length.max(bytes.len() as u64) > MAX_BYTES {
            return Err(text!("too-large", file = name, megabytes = MAX_MEGABYTES).into());
        }
        match plain_text(bytes) {
            Some(text) => Ok(Self { name, text }),
            None => Err(text!("binary-file", file = name).into()),
        }
    }

    /// The cases, read one by one. They end at an error, which [`finish`](Self::finish) tells.
    pub(crate) fn cases<P: Read>(&self) -> Scan<'_, P> {
        Scan::new(&self.text)
    }

    /// Reads what is left of the `cases`. There must be at least one.
    pub(crate) fn finish<P: Read>(&self, cases: Scan<'_, P>) -> Result<Contents, Failure> {
        let contents = cases.finish().map_err(|fault| self.quote(&fault))?;
        if contents.cases > 0 {
            Ok(contents)
        } else if self.text.trim().is_empty() {
            Err(text!("input-is-empty", file = self.name.clone()).into())
        } else {
            Err(text!("input-has-no-case", file = self.name.clone()).into())
        }
    }

    /// `fault`, with the line that it is about.
    pub(crate) fn quote(&self, fault: &Fault) -> Failure {
        let marked = fault.span.bytes();
        let (before, after) = self.text.split_at(marked.start);
        let before =
            &before[before.floor_char_boundary(before.len().saturating_sub(QUOTED_BYTES))..];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = &after[..after.floor_char_boundary(QUOTED_BYTES)];
        let after = after.lines().next().unwrap_or_default();
        let quote = Quote {
            file: self.name.clone(),
            number: fault.span.line(),
            line: [before, after].concat(),
            marked: before.len()..before.len() + marked.len().min(after.len()),
        };
        Failure {
            text: (*fault.text).clone(),
            quote: Some(Box::new(quote)),
        }
    }
}

/// Decodes `bytes`, replaces what only looks like a space, a line end or an ASCII sign with the
/// real thing, and drops what cannot be seen. `None` if there is a NUL, as in no text file.
fn plain_text(bytes: Vec<u8>) -> Option<String> {
    // A fold, unlike `all`, has no early exit, so the compiler can test many bytes at once.
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t');
    if bytes
        .iter()
        .fold(true, |plain, &byte| plain & is_plain(byte))
    {
        return String::from_utf8(bytes).ok();
    }
    let text = decode::decode(&bytes);
    drop(bytes);
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\0' => return None,
            '\r' if matches!(chars.peek(), Some('\r' | '\n')) => {}
            '\r' | '\n' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Zero-width characters, a stray byte-order mark, and the Ctrl-Z that ends DOS files.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => {}
            '\u{2212}' | '\u{2013}' => plain.push('-'),
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            _ if c.is_whitespace() => plain.push(' '),
            _ if is_steering(c) => plain.push(char::REPLACEMENT_CHARACTER),
            _ => plain.push(c),
        }
    }
    Some(plain)
}

/// A file that was found in a folder, or why it cannot be read.
pub(crate) type Found = (PathBuf, Result<(), Failure>);

/// The `wanted` files below `folder`, by name. With `own_work_only`, tools' folders are passed over.
pub(crate) fn walk(
    folder: &Path,
    own_work_only: bool,
    wanted: impl Fn(&Path) -> bool,
) -> Vec<Found> {
    let is_entered = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_a_tools = name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name);
        // Beside each file that it copies to a foreign disk, macOS puts a `._NAME` of its own data.
        entry.depth() == 0 || !(name.starts_with("._") || own_work_only && is_a_tools)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_entered)
    {
        match entry.map(walkdir::DirEntry::into_path) {
            Ok(path) if path.is_dir() || !wanted(&path) => {}
            // Opening a named pipe would wait for a writer, perhaps for ever.
            Ok(path) if path.exists() && !path.is_file() => {
                let failure = text!("not-a-regular-file", file = &*path).into();
                files.push((path, Err(failure)));
            }
            Ok(path) => files.push((path, Ok(()))),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                let failure = Failure::unreadable(&*path, &error);
                files.push((path, Err(failure)));
            }
        }
    }
    files
}

/// `path` itself, or if it is a folder, the `.in` files below it.
pub(crate) fn inputs_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_input = |file: &Path| {
        file.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("in"))
    };
    let files = walk(path, false, is_input);
    if files.is_empty() {
        return vec![Err(text!("folder-has-no-cases", folder = path).into())];
    }
    files
        .into_iter()
        .map(|(file, result)| result.map(|()| file))
        .collect()
}

#[test]
fn look_alikes_become_ascii() {
    let text = "１\u{3000}−２\u{a0}＃\u{200b}\r\n3\r4\r\r\n\u{1a}";
    assert_eq!(plain_text(text.into()).unwrap(), "1 -2 #\n3\n4\n");
    assert_eq!(plain_text("1\0".into()), None);
}
