//! The learner's program, ready to run.

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{self, Read},
    path::{self, Path},
    process::Command,
    time::Duration,
};

use crate::{
    Clue, Error, Language, Limits, Obstacle, Run, Start, adapt, decode,
    run::MEGABYTE,
    scratch::Scratch,
    tool::{self, Workshop},
};

/// Judges take far less.
const MAX_SOURCE: u64 = 4 * MEGABYTE;

/// A program that is ready to run. Dropping it kills all that it started and removes its files.
pub struct Program {
    words: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    language: Option<Language>,
    obstacles: Vec<Obstacle>,
    scratch: Scratch,
}

/// What came of building a source.
pub enum Build {
    /// It can be run.
    Ready(Program),
    /// The compiler refused it.
    Refused(CompileError),
}

/// Why a compiler refused a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompileError {
    /// The first error in the user's own file.
    pub first: Option<Clue>,
    /// The compiler's words about the user's file, from that error on.
    pub output: String,
    /// What else the judge would refuse.
    pub obstacles: Vec<Obstacle>,
}

impl Program {
    /// Builds a copy of `source`.
    pub fn build(source: &Path) -> Result<Build, Error> {
        let mut bytes = Vec::new();
        File::open(source)
            .and_then(|file| file.take(MAX_SOURCE + 1).read_to_end(&mut bytes))
            .map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => Error::NoSuchFile,
                _ => Error::Unreadable(error),
            })?;
        if bytes.len() as u64 > MAX_SOURCE {
            return Err(Error::SourceTooLarge { limit: MAX_SOURCE });
        }
        let language = Language::of(source).ok_or(Error::UnknownLanguage)?;
        let mut obstacles = Vec::new();
        let text = adapt::source(&decode(bytes), language, &mut obstacles);
        let scratch = Scratch::new()?;
        let workshop = Workshop::new(&scratch, language.file_name(), &text)?;
        Ok(match language.build(&workshop, source, &text)? {
            Ok(words) => Build::Ready(Self {
                words,
                variables: tool::UTF8.map(|(name, value)| (name, value.into())).into(),
                language: Some(language),
                obstacles,
                scratch,
            }),
            Err(output) => Build::Refused(CompileError {
                first: None,
                output,
                obstacles,
            }),
        })
    }

    /// The user's own command. It will run elsewhere, so words that name a path are made absolute.
    pub fn from_command(words: &[OsString]) -> Result<Self, Error> {
        let (name, arguments) = words.split_first().ok_or(Error::NoCommand)?;
        let program = which::which(name)
            .or_else(|_| which::which(Path::new(".").join(name)))
            .map_err(|_| Error::CommandNotFound {
                name: name.display().to_string(),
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
        let search_paths = ["CLASSPATH", "PYTHONPATH"]
            .into_iter()
            .filter(|name| env::var_os(name).is_none());
        variables.extend(search_paths.map(|name| (name, anchored(&".".into()))));
        Ok(Self {
            words,
            variables,
            language: None,
            obstacles: Vec::new(),
            scratch: Scratch::new()?,
        })
    }

    /// The source's language. A command has none.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The judge's time with the language's allowance. A command gets a script's.
    pub fn limits(&self, judge_time: Duration) -> Limits {
        self.language.unwrap_or(Language::Python).limits(judge_time)
    }

    /// Whether a run costs a few milliseconds at most.
    pub fn is_quick(&self) -> bool {
        matches!(
            self.language,
            Some(Language::C | Language::Cpp | Language::Rust)
        )
    }

    /// Runs the program on `input`.
    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        _start: Start,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .envs(self.variables.iter().cloned());
        self.scratch.run(command, input, limits, is_cancelled)
    }

    /// Runs the case once more with all instruments. There are none yet.
    pub fn inspect(&self, _input: &str, _limits: Limits) -> Result<Vec<Clue>, Error> {
        Ok(Vec::new())
    }

    /// The compiler's warnings that mean a bug. None are collected yet.
    pub fn warnings(&self) -> Result<Vec<Clue>, Error> {
        Ok(Vec::new())
    }

    /// What the judge would still refuse.
    pub fn obstacles(&self) -> Vec<Obstacle> {
        self.obstacles.clone()
    }
}
