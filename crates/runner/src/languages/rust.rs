//! Rust: built by `rustc`, with a module of hooks appended.

use std::{env::consts::EXE_SUFFIX, process::Command};

use super::{Built, Executable, Inspection, Ready};
use crate::{
    Clue, ClueKind, CompileError, Error, Language, Limits, Run,
    process::{STACK, Scratch},
    source::Source,
    syntax::{Code, regex},
    tool::{Search, Tool},
};

const RUSTC: Search = Search {
    language: Language::Rust,
    variable: "RUSTC",
    names: &["rustc"],
};

const COPY: &str = "main.rs";

struct Binary(Tool);

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    let rustc = RUSTC.find()?;
    let binary = format!("main{EXE_SUFFIX}");
    let stack = stack_argument(&rustc, scratch)?;
    let compile = |text: &str, edition: &str| -> Result<Run, Error> {
        scratch.write(COPY, text)?;
        let mut arguments = vec![
            "--edition",
            edition,
            "-O",
            "-Cdebuginfo=1",
            "-Awarnings",
            "-o",
            &binary,
            COPY,
        ];
        arguments.extend(stack.as_deref());
        rustc.run(scratch, &arguments)
    };

    let hooked = with_hooks(&source.text);
    let mut run = compile(&hooked, "2021")?;
    if !run.succeeded() && run.stderr.contains("2024") {
        run = compile(&hooked, "2024")?;
    }
    // The message should quote the user's own code.
    if !run.succeeded() && hooked != source.text {
        run = compile(&source.text, "2021")?;
    }
    let result = if run.succeeded() {
        Ok(Ready::new(
            Binary(Tool::at(scratch.path(&binary))),
            Vec::new(),
        ))
    } else {
        let output = run.transcript();
        let first = regex(r"(?m)^error(?:\[\w+\])?: (.*)\n *--> main\.rs:(\d+)").captures(&output);
        let first =
            first.and_then(|error| source.clue(ClueKind::Error, error[2].parse().ok()?, &error[1]));
        if first.is_none() {
            let trial = compile("fn main() {}", "2021")?;
            if !trial.succeeded() {
                return Err(RUSTC.broken(&rustc, &trial));
            }
        }
        Err(CompileError {
            cause: None,
            first,
            output,
            obstacles: Vec::new(),
        })
    };
    Ok(Built {
        copy: scratch.path(COPY),
        result,
    })
}

/// Outside Linux, the linker sets the size of the stack.
fn stack_argument(rustc: &Tool, scratch: &Scratch) -> Result<Option<String>, Error> {
    Ok(if cfg!(target_os = "macos") {
        Some(format!("-Clink-arg=-Wl,-stack_size,{STACK:#x}"))
    } else if cfg!(unix) {
        None
    } else if rustc.run(scratch, &["-vV"])?.stdout.contains("-msvc") {
        Some(format!("-Clink-arg=/STACK:{STACK}"))
    } else {
        Some(format!("-Clink-arg=-Wl,--stack,{STACK}"))
    })
}

/// Passes the first argument of each call that opens a file through a hook.
fn with_hooks(text: &str) -> String {
    let code = Code::new(text, Language::Rust);
    let mut calls = vec![
        r"\bFile::(open|create|create_new)",
        r"\bfs::(read|read_to_string|write)",
    ];
    if code.has(r"\bOpenOptions\b|\bFile::options\b") {
        calls.push(r"\.\s*open");
    }
    if code.has(r"\buse\b[^;]*\bfs::(\{[^}]*)?(read_to_string|\*)") {
        calls.push(r"[^.:\w]read_to_string");
    }
    let writing = regex(r"(create|create_new|fs::write)\s*\($|\.(write|append)\(true");
    let mut edits = Vec::new();
    for call in regex(&format!(r"({})\s*\(", calls.join("|"))).find_iter(&code.bare) {
        let statement = code.bare[..call.end()]
            .rsplit(';')
            .next()
            .unwrap_or_default();
        let hook = if writing.is_match(statement) {
            "write"
        } else {
            "read"
        };
        edits.extend(code.wrap_argument(call.end(), &format!("crate::coach_runner::{hook}")));
    }
    if edits.is_empty() {
        return text.into();
    }
    code.edited(edits) + include_str!("../../support/rust/hooks.rs")
}

/// The message of a panic, and its line. One that began in the library has that in its backtrace.
fn read_panic(stderr: &str) -> Option<(usize, String)> {
    let report = &stderr[stderr.find(" panicked at ")?..];
    let place = regex(r"at (?:\.[/\\]|\S*hunt-\w+[/\\])?main\.rs:(\d+)").captures(report)?;
    Some((place[1].parse().ok()?, report.lines().nth(1)?.into()))
}

impl Executable for Binary {
    fn command(&self, _limits: Limits) -> Command {
        self.0.command()
    }

    fn inspect(&self, case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        let mut command = self.0.command();
        command.env("RUST_BACKTRACE", "1");
        Ok(case.clues(case.run(command)?, read_panic))
    }
}
