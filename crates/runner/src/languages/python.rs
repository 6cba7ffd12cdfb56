//! Python: compiled once to a code object, which a launcher runs.

use crate::{
    ClueKind, Error, Language, Search, exam,
    process::{BUILD_TIME, MOMENT, Outcome, Scratch},
    recipe::{Built, Engine, Instruments, Recipe},
    source::Source,
    syntax::{Code, capture, place, regex},
    tool::Tool,
    toolchain,
};

/// The user's innermost line in the last traceback, and the exception under it.
const CRASH: &str =
    r#"(?s:.*)File ".*hunt-\w+[/\\]main\.py", line (?<line>\d+).*\n(?: .*\n|\n)*(?<text>\S.*)"#;

/// Builds with `pypy`, which only gives a second opinion, or else with the first Python 3 that is found.
pub(super) fn build(
    source: &Source,
    scratch: &Scratch,
    pypy: Option<&Tool>,
) -> Result<Built, Error> {
    // A copy is UTF-8, whatever the original declared.
    let declaration = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let as_utf8 = |text| declaration.replace(text, "${1}utf-8").into_owned();
    scratch.write("main.py", &as_utf8(&source.text))?;
    let (python, Outcome { run, notes, .. }) = compile(source, scratch, pypy)?;
    let mut obstacles = notes.obstacles;
    obstacles.extend(exam::python_obstacles(&Code::new(
        &source.text,
        source.language,
    )));
    if !run.succeeded() {
        let output = run.stderr.replace('\r', "");
        let first = place(CRASH, &output);
        return Ok(Err(source.refusal(first, &output, obstacles)));
    }

    let fact = |name| capture(&format!("(?m)^{name}: (.+)"), &run.transcript());
    let python = python.resolved(fact("interpreter").unwrap_or_default().as_ref());
    // Without `site` it starts sooner. The build has noted where the installed packages are.
    let launch = |script| python.with(["-S"]).with([scratch.path(script)]);
    let fresh = launch("coach_runner/coach_launch.py");
    let mut recipe = Recipe::new(fresh.clone(), &[CRASH], Instruments::ready(fresh));
    recipe.warm = fact("warm").map(|mode| launch("coach_runner/coach_warm.py").with([mode]));
    let copies = source.helpers.iter().map(|helper| &helper.copy);
    recipe.tracer = Some(launch("coach_runner/coach_trace.py").with(copies));
    if fact("pypy").is_some() {
        recipe.engine = Engine::PyPy;
    }
    let helpers = source.helpers.iter();
    recipe.helpers = Vec::from_iter(helpers.map(|it| (it.copy.clone(), as_utf8(&it.text))));
    // A worker that is spawned reads the program again from `__file__`.
    if regex(r"\b(multiprocessing|concurrent)\b").is_match(&source.all_text()) {
        recipe
            .helpers
            .push(("main.py".into(), as_utf8(&source.text)));
    }
    let as_clue = |(line, cause)| source.finding(ClueKind::Warning, line, cause);
    recipe.lints = notes.lints.into_iter().filter_map(as_clue).collect();
    recipe.obstacles = obstacles;
    Ok(Ok(recipe))
}

fn compile(
    source: &Source,
    scratch: &Scratch,
    pypy: Option<&Tool>,
) -> Result<(Tool, Outcome), Error> {
    let search = Search::of(Language::Python);
    let (candidates, time) = match pypy {
        Some(pypy) => (vec![pypy.clone()], MOMENT),
        None => (toolchain::candidates(search), BUILD_TIME),
    };
    let mut failure = None;
    for python in candidates {
        let python = python
            .setting("PYTHONUTF8", "1")
            .setting("PYTHONIOENCODING", "utf-8");
        let builder = python.with([scratch.path("coach_runner/coach_build.py")]);
        let builder = builder.with(source.helpers.iter().map(|helper| &helper.copy));
        let outcome = scratch.build_within(time, &builder, &|| false)?;
        if outcome.run.stdout.contains("interpreter: ") {
            return Ok((python, outcome));
        }
        // Windows comes with a `python` that only opens the Store.
        if !python.path.to_string_lossy().contains("WindowsApps") {
            failure.get_or_insert(toolchain::broken(search, &python, &outcome.run));
        }
    }
    Err(failure.unwrap_or(Error::ToolMissing(search)))
}
