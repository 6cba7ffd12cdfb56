//! Runs commands under limits, in a folder that goes when the hunt ends.
//!
//! Input and output are files, not pipes. So a program that never reads blocks nobody, a child that
//! it leaves behind holds nothing open, and a program that opens the files by name works too.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    process::{Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::watch::{self, MemoryGauge};
use crate::{Failure, engine::input::decode, terminal};

/// In the folder of each run, standard input and standard output.
pub(super) const INPUT: &str = "input.txt";
pub(super) const OUTPUT: &str = "output.txt";
const ERRORS: &str = "errors.txt";

pub(super) const MEGABYTE: u64 = 1 << 20;
/// Standard error is emptied at this size, so that an endless loop cannot fill the disk.
const MAX_ERRORS: u64 = 16 * MEGABYTE;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) memory: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    /// Past a megabyte.
    TooMuchOutput,
    /// Its result was no longer wanted.
    Cancelled,
}

#[derive(Clone)]
pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    /// The end of standard error.
    pub(super) errors: String,
}

impl Run {
    pub(super) fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub(super) struct Scratch(TempDir);

impl Scratch {
    pub(super) fn new() -> Result<Self, Failure> {
        watch::catch_interrupts()?;
        let base = std::path::absolute(std::env::temp_dir()).map_err(trouble)?;
        TempDir::with_prefix_in("hunt-", base)
            .map(Self)
            .map_err(trouble)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs `command` in a fresh folder, unless it names one. Whatever it started is gone on return.
    pub(super) fn run(
        &self,
        mut command: Command,
        input: &str,
        limits: Limits,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Run, Failure> {
        let folder = TempDir::with_prefix_in("run-", self.path()).map_err(trouble)?;
        let folder = folder.path();
        redirect(&mut command, folder, input).map_err(trouble)?;
        command.env(watch::MARKER, self.path());
        let name = terminal::name_of(command.get_program().as_ref());
        let mut child = spawn(command)
            .map_err(|error| Failure::new(format!("{name} cannot be run: {error}")))?;

        let ending = wait(child.as_mut(), folder, limits, is_cancelled);
        // These fail only if the whole group has ended already.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        let _ = child.wait();
        Ok(Run {
            ending: ending?,
            output: read_part(&folder.join(OUTPUT), MEGABYTE, false),
            errors: read_part(&folder.join(ERRORS), MEGABYTE / 4, true),
        })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        watch::kill_marked(self.path());
    }
}

pub(super) fn trouble(error: io::Error) -> Failure {
    Failure::new(format!("the scratch folder cannot be used: {error}"))
}

fn redirect(command: &mut Command, folder: &Path, input: &str) -> io::Result<()> {
    fs::write(folder.join(INPUT), input)?;
    if command.get_current_dir().is_none() {
        command.current_dir(folder);
    }
    command.stdin(File::open(folder.join(INPUT))?);
    command.stdout(File::create(folder.join(OUTPUT))?);
    command.stderr(
        File::options()
            .create(true)
            .append(true)
            .open(folder.join(ERRORS))?,
    );
    Ok(())
}

/// Starts the command in a group of its own, so that all that it starts can be killed at once.
fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(group).spawn()
}

fn wait(
    child: &mut dyn ChildWrapper,
    folder: &Path,
    limits: Limits,
    is_cancelled: impl Fn() -> bool,
) -> Result<Ending, Failure> {
    let size = |name| fs::metadata(folder.join(name)).map_or(0, |metadata| metadata.len());
    let (start, mut gauge) = (Instant::now(), MemoryGauge::new(child.id()));
    loop {
        // The inner child is the program itself: we do not wait for what it leaves behind.
        let status = child.inner_mut().try_wait().map_err(trouble)?;
        let ending = match status {
            _ if watch::is_interrupted() => return Err(Failure::Interrupted),
            _ if size(OUTPUT) > MEGABYTE => Some(Ending::TooMuchOutput),
            Some(status) => Some(Ending::Exited(status)),
            None if is_cancelled() => Some(Ending::Cancelled),
            None if gauge.bytes() > limits.memory => Some(Ending::OutOfMemory),
            None => (start.elapsed() > limits.time).then_some(Ending::OutOfTime),
        };
        if let Some(ending) = ending {
            return Ok(ending);
        }
        if size(ERRORS) > MAX_ERRORS {
            let _ = File::create(folder.join(ERRORS));
        }
        thread::sleep(
            (start.elapsed() / 10).clamp(Duration::from_micros(200), Duration::from_millis(5)),
        );
    }
}

/// At most `most` bytes from the start or the end of a file. One that the program removed is empty.
fn read_part(path: &Path, most: u64, from_end: bool) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|mut file| {
        if from_end {
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
        }
        file.take(most).read_to_end(&mut bytes)
    });
    decode(bytes)
}
