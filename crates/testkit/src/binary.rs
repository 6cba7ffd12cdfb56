//! Runs a real binary, as a user would.

use std::{
    env, fmt,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use serde::Deserialize;

/// One problem's command.
#[derive(Clone, Debug)]
pub struct Binary {
    /// The name of its crate, of its folder of fixtures and of its learners' programs.
    pub name: &'static str,
    path: PathBuf,
    folder: PathBuf,
    variables: Vec<(String, String)>,
}

/// How a run ended. It prints as a transcript, for snapshots.
#[derive(Debug)]
pub struct Outcome {
    line: String,
    /// The exit code, or `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

/// What `hunt --format json` prints.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[expect(missing_docs, reason = "the keys are those of the contract")]
pub struct Hunt {
    pub verdict: String,
    pub form: String,
    pub seed: u64,
    pub runs: usize,
    pub first_failure_run: Option<usize>,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<String>,
    pub notes: Vec<String>,
    pub source: Option<String>,
    pub checklist: Vec<ChecklistItem>,
    pub lines: Vec<SourceLine>,
    pub before_submitting: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub stdout: String,
    pub stderr: String,
}

/// How a program did in one situation.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct ChecklistItem {
    pub id: String,
    pub state: String,
    pub failed: usize,
    pub cases: usize,
    pub case: Option<String>,
    pub twin: Option<String>,
    pub mistakes: Vec<String>,
}

/// What a hunt says about one line of the program.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct SourceLine {
    pub line: usize,
    pub kind: String,
    pub text: String,
}

impl Binary {
    /// The binary at `path`, to run in the current folder.
    pub fn new(name: &'static str, path: impl Into<PathBuf>) -> Self {
        Self {
            name,
            path: path.into(),
            folder: ".".into(),
            variables: Vec::new(),
        }
    }

    /// The binary in the running program's own folder, where Cargo puts all that it builds.
    pub fn beside_this_program(name: &'static str) -> Self {
        Self::among(name, env::current_exe().unwrap().parent().unwrap())
    }

    /// The binary of this name in a `folder` of binaries.
    pub fn among(name: &'static str, folder: &Path) -> Self {
        Self::new(
            name,
            folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)),
        )
    }

    /// The same, to run in `folder`.
    pub fn in_folder(&self, folder: impl AsRef<Path>) -> Self {
        Self {
            folder: folder.as_ref().into(),
            ..self.clone()
        }
    }

    /// The same, with one more environment variable.
    pub fn with_variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// The command, for tests that need to hold the process.
    pub fn command(&self, arguments: &[&str]) -> Command {
        // It is on the path, as if installed, so that the commands it suggests use its bare name.
        let installed = self.path.parent().map(PathBuf::from);
        let usual = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(installed.into_iter().chain(env::split_paths(&usual))).unwrap();
        let mut command = Command::new(&self.path);
        // A page follows the system's language, and the tests expect English.
        command
            .env("PATH", path)
            .env("LANGUAGE", "en")
            .env_remove("CLICOLOR_FORCE");
        command
            .args(arguments)
            .current_dir(&self.folder)
            .envs(self.variables.iter().cloned());
        command
    }

    /// Runs it with nothing on standard input.
    pub fn run(&self, arguments: &[&str]) -> Outcome {
        self.feed(arguments, "")
    }

    /// Runs it with `input` on standard input.
    pub fn feed(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes())
            .and_then(|()| file.rewind())
            .unwrap();
        let output = self.command(arguments).stdin(file).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome {
            line: [&[self.name], arguments].concat().join(" "),
            code: output.status.code(),
            out,
            err,
        }
    }

    /// Runs `hunt` with seed 1, and holds its exit code to its verdict.
    #[track_caller]
    pub fn hunt(&self, arguments: &[&str]) -> Hunt {
        let run = self.run(&[&["hunt", "--format", "json", "--seed", "1"], arguments].concat());
        let hunt: Hunt =
            serde_json::from_str(&run.out).unwrap_or_else(|error| panic!("{error}\n{run}"));
        assert_eq!(run.code, Some((hunt.verdict != "AC").into()), "{run}");
        hunt
    }
}

impl Outcome {
    /// Standard output, of a run that must have ended with code 0.
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(self.code, Some(0), "{self}");
        self.out
    }

    /// Asserts code 2, no output, and an error that holds `words`.
    #[track_caller]
    pub fn refused(&self, words: &str) {
        assert!(
            self.code == Some(2) && self.out.is_empty() && self.err.contains(words),
            "no `{words}`:\n{self}"
        );
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "$ {}\n{}", self.line, self.out)?;
        if !self.err.is_empty() {
            write!(f, "[standard error]\n{}", self.err)?;
        }
        self.code
            .filter(|&code| code != 0)
            .map_or(Ok(()), |code| writeln!(f, "[exit code {code}]"))
    }
}

impl Hunt {
    /// Whether one of the notes holds `words`.
    pub fn remarks(&self, words: &str) -> bool {
        self.notes.iter().any(|note| note.contains(words))
    }

    /// The ids of the checklist's situations in `state`: `passes`, `fails` or `blocked`.
    pub fn situations(&self, state: &str) -> Vec<&str> {
        let items = self.checklist.iter().filter(|item| item.state == state);
        items.map(|item| item.id.as_str()).collect()
    }
}

/// Whether `tool` works. If not, the test must skip its part: this says so, and in CI it panics.
pub fn has_tool(tool: &str) -> bool {
    let asked = which::which(tool)
        .ok()
        .and_then(|path| Command::new(path).arg("--version").output().ok());
    let works = asked.is_some_and(|output| output.status.success());
    if !works {
        assert!(
            env::var_os("CI").is_none(),
            "{tool} is missing, and CI skips nothing"
        );
        // Unlike `eprintln!`, this is not captured by the test harness.
        let _ = writeln!(io::stderr(), "SKIPPED: a test that needs {tool}");
    }
    works
}
