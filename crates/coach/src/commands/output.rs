//! Where results go: standard output, or a file that did not exist.
//!
//! [`Output`] is the only way to standard output. When the reader of a pipe has gone, as `head`
//! does, the rest of the text is dropped in silence. The command goes on, so its exit code is the
//! one that it would have had.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};

use super::{Failure, console::Console};
use crate::{language::Lang, views::files};

pub(crate) struct Output {
    stream: BufWriter<Box<dyn Write>>,
    is_coloured: bool,
    is_terminal: bool,
    is_closed: bool,
}

impl Output {
    pub(crate) fn stdout() -> Self {
        let is_coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stream: Box<dyn Write> = if is_coloured {
            Box::new(anstream::stdout())
        } else {
            Box::new(io::stdout())
        };
        Self {
            stream: BufWriter::new(stream),
            is_coloured,
            is_terminal: io::stdout().is_terminal(),
            is_closed: false,
        }
    }

    /// A new file at `path`. No path, or `-`, is standard output.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = file_named(path) else {
            return Ok(Self::stdout());
        };
        Ok(Self {
            stream: BufWriter::new(Box::new(create(path)?)),
            is_coloured: false,
            is_terminal: false,
            is_closed: false,
        })
    }

    /// The language for text that is written here.
    pub(crate) fn lang(&self, console: Console) -> Lang {
        if self.is_terminal {
            console.stdout_lang()
        } else {
            console.script_lang()
        }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether nobody reads any more, so that work which only makes text can stop.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Writes and flushes text that has colours, keeping them only on a terminal.
    pub(crate) fn show(&mut self, text: impl Display) -> io::Result<()> {
        let text = text.to_string();
        if self.is_coloured {
            write!(self, "{text}")?;
        } else {
            write!(self, "{}", strip_str(&text))?;
        }
        self.flush()
    }

    /// Runs `write`, unless the pipe is closed, and notes when it turns out to be.
    fn unless_closed(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_closed {
            return Ok(());
        }
        match write(&mut self.stream) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.is_closed = true;
                Ok(())
            }
            result => result,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stream| stream.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|stream| stream.flush())
    }
}

/// The file that an `--out` names: none for `-`, which is standard output.
pub(crate) fn file_named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != "-")
}

/// Writes `text` to a new file.
pub(crate) fn save(path: &Path, text: &str) -> Result<(), Failure> {
    let written = create(path)?.write_all(text.as_bytes());
    written.map_err(|error| files::unwritable(path, &error).into())
}

/// Fails early if [`save`] is sure to. A link that leads nowhere is in the way too.
pub(crate) fn ensure_free(path: &Path) -> Result<(), Failure> {
    let has_folder = path
        .parent()
        .is_none_or(|folder| folder == "" || folder.is_dir());
    let error = match path.symlink_metadata() {
        Ok(_) => io::ErrorKind::AlreadyExists.into(),
        Err(_) if has_folder => return Ok(()),
        Err(error) => error,
    };
    Err(files::unwritable(path, &error).into())
}

fn create(path: &Path) -> Result<File, Failure> {
    File::create_new(path).map_err(|error| files::unwritable(path, &error).into())
}
