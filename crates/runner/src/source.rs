//! The user's file.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    Clue, ClueKind, CompileError, Error, Language, Obstacle, Site, cause, paths, run::MEGABYTE,
};

/// Judges take far less.
const MAX_SIZE: u64 = 4 * MEGABYTE;
/// A message about templates can fill a screen.
const MAX_CLUE_TEXT: usize = 240;

/// What marks a frame of our launchers, or of the runtime below them.
const OUR_FRAMES: &str = "coach_runner|.reflect.|java.lang.Thread.run(|java.lang.Class.forName|\
    (node:|at node:|Node.js v";

pub(crate) struct Source {
    pub(crate) language: Language,
    /// As the user gave it.
    pub(crate) path: PathBuf,
    /// The absolute path of the folder that holds it.
    pub(crate) folder: PathBuf,
    /// As the user wrote it, but every line ends in `\n`.
    pub(crate) original: String,
    /// What we build: the same lines, after [`paths::confine`].
    pub(crate) text: String,
}

impl Source {
    /// A file that another includes has that one's `language`. Otherwise its extension tells.
    pub(crate) fn read(path: &Path, language: Option<Language>) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_SIZE + 1).read_to_end(&mut bytes));
        read.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::NoSuchFile,
            _ => Error::Unreadable(error),
        })?;
        if bytes.len() as u64 > MAX_SIZE {
            return Err(Error::SourceTooLarge { limit: MAX_SIZE });
        }
        let language = language.or(Language::of(path));
        let language = language.ok_or(Error::UnknownLanguage)?;
        let text = decode::decode(&bytes).replace("\r\n", "\n");
        let mut original = text.replace('\r', "\n");
        if !original.ends_with('\n') {
            original.push('\n');
        }
        Ok(Self {
            language,
            path: path.into(),
            folder: paths::absolute(path).with_file_name(""),
            text: paths::confine(&original, language),
            original,
        })
    }

    /// The file `name` in the same folder, if it can be read.
    pub(crate) fn beside(&self, name: &str) -> Option<Self> {
        let path = Some(self.folder.join(name)).filter(|path| path.is_file())?;
        Self::read(&path, Some(self.language)).ok()
    }

    /// The line with this number, counted from 1.
    pub(crate) fn line(&self, number: usize) -> Option<&str> {
        self.original.lines().nth(number.checked_sub(1)?)
    }

    /// `None` if the file has no such line.
    pub(crate) fn clue(&self, kind: ClueKind, line: usize, text: &str) -> Option<Clue> {
        let mut text = self.for_the_user(text.trim());
        let cause = match kind {
            ClueKind::Error => cause::invisible(&self.original, self.language, line, &text),
            _ => cause::of(&text),
        };
        if let Some((cut, _)) = text.char_indices().nth(MAX_CLUE_TEXT) {
            text.replace_range(cut.., "...");
        }
        Some(Clue {
            kind,
            line,
            text,
            code: self.line(line)?.trim().into(),
            cause,
        })
    }

    /// A compiler's `output`, with the line and the text of its `first` error.
    pub(crate) fn refusal(
        &self,
        first: Option<(usize, String)>,
        output: &str,
        mut obstacles: Vec<Obstacle>,
    ) -> CompileError {
        // The site is not known yet, and this name is right in the exam.
        obstacles.retain(|each| each.name != "Solution");
        // If there is no `main`, the rest is the linker's noise.
        let no_main = cause::no_main(output);
        let first = first.filter(|_| no_main.is_none());
        let output = if no_main.is_some() { "" } else { output };
        let first = first.and_then(|(line, text)| self.clue(ClueKind::Error, line, &text));
        CompileError {
            cause: first.as_ref().map_or(no_main, |clue| clue.cause.clone()),
            first,
            output: self.for_the_user(output.trim_end()),
            obstacles: self.obstacles_at(Site::Boj, obstacles),
        }
    }

    /// Those that hold at `site`, in order and without full paths.
    pub(crate) fn obstacles_at(&self, site: Site, mut obstacles: Vec<Obstacle>) -> Vec<Obstacle> {
        obstacles.retain(|each| each.holds_at(site));
        for Obstacle { line, name, .. } in &mut obstacles {
            *name = paths::hide(name);
            // Where no hook saw the line, it is the first one that names the file.
            let named = self.original.lines().position(|code| code.contains(&*name));
            *line = line.or(named.map(|index| index + 1));
        }
        obstacles.sort_by_key(|each| each.line);
        obstacles.dedup();
        obstacles
    }

    /// A message without our frames and without full paths, which calls the file as the user did.
    pub(crate) fn for_the_user(&self, message: &str) -> String {
        let mut text = String::new();
        let mut dropped_indent = None;
        for line in message.split_inclusive('\n') {
            // Python quotes a frame's code below it, further indented.
            let indent = line.len() - line.trim_start_matches(' ').len();
            if dropped_indent.is_some_and(|dropped| indent > dropped) {
                continue;
            }
            let is_ours = OUR_FRAMES.split('|').any(|mark| line.contains(mark));
            dropped_indent = is_ours.then_some(indent);
            if !is_ours {
                text += line;
            }
        }
        let copy = self.language.copy();
        // The user's name may contain ours, so ours first becomes something that no name contains.
        let mut text = paths::hide(&text.replace('\0', "")).replace("main.mjs", "main.cjs");
        for end in [':', '(', '"'] {
            text = text.replace(&format!("{copy}{end}"), &format!("\0{end}"));
        }
        let name = self.path.to_string_lossy();
        text.replace("./\0", "\0").replace('\0', &name)
    }
}
