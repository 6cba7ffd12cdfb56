//! Finds compilers and runtimes.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{self, Path},
};

use crate::{Error, Run, Search, paths, syntax::regex, tool::Tool};

pub(crate) fn find(search: Search) -> Result<Tool, Error> {
    let first = candidates(search).into_iter().next();
    first.ok_or(Error::ToolMissing(search))
}

/// What the variable names, which may be `ccache g++`. Without it, each usual name that exists.
pub(crate) fn candidates(search: Search) -> Vec<Tool> {
    let Some(chosen) = search.chosen() else {
        let names = search.names.iter();
        return names.filter_map(|name| locate(name.as_ref())).collect();
    };
    let with_arguments = || {
        let words = split_words(&chosen);
        Some(locate(words.first()?)?.with(&words[1..]))
    };
    Vec::from_iter(locate(&chosen).or_else(with_arguments))
}

/// `run` is `tool` failing on a program that is surely right.
pub(crate) fn broken(search: Search, tool: &Tool, run: &Run) -> Error {
    let mut words = vec![tool.path.display().to_string()];
    words.extend(tool.arguments.iter().map(|word| word.display().to_string()));
    Error::ToolBroken {
        search,
        command: paths::hide(&words.join(" ")),
        output: paths::hide(run.transcript().trim()),
    }
}

/// Splits at spaces outside quotes. A backslash is no escape, since it is in every Windows path.
pub(crate) fn split_words(text: &OsStr) -> Vec<OsString> {
    let text = text.to_string_lossy();
    let word = regex(r#"(?:"[^"]*"|'[^']*'|\S)+"#);
    let quoted = regex(r#""([^"]*)"|'([^']*)'"#);
    let unquoted = |word: &str| quoted.replace_all(word, "$1$2").as_ref().into();
    Vec::from_iter(word.find_iter(&text).map(|word| unquoted(word.as_str())))
}

pub(crate) fn locate(name: &OsStr) -> Option<Tool> {
    let in_jdk = || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin").join(name)).ok();
    let path = which::which(name).ok().or_else(in_jdk);
    // Outside a Developer Prompt, `cl` is not on the path and lacks its environment.
    #[cfg(windows)]
    if path.is_none() && name == "cl" {
        let found = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
        let mut tool = Tool::at(found.path());
        tool.variables.extend(found.env().into_iter().cloned());
        return Some(tool);
    }
    path::absolute(path?).ok().map(Tool::at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_a_word_together() {
        let words = split_words(r#" "C:\My Tools\g++"  -I'a b' -O1"#.as_ref());
        assert_eq!(words, [r"C:\My Tools\g++", "-Ia b", "-O1"]);
    }
}
