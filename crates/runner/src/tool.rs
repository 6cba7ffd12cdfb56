//! Finds compilers and runtimes, and runs them.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use crate::{
    Ending, Error, Language, Limits, Run,
    process::{Outcome, Scratch},
    run::MEGABYTE,
    syntax::regex,
};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MEGABYTE,
};

/// Our copy of a source is UTF-8, and we read the tools' messages, so they must be in English.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// Settings of the user's that the judge does not have, and that change what a runtime does.
const UNSET: [&str; 8] = [
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONUNBUFFERED",
    "FORCE_COLOR",
    "LANGUAGE",
    "RUST_BACKTRACE",
];

/// Where to look for a program that a language needs.
pub(crate) struct Search {
    pub(crate) language: Language,
    /// The environment variable that overrides the search.
    pub(crate) variable: &'static str,
    pub(crate) names: &'static [&'static str],
}

/// A program that was found, with what it needs each time.
#[derive(Clone)]
pub(crate) struct Tool {
    pub(crate) path: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(OsString, OsString)>,
}

impl Search {
    pub(crate) fn find(&self) -> Result<Tool, Error> {
        let first = self.candidates().into_iter().next();
        first.ok_or_else(|| self.missing())
    }

    /// What the variable names, which may be `ccache g++`. Without it, each usual name that exists.
    pub(crate) fn candidates(&self) -> Vec<Tool> {
        let Some(chosen) = self.chosen() else {
            return self
                .names
                .iter()
                .filter_map(|name| locate(name.as_ref()))
                .collect();
        };
        let with_arguments = || {
            let words = split_words(&chosen);
            let (name, arguments) = words.split_first()?;
            Some(Tool {
                arguments: arguments.into(),
                ..locate(name)?
            })
        };
        locate(&chosen)
            .or_else(with_arguments)
            .into_iter()
            .collect()
    }

    pub(crate) fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|value| !value.is_empty())
    }

    pub(crate) fn missing(&self) -> Error {
        Error::ToolMissing {
            language: self.language,
            variable: self.variable,
            chosen: self.chosen().map(|value| value.display().to_string()),
            names: self.names,
        }
    }

    /// `run` is `tool` failing on a program that is surely right.
    pub(crate) fn broken(&self, tool: &Tool, run: &Run) -> Error {
        let mut words = vec![tool.path.display().to_string()];
        words.extend(tool.arguments.iter().map(|word| word.display().to_string()));
        Error::ToolBroken {
            language: self.language,
            variable: self.variable,
            command: words.join(" "),
            output: run.transcript().trim().into(),
        }
    }
}

impl Tool {
    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
        }
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env("LC_ALL", LOCALE);
        for name in UNSET {
            command.env_remove(name);
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Runs it as one step of a build.
    pub(crate) fn run(
        &self,
        scratch: &Scratch,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Run, Error> {
        let mut command = self.command();
        command.args(arguments);
        Ok(build_step(scratch, command, &|| false)?.run)
    }
}

/// Runs `command` in the scratch folder. Its temporary files go there too, so none outlives an interrupt.
pub(crate) fn build_step(
    scratch: &Scratch,
    mut command: Command,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Outcome, Error> {
    command.current_dir(scratch.root());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.root())));
    let outcome = scratch.run(command, "", BUILD_LIMITS, is_cancelled)?;
    match outcome.run.ending {
        Ending::OutOfTime | Ending::OutOfMemory => Err(Error::BuildOverLimit),
        _ => Ok(outcome),
    }
}

/// Splits at spaces outside quotes. A backslash is no escape, since it is in every Windows path.
pub(crate) fn split_words(text: &OsStr) -> Vec<OsString> {
    let text = text.to_string_lossy();
    let word = regex(r#"(?:"[^"]*"|'[^']*'|\S)+"#);
    let quoted = regex(r#""([^"]*)"|'([^']*)'"#);
    let words = word.find_iter(&text);
    words
        .map(|word| quoted.replace_all(word.as_str(), "$1$2").as_ref().into())
        .collect()
}

fn locate(name: &OsStr) -> Option<Tool> {
    let in_jdk = || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin").join(name)).ok();
    match which::which(name).ok().or_else(in_jdk) {
        Some(path) => path::absolute(path).ok().map(Tool::at),
        None => locate_visual_c(name),
    }
}

/// Outside a Developer Prompt, `cl` is not on the path and lacks its environment.
#[cfg(windows)]
fn locate_visual_c(name: &OsStr) -> Option<Tool> {
    if name != "cl" {
        return None;
    }
    let found = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
    let variables = found.env().into_iter().cloned().collect();
    Some(Tool {
        variables,
        ..Tool::at(found.path())
    })
}

#[cfg(unix)]
fn locate_visual_c(_name: &OsStr) -> Option<Tool> {
    None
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
