//! Whole processes, timed side by side.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use tempfile::TempDir;
use wait4::Wait4;

/// A command with the file that is its standard input.
pub(crate) struct Job {
    pub(crate) command: Command,
    input: PathBuf,
}

pub(crate) struct Cost {
    pub(crate) milliseconds: f64,
    /// At the peak.
    pub(crate) megabytes: u64,
    pub(crate) has_answered: bool,
}

/// The folder of the inputs and the built baselines.
pub(crate) struct Bench(TempDir);

impl Bench {
    pub(crate) fn new() -> io::Result<Self> {
        TempDir::new().map(Self)
    }

    pub(crate) fn input(&self, text: &str) -> io::Result<PathBuf> {
        let path = self
            .0
            .path()
            .join(format!("{}.in", fs::read_dir(&self.0)?.count()));
        fs::write(&path, text).map(|()| path)
    }

    /// The C++ solution of `problem`, built with `-O2`.
    pub(crate) fn baseline(&self, problem: &str, input: &Path) -> io::Result<Job> {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("baseline/{problem}.cpp"));
        let program = self.0.path().join(format!("{problem}{EXE_SUFFIX}"));
        let mut compiler = Command::new(env::var_os("CXX").unwrap_or("g++".into()));
        compiler
            .args(["-O2", "-std=c++17", "-o"])
            .arg(&program)
            .arg(source);
        compiler.args(cfg!(windows).then_some("-Dgetchar_unlocked=_getchar_nolock"));
        if !compiler.status().is_ok_and(|status| status.success()) {
            return Err(io::Error::other(
                "the baseline needs g++: install it, or set CXX",
            ));
        }
        Ok(Job {
            command: Command::new(program),
            input: input.into(),
        })
    }
}

impl Job {
    /// One of our binaries, which Cargo puts beside this one.
    pub(crate) fn ours(name: &str, input: &Path) -> io::Result<Self> {
        let program = env::current_exe()?.with_file_name(format!("{name}{EXE_SUFFIX}"));
        Ok(Self {
            command: Command::new(program),
            input: input.into(),
        })
    }

    pub(crate) fn output(&mut self) -> io::Result<String> {
        let output = self
            .command
            .stdin(File::open(&self.input)?)
            .stdout(Stdio::piped())
            .output()?;
        if !output.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).replace('\r', ""))
    }

    pub(crate) fn measure(&mut self) -> io::Result<Cost> {
        self.command
            .stdin(File::open(&self.input)?)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let used = self.command.spawn()?.wait4()?;
        Ok(Cost {
            milliseconds: start.elapsed().as_secs_f64() * 1e3,
            megabytes: used.rusage.maxrss >> 20,
            has_answered: used.status.success(),
        })
    }
}

/// The median milliseconds of each job. They take turns, so that a busy moment slows all alike.
pub(crate) fn race<const N: usize>(rounds: usize, mut jobs: [Job; N]) -> io::Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let cost = job.measure()?;
            if !cost.has_answered {
                return Err(io::Error::other(format!("{:?} failed", job.command)));
            }
            times.push(cost.milliseconds);
        }
    }
    Ok(times.map(median))
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
