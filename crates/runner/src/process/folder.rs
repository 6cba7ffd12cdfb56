//! The folder in which one run at a time happens.
//!
//! Input and output are files, not pipes. So a program that never reads blocks nobody, and a child
//! that it leaves behind holds nothing open.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use crate::{
    Ending, Obstacle, Run,
    run::{Job, MEGABYTE},
    syntax::regex,
};

// The hooks in `support` know these names too.
const STDIN: &str = "stdin.case";
const STDOUT: &str = "stdout.case";
const STDERR: &str = "stderr.case";
const NOTES: &str = "notes.case";
/// The case once more, if the job has a file. The hooks then open it for any file that is missing.
pub(crate) const SUPPLIED: &str = "input.txt";

/// The kinds of note that tell of an obstacle.
const OBSTACLES: &str =
    "input-file output-file pause missing-module other-source-file exam-import-sys";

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
    /// Whether a fresh process read any of its standard input.
    pub(crate) has_read_stdin: bool,
}

/// A row of the file of notes: a kind, a line of the source and a text, with tabs between them.
pub(crate) struct Note {
    pub(crate) kind: String,
    /// 0 if it is not known.
    pub(crate) line: usize,
    pub(crate) text: String,
    /// Whether it was written after half of the time limit.
    pub(crate) is_late: bool,
}

impl Note {
    fn parse(row: &str, is_late: bool) -> Option<Self> {
        let (kind, rest) = row.split_once('\t')?;
        let (line, text) = rest.split_once('\t')?;
        Some(Self {
            kind: kind.into(),
            line: line.parse().ok()?,
            text: text.into(),
            is_late,
        })
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        let id = OBSTACLES.split(' ').find(|id| *id == self.kind)?;
        let line = Some(self.line).filter(|&line| line > 0);
        Some(Obstacle::new(id, line, &self.text))
    }
}

#[derive(Default)]
pub(crate) struct RunFolder {
    pub(super) path: PathBuf,
    /// The program's own handles, which share their positions with these.
    stdin: Option<File>,
    stderr: Option<File>,
    /// The start of standard error, once the file has been emptied.
    stderr_start: Option<String>,
    /// The files that were there before the run.
    given: Vec<PathBuf>,
    /// The size of the notes at half of the time limit.
    early_notes: Option<u64>,
}

impl RunFolder {
    pub(super) fn at(path: PathBuf) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }

    /// Removes what the last run left, and writes the next one's input.
    pub(crate) fn reset(&mut self, job: Job<'_>) -> io::Result<()> {
        *self = Self::at(self.path.clone());
        // Emptying a file in place would make some file systems write it to the disk first.
        for entry in fs::read_dir(&self.path)?.flatten() {
            let path = entry.path();
            if fs::remove_file(&path).is_err() && fs::remove_dir_all(&path).is_err() {
                // Windows cannot remove a file that a warm runtime still has open.
                let _ = File::create(&path);
            }
        }
        for (name, text) in job.helpers {
            let path = self.path.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&path, text)?;
            self.given.push(path);
        }
        if job.has_file {
            fs::write(self.path.join(SUPPLIED), job.input)?;
        }
        fs::write(self.path.join(STDIN), job.input)
    }

    pub(super) fn connect(&mut self, command: &mut Command, is_muted: bool) -> io::Result<()> {
        let stdin = File::open(self.path.join(STDIN))?;
        // Not append-only: programs built with MSYS cannot write to such a handle.
        let stderr = File::create(self.path.join(STDERR))?;
        command.stdin(self.stdin.insert(stdin).try_clone()?);
        command.stdout(File::create(self.path.join(STDOUT))?);
        if is_muted {
            command.stdout(Stdio::null());
        }
        command.stderr(self.stderr.insert(stderr).try_clone()?);
        Ok(())
    }

    /// A runtime that is slow to start may have noted nothing yet. Its first notes are never late.
    pub(super) fn mark_half_time(&mut self) {
        let noted = Some(size(&self.path.join(NOTES))).filter(|&size| size > 0);
        self.early_notes = self.early_notes.or(noted);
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
    pub(crate) fn collect(&mut self, mut ending: Ending, time: Duration) -> Outcome {
        let mut notes = Vec::new();
        let mut offset = 0;
        for row in read(&self.path.join(NOTES), 0, MEGABYTE).split(|&byte| byte == b'\n') {
            let is_late = self.early_notes.is_some_and(|early| offset >= early);
            notes.extend(Note::parse(&decode(row.into()), is_late));
            offset += row.len() as u64 + 1;
        }
        let mut stdout = read(&self.path.join(STDOUT), 0, MAX_STDOUT + 1);
        if stdout.trim_ascii().is_empty()
            && ending == Ending::Exited(0)
            && let Some(file) = self.answer_file()
        {
            stdout = read(&self.path.join(&file), 0, MAX_STDOUT + 1);
            notes.extend(Note::parse(&format!("output-file\t0\t{file}"), false));
        }
        if stdout.len() as u64 > MAX_STDOUT {
            ending = Ending::TooMuchOutput;
            // A cut inside a character would make the whole text look like another encoding.
            stdout.truncate(stdout.iter().rposition(u8::is_ascii).unwrap_or(0));
        }
        let run = Run {
            ending,
            stdout: decode(stdout),
            stderr: self.read_stderr(),
            time,
            memory: None,
        };
        let position = self.stdin.as_mut().map(Seek::stream_position);
        Outcome {
            run,
            notes,
            has_read_stdin: matches!(position, Some(Ok(1..))),
        }
    }

    /// The file that holds the answer of a program that printed nothing. Among several, names decide.
    fn answer_file(&self) -> Option<String> {
        let entries = fs::read_dir(&self.path).ok()?.flatten();
        let entries = entries.filter(|entry| !self.given.contains(&entry.path()));
        let written = entries.filter(|entry| entry.path().is_file() && size(&entry.path()) > 0);
        let names = written.filter_map(|entry| entry.file_name().into_string().ok());
        let ours = regex(r"\.case$|^input\.txt$|^main\.[cm]js$");
        let log = regex("(?i)log|debug|dbg|trace|err|dump");
        let answer = regex("(?i)out|ans|res|출력|답");
        let names = names.filter(|name| !ours.is_match(name));
        names.max_by_key(|name| (!log.is_match(name), answer.is_match(name), name.clone()))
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
