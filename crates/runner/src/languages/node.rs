//! JavaScript: checked by Node, and run with a module loaded before it.

use std::{path::PathBuf, process::Command};

use super::{Built, Executable, Inspection, Ready, START_TIME, without_lines};
use crate::{
    Clue, ClueKind, CompileError, Ending, Error, Language, Limits,
    process::Scratch,
    source::Source,
    syntax::regex,
    tool::{Search, Tool},
};

const NODE: Search = Search {
    language: Language::JavaScript,
    variable: "NODE",
    names: &["node", "nodejs"],
};

const HOOKS: &str = "coach_hooks.cjs";
const SAMPLER: &str = "coach_sampler.cjs";
const DEEP_STACK: &str = "coach_deep.cjs";

/// In kilobytes: the judge's, but on macOS what fits into the most that the system gives.
const STACK_SIZE: &str = if cfg!(target_os = "macos") {
    "--stack-size=60000"
} else {
    "--stack-size=65536"
};

struct Script {
    node: Tool,
    copy: PathBuf,
}

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    let mut node = NODE.find()?;
    node.variables
        .push(("COACH_BESIDE".into(), source.folder().into()));
    scratch.write(HOOKS, include_str!("../../support/node/coach_hooks.cjs"))?;
    scratch.write(
        SAMPLER,
        include_str!("../../support/node/coach_sampler.cjs"),
    )?;
    scratch.write(
        DEEP_STACK,
        include_str!("../../support/node/coach_deep.cjs"),
    )?;

    let check = |file: &str| {
        scratch.write(file, &source.text)?;
        node.run(scratch, &["--check", file])
    };
    let is_module = source
        .path
        .extension()
        .is_some_and(|each| each.eq_ignore_ascii_case("mjs"));
    let mut file = if is_module { "main.mjs" } else { "main.cjs" };
    let mut run = check(file)?;
    // A `.js` may be either kind.
    let needs_module = regex(r"outside a module|Unexpected token 'export'|await is only valid");
    if !is_module && needs_module.is_match(&run.stderr) {
        file = "main.mjs";
        run = check(file)?;
    }

    let copy = scratch.path(file);
    let result = if run.succeeded() {
        Ok(Ready::new(
            Script {
                node,
                copy: copy.clone(),
            },
            Vec::new(),
        ))
    } else {
        let Some((line, text)) = read_error(&run.stderr) else {
            return Err(NODE.broken(&node, &run));
        };
        Err(CompileError {
            cause: None,
            first: source.clue(ClueKind::Error, line, &text),
            output: without_frames(&run.transcript()),
            obstacles: Vec::new(),
        })
    };
    Ok(Built { copy, result })
}

/// The user's innermost line under an uncaught error, and that error.
fn read_error(stderr: &str) -> Option<(usize, String)> {
    let with_stack = regex(r"(?m)^(\w*Error\b.*)\n(?:.*\n)*?    at .*main\.[cm]js:(\d+)");
    if let Some(error) = with_stack.captures_iter(stderr).last() {
        return Some((error[2].parse().ok()?, error[1].into()));
    }
    // A syntax error, or a thrown value that is no error, has only a quote of its line above it.
    let quoted = regex(r"(?m)main\.[cm]js:(\d+)\r?\n.*\n.*\n\s*(.+)").captures(stderr)?;
    Some((quoted[1].parse().ok()?, quoted[2].into()))
}

fn without_frames(stderr: &str) -> String {
    without_lines(
        stderr,
        &["(node:", "at node:", HOOKS, DEEP_STACK, "Node.js v"],
    )
}

impl Script {
    fn on_main_thread(&self, preloaded: &[&str]) -> Command {
        let mut command = self.node.command();
        for module in preloaded {
            command
                .arg("--require")
                .arg(self.copy.with_file_name(module));
        }
        command.arg(STACK_SIZE).arg(&self.copy);
        command
    }
}

impl Executable for Script {
    fn command(&self, _limits: Limits) -> Command {
        if cfg!(unix) {
            return self.on_main_thread(&[HOOKS]);
        }
        let mut command = self.node.command();
        command
            .arg(self.copy.with_file_name(DEEP_STACK))
            .arg(&self.copy);
        command
    }

    fn without_our_frames(&self, stderr: &str) -> String {
        without_frames(stderr)
    }

    fn inspect(&self, case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        // A program that crashes is not sampled: a debugger on a deep stack takes very long.
        let run = case.run(self.command(case.limits))?.run;
        if run.ending == Ending::OutOfTime {
            let limits = Limits {
                time: case.limits.time + START_TIME,
                ..case.limits
            };
            let sampled =
                Inspection { limits, ..*case }.run(self.on_main_thread(&[SAMPLER, HOOKS]))?;
            return Ok(case.clues(sampled, |_| None));
        }
        let crash = read_error(&run.stderr).filter(|_| run.failed());
        let clue = crash.and_then(|(line, text)| case.source.clue(ClueKind::Crash, line, &text));
        Ok(clue.into_iter().collect())
    }
}
