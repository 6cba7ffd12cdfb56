//! Runs `javac`, again after each error that the learner's IDE would not have had.

use std::fs;

use super::adapt;
use crate::{
    CompileError, Error, Language, Obstacle, ObstacleId, Search,
    process::Scratch,
    source::Source,
    syntax::{Code, capture, regex},
    tool::Tool,
    toolchain,
};

/// Without `stringConcat`, each `+` on strings is linked at its first use, in every warm case.
const FLAGS: &str = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
    -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
    -XDstringConcat=inline -proc:none -nowarn -Xlint:-options -g -encoding UTF-8 \
    -cp classes -d classes \
    coach_runner/Hooks.java coach_runner/Launcher.java coach_runner/Warm.java";

/// The judge had Java 8, 11 and 15.
const JUDGES_NEWEST: u32 = 15;
/// Those that we try. What none of them takes needs 22 or later.
const RELEASES: [u32; 5] = [11, 15, 16, 17, 21];

/// Adds to `obstacles` what had to be worked around. `None` means that the source was compiled.
pub(super) fn compile(
    javac: &Tool,
    source: &Source,
    scratch: &Scratch,
    obstacles: &mut Vec<Obstacle>,
) -> Result<Option<CompileError>, Error> {
    fs::create_dir_all(scratch.path("classes")).map_err(Error::Scratch)?;
    let base = javac.with(FLAGS.split(' '));
    let code = Code::new(&source.text, Language::Java);
    let hooks_of = |code: &Code<'_>| {
        if source.takes_hooks {
            adapt::hooks(code)
        } else {
            Vec::new()
        }
    };
    let hooks = hooks_of(&code);
    let mut helpers = Vec::new();
    // Once there is something here, the compiler's own release is used.
    let mut refused_as_java_8: Option<String> = None;
    loop {
        scratch.write("Main.java", &adapt::copy(&code, &hooks, obstacles))?;
        let compiler = base.with(["Main.java"]).with(&helpers);
        let run = match refused_as_java_8 {
            None => scratch.build(&compiler.with(["--release", "8"]))?,
            Some(_) => scratch.build(&compiler)?,
        };
        if run.succeeded() {
            let refusal = refused_as_java_8.unwrap_or_default();
            obstacles.extend(needed_release(&compiler, scratch, &refusal)?);
            return Ok(None);
        }
        let output = run.transcript();
        let mut found = obstacles_in(&output, source, &code);
        found.retain(|obstacle| !obstacles.contains(obstacle));
        if !found.is_empty() {
            // Until now the library's class may have been meant, and not a file of the same name.
            if helpers.is_empty() && found.iter().any(|it| it.id == ObstacleId::OtherSourceFile) {
                for helper in &source.helpers {
                    let code = Code::new(&helper.text, Language::Java);
                    scratch.write(&helper.copy, &code.edited(hooks_of(&code)))?;
                    helpers.push(&helper.copy);
                }
            }
            obstacles.extend(found);
        } else if refused_as_java_8.is_none() {
            refused_as_java_8 = Some(output);
        } else if !output.contains("Main.java") && !scratch.build(&base)?.succeeded() {
            let search = Search::of(Language::Java);
            // macOS has a `javac` that only says where to get one.
            if regex("Unable to locate a Java Runtime|No Java runtime").is_match(&output) {
                return Err(Error::ToolMissing(search));
            }
            return Err(toolchain::broken(search, javac, &run));
        } else {
            let first = errors(&output).into_iter().next();
            return Ok(Some(source.refusal(first, &output, obstacles.clone())));
        }
    }
}

/// The oldest release that takes a source which Java 8 refused with `output`, and this compiler takes.
fn needed_release(
    javac: &Tool,
    scratch: &Scratch,
    output: &str,
) -> Result<Option<Obstacle>, Error> {
    // Java 8's own compiler refuses only the option.
    let Some(&(mut line, _)) = errors(output).first() else {
        return Ok(None);
    };
    let hint = capture(r"use -source (\d+)", output).and_then(|hint| hint.parse().ok());
    // Java 8 takes a record for a method of a type that it lacks.
    let hint = hint.max(output.contains("class record\n").then_some(16));
    let mut needed = hint.unwrap_or(0);
    // The compiler names the release of a new syntax, but not that of a new library.
    if needed <= JUDGES_NEWEST {
        needed = 22;
        for release in RELEASES.into_iter().filter(|&it| Some(it) >= hint) {
            let older = javac.with(["--release", &release.to_string()]);
            let Some(&(refused, _)) = errors(&scratch.build(&older)?.transcript()).first() else {
                needed = release;
                break;
            };
            line = refused;
        }
    }
    let mut obstacle = Obstacle::new(ObstacleId::NewerStandard, line, &format!("Java {needed}"));
    if needed > JUDGES_NEWEST {
        obstacle.id = ObstacleId::TooNew;
    }
    Ok(Some(obstacle))
}

/// The line and the text of each error in the user's file.
fn errors(output: &str) -> Vec<(usize, String)> {
    let error = regex(r"(?m)^Main\.java:(\d+): error: (.*)(?:\n.*\n.*\n  symbol(:) *( .*))?");
    let errors = error.captures_iter(output).filter_map(|error| {
        let text = error.iter().skip(2).flatten().map(|part| part.as_str());
        Some((error[1].parse().ok()?, text.collect()))
    });
    errors.collect()
}

/// The errors that come of an unused import, or of a class in a file beside the source.
fn obstacles_in(output: &str, source: &Source, code: &Code<'_>) -> Vec<Obstacle> {
    let errors = errors(output);
    let mut obstacles = Vec::new();
    let unknown =
        regex(r"(?m)(?:symbol: +(?:class|variable) |package (?:\S*\.)?)([^\s.]+)(?:$| does not)");
    let unknown = Vec::from_iter(unknown.captures_iter(output).map(|it| it[1].to_owned()));
    for helper in source.helpers.iter().filter(|it| it.line.is_some()) {
        // The compiler misses the class, or its package.
        let mut names = helper.copy.trim_end_matches(".java").rsplit('/').take(2);
        if names.any(|name| unknown.iter().any(|it| it == name)) {
            obstacles.push(Obstacle::new(
                ObstacleId::OtherSourceFile,
                helper.line,
                helper.name(),
            ));
        }
    }
    for (range, name) in adapt::imports(code) {
        let line = code.line_of(range.start);
        let last_word = regex_lite::escape(name.rsplit('.').next().unwrap_or(&name));
        let is_used = code.find_all(&format!(r"\b{last_word}\b")).len() > 1;
        let is_refused = |(at, text): &(usize, String)| *at == line && !text.contains("expected");
        let is_needed = match name.strip_suffix(".*") {
            Some(package) => source.helpers.iter().any(|it| {
                it.path
                    .with_file_name("")
                    .ends_with(package.replace('.', "/"))
            }),
            None => is_used,
        };
        if errors.iter().any(is_refused) && !is_needed {
            obstacles.push(Obstacle::new(ObstacleId::MissingModule, line, &name));
        }
    }
    obstacles
}
