//! A file, or standard input, as text with a name.

use std::{
    fs::File,
    io::{self, IsTerminal, Read as _},
    path::Path,
};

use super::{Entry, Fault, Read, Severity, decode, readings};
use crate::{Failure, language::Text, terminal, views::files::unreadable};

const MAX_MEGABYTES: u64 = 256;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// The text of one input, and the name by which messages call it.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// Reads the file at `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        if path == "-" {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) {
                    "Ctrl-Z and Enter"
                } else {
                    "Ctrl-D"
                };
                eprintln!(
                    "{}",
                    format_args!("Paste the input, then press {keys} on a new line.")
                );
            }
            return Self::read("<stdin>".into(), io::stdin().lock(), 0);
        }
        let name = terminal::name_of(path);
        if path.is_dir() {
            return Err(Failure::new(format!("{name} is a folder, not a file"))
                .help("name a file in it; only `check` takes a folder"));
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Self::read(name, file, length)
    }

    fn read(name: String, stream: impl io::Read, length: u64) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        if length <= MAX_BYTES {
            bytes.reserve(length as usize + 1);
            let read = stream.take(MAX_BYTES + 1).read_to_end(&mut bytes);
            read.map_err(|error| unreadable(&name, &error))?;
        }
        if length.max(bytes.len() as u64) > MAX_BYTES {
            return Err(Failure::new(format!(
                "{name} is past the limit of {MAX_MEGABYTES} MB"
            )));
        }
        Self::from_bytes(name, bytes)
    }

    pub(super) fn from_bytes(name: String, bytes: Vec<u8>) -> Result<Self, Failure> {
        match decode::normalise(decode(bytes)) {
            Some(text) => Ok(Self { name, text }),
            None => Err(Failure::new(format!("{name} is a binary file, not text"))
                .help("save it as plain text: UTF-8, CP949, or UTF-16 with a byte-order mark")),
        }
    }

    /// At least one case, each of the right shape, though it may break a rule.
    pub(crate) fn entries<P: Read>(&self) -> Result<Vec<Entry<P::Case>>, Failure> {
        let entries = readings::read::<P>(&self.text).map_err(|fault| self.failure(&fault))?;
        if entries.is_empty() {
            let state = if self.text.trim().is_empty() {
                "is empty"
            } else {
                "holds no case"
            };
            return Err(Failure::new(format!("{}:1: the input {state}", self.name))
                .help(P::FORMAT.how_a_case_starts()));
        }
        Ok(entries)
    }

    /// At least one case, and every one can be solved.
    pub(crate) fn cases<P: Read>(&self) -> Result<Vec<Entry<P::Case>>, Failure> {
        let entries = self.entries::<P>()?;
        match entries.iter().find_map(Entry::rejection) {
            Some(fault) => Err(self.failure(fault)),
            None => Ok(entries),
        }
    }

    pub(crate) fn failure(&self, fault: &Fault) -> Failure {
        Failure::Located(Text::from_fn(|_| fault.render(Severity::Error, self)))
    }
}
