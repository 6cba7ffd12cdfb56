//! Whole hunts, with the build, beside those of the first release.

use std::{fs, io, process::Command, time::Instant};

use tempfile::TempDir;
use testkit::{
    Binary,
    learners::{Learner, PYTHON},
};

use crate::{released, run_to_end, timing::median};

const PROBLEM: &str = "baby-shark";
const ROUNDS: usize = 3;

/// A program of the test kit, and how a hunt of it must end.
struct Program {
    name: &'static str,
    extension: &'static str,
    bugs: &'static [&'static str],
    verdict: &'static str,
}

impl Program {
    const fn right(extension: &'static str) -> Self {
        Self {
            name: "baby-shark",
            extension,
            bugs: &[],
            verdict: "AC",
        }
    }

    const fn wrong(extension: &'static str) -> Self {
        Self {
            bugs: &["first-found"],
            verdict: "WA",
            ..Self::right(extension)
        }
    }

    const fn endless(extension: &'static str) -> Self {
        Self {
            name: "baby-shark-list",
            extension,
            bugs: &["other-equal-is-never-marked"],
            verdict: "TLE",
        }
    }

    /// A new folder that holds the program as `Main.EXTENSION`.
    fn write(&self) -> io::Result<TempDir> {
        let learner = Learner::new(self.name, self.extension);
        let source = learner.source(self.bugs).expect("a single bug fits");
        let folder = TempDir::new()?;
        fs::write(folder.path().join(self.file()), source)?;
        Ok(folder)
    }

    fn file(&self) -> String {
        format!("Main.{}", self.extension)
    }
}

/// Each program with its aim: at most so many times the released binary's time.
const AIMS: [(Program, f64); 7] = [
    (Program::right("java"), 0.5),
    (Program::right("py"), 0.5),
    (Program::wrong("java"), 1.0),
    (Program::wrong("py"), 1.0),
    (Program::right("cpp"), 4.0),
    (Program::endless("cpp"), 0.5),
    (Program::endless("py"), 0.5),
];

/// The medians of one hunt's rounds.
struct Timing {
    seconds: f64,
    runs: f64,
}

pub(crate) fn run() -> io::Result<()> {
    let today = Binary::beside_this_program(PROBLEM);
    let released = Binary::new(PROBLEM, released::binary(PROBLEM)?);
    warm_against_cold(&today, "java", &["--", "java", "-cp", ".", "Main"])?;
    warm_against_cold(&today, "py", &["--", &interpreter()?, "Main.py"])?;
    for (program, aim) in AIMS {
        against_released(&today, &released, &program, aim)?;
    }
    Ok(())
}

/// Python's real path. A version manager's wrapper starts slowly, which would flatter the warm side.
fn interpreter() -> io::Result<String> {
    let script = "import sys; print(sys.executable)";
    let output = Command::new(PYTHON).args(["-c", script]).output()?;
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// The cold side is given the program ready built. The warm side's time includes its build.
fn warm_against_cold(today: &Binary, extension: &'static str, command: &[&str]) -> io::Result<()> {
    let program = Program::right(extension);
    let folder = program.write()?;
    if extension == "java" {
        run_to_end(
            Command::new("javac")
                .arg(program.file())
                .current_dir(&folder),
        )?;
    }
    let today = today.in_folder(&folder);
    let [warm, cold] = race([(&today, &[&program.file()]), (&today, command)], "AC")?;
    let warm = warm.runs / warm.seconds;
    let cold = cold.runs / cold.seconds;
    println!(
        "runs a second, .{extension}: {warm:.0} against {cold:.0} through -- COMMAND, {:.1}x (aim: 8x)",
        warm / cold
    );
    Ok(())
}

fn against_released(
    today: &Binary,
    released: &Binary,
    program: &Program,
    aim: f64,
) -> io::Result<()> {
    let folder = program.write()?;
    let today = today.in_folder(&folder);
    let released = released.in_folder(&folder);
    let arguments: &[&str] = &[&program.file()];
    let [new, old] = race(
        [(&today, arguments), (&released, arguments)],
        program.verdict,
    )?;
    println!(
        "to {}, .{}: {:.1} s for {} runs; {} takes {:.1} s for {}; {:.2}x the time (aim: at most {aim}x)",
        program.verdict,
        program.extension,
        new.seconds,
        new.runs,
        released::COMMIT,
        old.seconds,
        old.runs,
        new.seconds / old.seconds,
    );
    Ok(())
}

/// Times two hunts, each a binary and its arguments. They take turns, and must end in `verdict`.
fn race(hunts: [(&Binary, &[&str]); 2], verdict: &str) -> io::Result<[Timing; 2]> {
    let mut timings = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for ((binary, arguments), timings) in hunts.iter().zip(&mut timings) {
            let start = Instant::now();
            let hunt = binary.hunt(arguments);
            if hunt.verdict != verdict {
                return Err(io::Error::other(format!("no {verdict}: {hunt:?}")));
            }
            timings.push(Timing {
                seconds: start.elapsed().as_secs_f64(),
                runs: hunt.runs as f64,
            });
        }
    }
    Ok(timings.map(|rounds| Timing {
        seconds: median(rounds.iter().map(|round| round.seconds).collect()),
        runs: median(rounds.iter().map(|round| round.runs).collect()),
    }))
}
