//! Java: compiled together with a launcher, which loads the program's classes itself.

mod adapt;
mod javac;

use std::{fs, path::Path};

use crate::{
    Error, Language, Search,
    process::{STACK, Scratch},
    recipe::{Built, Engine, Instruments, Recipe},
    run::MEGABYTE,
    source::Source,
    syntax::Code,
    tool::Tool,
    toolchain,
};

const JAVA: Search = Search {
    language: Language::Java,
    variable: "JAVA",
    names: &["java"],
};

/// The JVM prints its own warnings among the answers, unless it is told not to. With reserved pages,
/// a stack overflow takes six times the time and the memory; Java 8 does not know that option.
const OPTIONS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow \
    -XX:+DisplayVMOutputToStderr -Xlog:disable \
    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
    -Duser.home=. -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1";
/// The optimising compiler would start over for each case's classes.
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";
/// Lets `Warm` reset what `java.lang` remembers of a case.
const OPEN_LIBRARY: &str = "--add-opens=java.base/java.lang=ALL-UNNAMED";

/// The last uncaught exception or its cause, and the user's innermost line under it.
const CRASH: &str = r#"(?s:.*)(?:Exception in thread "[^"]*"|Caused by:) (?:java\.\w+\.)?(?<text>.*)\n(?:.*\n)*?\tat .*\(Main\.java:(?<line>\d+)\)"#;

/// What reaches past a class loader, to the JVM that the next case would share.
const NEEDS_OWN_JVM: &str = r"\b(halt|addShutdownHook|setSecurityManager|setProperty|setDefault\w*|setUncaughtExceptionHandler|inheritedChannel|getSystemClassLoader|ForkJoinPool|CompletableFuture|parallel\w*)\s*[(.]|\b(Runtime\b|System\.\*)(?s:.*)\bexit\b";

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    let javac = toolchain::find(Search::of(Language::Java))?;
    let code = Code::new(&source.text, Language::Java);
    let (main_class, mut obstacles) = adapt::layout(&code);
    // That is no error to `javac`.
    if !code.has(r"\bmain\b") {
        return Ok(Err(source.without_main(obstacles)));
    }
    scratch.write("main-class.txt", &main_class)?;
    if let Some(refusal) = javac::compile(&javac, source, scratch, &mut obstacles)? {
        return Ok(Err(refusal));
    }

    let java = runtime_for(&javac)?;
    let with_options = |java: &Tool| {
        let java = java.with(OPTIONS.split(' '));
        let java = java.with([&format!("-Xss{}m", STACK / MEGABYTE), "-cp"]);
        java.with([scratch.path("classes")])
    };
    // A JVM that cannot start would look like a crash of the program.
    let trial = scratch.build(&with_options(&java).with(["coach_runner.Launcher", "trial"]))?;
    if !trial.succeeded() {
        return Err(toolchain::broken(JAVA, &java, &trial));
    }
    let jvm = with_options(&java.resolved(&Path::new(trial.stdout.trim()).join("bin/java")));
    let fresh = jvm.with(["coach_runner.Launcher"]);
    let warm = jvm.with([QUICK_COMPILER, OPEN_LIBRARY, "coach_runner.Warm"]);
    let mut recipe = Recipe::new(fresh.clone(), &[CRASH], Instruments::ready(fresh));
    recipe.engine = Engine::Jvm;
    let all_text = source.all_text();
    // Only the hooks can stop a case, and keep its `System.exit` from the shared JVM.
    let can_share = source.takes_hooks && !Code::new(&all_text, Language::Java).has(NEEDS_OWN_JVM);
    recipe.warm = can_share.then_some(warm);
    recipe.obstacles = obstacles;
    Ok(Ok(recipe))
}

/// The `java` beside `javac`, since the one on the path may be too old for its classes.
fn runtime_for(javac: &Tool) -> Result<Tool, Error> {
    // On Windows a canonical path has a prefix that Java cannot start from.
    let resolved = fs::canonicalize(&javac.path).ok().filter(|_| cfg!(unix));
    let javac = resolved.as_ref().unwrap_or(&javac.path);
    match which::which(javac.with_file_name("java")) {
        Ok(java) if JAVA.chosen().is_none() => Ok(Tool::at(java)),
        _ => toolchain::find(JAVA),
    }
}
