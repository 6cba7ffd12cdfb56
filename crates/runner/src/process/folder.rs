//! The folder in which one run at a time happens.
//!
//! Input and output are files, not pipes. So a program that never reads blocks nobody, and a child
//! that it leaves behind holds nothing open.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use walkdir::{DirEntry, WalkDir};

use super::notes::Notes;
use crate::{
    Ending, Obstacle, ObstacleId, Run,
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

const MAX_STDOUT: u64 = MEGABYTE;
/// This keeps an endless loop from filling the disk. It holds for standard error too.
const MAX_OTHER_FILE: u64 = 1024 * MEGABYTE;
const MAX_NOTES: u64 = 32 * MEGABYTE;
/// How much is kept of each end of a long standard error.
const STDERR_END: u64 = MEGABYTE / 8;

/// A run, and what the hooks in the program noted during it.
pub(crate) struct Outcome {
    pub(crate) run: Run,
    pub(crate) notes: Notes,
    /// Whether a fresh process read any of its standard input.
    pub(crate) has_read_stdin: bool,
}

#[derive(Default)]
pub(crate) struct RunFolder {
    /// All that belongs to the run.
    root: PathBuf,
    /// Where the program is. This lies deeper, so that `..` belongs to the run too.
    pub(super) path: PathBuf,
    /// The program's own handle, which shares its position with this one.
    stdin: Option<File>,
    /// The files that were there before the run.
    given: Vec<PathBuf>,
    /// The size of the notes at half of the time limit.
    early_notes: Option<u64>,
}

impl RunFolder {
    pub(super) fn create_in(root: PathBuf) -> io::Result<Self> {
        let path = root.join("a").join("b");
        fs::create_dir_all(&path)?;
        Ok(Self {
            root,
            path,
            ..Self::default()
        })
    }

    /// Everything in the folder, with the contents of a folder before that folder.
    fn entries(&self) -> impl Iterator<Item = PathBuf> {
        let entries = WalkDir::new(&self.root).contents_first(true).into_iter();
        let paths = entries.flatten().map(DirEntry::into_path);
        paths.filter(|path| !self.path.starts_with(path))
    }

    /// Removes what the last run left, and writes the next one's input.
    pub(crate) fn reset(&mut self, job: Job<'_>) -> io::Result<()> {
        (self.stdin, self.given, self.early_notes) = Default::default();
        // Emptying a file in place would make some file systems write it to the disk first.
        for path in self.entries() {
            if fs::remove_file(&path).is_err() && fs::remove_dir(&path).is_err() {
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

    /// Standard input, output and error for a fresh process.
    pub(super) fn streams(&mut self, is_muted: bool) -> io::Result<[Stdio; 3]> {
        let stdin = self.stdin.insert(File::open(self.path.join(STDIN))?);
        let create = |name| File::create(self.path.join(name)).map(Stdio::from);
        let stdout = if is_muted {
            Stdio::null()
        } else {
            create(STDOUT)?
        };
        Ok([stdin.try_clone()?.into(), stdout, create(STDERR)?])
    }

    /// A runtime that is slow to start may have noted nothing yet. Its first notes are never late.
    pub(super) fn mark_half_time(&mut self) {
        let noted = Some(size(&self.path.join(NOTES))).filter(|&size| size > 0);
        self.early_notes = self.early_notes.or(noted);
    }

    pub(super) fn is_flooded(&self) -> bool {
        size(&self.path.join(STDOUT)) > MAX_STDOUT
            || self.entries().any(|path| size(&path) > MAX_OTHER_FILE)
    }

    /// Reads what a run has left.
    pub(crate) fn collect(
        &mut self,
        mut ending: Ending,
        time: Duration,
        asleep: Duration,
    ) -> Outcome {
        let mut notes = Notes::default();
        let mut offset = 0;
        for row in read(&self.path.join(NOTES), 0, MAX_NOTES).split(|&byte| byte == b'\n') {
            let is_late = self.early_notes.is_some_and(|early| offset >= early);
            notes.add(&decode(row.into()), is_late);
            offset += row.len() as u64 + 1;
        }
        let mut stdout = read(&self.path.join(STDOUT), 0, MAX_STDOUT + 1);
        if stdout.trim_ascii().is_empty()
            && ending == Ending::Exited(0)
            && let Some(file) = self.answer_file()
        {
            stdout = read(&file, 0, MAX_STDOUT + 1);
            notes
                .obstacles
                .push(Obstacle::new(ObstacleId::OutputFile, None, &name_of(&file)));
        }
        if stdout.len() as u64 > MAX_STDOUT {
            ending = Ending::TooMuchOutput;
            // A cut inside a character would make the whole text look like another encoding.
            stdout.truncate(stdout.iter().rposition(u8::is_ascii).unwrap_or(0));
        }
        let run = Run {
            ending,
            stdout: decode(stdout),
            stderr: read_both_ends(&self.path.join(STDERR)),
            time,
            asleep,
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
    fn answer_file(&self) -> Option<PathBuf> {
        let ours = regex(r"\.case$|^input\.txt$|^main\.[cm]js$");
        let log = regex("(?i)log|debug|dbg|trace|err|dump");
        let answer = regex("(?i)out|ans|res|출력|답");
        let files = self.entries().filter(|it| it.is_file() && size(it) > 0);
        let written = files.filter(|it| !self.given.contains(it) && !ours.is_match(&name_of(it)));
        written.max_by_key(|file| {
            let name = name_of(file);
            (!log.is_match(&name), answer.is_match(&name), name)
        })
    }
}

/// A text, or the start and the end of a long one.
fn read_both_ends(path: &Path) -> String {
    let size = size(path);
    if size <= 2 * STDERR_END {
        return decode(read(path, 0, size));
    }
    let start = read(path, 0, STDERR_END);
    let end = read(path, size - STDERR_END, STDERR_END);
    // A cut inside a character would make the whole text look like another encoding.
    let start = &start[..start
        .iter()
        .rposition(|&it| it == b'\n')
        .unwrap_or(start.len())];
    let end = &end[end
        .iter()
        .position(|&it| it == b'\n')
        .map_or(0, |at| at + 1)..];
    decode([start, b"\n...\n", end].concat())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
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
