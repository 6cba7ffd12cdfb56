//! The folder in which one run at a time happens.
//!
//! Input and output are files, not pipes. So a program that never reads blocks nobody, and a child
//! that it leaves behind holds nothing open.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use crate::{
    Ending, Run,
    notes::{self, Note},
    run::MEGABYTE,
};

// The hooks in `support` know these names too.
const STDOUT: &str = "output.txt";
const STDERR: &str = "errors.txt";
const NOTES: &str = "notes.tsv";

const MAX_STDOUT: u64 = MEGABYTE;
/// These two keep an endless loop from filling the disk.
const MAX_STDERR: u64 = 16 * MEGABYTE;
const MAX_OTHER_FILE: u64 = 256 * MEGABYTE;
/// How much is kept of each end of a long standard error.
const STDERR_END: u64 = MEGABYTE / 8;

/// A run, and what the hooks in the program noted during it.
pub(crate) struct Outcome {
    pub(crate) run: Run,
    pub(crate) notes: Vec<Note>,
}

impl Outcome {
    pub(crate) fn overflowed_a_jvm(&self) -> bool {
        self.run.stderr.contains("java.lang.StackOverflowError")
    }
}

pub(crate) struct RunFolder {
    path: PathBuf,
    input_name: &'static str,
    /// The program's own handle, which shares its position with this one.
    stderr: Option<File>,
    /// The start of standard error, once the file has been emptied.
    stderr_start: Option<String>,
}

impl RunFolder {
    pub(super) fn create(path: PathBuf, input_name: &'static str) -> io::Result<Self> {
        fs::create_dir(&path)?;
        Ok(Self {
            path,
            input_name,
            stderr: None,
            stderr_start: None,
        })
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Removes what the last run left, and writes the next one's input.
    pub(crate) fn reset(&mut self, input: &str) -> io::Result<()> {
        self.stderr = None;
        self.stderr_start = None;
        // Emptying a file in place would make some file systems write it to the disk first.
        for entry in fs::read_dir(&self.path)?.flatten() {
            let path = entry.path();
            // Windows cannot remove a file that a warm runtime still has open. It is overwritten.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
        fs::write(self.path.join(self.input_name), input)
    }

    pub(super) fn connect(&mut self, command: &mut Command) -> io::Result<()> {
        // Not append-only: programs built with MSYS cannot write to such a handle.
        let stderr = File::create(self.path.join(STDERR))?;
        command.stdin(File::open(self.path.join(self.input_name))?);
        command.stdout(File::create(self.path.join(STDOUT))?);
        command.stderr(stderr.try_clone()?);
        self.stderr = Some(stderr);
        Ok(())
    }

    pub(super) fn is_flooded(&self) -> bool {
        let mut entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        size(&self.path.join(STDOUT)) > MAX_STDOUT
            || entries.any(|entry| size(&entry.path()) > MAX_OTHER_FILE)
    }

    /// Empties a huge standard error, and remembers its start.
    pub(super) fn trim_stderr(&mut self) {
        let path = self.path.join(STDERR);
        if size(&path) > MAX_STDERR {
            self.stderr_start.get_or_insert_with(|| first_lines(&path));
            let _ = File::create(&path);
            if let Some(stderr) = &mut self.stderr {
                let _ = stderr.rewind();
            }
        }
    }

    /// Reads what a run has left.
    pub(crate) fn collect(&mut self, ending: Ending, time: Duration) -> Outcome {
        let mut notes = notes::parse(&decode(read(&self.path.join(NOTES), 0, MEGABYTE)));
        let mut stdout = read(&self.path.join(STDOUT), 0, MAX_STDOUT + 1);
        if stdout.trim_ascii().is_empty() && ending == Ending::Exited(0) {
            let has_text = |file: &str| size(&self.path.join(file)) > 0;
            if let Some((file, obstacle)) = notes::answer_file(&notes, has_text) {
                stdout = read(&self.path.join(file), 0, MAX_STDOUT + 1);
                notes.push(Note::Obstacle(obstacle));
            }
        }
        let is_too_long = stdout.len() as u64 > MAX_STDOUT;
        stdout.truncate(MAX_STDOUT as usize);
        let run = Run {
            ending: if is_too_long {
                Ending::TooMuchOutput
            } else {
                ending
            },
            stdout: decode(stdout),
            stderr: self.read_stderr(),
            time,
            memory: None,
        };
        Outcome { run, notes }
    }

    fn read_stderr(&mut self) -> String {
        let path = self.path.join(STDERR);
        let size = size(&path);
        let start = match self.stderr_start.take() {
            Some(start) => start,
            None if size > 2 * STDERR_END => first_lines(&path),
            None => return decode(read(&path, 0, size)),
        };
        let mut end = read(&path, size.saturating_sub(STDERR_END), STDERR_END);
        // A cut inside a character would make the whole text look like another encoding.
        if let Some(newline) = end.iter().position(|&byte| byte == b'\n') {
            end.drain(..=newline);
        }
        format!("{start}\n...\n{}", decode(end))
    }
}

fn first_lines(path: &Path) -> String {
    let mut bytes = read(path, 0, STDERR_END);
    if let Some(newline) = bytes.iter().rposition(|&byte| byte == b'\n') {
        bytes.truncate(newline);
    }
    decode(bytes)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// At most `most` bytes from `offset` on. A file that is not there is empty.
fn read(path: &Path, offset: u64, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path)
        && file.seek(SeekFrom::Start(offset)).is_ok()
    {
        let _ = file.take(most).read_to_end(&mut bytes);
    }
    bytes
}

/// Guessing is slow on a megabyte, and nearly all output is UTF-8.
fn decode(bytes: Vec<u8>) -> String {
    match String::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(error) => decode::decode(error.as_bytes()),
    }
}
