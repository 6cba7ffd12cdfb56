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
    Failure,
    hunt::scratch::{Ending, Limits, MEGABYTE, Run, Scratch, trouble},
    terminal::printable,
};

/// Our copy of a source is UTF-8, and its names and messages may be Korean, whatever the locale.
pub(super) const UTF8: [(&str, &str); 2] = [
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
pub(super) struct Tool {
    pub(super) noun: &'static str,
    /// The environment variable that overrides the search.
    pub(super) variable: &'static str,
    pub(super) names: &'static [&'static str],
}

/// A program and its first arguments.
pub(super) type Words = Vec<OsString>;

impl Tool {
    pub(super) fn find(&self) -> Result<Words, Failure> {
        self.candidates().next().ok_or_else(|| self.missing())
    }

    /// What the variable names, which may be `ccache g++`; without it, each usual name that exists.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Words> {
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

    pub(super) fn missing(&self) -> Failure {
        let Self {
            noun,
            variable,
            names,
        } = self;
        match self.chosen() {
            Some(value) => {
                let value = printable(&value.to_string_lossy());
                Failure::new(format!(
                    "{variable} is `{value}`, but no {noun} can be run by that name"
                ))
                .help(format!("correct {variable}, or unset it"))
            }
            None => Failure::new(format!(
                "no {noun} was found; we looked for {}",
                crate::words::list(*names)
            ))
            .help(format!(
                "install one, or set the environment variable {variable} to its path"
            )),
        }
    }

    fn chosen(&self) -> Option<OsString> {
        env::var_os(self.variable).filter(|value| !value.is_empty())
    }
}

/// The scratch folder while a source is built in it.
pub(super) struct Workshop<'a>(&'a Scratch);

impl<'a> Workshop<'a> {
    pub(super) fn new(scratch: &'a Scratch, file: &str, text: &str) -> Result<Self, Failure> {
        let workshop = Self(scratch);
        workshop.write(file, text)?;
        Ok(workshop)
    }

    pub(super) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(super) fn write(&self, file: &str, text: &str) -> Result<(), Failure> {
        let path = self.path(file);
        path.parent()
            .map(fs::create_dir_all)
            .transpose()
            .map_err(trouble)?;
        fs::write(path, text).map_err(trouble)
    }

    pub(super) fn run(
        &self,
        tool: &Words,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Run, Failure> {
        let mut command = Command::new(&tool[0]);
        command
            .args(&tool[1..])
            .args(arguments)
            .current_dir(self.0.path())
            .envs(UTF8);
        self.0.run(command, "", BUILD_LIMITS, || false)
    }

    /// Runs a compiler. The inner error is what it said.
    pub(super) fn compile(
        &self,
        tool: &Words,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<Result<(), String>, Failure> {
        let run = self.run(tool, arguments)?;
        Ok(match run.ending {
            _ if run.succeeded() => Ok(()),
            Ending::OutOfTime | Ending::OutOfMemory => {
                Err("The compiler ran out of time or memory.".into())
            }
            _ => Err(run.output + &run.errors),
        })
    }
}
