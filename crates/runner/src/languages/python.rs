//! Python: compiled once to a code object, which a launcher runs.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use super::{Built, Executable, Inspection, Ready};
use crate::{
    Clue, ClueKind, CompileError, Error, Language, Limits,
    notes::Note,
    process::{Outcome, Scratch},
    source::Source,
    syntax::regex,
    tool::{Search, Tool, build_step},
};

const PYTHON: Search = Search {
    language: Language::Python,
    variable: "PYTHON",
    names: &["python3", "python", "py", "pypy3"],
};

const COPY: &str = "main.py";
const SUPPORT: [(&str, &str); 4] = [
    (
        "coach_runner/coach_build.py",
        include_str!("../../support/python/coach_build.py"),
    ),
    (
        "coach_runner/coach_hooks.py",
        include_str!("../../support/python/coach_hooks.py"),
    ),
    (
        "coach_runner/coach_launch.py",
        include_str!("../../support/python/coach_launch.py"),
    ),
    (
        "coach_runner/coach_warm.py",
        include_str!("../../support/python/coach_warm.py"),
    ),
];

struct Script {
    python: Tool,
    support: PathBuf,
    /// The argument of `coach_warm.py`.
    warm_mode: Option<String>,
}

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    // The copy is UTF-8, whatever the original declared.
    let declaration = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    scratch.write(COPY, &declaration.replace(&source.text, "${1}utf-8"))?;
    for (file, text) in SUPPORT {
        scratch.write(file, text)?;
    }
    let (mut python, Outcome { run, notes }) = compile(source, scratch)?;
    let obstacles = notes.into_iter().filter_map(|note| match note {
        Note::Obstacle(obstacle) => Some(obstacle),
        _ => None,
    });
    let obstacles = obstacles.collect();

    let result = if run.succeeded() {
        // What is on the path may be a launcher that takes longer than Python itself.
        let interpreter = fact(&run.stdout, "interpreter").map(Path::new);
        if let Some(interpreter) = interpreter.filter(|path| path.is_file())
            && python.arguments.is_empty()
        {
            python.path = interpreter.into();
        }
        let warm_mode = fact(&run.stdout, "warm").filter(|&mode| mode != "none");
        let script = Script {
            python,
            support: scratch.path("coach_runner"),
            warm_mode: warm_mode.map(String::from),
        };
        Ok(Ready::new(script, obstacles))
    } else {
        let first = read_error(&run.stderr)
            .and_then(|(line, text)| source.clue(ClueKind::Error, line, &text));
        Err(CompileError {
            cause: None,
            first,
            output: run.stderr.replace('\r', ""),
            obstacles,
        })
    };
    Ok(Built {
        copy: scratch.path(COPY),
        result,
    })
}

/// Compiles with the first candidate that turns out to be a Python 3.
fn compile(source: &Source, scratch: &Scratch) -> Result<(Tool, Outcome), Error> {
    let mut failure = None;
    for mut python in PYTHON.candidates() {
        let variables = [
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ];
        python
            .variables
            .extend(variables.map(|(name, value)| (name.into(), value.into())));
        python
            .variables
            .push(("COACH_BESIDE".into(), source.folder().into()));
        let mut command = python.command();
        command.arg(scratch.path(SUPPORT[0].0));
        let outcome = build_step(scratch, command, &|| false)?;
        if fact(&outcome.run.stdout, "interpreter").is_some() {
            return Ok((python, outcome));
        }
        // Windows comes with a `python` that only opens the Store.
        if !python.path.to_string_lossy().contains("WindowsApps") {
            failure.get_or_insert(PYTHON.broken(&python, &outcome.run));
        }
    }
    Err(failure.unwrap_or_else(|| PYTHON.missing()))
}

/// The value of a line `name: value`.
fn fact<'a>(stdout: &'a str, name: &str) -> Option<&'a str> {
    stdout
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

/// The user's innermost line in the last traceback, and the exception under it.
fn read_error(stderr: &str) -> Option<(usize, String)> {
    let frame = regex(r#"File "(?:.*[/\\])?hunt-\w+[/\\]main\.py", line (\d+)"#)
        .captures_iter(stderr)
        .last()?;
    let mut below = stderr[frame.get(0)?.end()..].lines().skip(1);
    let exception = below.find(|line| !line.is_empty() && !line.starts_with(' '))?;
    Some((frame[1].parse().ok()?, exception.into()))
}

impl Script {
    fn launch(&self, script: &str) -> Command {
        let mut command = self.python.command();
        // The launcher loads `site` itself, and only for a program that needs an installed package.
        command.arg("-S").arg(self.support.join(script));
        command
    }
}

impl Executable for Script {
    fn command(&self, _limits: Limits) -> Command {
        self.launch("coach_launch.py")
    }

    fn warm_command(&self, _limits: Limits) -> Option<Command> {
        let mut command = self.launch("coach_warm.py");
        command.arg(self.warm_mode.as_ref()?);
        Some(command)
    }

    fn without_our_frames(&self, stderr: &str) -> String {
        let frame = regex(r#"(?m)^  File ".*coach_runner.*\n(    .*\n)*"#);
        frame.replace_all(stderr, "").into()
    }

    fn inspect(&self, case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        let mut command = self.command(case.limits);
        command.arg("sample");
        Ok(case.clues(case.run(command)?, read_error))
    }
}
