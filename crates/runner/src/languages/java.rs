//! Java: compiled together with a launcher, which loads the program's classes itself.

mod adapt;
mod javac;

use std::{fs, path::PathBuf, process::Command, time::Duration};

use super::{Built, Executable, Inspection, OVERFLOW_TIME, Ready, START_TIME, without_lines};
use crate::{
    Clue, Error, Language, Limits,
    process::{Outcome, STACK, Scratch},
    run::MEGABYTE,
    source::Source,
    syntax::{Code, regex},
    tool::{Search, Tool, build_step},
};

const JAVAC: Search = Search {
    language: Language::Java,
    variable: "JAVAC",
    names: &["javac"],
};
const JAVA: Search = Search {
    language: Language::Java,
    variable: "JAVA",
    names: &["java"],
};

const COPY: &str = "Main.java";

/// What a JVM needs besides its heap and one full stack.
const JVM_MEMORY: u64 = 512 * MEGABYTE;

/// What reaches past a class loader, to the JVM that the next case would share.
const NEEDS_OWN_JVM: &str = r"\b(halt|addShutdownHook|setSecurityManager|setProperty|setDefault\w*|setUncaughtExceptionHandler|inheritedChannel|getSystemClassLoader|ForkJoinPool|CompletableFuture|parallel\w*)\s*[(.]|\bRuntime\b(?s:.*)\bexit\b";

struct Classes {
    java: Tool,
    folder: PathBuf,
    can_be_warm: bool,
}

pub(super) fn build(source: &Source, scratch: &Scratch) -> Result<Built, Error> {
    let javac = JAVAC.find()?;
    let code = Code::new(&source.text, Language::Java);
    let layout = adapt::Layout::of(&code);
    scratch.write("main-class.txt", &layout.main_class)?;

    let result = match javac::compile(&javac, source, scratch)? {
        Ok(obstacles) => {
            let classes = Classes {
                java: runtime_for(&javac)?,
                folder: scratch.path("classes"),
                can_be_warm: !code.has(NEEDS_OWN_JVM),
            };
            // A JVM that cannot start would look like a crash of the program.
            let trial = classes.jvm(Language::Java.limits(Duration::ZERO), &[], "Trial");
            let trial = build_step(scratch, trial, &|| false)?.run;
            if !trial.succeeded() {
                return Err(JAVA.broken(&classes.java, &trial));
            }
            Ok(Ready::new(classes, [layout.obstacles, obstacles].concat()))
        }
        Err(mut refusal) => {
            refusal.obstacles.extend(layout.obstacles);
            Err(refusal)
        }
    };
    Ok(Built {
        copy: scratch.path(COPY),
        result,
    })
}

/// The `java` beside `javac`, since the one on the path may be too old for its classes.
fn runtime_for(javac: &Tool) -> Result<Tool, Error> {
    // On Windows a canonical path has a prefix that Java cannot start from.
    let resolved = fs::canonicalize(&javac.path).ok().filter(|_| cfg!(unix));
    let beside = which::which(
        resolved
            .as_ref()
            .unwrap_or(&javac.path)
            .with_file_name("java"),
    );
    if let Ok(java) = beside
        && JAVA.chosen().is_none()
    {
        return Ok(Tool::at(java));
    }
    JAVA.find()
}

/// The user's innermost line under the last uncaught exception, and that exception or its cause.
fn read_crash(stderr: &str) -> Option<(usize, String)> {
    let report = &stderr[stderr.rfind("Exception in thread \"")?..];
    let exception = regex(
        r#"(?:Exception in thread "[^"]*"|Caused by:) (?:java\.\w+\.)?(.*)\n(?:.*\n)*?\tat .*\(Main\.java:(\d+)\)"#,
    );
    let last = exception.captures_iter(report).last()?;
    Some((last[2].parse().ok()?, last[1].into()))
}

impl Classes {
    fn jvm(&self, limits: Limits, more_options: &[&str], class: &str) -> Command {
        let mut command = self.java.command();
        command
            .arg(format!("-Xmx{}m", (limits.memory / MEGABYTE).max(16)))
            .arg(format!("-Xss{}m", STACK / MEGABYTE))
            .args([
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
            ])
            .args([
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
            ])
            .args(["-DONLINE_JUDGE=1", "-DBOJ=1"])
            // The JVM prints its own warnings among the answers, unless it is told not to.
            .args(["-XX:+DisplayVMOutputToStderr", "-Xlog:disable"])
            // With reserved pages, a stack overflow takes six times the time and the memory. Java 8 has none.
            .args([
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:StackReservedPages=0",
            ])
            .args(more_options)
            .arg("-cp")
            .arg(&self.folder)
            .arg(format!("coach_runner.{class}"));
        command
    }
}

/// The quick compiler alone. The optimising one would start over for each case's classes, and its
/// loops cannot be sampled.
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";

impl Executable for Classes {
    fn command(&self, limits: Limits) -> Command {
        self.jvm(limits, &[], "Launcher")
    }

    fn warm_command(&self, limits: Limits) -> Option<Command> {
        self.can_be_warm
            .then(|| self.jvm(limits, &[QUICK_COMPILER], "Warm"))
    }

    fn process_limits(&self, limits: Limits) -> Limits {
        Limits {
            memory: limits.memory.saturating_add(STACK + JVM_MEMORY),
            ..limits
        }
    }

    fn without_our_frames(&self, stderr: &str) -> String {
        without_lines(
            stderr,
            &[
                "at coach_runner.",
                ".reflect.",
                "java.lang.Thread.run(",
                "java.lang.Class.forName",
            ],
        )
    }

    fn inspect(&self, case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        // A deep stack is too slow to sample. If this small one overflows, the full one gets its turn.
        let mut command = self.jvm(case.limits, &[QUICK_COMPILER, "-Xss2m"], "Launcher");
        command.arg("sample");
        let case = Inspection {
            limits: self.process_limits(Limits {
                time: case.limits.time + START_TIME,
                ..case.limits
            }),
            ..*case
        };
        let outcome = case.run(command)?;
        if !outcome.overflowed_a_jvm() {
            return Ok(case.clues(outcome, read_crash));
        }

        let limits = Limits {
            time: case.limits.time + OVERFLOW_TIME,
            ..case.limits
        };
        let run = Inspection { limits, ..case }.run(self.command(limits))?.run;
        Ok(case.clues(Outcome { run, ..outcome }, read_crash))
    }
}
