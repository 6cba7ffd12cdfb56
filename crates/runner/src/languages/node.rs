//! JavaScript: checked by Node, and run by a launcher.

use crate::{
    Error, Language, Obstacle, ObstacleId, Search, loops,
    process::Scratch,
    recipe::{Built, Instruments, Recipe},
    source::Source,
    syntax::{Code, place, regex},
    toolchain,
};

const CRASHES: [&str; 2] = [
    r"(?m)(?s:.*)^(?<text>\w*Error\b.*)\n(?:.*\n)*?    at .*main\.[cm]js:(?<line>\d+)",
    // A syntax error, or a thrown value that is no error, has only a quote of its line above it.
    r"main\.[cm]js:(?<line>\d+)\n.*\n.*\n\s*(?<text>.+)",
];

/// What the judge's Node 16 lacks, by the release that brought it.
const TOO_NEW: [(u32, &str); 5] = [
    (17, r"\b(structuredClone)"),
    (18, r"\.(findLast|findLastIndex)"),
    (20, r"\.(toSorted|toReversed|toSpliced|with)"),
    (21, r"\b(?:Object|Map)\.(groupBy)"),
    (22, r"\.(fromAsync|union|intersection|difference)"),
];

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    let search = Search::of(Language::JavaScript);
    let node = toolchain::find(search)?;
    scratch.write("where.cjs", "console.log(process.execPath)")?;
    let check = |file| {
        scratch.write(file, &source.text)?;
        scratch.build(&node.with(["--require", "./where.cjs", "--check", file]))
    };
    let code = Code::new(&source.text, Language::JavaScript);
    let mut obstacles = too_new(&code);

    let extension = source.path.extension().unwrap_or_default();
    let mut file = "main.cjs";
    let mut run = check(file)?;
    // A `.js` may be either kind, and the judge takes only one.
    let needs_module = regex(r"outside a module|Unexpected token 'export'|await is only valid");
    let is_module = needs_module.is_match(&run.stderr);
    if is_module {
        let line = place(CRASHES[1], &run.transcript()).map(|(line, _)| line);
        obstacles.push(Obstacle::new(ObstacleId::EsModule, line, ""));
    }
    if is_module || extension.eq_ignore_ascii_case("mjs") {
        file = "main.mjs";
        run = check(file)?;
    }
    if !run.succeeded() {
        let output = run.stderr.replace('\r', "");
        let first =
            place(CRASHES[1], &output).ok_or_else(|| toolchain::broken(search, &node, &run))?;
        return Ok(Err(source.refusal(Some(first), &output, Vec::new())));
    }

    let traced = format!("traced/{file}");
    let marks = loops::marks(&code, Language::JavaScript, "coach_round(LINE)", None);
    scratch.write(&traced, &code.edited(marks))?;
    // In kilobytes: the judge's, but on macOS what fits into the most that the system gives.
    let is_macos = cfg!(target_os = "macos");
    let stack = if is_macos { 60000 } else { 65536 };
    let node = node.resolved(run.stdout.trim().as_ref());
    // On Windows the main thread has no such stack, and the launcher starts a thread that has.
    let node = node.with((!cfg!(windows)).then(|| format!("--stack-size={stack}")));
    let launch = |file| node.with(["coach_runner/launch.cjs", file].map(|it| scratch.path(it)));
    let mut recipe = Recipe::new(launch(file), &CRASHES, Instruments::ready(launch(&traced)));
    for helper in &source.helpers {
        recipe
            .helpers
            .push((helper.copy.clone(), helper.text.clone()));
        // On the user's machine, the project's own `package.json` says so.
        let code = Code::new(&helper.text, Language::JavaScript);
        if helper.copy.ends_with(".js") && code.has(r"(?m)^\s*(export|import)\s") {
            recipe
                .helpers
                .push(("package.json".into(), r#"{"type": "module"}"#.into()));
        }
    }
    recipe.obstacles = obstacles;
    Ok(Ok(recipe))
}

/// The first call from each newer release, unless the source defines that name for itself.
fn too_new(code: &Code<'_>) -> Vec<Obstacle> {
    let first_call = |(release, pattern)| {
        let call = regex(&format!(r"{pattern}\s*\(")).captures(&code.bare)?;
        let name = call.get(1)?;
        let definition = format!(r"\b{}\s*([=:]|\([^()]*\)\s*\{{)", name.as_str());
        let line = code.line_of(name.start());
        let obstacle = Obstacle::new(ObstacleId::TooNew, line, &format!("Node.js {release}"));
        (!code.has(&definition)).then_some(obstacle)
    };
    TOO_NEW.into_iter().filter_map(first_call).collect()
}
