//! Finds compilers and runtimes, and runs them.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use crate::{
    Ending, Error, Language, Limits, Run, paths,
    process::{Outcome, Scratch},
    run::{Job, MEGABYTE},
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
const UNSET: &str = "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS PYTHONINSPECT \
    PYTHONUNBUFFERED FORCE_COLOR LANGUAGE RUST_BACKTRACE";

/// Where to look for a program that a language needs.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// The language that needs it.
    pub language: Language,
    /// The environment variable that overrides the search, such as `CXX`.
    pub variable: &'static str,
    /// The names that are tried when the variable is not set.
    pub names: &'static [&'static str],
}

/// A program that was found, with what it needs each time.
#[derive(Clone, Default)]
pub(crate) struct Tool {
    pub(crate) path: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(OsString, OsString)>,
}

impl Search {
    /// For the language's compiler or interpreter.
    pub(crate) fn of(language: Language) -> Self {
        let (variable, names): (_, &[_]) = match language {
            Language::C => ("CC", &["gcc", "clang", "cc", "cl"]),
            Language::Cpp => ("CXX", &["g++", "clang++", "c++", "cl"]),
            Language::Java => ("JAVAC", &["javac"]),
            Language::Python => ("PYTHON", &["python3", "python", "py", "pypy3"]),
            Language::Rust => ("RUSTC", &["rustc"]),
            Language::JavaScript => ("NODE", &["node", "nodejs"]),
        };
        Self {
            language,
            variable,
            names,
        }
    }

    pub(crate) fn find(&self) -> Result<Tool, Error> {
        let first = self.candidates().into_iter().next();
        first.ok_or(Error::ToolMissing(*self))
    }

    /// What the variable names, which may be `ccache g++`. Without it, each usual name that exists.
    pub(crate) fn candidates(&self) -> Vec<Tool> {
        let Some(chosen) = self.chosen() else {
            let names = self.names.iter();
            return names.filter_map(|name| locate(name.as_ref())).collect();
        };
        let with_arguments = || {
            let words = split_words(&chosen);
            Some(locate(words.first()?)?.with(&words[1..]))
        };
        Vec::from_iter(locate(&chosen).or_else(with_arguments))
    }

    /// The variable's value, if it is set. Then nothing else is tried.
    pub fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|value| !value.is_empty())
    }

    /// `run` is `tool` failing on a program that is surely right.
    pub(crate) fn broken(&self, tool: &Tool, run: &Run) -> Error {
        let mut words = vec![tool.path.display().to_string()];
        words.extend(tool.arguments.iter().map(|word| word.display().to_string()));
        Error::ToolBroken {
            search: *self,
            command: paths::hide(&words.join(" ")),
            output: paths::hide(run.transcript().trim()),
        }
    }
}

impl Tool {
    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }

    /// The same tool with more arguments.
    pub(crate) fn with(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let mut tool = self.clone();
        let arguments = arguments.into_iter().map(|word| word.as_ref().into());
        tool.arguments.extend(arguments);
        tool
    }

    /// The same JVM with one more option. Its last argument is the class, which must stay last.
    pub(crate) fn with_jvm_option(mut self, option: String) -> Self {
        self.arguments
            .insert(self.arguments.len() - 1, option.into());
        self
    }

    pub(crate) fn setting(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).env("LC_ALL", LOCALE);
        for name in UNSET.split(' ') {
            command.env_remove(name);
        }
        // Otherwise the order of a set in Python differs from run to run.
        command.env("PYTHONHASHSEED", "0");
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Runs it as one step of a build.
    pub(crate) fn run(&self, scratch: &Scratch) -> Result<Run, Error> {
        Ok(self.run_until(scratch, &|| false)?.run)
    }

    /// Its temporary files go to the scratch folder, so that none outlives an interrupt.
    pub(crate) fn run_until(
        &self,
        scratch: &Scratch,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome, Error> {
        let mut command = self.command();
        command.current_dir(scratch.root());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.root())));
        let mut job = Job::new("", BUILD_LIMITS);
        job.is_cancelled = is_cancelled;
        let outcome = scratch.run(command, job)?;
        match outcome.run.ending {
            Ending::OutOfTime | Ending::OutOfMemory => Err(Error::BuildOverLimit),
            _ => Ok(outcome),
        }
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
