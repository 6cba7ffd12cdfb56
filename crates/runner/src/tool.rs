//! Finds compilers and runs them.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use crate::{
    Ending, Error, Language, Limits, Run,
    run::MEGABYTE,
    scratch::{Scratch, trouble},
};

/// Our copy of a source is UTF-8, and its names and messages may be Korean, whatever the locale.
pub(crate) const UTF8: [(&str, &str); 2] = [
    ("PYTHONUTF8", "1"),
    (
        "LC_ALL",
        if cfg!(target_os = "macos") {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        },
    ),
];

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MEGABYTE,
};

/// A program that a language needs.
pub(crate) struct Tool {
    pub(crate) language: Language,
    /// The environment variable that overrides the search.
    pub(crate) variable: &'static str,
    pub(crate) names: &'static [&'static str],
}

/// A program and its first arguments.
pub(crate) type Words = Vec<OsString>;

impl Tool {
    pub(crate) fn find(&self) -> Result<Words, Error> {
        self.candidates().next().ok_or_else(|| self.missing())
    }

    /// What the variable names, which may be `ccache g++`; without it, each usual name that exists.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Words> {
        let locate = |name: &OsStr| {
            let in_jdk =
                || which::which(Path::new(&env::var_os("JAVA_HOME")?).join("bin").join(name)).ok();
            Some(vec![
                std::path::absolute(which::which(name).ok().or_else(in_jdk)?)
                    .ok()?
                    .into(),
            ])
        };
        let chosen = self.chosen().map(|value| {
            locate(&value).or_else(|| {
                let mut words = value.to_str()?.split_whitespace().map(OsString::from);
                Some(locate(&words.next()?)?.into_iter().chain(words).collect())
            })
        });
        let usual = if chosen.is_none() { self.names } else { &[] };
        chosen
            .flatten()
            .into_iter()
            .chain(usual.iter().filter_map(move |name| locate(name.as_ref())))
    }

    pub(crate) fn missing(&self) -> Error {
        Error::ToolMissing {
            language: self.language,
            variable: self.variable,
            names: self.names,
            chosen: self.chosen().map(|value| value.display().to_string()),
        }
    }

    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|value| !value.is_empty())
    }
}

/// The scratch folder while a source is built in it.
pub(crate) struct Workshop<'a>(&'a Scratch);

impl<'a> Workshop<'a> {
    pub(crate) fn new(scratch: &'a Scratch, file: &str, text: &str) -> Result<Self, Error> {
        let workshop = Self(scratch);
        workshop.write(file, text)?;
        Ok(workshop)
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, text: &str) -> Result<(), Error> {
        let path = self.path(file);
        path.parent()
            .map(fs::create_dir_all)
            .transpose()
            .map_err(trouble)?;
        fs::write(path, text).map_err(trouble)
    }

    pub(crate) fn run(&self, tool: &Words, arguments: &[impl AsRef<OsStr>]) -> Result<Run, Error> {
        let mut command = Command::new(&tool[0]);
        command
            .args(&tool[1..])
            .args(arguments)
            .current_dir(self.0.path())
            .envs(UTF8);
        self.0.run(command, "", BUILD_LIMITS, || false)
    }

    /// Runs a compiler. The inner error is what it said.
    pub(crate) fn compile(
        &self,
        tool: &Words,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Result<(), String>, Error> {
        let run = self.run(tool, arguments)?;
        Ok(match run.ending {
            _ if run.succeeded() => Ok(()),
            Ending::OutOfTime | Ending::OutOfMemory => {
                return Err(Error::BuildOverLimit);
            }
            _ => Err(run.stdout + &run.stderr),
        })
    }
}
