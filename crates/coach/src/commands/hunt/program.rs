//! The learner's program, ready to run.

mod adapt;
mod language;
mod tool;

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::Read,
    path::{self, Path},
    process::Command,
    time::Duration,
};

use self::{language::Language, tool::Workshop};
use super::scratch::{Limits, MEGABYTE, Scratch};
use crate::{Failure, Progress, engine::input::decode, terminal};

/// Judges take far less.
const MAX_SOURCE: u64 = 4 * MEGABYTE;

pub(super) struct Program {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    pub(super) allowance: Allowance,
    /// What messages call our copy of the source, and what the user calls the original.
    names: Vec<(String, String)>,
}

pub(super) enum Build {
    Done(Program),
    /// The compiler's words.
    Refused(String),
}

/// What a language gets on top of the judge's limits, much as the judge itself gave.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Compiled,
    Java,
    /// Scripts, and commands, whose language we do not know.
    Script,
}

impl Allowance {
    pub(super) fn limits(self, time: Duration) -> Limits {
        let (times, seconds, megabytes) = match self {
            Self::Compiled => (1, 0, 512),
            Self::Java => (2, 1, 1024),
            Self::Script => (3, 2, 1024),
        };
        Limits {
            time: time * times + Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
        }
    }
}

impl Program {
    /// The user's own command. It will run elsewhere, so words that name a path are made absolute.
    pub(super) fn from_command(words: &[OsString]) -> Result<Self, Failure> {
        let (name, arguments) = words
            .split_first()
            .ok_or_else(|| Failure::new("no command after `--`"))?;
        let program = which::which(name)
            .or_else(|_| which::which(Path::new(".").join(name)))
            .map_err(|_| {
                Failure::new(format!(
                    "the command {} was not found, or cannot be run",
                    terminal::name_of(name.as_ref())
                ))
            })?;
        let anchored = |word: &OsString| match path::absolute(word) {
            Ok(path) if path.exists() => path.into(),
            _ => word.clone(),
        };
        let words = [anchored(&program.into())]
            .into_iter()
            .chain(arguments.iter().map(anchored))
            .collect();
        let mut variables = vec![("PYTHONDONTWRITEBYTECODE", "1".into())];
        // `java Main` and `python -m main` look in the current folder without naming it.
        let search_paths = ["CLASSPATH", "PYTHONPATH"]
            .into_iter()
            .filter(|name| env::var_os(name).is_none());
        variables.extend(search_paths.map(|name| (name, anchored(&".".into()))));
        Ok(Self {
            words,
            variables,
            allowance: Allowance::Script,
            names: Vec::new(),
        })
    }

    /// Builds a copy of `source`. What the judge would not have accepted goes into `notes`.
    pub(super) fn build(
        source: &Path,
        scratch: &Scratch,
        notes: &mut Vec<String>,
    ) -> Result<Build, Failure> {
        let name = terminal::name_of(source);
        let text = read(source, &name)?;
        let language = Language::of(source).ok_or_else(|| {
            Failure::new(format!("the language of {name} is not known by its extension"))
                .help("we build .c, .cpp, .java, .py, .rs and .js; run anything else with `hunt -- COMMAND`")
        })?;
        let text = adapt::source(&text, language, notes);
        let _progress = Progress::counted(1);
        let workshop = Workshop::new(scratch, language.file_name(), &text)?;
        // A compiler is given the bare name. A script is run, and so known, by its whole path.
        let names = vec![
            (
                workshop.path(language.file_name()).display().to_string(),
                name.clone(),
            ),
            (format!("{}:", language.file_name()), format!("{name}:")),
        ];
        Ok(match language.build(&workshop, source, &text)? {
            Ok(words) => {
                let variables = tool::UTF8.map(|(name, value)| (name, value.into())).into();
                Build::Done(Self {
                    words,
                    variables,
                    allowance: language.allowance(),
                    names,
                })
            }
            Err(words) => Build::Refused(rename(&words, &names)),
        })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .envs(self.variables.iter().cloned());
        command
    }

    /// `text` with the user's name for the source in place of ours.
    pub(super) fn in_users_terms(&self, text: &str) -> String {
        rename(text, &self.names)
    }
}

fn rename(text: &str, names: &[(String, String)]) -> String {
    match names {
        [] => text.into(),
        [(ours, theirs), rest @ ..] => {
            Vec::from_iter(text.split(ours).map(|piece| rename(piece, rest))).join(theirs)
        }
    }
}

fn read(source: &Path, name: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read =
        File::open(source).and_then(|file| file.take(MAX_SOURCE + 1).read_to_end(&mut bytes));
    read.map_err(|error| crate::views::files::unreadable(name, &error))?;
    if bytes.len() as u64 > MAX_SOURCE {
        return Err(Failure::new(format!(
            "{name} is past the limit of {} MB for a source",
            MAX_SOURCE / MEGABYTE
        )));
    }
    Ok(decode(bytes))
}
