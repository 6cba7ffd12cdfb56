//! A command of the user's own, which we run as it is, but in another folder.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{self, Path},
    process::Command,
};

use crate::{Error, Limits, languages::Executable};

pub(crate) struct UserCommand {
    program: OsString,
    arguments: Vec<OsString>,
    current_folder: OsString,
}

impl UserCommand {
    pub(crate) fn new(words: &[OsString]) -> Result<Self, Error> {
        let name = words.first().ok_or(Error::NoCommand)?;
        let program = which::which(name)
            .or_else(|_| which::which(Path::new(".").join(name)))
            .map_err(|_| Error::CommandNotFound {
                name: name.display().to_string(),
            })?;
        let arguments = words.array_windows().map(|[previous, word]| {
            if is_path(previous, word) {
                absolute(word)
            } else {
                word.clone()
            }
        });
        Ok(Self {
            program: absolute(program.as_ref()),
            arguments: arguments.collect(),
            current_folder: absolute(".".as_ref()),
        })
    }
}

impl Executable for UserCommand {
    fn command(&self, _limits: Limits) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .env("PYTHONDONTWRITEBYTECODE", "1");
        // `java Main` and `python -m main` look in the current folder without naming it.
        for search_path in ["CLASSPATH", "PYTHONPATH"] {
            if env::var_os(search_path).is_none() {
                command.env(search_path, &self.current_folder);
            }
        }
        command
    }
}

/// Whether `word` is meant as a path. The name of a module or a class may match one by chance.
fn is_path(previous: &OsStr, word: &OsStr) -> bool {
    let path = Path::new(word);
    let text = word.to_string_lossy();
    if !path.exists() || previous == "-m" || Path::new(&format!("{text}.class")).exists() {
        return false;
    }
    let follows_an_option = previous.to_string_lossy().starts_with('-');
    let is_runnable = ["__main__.py", "index.js"]
        .iter()
        .any(|file| path.join(file).exists());
    path.is_file() || text.contains(['.', '/', '\\']) || follows_an_option || is_runnable
}

pub(crate) fn absolute(path: &OsStr) -> OsString {
    path::absolute(path).map_or_else(|_| path.into(), Into::into)
}
