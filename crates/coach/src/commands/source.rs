//! Where cases come from: a file, standard input, or the files of a folder.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, IsTerminal, Read as _},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Failure, bar::Bar, console::Console};
use crate::{
    engine::input::{self, Entry, Fault, InputError, MEGABYTE, Parsed, Read, Span},
    language::Text,
    views::{
        files::unreadable,
        input::{self as view, Document, Severity},
        message::Message,
        terminal,
    },
};

const MAX_MEGABYTES: usize = 256;
const MAX_BYTES: u64 = (MAX_MEGABYTES * MEGABYTE) as u64;

/// The text of one input, and the name by which messages call it.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// Reads the file at `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path, console: Console) -> Result<Self, Failure> {
        if path == "-" {
            if io::stdin().is_terminal() {
                console.tell(view::paste_here(console.stderr_lang()));
            }
            return Self::read("<stdin>".into(), io::stdin().lock(), 0);
        }
        let name = terminal::name_of(path);
        if path.is_dir() {
            return Err(view::is_a_folder(&name).into());
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Self::read(name, file, length)
    }

    /// The stream holds at least `known_length` bytes.
    fn read(name: String, stream: impl io::Read, known_length: u64) -> Result<Self, Failure> {
        if known_length > MAX_BYTES {
            return Err(view::too_large(&name, MAX_MEGABYTES).into());
        }
        let mut bytes = Vec::with_capacity(known_length as usize + 1);
        let read = stream.take(MAX_BYTES + 1).read_to_end(&mut bytes);
        let length = read.map_err(|error| unreadable(&name, &error))?;
        if length as u64 > MAX_BYTES {
            return Err(view::too_large(&name, MAX_MEGABYTES).into());
        }
        match input::plain_text(bytes) {
            Some(text) => Ok(Self { name, text }),
            None => Err(view::binary(&name).into()),
        }
    }

    /// At least one case, and every one can be solved.
    pub(crate) fn cases<P: Read>(&self, console: Console) -> Result<Vec<Entry<P::Case>>, Failure> {
        input::solvable(self.parse::<P>(console)?).map_err(|error| self.failure::<P>(&error))
    }

    /// At least one case, each of the right shape, though it may break a rule.
    pub(super) fn parse<P: Read>(&self, console: Console) -> Result<Vec<Parsed<P::Case>>, Failure> {
        let bar = Bar::start(console, view::READING, self.text.len().div_ceil(MEGABYTE));
        let contents = input::read::<P>(&self.text, bar.progress());
        drop(bar);
        let contents = contents.map_err(|error| self.failure::<P>(&error))?;
        if let Some(warning) = &contents.warning {
            self.warn::<P>(warning, console);
        }
        Ok(contents.cases)
    }

    pub(super) fn warn<P: Read>(&self, fault: &Fault, console: Console) {
        let lang = console.stderr_lang();
        console.tell(view::fault::<P>(
            fault,
            Severity::Warning,
            self.document(),
            lang,
        ));
    }

    /// A failure that quotes the line of `span`, such as an entry's.
    pub(crate) fn failure_at(&self, span: Span, message: &Message) -> Failure {
        let quote = |lang| self.document().quote(span, Severity::Error, message, lang);
        Failure::Rendered(Text::from_fn(quote))
    }

    pub(super) fn failure<P: Read>(&self, error: &InputError) -> Failure {
        let render = |lang| view::error::<P>(error, self.document(), lang);
        Failure::Rendered(Text::from_fn(render))
    }

    pub(super) fn document(&self) -> Document<'_> {
        Document {
            name: &self.name,
            text: &self.text,
            is_coloured: true,
        }
    }
}

/// `path` itself, or if it is a folder, the `.in` files below it.
pub(crate) fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let mut files = Vec::new();
    for found in WalkDir::new(path).sort_by_file_name() {
        match found {
            Ok(found) if is_input(found.path()) => files.push(regular(found.into_path())),
            Ok(_) => {}
            Err(error) => {
                let name = terminal::name_of(error.path().unwrap_or(path));
                let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                files.push(Err(unreadable(&name, &error).into()));
            }
        }
    }
    if files.is_empty() {
        let name = terminal::name_of(path);
        files.push(Err(view::folder_has_no_cases(&name).into()));
    }
    files
}

/// Beside each file that it copies to a foreign disk, macOS puts a `._NAME` of its own data.
fn is_input(path: &Path) -> bool {
    let name = path.file_name().map_or(&[][..], OsStr::as_encoded_bytes);
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("in") && !name.starts_with(b"._") && !path.is_dir()
}

/// Opening a named pipe would wait for a writer, perhaps for ever.
fn regular(path: PathBuf) -> Result<PathBuf, Failure> {
    if path.exists() && !path.is_file() {
        return Err(view::not_a_regular_file(&terminal::name_of(&path)).into());
    }
    Ok(path)
}

/// The `NAME.out` beside `NAME.in`, with its extension in any mix of upper and lower case.
pub(super) fn answers_beside(input: &Path) -> Option<PathBuf> {
    const EXTENSIONS: [&str; 8] = ["out", "OUT", "Out", "oUt", "ouT", "OUt", "OuT", "oUT"];
    let extension = input.extension().unwrap_or_default();
    if input == "-" || extension.eq_ignore_ascii_case("out") {
        return None;
    }
    let mut paths = EXTENSIONS.iter().map(|end| input.with_extension(end));
    paths.find(|path| path.is_file())
}
