//! Where results go: standard output, or a file that did not exist.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};

use crate::{Failure, terminal};

pub(crate) struct Output {
    stream: BufWriter<Box<dyn Write>>,
    is_coloured: bool,
}

impl Output {
    /// A new file at `path`, or else standard output.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let is_coloured = path.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stream: Box<dyn Write> = match path {
            Some(path) => Box::new(create(path)?),
            None if is_coloured => Box::new(anstream::stdout()),
            None => Box::new(io::stdout()),
        };
        Ok(Self {
            stream: BufWriter::new(stream),
            is_coloured,
        })
    }

    /// Writes text that has colours, keeping them only on a terminal.
    pub(crate) fn styled(&mut self, text: impl Display) -> io::Result<()> {
        let text = text.to_string();
        if self.is_coloured {
            write!(self, "{text}")
        } else {
            write!(self, "{}", strip_str(&text))
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes `text` to a new file.
pub(crate) fn save(path: &Path, text: &str) -> Result<(), Failure> {
    create(path)?
        .write_all(text.as_bytes())
        .map_err(|error| unwritable(path, &error))
}

/// Fails early if [`save`] is sure to. A link that leads nowhere is in the way too.
pub(crate) fn ensure_free(path: &Path) -> Result<(), Failure> {
    let folder = path
        .parent()
        .filter(|folder| *folder != "")
        .unwrap_or(".".as_ref());
    match path.symlink_metadata() {
        Ok(_) => Err(unwritable(path, &io::ErrorKind::AlreadyExists.into())),
        Err(error) if !folder.is_dir() => Err(unwritable(path, &error)),
        Err(_) => Ok(()),
    }
}

fn create(path: &Path) -> Result<File, Failure> {
    File::create_new(path).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    let name = terminal::name_of(path);
    match error.kind() {
        io::ErrorKind::AlreadyExists => Failure::new(format!("{name} already exists"))
            .help("nothing is ever overwritten: choose another name"),
        _ => Failure::new(format!("{name} cannot be written: {error}")),
    }
}
