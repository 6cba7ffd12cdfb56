//! Python: compiled once to a code object, which a launcher runs.

use std::path::Path;

use crate::{
    Error, Language,
    process::{Note, Outcome, Scratch},
    recipe::{Built, Instruments, Recipe},
    source::Source,
    syntax::{capture, place, regex},
    tool::{Search, Tool},
};

/// The user's innermost line in the last traceback, and the exception under it.
const CRASH: &str =
    r#"(?s:.*)File ".*hunt-\w+[/\\]main\.py", line (?<line>\d+).*\n(?: .*\n|\n)*(?<text>\S.*)"#;

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    // The copy is UTF-8, whatever the original declared.
    let declaration = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    scratch.write("main.py", &declaration.replace(&source.text, "${1}utf-8"))?;
    let (mut python, Outcome { run, notes, .. }) = compile(source, scratch)?;
    let obstacles = notes.iter().filter_map(Note::obstacle).collect();
    if !run.succeeded() {
        let output = run.stderr.replace('\r', "");
        let first = place(CRASH, &output);
        return Ok(Err(source.refusal(first, &output, obstacles)));
    }

    let fact = |name| capture(&format!("(?m)^{name}: (.+)"), &run.transcript());
    // What is on the path may be a launcher that takes longer than Python itself.
    if let Some(interpreter) = fact("interpreter").filter(|path| Path::new(path).is_file())
        && python.arguments.is_empty()
    {
        python.path = interpreter.into();
    }
    // The launcher loads `site` itself, and only for a program that needs an installed package.
    let launch = |script| python.with(["-S"]).with([scratch.path(script)]);
    let fresh = launch("coach_runner/coach_launch.py");
    let mut recipe = Recipe::new(fresh.clone(), &[CRASH], Instruments::ready(fresh));
    recipe.warm = fact("warm").map(|mode| launch("coach_runner/coach_warm.py").with([mode]));
    recipe.obstacles = obstacles;
    Ok(Ok(recipe))
}

/// Compiles with the first candidate that turns out to be a Python 3.
fn compile(source: &Source, scratch: &Scratch) -> Result<(Tool, Outcome), Error> {
    let search = Search::of(Language::Python);
    let mut failure = None;
    for python in search.candidates() {
        let python = python
            .setting("PYTHONUTF8", "1")
            .setting("PYTHONIOENCODING", "utf-8")
            .setting("COACH_BESIDE", &source.folder);
        let builder = python.with([scratch.path("coach_runner/coach_build.py")]);
        let outcome = builder.run_until(scratch, &|| false)?;
        if outcome.run.stdout.contains("interpreter: ") {
            return Ok((python, outcome));
        }
        // Windows comes with a `python` that only opens the Store.
        if !python.path.to_string_lossy().contains("WindowsApps") {
            failure.get_or_insert(search.broken(&python, &outcome.run));
        }
    }
    Err(failure.unwrap_or(Error::ToolMissing(search)))
}
