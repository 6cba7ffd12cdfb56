//! Chooses the programs of a folder, from their paths and their sources, and runs nothing.
//!
//! A file is an attempt at our problem unless something speaks against that. Being wrong never does.
//!
//! - Its path or a comment names another problem.
//! - It is only a part of another program.
//! - It names no problem, in a folder where *names tell*: where other attempts carry ours, or most
//!   files carry another's.

use std::{
    collections::HashSet,
    fs,
    path::{self, Path, PathBuf},
};

use itertools::{Itertools, chain};
use runner::{Language, Reading};

use super::names::{Hint, Names, is_generic};
use crate::{input::source::walk, problem::Problem, text, words::Text};

/// Extensions of languages that learners use and that we cannot build.
const OTHER_LANGUAGES: &str = "kt swift go cs ts rb php scala dart lua hs";
/// Editors make these files, which hold no program.
const BOILERPLATE: [&str; 3] = ["__init__", "module-info", "package-info"];

/// What to do with one file.
pub(super) enum Choice {
    Judge,
    /// It names no problem where names tell, so it is judged if it answers the simplest cases.
    /// If it does not, it keeps a row only if its name `may_be_ours`.
    Try {
        may_be_ours: bool,
    },
    /// It may be an attempt, but uses this name, which no solution needs.
    OnlyBuild(String),
    NotRun(Text),
    SetAside(Text),
    /// It is a program for our problem, and cannot be judged.
    Fail(Text),
}

/// What says whose problem a file is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    OursByName,
    OursByFolder,
    /// A comment says so, or the name of the hunted folder itself.
    Ours,
    Unsure,
    Unnamed,
    Another,
}

struct File {
    path: PathBuf,
    claim: Claim,
    /// `None` for another language, and where reading fails. The build will tell why.
    reading: Option<Reading>,
}

/// Each of `paths` that is not a folder, and the sources below those that are.
pub(super) fn choose(paths: &[PathBuf], problem: &Problem) -> Vec<(PathBuf, Choice)> {
    let names = Names::new(problem);
    let given: HashSet<_> = paths.iter().map(|path| real(path)).collect();
    let mut members = Vec::new();
    for path in paths {
        if path.is_dir() {
            members.extend(in_folder(path, &names));
        } else {
            members.push((path.clone(), Choice::Judge));
        }
    }
    for (_, choice) in members.iter_mut().filter(|it| given.contains(&real(&it.0))) {
        *choice = Choice::Judge;
    }
    members.into_iter().unique_by(|it| real(&it.0)).collect()
}

fn in_folder(folder: &Path, names: &Names) -> Vec<(PathBuf, Choice)> {
    let is_source = |file: &Path| Language::of(file).is_some() || is_other_language(file);
    let mut files = Vec::new();
    let mut members = Vec::new();
    for (path, found) in walk(folder, true, is_source) {
        match found {
            Ok(()) => files.push(File::new(path, folder, names)),
            Err(failure) => members.push((path, Choice::Fail(failure.text))),
        }
    }
    let count = |claim| files.iter().filter(|file| file.claim == claim).count();
    let (by_name, by_folder) = (count(Claim::OursByName) > 0, count(Claim::OursByFolder) > 0);
    let others = count(Claim::Another);
    let are_mostly_named = by_name || others * 2 > files.len();
    let helpers: HashSet<_> = files
        .iter()
        .flat_map(|it| &it.reading)
        .flat_map(|it| &it.helpers)
        .collect();
    for file in &files {
        // Beside `kim/NUMBER.py`, `lee/main.py` is a member's too, unless many problems lie here.
        let says_nothing = file.claim == Claim::Unsure || is_generic(&stem(&file.path));
        let names_tell = by_folder || by_name && others > 0 || are_mostly_named && !says_nothing;
        members.push((
            file.path.clone(),
            file.choice(names_tell, helpers.contains(&real(&file.path))),
        ));
    }
    members
}

impl File {
    fn new(path: PathBuf, folder: &Path, names: &Names) -> Self {
        let reading = Reading::of(&path).ok();
        let claim = claim(&path, folder, reading.as_ref().map(|it| &*it.text), names);
        Self {
            path,
            claim,
            reading,
        }
    }

    fn choice(&self, names_tell: bool, is_imported: bool) -> Choice {
        let is_named = !matches!(self.claim, Claim::Unnamed | Claim::Unsure);
        let is_stranger = names_tell && self.claim == Claim::Unnamed;
        let is_whole = self.reading.as_ref().is_none_or(|it| it.is_a_whole_program);
        let excess = self.reading.as_ref().and_then(|it| it.excess.clone());
        if self.claim == Claim::Another {
            Choice::SetAside(text!("aside-another-problem"))
        } else if !is_whole && (is_imported || BOILERPLATE.contains(&&*stem(&self.path))) {
            Choice::SetAside(text!("aside-a-part"))
        } else if is_stranger && (!is_whole || excess.is_some() || is_other_language(&self.path)) {
            Choice::SetAside(text!("aside-unnamed"))
        } else if is_other_language(&self.path) {
            let why = text!("language-is-not-built");
            if is_named {
                Choice::Fail(why)
            } else {
                Choice::NotRun(why)
            }
        } else if let Some(name) = excess {
            Choice::OnlyBuild(name)
        } else if names_tell && !is_named {
            Choice::Try {
                may_be_ours: !is_stranger,
            }
        } else {
            Choice::Judge
        }
    }
}

/// The file's name speaks first, then each folder up to the hunted one, and then the `source`.
fn claim(file: &Path, folder: &Path, source: Option<&str>, names: &Names) -> Claim {
    let of_folder = |folder: &Path| names.of_name(&folder.file_name()?.to_string_lossy());
    let between = file
        .ancestors()
        .skip(1)
        .take_while(|&above| above != folder);
    // The user asked for this folder, so its name speaks against none of its files.
    let of_the_hunted = path::absolute(folder).ok().and_then(|it| of_folder(&it));
    let hints = chain!(
        names.of_name(&stem(file)).map(|it| (it, Claim::OursByName)),
        between
            .filter_map(of_folder)
            .map(|it| (it, Claim::OursByFolder)),
        of_the_hunted
            .filter(|&it| it == Hint::Ours)
            .map(|it| (it, Claim::Ours)),
        source
            .and_then(|it| names.of_source(it))
            .map(|it| (it, Claim::Ours)),
    );
    let mut claim = Claim::Unnamed;
    for (hint, if_ours) in hints {
        claim = match hint {
            // In `OUR-NUMBER/2178.py` the names disagree.
            Hint::Ours if claim == Claim::Another => return Claim::Unsure,
            Hint::Ours => return if_ours,
            Hint::Relative => return Claim::Another,
            Hint::OtherNumber => Claim::Another,
            Hint::Unsure if claim == Claim::Unnamed => Claim::Unsure,
            Hint::Unsure => claim,
        };
    }
    claim
}

fn stem(file: &Path) -> String {
    file.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

fn real(file: &Path) -> PathBuf {
    fs::canonicalize(file).unwrap_or(file.into())
}

fn is_other_language(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    OTHER_LANGUAGES
        .split(' ')
        .any(|known| extension.eq_ignore_ascii_case(known))
}
