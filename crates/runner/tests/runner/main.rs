//! Builds and runs real programs. Most of them read two numbers and print their sum.

mod building;
mod commands;
mod files;
mod hangs;
mod inspecting;
mod limits;
mod refusals;
mod right;
mod tools;
mod warm;

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use runner::{
    Build, CompileError, Ending, Language, Limits, Obstacle,
    ObstacleId::{self, *},
    Program, Run, Site, Start,
};
use tempfile::TempDir;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Whether the tool for `file` is installed.
fn can_build(file: &str) -> bool {
    let tool = match Language::of(file.as_ref()).unwrap() {
        Language::C => "gcc",
        Language::Cpp => "g++",
        Language::Java => "javac",
        Language::Python => PYTHON,
        Language::Rust => "rustc",
        Language::JavaScript => "node",
    };
    is_installed(tool)
}

/// In CI it must be.
fn is_installed(tool: &str) -> bool {
    let is_installed = which::which(tool).is_ok();
    if !is_installed {
        assert!(env::var_os("CI").is_none(), "{tool} is not installed");
        // The harness would swallow what `eprintln!` prints in a test that passes.
        let _ = writeln!(io::stderr(), "SKIPPED: {tool} is not installed");
    }
    is_installed
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[track_caller]
fn ready(source: &Path) -> Program {
    match Program::build(source).unwrap() {
        Build::Ready(program) => program,
        Build::Refused(error) => panic!("{error:#?}"),
    }
}

/// `None` if the tool is missing.
#[track_caller]
fn program(file: &str, text: &str) -> Option<Program> {
    if !can_build(file) {
        return None;
    }
    Some(ready(&folder_with(&[(file, text)]).path().join(file)))
}

fn refusal(file: &str, text: &str) -> Option<CompileError> {
    if !can_build(file) {
        return None;
    }
    match Program::build(&folder_with(&[(file, text)]).path().join(file)).unwrap() {
        Build::Ready(_) => panic!("{file} was built"),
        Build::Refused(error) => Some(error),
    }
}

fn obstacle(id: ObstacleId, line: usize, name: &str) -> Obstacle {
    Obstacle {
        id,
        line: Some(line),
        name: name.into(),
    }
}

fn ample(program: &Program) -> Limits {
    program.limits(Duration::from_secs(20))
}

fn brief(program: &Program) -> Limits {
    Limits {
        time: Duration::from_millis(300),
        ..ample(program)
    }
}

fn run(program: &Program, input: &str, limits: Limits, start: Start) -> Run {
    program.run(input, limits, start, &|| false).unwrap()
}

#[track_caller]
fn assert_prints(program: &Program, input: &str, expected: &str) {
    for start in [Start::Fresh, Start::Warm] {
        let run = run(program, input, ample(program), start);
        let result = (&run.ending, run.stdout.trim());
        assert_eq!(
            result,
            (&Ending::Exited(0), expected),
            "{input:?} {start:?} {run:?}"
        );
    }
}

#[track_caller]
fn assert_adds(program: &Program) {
    program.probe("1 2\n", ample(program)).unwrap();
    assert_prints(program, "30 40\n", "70");
}

/// Runs one test again in a process of its own, which can have another environment and get signals.
fn subprocess() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    let test = std::thread::current().name().unwrap().to_owned();
    command
        .args([&test, "--exact", "--nocapture"])
        .env("IS_SUBPROCESS", "1");
    command
}

fn is_subprocess() -> bool {
    env::var_os("IS_SUBPROCESS").is_some()
}

/// Calls `test` with these environment variables.
fn with_variables(variables: &[(&str, &str)], test: impl Fn()) {
    if is_subprocess() {
        return test();
    }
    let output = subprocess()
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert!(
        stdout.contains("1 passed"),
        "{stdout}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
