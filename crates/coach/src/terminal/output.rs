//! Where results go: standard output, or a file that did not exist.
//!
//! [`Output`] is the only way to standard output. When the reader of a pipe has gone, as `head`
//! does, the rest of the text is dropped in silence. The command goes on, so its exit code is the
//! one that it would have had.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};

use super::{console::Console, failure::Failure};
use crate::{text, words::Words};

/// The value of `--format`.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Html,
}

/// The flags of a command that has more than one format.
#[derive(clap::Args)]
pub(crate) struct Destination {
    #[arg(
        long,
        value_enum,
        default_value = "text",
        value_name = "text|json|html"
    )]
    pub(crate) format: Format,
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<std::path::PathBuf>,
}

impl Destination {
    /// The output, and the words in which it is written.
    pub(crate) fn open<'a>(&self, console: &'a Console) -> Result<(Output, &'a Words), Failure> {
        let out = match file_named(self.out.as_deref()) {
            None => Output::stdout(),
            Some(path) => Output {
                stream: BufWriter::new(Box::new(create(path)?)),
                is_coloured: false,
                is_terminal: false,
                is_closed: false,
            },
        };
        let words = console.words(match self.format {
            Format::Text => out.is_terminal,
            Format::Json => false,
            Format::Html => true,
        });
        Ok((out, words))
    }
}

pub(crate) struct Output {
    stream: BufWriter<Box<dyn Write>>,
    is_coloured: bool,
    pub(crate) is_terminal: bool,
    /// Whether nobody reads any more, so that work which only makes text can stop.
    pub(crate) is_closed: bool,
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

    /// Writes and flushes text that has colours, keeping them only on a terminal.
    pub(crate) fn show(&mut self, text: &str) -> io::Result<()> {
        if self.is_coloured {
            write!(self, "{text}")?;
        } else {
            write!(self, "{}", strip_str(text))?;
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
    written.map_err(|error| unwritable(path, &error))
}

/// Fails early if [`save`] is sure to. A link that leads nowhere is in the way too.
pub(crate) fn ensure_free(path: &Path) -> Result<(), Failure> {
    let folder = path.parent().filter(|&folder| folder != "");
    match path.symlink_metadata() {
        Ok(_) => Err(unwritable(path, &io::ErrorKind::AlreadyExists.into())),
        Err(_) if folder.is_none_or(Path::is_dir) => Ok(()),
        Err(error) => Err(unwritable(path, &error)),
    }
}

fn create(path: &Path) -> Result<File, Failure> {
    File::create_new(path).map_err(|error| unwritable(path, &error))
}

pub(crate) fn unwritable(file: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::AlreadyExists => text!("already-exists", file).into(),
        _ => text!("unwritable", file, error).into(),
    }
}
