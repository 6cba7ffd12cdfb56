//! The user's file and its helpers.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    Cause, CauseId, Clue, ClueKind, CompileError, Error, Language, Obstacle, Site, cause,
    helpers::{Finder, Link},
    paths,
    run::MEGABYTE,
    syntax::Code,
};

/// Judges take far less.
const MAX_SIZE: u64 = 4 * MEGABYTE;
/// A message about templates can fill a screen.
const MAX_CLUE_TEXT: usize = 240;

/// What marks a frame of our launchers, or of the runtime below them.
const OUR_FRAMES: &str = "coach_runner|.reflect.|java.lang.Thread.run(|java.lang.Class.forName|\
    (node:|at node:|Node.js v";

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) language: Language,
    /// As the user gave it.
    pub(crate) path: PathBuf,
    /// As the user wrote it, but every line ends in `\n`.
    original: String,
    /// What we build: the same lines, with names that lead to none of the user's files.
    pub(crate) text: String,
    pub(crate) helpers: Vec<Helper>,
    /// Whether a build may add our hooks, and edit the code for them.
    pub(crate) takes_hooks: bool,
}

/// Another file of the user's, which the source needs itself or through another helper.
#[derive(Clone)]
pub(crate) struct Helper {
    pub(crate) path: PathBuf,
    /// The path of our copy, from the folder of the source's copy.
    pub(crate) copy: String,
    /// What we build, which is edited as the source is.
    pub(crate) text: String,
    /// The line of the source that names it, if the source itself does.
    pub(crate) line: Option<usize>,
}

impl Helper {
    pub(crate) fn name(&self) -> &str {
        self.copy.rsplit('/').next().unwrap_or_default()
    }
}

impl Source {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let original = read_text(path)?;
        let language = Language::of(path).ok_or(Error::UnknownLanguage)?;
        let real_path = fs::canonicalize(path).map_err(Error::Unreadable)?;
        let mut finder = Finder::new(language, &real_path.with_file_name(""));
        // The source is the first of the files, and each adds those that it names.
        let mut files = vec![Helper {
            path: real_path,
            copy: language.copy().into(),
            text: original.clone(),
            line: None,
        }];
        let mut done = 0;
        while let Some(file) = files.get(done).cloned() {
            let code = Code::new(&file.text, language);
            let mut edits = paths::confine(&code);
            for Link {
                at,
                path,
                copy,
                respelled,
            } in finder.links(&code, &file.path, &file.copy)
            {
                // Python may know one file by two names.
                let is_known = path == files[0].path || files.iter().any(|it| it.copy == copy);
                if !is_known && let Ok(text) = read_text(&path) {
                    let line = (done == 0).then(|| code.line_of(at.start));
                    files.push(Helper {
                        path,
                        copy,
                        text,
                        line,
                    });
                }
                if let Some(respelled) = respelled {
                    edits.retain(|(edited, _)| !at.contains(&edited.start));
                    let (at, line_ends) = code.blank(at);
                    edits.push((at, respelled + &line_ends));
                }
            }
            files[done].text = code.edited(edits);
            done += 1;
        }
        Ok(Self {
            language,
            path: path.into(),
            original,
            text: files.remove(0).text,
            helpers: files,
            takes_hooks: true,
        })
    }

    pub(crate) fn without_hooks(&self) -> Self {
        Self {
            takes_hooks: false,
            ..self.clone()
        }
    }

    /// Without hooks, and with the user's own paths, so it must never be run. `None` if no path was changed.
    pub(crate) fn as_written(&self) -> Option<Self> {
        let text = Some(self.original.clone()).filter(|it| *it != self.text)?;
        Some(Self {
            text,
            ..self.without_hooks()
        })
    }

    /// What we build of the source and of its helpers, as one text to search in.
    pub(crate) fn all_text(&self) -> String {
        let helpers = self.helpers.iter().map(|helper| helper.text.as_str());
        self.text.clone() + &String::from_iter(helpers)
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

    /// A clue of our own, for which no tool has words. `None` if the file has no such line.
    pub(crate) fn finding(&self, kind: ClueKind, line: usize, cause: Cause) -> Option<Clue> {
        let mut clue = self.clue(kind, line, "")?;
        clue.cause = Some(cause);
        Some(clue)
    }

    /// A compiler's `output`, with the line and the text of its `first` error.
    pub(crate) fn refusal(
        &self,
        first: Option<(usize, String)>,
        output: &str,
        mut obstacles: Vec<Obstacle>,
    ) -> CompileError {
        // The rest is then the linker's noise.
        if cause::misses_main(output) {
            return self.without_main(obstacles);
        }
        // The site is not known yet, and this name is right in the exam.
        obstacles.retain(|each| each.name != "Solution");
        let first = first.and_then(|(line, text)| self.clue(ClueKind::Error, line, &text));
        CompileError {
            cause: first.as_ref().and_then(|clue| clue.cause.clone()),
            first,
            output: self.for_the_user(output.trim_end()),
            obstacles: self.obstacles_at(Site::Boj, obstacles),
        }
    }

    pub(crate) fn without_main(&self, obstacles: Vec<Obstacle>) -> CompileError {
        let (id, values) = (CauseId::NoMain, Vec::new());
        let mut error = self.refusal(None, "", obstacles);
        error.cause = Some(Cause { id, values });
        error
    }

    /// Those that hold at `site`, in order and without full paths.
    pub(crate) fn obstacles_at(&self, site: Site, obstacles: Vec<Obstacle>) -> Vec<Obstacle> {
        let mut obstacles = Vec::from_iter(obstacles.into_iter().filter_map(|it| it.at(site)));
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

/// The text of a file in any encoding, with `\n` at the end of every line.
fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_SIZE + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Error::NoSuchFile,
        _ => Error::Unreadable(error),
    })?;
    if bytes.len() as u64 > MAX_SIZE {
        return Err(Error::SourceTooLarge { limit: MAX_SIZE });
    }
    let text = decode::decode(&bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    Ok(if text.ends_with('\n') {
        text
    } else {
        text + "\n"
    })
}
