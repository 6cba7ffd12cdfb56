//! The user's file.

use std::{
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use crate::{Clue, ClueKind, Error, Language, run::MEGABYTE};

/// Judges take far less.
const MAX_SIZE: u64 = 4 * MEGABYTE;
/// A message about templates can fill a screen.
const MAX_CLUE_TEXT: usize = 240;

pub(crate) struct Source {
    pub(crate) language: Language,
    /// As the user gave it.
    pub(crate) path: PathBuf,
    /// Every line ends in `\n`.
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_SIZE + 1).read_to_end(&mut bytes));
        read.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoSuchFile,
            _ => Error::Unreadable(error),
        })?;
        if bytes.len() as u64 > MAX_SIZE {
            return Err(Error::SourceTooLarge { limit: MAX_SIZE });
        }
        let mut text = decode::decode(&bytes)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok(Self {
            language: Language::of(path).ok_or(Error::UnknownLanguage)?,
            path: path.into(),
            text,
        })
    }

    /// The absolute path of the folder that holds it.
    pub(crate) fn folder(&self) -> PathBuf {
        let mut path = path::absolute(&self.path).unwrap_or_default();
        path.pop();
        path
    }

    /// `None` if the file has no such line.
    pub(crate) fn clue(&self, kind: ClueKind, line: usize, text: &str) -> Option<Clue> {
        let code = self.text.lines().nth(line.checked_sub(1)?)?;
        let mut text = text.trim().to_owned();
        if let Some((cut, _)) = text.char_indices().nth(MAX_CLUE_TEXT) {
            text.replace_range(cut.., "...");
        }
        Some(Clue {
            kind,
            line,
            text,
            code: code.trim().into(),
            cause: None,
        })
    }

    /// `text` with the user's name for the file in place of `copy`, which is the path of our copy.
    pub(crate) fn with_users_name(&self, text: &str, copy: &Path) -> String {
        let name = self.path.display().to_string();
        let whole = copy.display().to_string();
        let url = format!(
            "file:///{}",
            whole.replace('\\', "/").trim_start_matches('/')
        );
        let bare = copy.file_name().unwrap_or_default().display().to_string();
        // The user's name may contain ours, so ours first become something that no name contains.
        text.replace('\0', "")
            .replace(&url, "\0")
            .replace(&whole, "\0")
            .replace(&format!("./{bare}:"), "\0:")
            .replace(&format!("{bare}:"), "\0:")
            .replace(&format!("{bare}("), "\0(")
            .replace('\0', &name)
    }
}
