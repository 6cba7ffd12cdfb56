//! Rust: built by `rustc`, with a module of hooks appended.

use std::{env::consts::EXE_SUFFIX, sync::Arc};

use crate::{
    Error, Language, Obstacle, ObstacleId, Search, loops,
    process::{STACK, Scratch},
    recipe::{Built, Instruments, Recipe},
    source::Source,
    syntax::{Code, Edit, place},
    tool::Tool,
    toolchain,
};

const HOOKS: &str = include_str!("../../support/rust/hooks.rs");

const FIRST_ERROR: &str = r"(?m)^error(?:\[\w+\])?: (?<text>.*)\n *--> main\.rs:(?<line>\d+)";
const CRASHES: [&str; 2] = [
    r" panicked at main\.rs:(?<line>\d+).*\n(?<text>.*)",
    // A panic in the library has the user's line in its backtrace.
    r" panicked at .*\n(?<text>.*)(?s:.*?)at (?:\.[/\\]|.*hunt-\w+[/\\])?main\.rs:(?<line>\d+)",
];

pub(super) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    let search = Search::of(Language::Rust);
    let rustc = toolchain::find(search)?;
    let base = rustc.with(["-Awarnings", "main.rs"]);
    let base = base.with(stack_argument(&rustc, scratch)?);
    let binary = format!("main{EXE_SUFFIX}");
    let compile = |text: &str, edition| {
        scratch.write("main.rs", text)?;
        let options = ["--edition", edition, "-O", "-Cdebuginfo=1", "-o", &binary];
        scratch.build(&base.with(options))
    };

    let hooks_of = |code: &Code<'_>| {
        if source.takes_hooks {
            file_hooks(code)
        } else {
            Vec::new()
        }
    };
    let mut obstacles = Vec::new();
    let mut has_hooked_helper = false;
    for helper in &source.helpers {
        let code = Code::new(&helper.text, Language::Rust);
        let hooks = hooks_of(&code);
        has_hooked_helper |= !hooks.is_empty();
        scratch.write(&helper.copy, &code.edited(hooks))?;
        let obstacle = |line| Obstacle::new(ObstacleId::OtherSourceFile, line, helper.name());
        obstacles.extend(helper.line.map(obstacle));
    }
    let with_hooks = |code: &Code<'_>, edits: &[Edit]| {
        let is_hooked = has_hooked_helper || !edits.is_empty();
        code.edited(edits.into()) + if is_hooked { HOOKS } else { "" }
    };
    let code = Code::new(&source.text, Language::Rust);
    let mut hooks = hooks_of(&code);
    let mut edition = "2021";
    let mut run = compile(&with_hooks(&code, &hooks), edition)?;
    if !run.succeeded() && run.stderr.contains("2024") {
        edition = "2024";
        run = compile(&with_hooks(&code, &hooks), edition)?;
    }
    if !run.succeeded() {
        let output = run.transcript();
        let first = place(FIRST_ERROR, &output);
        if first.is_none() && !compile("fn main() {}", "2021")?.succeeded() {
            return Err(toolchain::broken(search, &rustc, &run));
        }
        return Ok(Err(source.refusal(first, &output, obstacles)));
    }

    let hook = "crate::coach_runner::round(LINE)";
    hooks.extend(loops::marks(&code, Language::Rust, hook, None));
    let traced = with_hooks(&code, &hooks);
    let folder = Arc::clone(scratch);
    // It is not optimised, so that each call has a frame of its own.
    let instruments = Instruments::new(move |is_unwanted| {
        folder.write("main.rs", &traced).ok()?;
        let binary = format!("traced{EXE_SUFFIX}");
        let options = ["--edition", edition, "-Coverflow-checks=no", "-o", &binary];
        let run = folder
            .build_within(
                Instruments::build_time(&run),
                &base.with(options),
                is_unwanted,
            )
            .ok()?
            .run;
        run.succeeded()
            .then(|| Tool::at(folder.path(&binary)).into())
    });
    let plain = Tool::at(scratch.path(&binary));
    let mut recipe = Recipe::new(plain, &CRASHES, instruments);
    recipe.obstacles = obstacles;
    Ok(Ok(recipe))
}

/// Outside Linux, the linker sets the size of the stack.
fn stack_argument(rustc: &Tool, scratch: &Scratch) -> Result<Option<String>, Error> {
    Ok(if cfg!(target_os = "macos") {
        Some(format!("-Clink-arg=-Wl,-stack_size,{STACK:#x}"))
    } else if cfg!(unix) {
        None
    } else if scratch
        .build(&rustc.with(["-vV"]))?
        .stdout
        .contains("-msvc")
    {
        Some(format!("-Clink-arg=/STACK:{STACK}"))
    } else {
        Some(format!("-Clink-arg=-Wl,--stack,{STACK}"))
    })
}

/// Passes the first argument of each call that reads a file through a hook.
fn file_hooks(code: &Code<'_>) -> Vec<Edit> {
    let mut calls = vec![r"\bFile::open|\bfs::read(_to_string)?"];
    if code.has(r"\.read\(true\)") && !code.has(r"\.(write|append)\(true\)") {
        calls.push(r"\.\s*open");
    }
    if code.has(r"\buse\b[^;]*\bfs::(\{[^}]*)?(read_to_string|\*)") {
        calls.push(r"[^.:\w]read_to_string");
    }
    code.wrap_arguments(&calls.join("|"), "crate::coach_runner::read")
}
