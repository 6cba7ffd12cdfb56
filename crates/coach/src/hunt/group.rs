//! Chooses the programs of a folder, from their paths and their sources, and runs nothing.
//!
//! A real folder is a whole repository: other problems, helper classes, and scripts that would do
//! harm if they were run. `names` tells whose problem a file claims to be, and `needs` whether it
//! is safe to run. What a program does when it is run, the module `kin` finds out.

mod names;
mod needs;

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Read,
    path::{self, Path, PathBuf},
    sync::LazyLock,
};

use itertools::{Itertools, chain};
use regex_lite::Regex;
use runner::{Language, Program};

use self::names::Hint;
use crate::{input::source::walk, terminal::Failure, text, words::Text};

/// Extensions of languages that learners use and that we cannot build.
const OTHER_LANGUAGES: [&str; 11] = [
    "kt", "swift", "go", "cs", "ts", "rb", "php", "scala", "dart", "lua", "hs",
];
/// Past this, a source is refused anyway.
const MOST_BYTES: u64 = 4 << 20;

static MAIN: LazyLock<Regex> = LazyLock::new(|| regex(r"\bmain\s*\("));
static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)stdin|scanf|getchar|read_?(line|file)|\b(cin|input|open|read|System\s*\.\s*in)\b")
});

/// What to do with one file.
pub(super) enum Choice {
    Judge,
    /// Judge it only if it behaves like an attempt at our problem.
    Try,
    SetAside(Text),
    /// It may be a program for our problem, and cannot be judged.
    Fail(Text),
}

/// How surely a file is a program for our problem.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    /// Its own name says so.
    Named,
    /// A folder or a comment says so, as it may of a housekeeping script.
    Implied,
    Unknown,
    Another,
}

/// Each of `paths` that is not a folder, and the sources below those that are. Our number is `own`.
pub(super) fn choose(paths: &[PathBuf], own: u32) -> Vec<(PathBuf, Choice)> {
    let real = |file: &Path| fs::canonicalize(file).unwrap_or(file.into());
    let is_source = |file: &Path| Language::of(file).is_some() || is_other_language(file);
    let mut members = Vec::new();
    let mut helpers = HashSet::new();
    for path in paths {
        if !path.is_dir() {
            members.push((path.clone(), Choice::Judge));
            continue;
        }
        for (file, found) in walk(path, true, is_source) {
            let choice = found.and_then(|()| choose_file(&file, path, own, &mut helpers));
            members.push((file, choice.unwrap_or_else(|it| Choice::Fail(it.text))));
        }
    }
    let given: HashSet<_> = paths.iter().map(|path| real(path)).collect();
    for (file, choice) in &mut members {
        if given.contains(&real(file)) {
            *choice = Choice::Judge;
        } else if helpers.contains(&real(file)) && matches!(choice, Choice::Judge) {
            // A helper class may well be called `BabyShark`.
            *choice = Choice::Try;
        }
    }
    members.into_iter().unique_by(|it| real(&it.0)).collect()
}

/// Adds the file's helpers to `helpers`.
fn choose_file(
    file: &Path,
    folder: &Path,
    own: u32,
    helpers: &mut HashSet<PathBuf>,
) -> Result<Choice, Failure> {
    let claim = claim(file, folder, &read(file)?, own);
    let language = match (claim, Language::of(file)) {
        (Claim::Another, _) => return Ok(Choice::SetAside(text!("aside-another-problem"))),
        (Claim::Unknown, None) => return Ok(Choice::SetAside(text!("language-is-not-built"))),
        (_, None) => return Ok(Choice::Fail(text!("language-is-not-built"))),
        (_, Some(language)) => language,
    };
    let files = Program::files(file);
    helpers.extend(files[1..].iter().cloned());
    let texts: Vec<_> = files.iter().map(|file| read(file)).try_collect()?;
    let code = texts.join("\n");
    let needs_main = !matches!(language, Language::Python | Language::JavaScript);
    Ok(if claim == Claim::Named {
        Choice::Judge
    } else if needs_main && !MAIN.is_match(&texts[0]) {
        Choice::SetAside(text!("aside-no-main"))
    } else if !READS_INPUT.is_match(&code) {
        Choice::SetAside(text!("aside-no-input"))
    } else if let Some(name) = needs::first_excess(language, &code, &files[1..]) {
        Choice::SetAside(text!("aside-uses-more", name))
    } else if claim == Claim::Implied {
        Choice::Judge
    } else {
        Choice::Try
    })
}

/// The file's name speaks first, then each folder up to the hunted one, and then the `source`.
fn claim(file: &Path, folder: &Path, source: &str, own: u32) -> Claim {
    let hint = |name: Option<&std::ffi::OsStr>| names::of_name(&name?.to_string_lossy(), own);
    let of_name = hint(file.file_stem());
    let between = file
        .ancestors()
        .skip(1)
        .take_while(|&above| above != folder);
    // The user asked for this folder, so its name speaks against none of its files.
    let of_folder = path::absolute(folder)
        .ok()
        .and_then(|it| hint(it.file_name()));
    let hints = chain!(
        of_name,
        between.filter_map(|above| hint(above.file_name())),
        of_folder.filter(|&it| it == Hint::Ours),
        names::of_source(source, own),
    );
    let mut claim = Claim::Unknown;
    let mut may_be_ours = false;
    for hint in hints {
        match hint {
            Hint::Ours if of_name == Some(Hint::Ours) => return Claim::Named,
            // In `16236/2178.py` the names disagree, so only a run can tell.
            Hint::Ours if claim == Claim::Another => return Claim::Unknown,
            Hint::Ours => return Claim::Implied,
            Hint::Relative => return Claim::Another,
            Hint::Unsure => may_be_ours = true,
            Hint::OtherNumber => claim = Claim::Another,
        }
    }
    if may_be_ours { Claim::Unknown } else { claim }
}

fn is_other_language(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    OTHER_LANGUAGES
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

fn read(file: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|open| open.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| Failure::unreadable(file, &error))?;
    Ok(decode::decode(&bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}
