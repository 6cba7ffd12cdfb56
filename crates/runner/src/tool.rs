//! A program to start, and the environment that it gets.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
};

use crate::syntax::regex;

/// Our copy of a source is UTF-8, and we read the tools' messages, so they must be in English.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// All that a run of a source inherits: where its runtime's libraries are, and what Windows needs.
const INHERITED: &str = "PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH \
    PYTHONHOME NODE_PATH ASAN_SYMBOLIZER_PATH SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT";

/// All that a build does not inherit, since these change the messages that we read.
const DISTURBING: &str =
    "JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS PYTHONINSPECT FORCE_COLOR LANGUAGE";

/// Whether the user has set this variable, and a run of a source does not get it.
pub(crate) fn is_withheld(name: &str) -> bool {
    env::var_os(name).is_some() && !INHERITED.split(' ').any(|it| it == name)
}

/// A program that was found, with what it needs each time.
#[derive(Clone, Default)]
pub(crate) struct Tool {
    pub(crate) path: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: Vec<(OsString, OsString)>,
    /// Where it starts, if not in the folder of its run.
    pub(crate) folder: Option<PathBuf>,
    /// Whether it gets the user's environment and may write anywhere, as a build and a command do.
    pub(crate) is_trusted: bool,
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

    /// The `real` interpreter that this tool has turned out to start, with the user's flags for it.
    /// A version manager's launcher is slow, and does not work without the user's environment.
    pub(crate) fn resolved(mut self, real: &Path) -> Self {
        let Ok(real) = which::which(real) else {
            return self;
        };
        let interpreter = regex(r"(?i)(^|[/\\])(python|pypy|node|nodejs|java)[\d.]*(\.\w+)?$");
        let is_interpreter = |word: &OsStr| interpreter.is_match(&word.to_string_lossy());
        match self.arguments.iter().rposition(|word| is_interpreter(word)) {
            Some(index) => self.arguments = self.arguments.split_off(index + 1),
            None if is_interpreter(self.path.as_ref()) => {}
            // They are all the launcher's, as in `py -3`.
            None => self.arguments.clear(),
        }
        self.path = real;
        self
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        if self.is_trusted {
            for name in DISTURBING.split(' ') {
                command.env_remove(name);
            }
        } else {
            let inherit = |name| Some((name, env::var_os(name)?));
            command
                .env_clear()
                .envs(INHERITED.split(' ').filter_map(inherit));
        }
        command.args(&self.arguments).env("LC_ALL", LOCALE);
        // Otherwise the order of a set in Python differs from run to run.
        command.env("PYTHONHASHSEED", "0");
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        command.envs(self.variables.iter().cloned());
        command
    }
}
