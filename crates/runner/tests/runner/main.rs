//! Builds and runs real programs. Most of them read two numbers and print their sum.
//!
//! A build costs far more than a run, so one program often serves many checks. The tests that repeat a
//! check in every language are ignored unless asked for.

mod building;
mod commands;
mod counts;
mod files;
mod hangs;
mod helpers;
mod inspecting;
mod limits;
mod lints;
mod map;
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

/// In each text, `FOLDER` stands for the full path of the new folder.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).unwrap();
        let real = folder.path().display().to_string().replace('\\', "/");
        fs::write(path, text.replace("FOLDER", &real)).unwrap();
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

/// Asserts the obstacles. Some only GCC can tell, and another compiler claims none of those.
#[track_caller]
fn assert_obstacles(program: &Program, site: Site, expected: &[Obstacle]) {
    let by_gcc = [
        NameClash,
        MissingInclude,
        Narrowing,
        NonStandard,
        OlderStandard,
        ExamTooNew,
    ];
    let mut expected = expected.to_vec();
    expected.retain(|it| is_gcc(program) || !by_gcc.contains(&it.id));
    assert_eq!(program.obstacles(site), expected);
}

/// Whether the program is not C or C++, or else the compiler is GCC. On macOS, `g++` is Clang.
fn is_gcc(program: &Program) -> bool {
    let is_c = matches!(program.language(), Some(Language::C | Language::Cpp));
    !is_c || !is_clang()
}

fn is_clang() -> bool {
    let version = Command::new("g++").arg("--version").output();
    version.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains("clang"))
}

fn ample(program: &Program) -> Limits {
    program.limits(Duration::from_secs(20))
}

fn brief(program: &Program) -> Limits {
    Limits {
        time: Duration::from_millis(200),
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
        .args([&test, "--exact", "--nocapture", "--include-ignored"])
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
    assert_passes(subprocess().envs(variables.iter().copied()));
}

/// Runs a [`subprocess`], and gives up on one that does not end.
fn assert_passes(command: &mut Command) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let stream = || log.as_file().try_clone().unwrap();
    let mut child = command.stdout(stream()).stderr(stream()).spawn().unwrap();
    if !soon(|| child.try_wait().unwrap().is_some()) {
        child.kill().unwrap();
    }
    child.wait().unwrap();
    let said = fs::read_to_string(log.path()).unwrap();
    assert!(said.contains("1 passed"), "{said}");
}

/// Whether `condition` comes true within a few minutes.
fn soon(mut condition: impl FnMut() -> bool) -> bool {
    (0..15_000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    })
}

/// From now on, what this thread starts runs as on a system without Landlock. A thread can take 16
/// sets of rules, so this uses them all up with rules that forbid nothing.
fn without_landlock() {
    #[cfg(target_os = "linux")]
    for _ in 0..16 {
        use landlock::{AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
        let rules = path_beneath_rules(["/"], AccessFs::Refer);
        let ruleset = Ruleset::default().handle_access(AccessFs::Refer);
        let _ = ruleset.and_then(|it| it.create()?.add_rules(rules)?.restrict_self());
    }
}
