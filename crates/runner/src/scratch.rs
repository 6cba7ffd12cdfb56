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
use crate::{Ending, Error, Limits, Run, decode, run::MEGABYTE};

/// In the folder of each run, standard input and standard output.
pub(crate) const INPUT: &str = "input.txt";
pub(crate) const OUTPUT: &str = "output.txt";
const ERRORS: &str = "errors.txt";

/// Standard error is emptied at this size, so that an endless loop cannot fill the disk.
const MAX_ERRORS: u64 = 16 * MEGABYTE;

impl Run {
    pub(crate) fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Result<Self, Error> {
        if watch::is_interrupted() {
            return Err(Error::Interrupted);
        }
        let base = std::path::absolute(std::env::temp_dir()).map_err(trouble)?;
        TempDir::with_prefix_in("hunt-", base)
            .map(Self)
            .map_err(trouble)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs `command` in a fresh folder, unless it names one. Whatever it started is gone on return.
    pub(crate) fn run(
        &self,
        mut command: Command,
        input: &str,
        limits: Limits,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Run, Error> {
        let folder = TempDir::with_prefix_in("run-", self.path()).map_err(trouble)?;
        let folder = folder.path();
        redirect(&mut command, folder, input).map_err(trouble)?;
        command.env(watch::MARKER, self.path());
        let name = command.get_program().display().to_string();
        let start = Instant::now();
        let mut child = spawn(command).map_err(|cause| Error::CannotStart { name, cause })?;

        let ending = wait(child.as_mut(), folder, limits, is_cancelled);
        // These fail only if the whole group has ended already.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        let _ = child.wait();
        Ok(Run {
            ending: ending?,
            time: start.elapsed(),
            memory: None,
            stdout: read_part(&folder.join(OUTPUT), MEGABYTE, false),
            stderr: read_part(&folder.join(ERRORS), MEGABYTE / 4, true),
        })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        watch::kill_marked(self.path());
    }
}

pub(crate) fn trouble(error: io::Error) -> Error {
    Error::Scratch(error)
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
) -> Result<Ending, Error> {
    let size = |name| fs::metadata(folder.join(name)).map_or(0, |metadata| metadata.len());
    let (start, mut gauge) = (Instant::now(), MemoryGauge::new(child.id()));
    loop {
        // The inner child is the program itself: we do not wait for what it leaves behind.
        let status = child.inner_mut().try_wait().map_err(trouble)?;
        let ending = match status {
            _ if watch::is_interrupted() => return Err(Error::Interrupted),
            _ if size(OUTPUT) > MEGABYTE => Some(Ending::TooMuchOutput),
            Some(status) => Some(ending_of(status)),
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

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Crashed(status.to_string()),
    }
}
