//! A command of the user's own, which we run as it is, but in another folder.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::Path,
};

use crate::{Error, paths::absolute, tool::Tool};

pub(crate) fn locate(words: &[OsString]) -> Result<Tool, Error> {
    let name = words.first().ok_or(Error::NoCommand)?;
    let program = which::which(name).or_else(|_| which::which(Path::new(".").join(name)));
    let name = name.display().to_string();
    let program = program.map_err(|_| Error::CommandNotFound { name })?;
    let mut tool = Tool::at(absolute(program));
    // The user's own settings all stay, and it may be `go run`, which writes to its cache.
    tool.is_trusted = true;
    tool.variables.extend(env::vars_os());
    for [previous, word] in words.array_windows() {
        let path = is_path(previous, word).then(|| absolute(word).into());
        tool.arguments.push(path.unwrap_or(word.clone()));
    }
    // `java Main` and `python -m main` look in the current folder without naming it.
    for search_path in ["CLASSPATH", "PYTHONPATH"] {
        if env::var_os(search_path).is_none() {
            tool = tool.setting(search_path, absolute("."));
        }
    }
    Ok(tool)
}

/// Whether `word` is meant as a path. The name of a module or a class may match one by chance.
fn is_path(previous: &OsStr, word: &OsStr) -> bool {
    let path = Path::new(word);
    let text = word.to_string_lossy();
    if !path.exists() || previous == "-m" || Path::new(&format!("{text}.class")).exists() {
        return false;
    }
    let follows_an_option = previous.to_string_lossy().starts_with('-');
    let is_runnable = path.join("__main__.py").exists() || path.join("index.js").exists();
    path.is_file() || text.contains(['.', '/', '\\']) || follows_an_option || is_runnable
}
