//! Runs `javac`, again after each error that the learner's IDE would not have had.

use std::fs;

use super::{COPY, JAVAC, adapt};
use crate::{
    ClueKind, CompileError, Error, Language, Obstacle, Run,
    process::Scratch,
    source::Source,
    syntax::{Code, regex},
    tool::Tool,
};

const SUPPORT: [(&str, &str); 5] = [
    (
        "Hooks.java",
        include_str!("../../../support/java/Hooks.java"),
    ),
    (
        "Launcher.java",
        include_str!("../../../support/java/Launcher.java"),
    ),
    ("Warm.java", include_str!("../../../support/java/Warm.java")),
    (
        "ExitPatch.java",
        include_str!("../../../support/java/ExitPatch.java"),
    ),
    (
        "Trial.java",
        "package coach_runner; class Trial { public static void main(String[] a) {} }",
    ),
];

const FLAGS: [&str; 16] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-J-Duser.language=en",
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    // Otherwise each `+` on strings is linked at its first use, in every warm case.
    "-XDstringConcat=inline",
    "-proc:none",
    "-nowarn",
    "-g",
    "-encoding",
    "UTF-8",
    "-cp",
    "classes",
    "-d",
    "classes",
];

/// One way to compile the source.
struct Plan {
    has_hooks: bool,
    /// Each missing module's import is left out, and each other file is compiled too.
    obstacles: Vec<Obstacle>,
}

/// Returns what had to be worked around.
pub(super) fn compile(
    javac: &Tool,
    source: &Source,
    scratch: &Scratch,
) -> Result<Result<Vec<Obstacle>, CompileError>, Error> {
    fs::create_dir(scratch.path("classes")).map_err(Error::Scratch)?;
    for (file, text) in SUPPORT {
        scratch.write(&format!("support/{file}"), text)?;
    }
    let mut plan = Plan {
        has_hooks: true,
        obstacles: Vec::new(),
    };
    loop {
        let run = run_javac(javac, scratch, plan.write(source, scratch)?)?;
        if run.succeeded() {
            return Ok(Ok(plan.obstacles));
        }
        let output = run.transcript();
        let mut found = obstacles_in(&output, source);
        found.retain(|obstacle| !plan.obstacles.contains(obstacle));
        if !found.is_empty() {
            plan.obstacles.extend(found);
        } else if !output.contains(COPY) && !run_javac(javac, scratch, Vec::new())?.succeeded() {
            // macOS has a `javac` that only says where to get one.
            let is_stub = output.contains("Unable to locate a Java Runtime")
                || output.contains("No Java runtime");
            return Err(if is_stub {
                JAVAC.missing()
            } else {
                JAVAC.broken(javac, &run)
            });
        } else if plan.has_hooks && output.contains("coach_runner") {
            // The message should quote the user's own code.
            plan.has_hooks = false;
        } else {
            let first = errors(&output).into_iter().next();
            return Ok(Err(CompileError {
                cause: None,
                first: first.and_then(|(line, text)| source.clue(ClueKind::Error, line, &text)),
                output,
                obstacles: plan.obstacles,
            }));
        }
    }
}

fn run_javac(javac: &Tool, scratch: &Scratch, files: Vec<String>) -> Result<Run, Error> {
    let mut arguments = FLAGS.map(String::from).to_vec();
    arguments.extend(files);
    arguments.extend(SUPPORT.map(|(file, _)| format!("support/{file}")));
    javac.run(scratch, &arguments)
}

impl Plan {
    /// Writes our copies, and returns their names.
    fn write(&self, source: &Source, scratch: &Scratch) -> Result<Vec<String>, Error> {
        let code = Code::new(&source.text, Language::Java);
        let mut edits = adapt::without_public(&code);
        if self.has_hooks {
            edits.extend(adapt::hooks(&code));
        }
        for (range, name) in adapt::imports(&code) {
            let line = code.line_of(range.start);
            if self
                .obstacles
                .contains(&Obstacle::new("missing-module", line, &name))
            {
                edits.push(code.blank(range));
            }
        }
        scratch.write(COPY, &code.edited(edits))?;

        let mut files = vec![COPY.to_owned()];
        for obstacle in &self.obstacles {
            if obstacle.id == "other-source-file" {
                let name = &obstacle.name;
                let other = Source::read(&source.folder().join(name))?;
                let code = Code::new(&other.text, Language::Java);
                let file = format!("beside/{name}");
                scratch.write(&file, &code.edited(adapt::hooks(&code)))?;
                files.push(file);
            }
        }
        Ok(files)
    }
}

/// The line and the text of each error in the user's file.
fn errors(output: &str) -> Vec<(usize, String)> {
    let error = regex(r"(?m)^Main\.java:(\d+): error: (.*)(?:\n.*\n.*\n  symbol: +(.*))?");
    let errors = error.captures_iter(output).filter_map(|error| {
        let text = match error.get(3) {
            Some(symbol) => format!("{}: {}", &error[2], symbol.as_str()),
            None => error[2].into(),
        };
        Some((error[1].parse().ok()?, text))
    });
    errors.collect()
}

/// The errors that come of an unused import, or of a class in a file beside the source.
fn obstacles_in(output: &str, source: &Source) -> Vec<Obstacle> {
    let code = Code::new(&source.text, Language::Java);
    let errors = errors(output);
    let mut obstacles = Vec::new();
    for (range, name) in adapt::imports(&code) {
        let line = code.line_of(range.start);
        let last_word = name.rsplit('.').next().unwrap_or(&name);
        let is_used = code.has(&format!(
            r"(?s)\b{0}\b.*\b{0}\b",
            regex_lite::escape(last_word)
        ));
        let is_refused = |(at, text): &(usize, String)| *at == line && !text.contains("expected");
        if errors.iter().any(is_refused) && (last_word == "*" || !is_used) {
            obstacles.push(Obstacle::new("missing-module", line, &name));
        }
    }

    // A file beside the source may need yet another, so the errors of all files count.
    let unknown = regex(r"symbol: +(?:class|variable) (\S+)|package ([^\s.]+) does not exist");
    for symbol in unknown.captures_iter(output) {
        let class = symbol
            .get(1)
            .or(symbol.get(2))
            .map_or("", |class| class.as_str());
        let name = format!("{class}.java");
        let is_itself = source.path.file_name() == Some(name.as_ref());
        if !is_itself && source.folder().join(&name).is_file() {
            let first_use = regex(&format!(r"\b{}\b", regex_lite::escape(class))).find(&code.bare);
            let line = first_use.map_or(1, |found| code.line_of(found.start()));
            let obstacle = Obstacle::new("other-source-file", line, &name);
            if !obstacles.contains(&obstacle) {
                obstacles.push(obstacle);
            }
        }
    }
    obstacles
}
