//! Chooses the programs of a folder, from their paths and their sources, and runs nothing.
//!
//! A real folder is a whole repository: other problems, helper classes, and scripts that would do
//! harm if they were run.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use itertools::Itertools;
use regex_lite::Regex;
use runner::Language;

use super::kin::KIN;
use crate::{input::source::walk, problem::Problem, terminal::Failure, text, words::Text};

/// Extensions of languages that learners use and that we cannot build.
const OTHER_LANGUAGES: [&str; 11] = [
    "kt", "swift", "go", "cs", "ts", "rb", "php", "scala", "dart", "lua", "hs",
];
/// Past this, a source is refused anyway.
const MOST_BYTES: u64 = 4 << 20;

macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $pattern:literal;)+) => {
        $($(#[$doc])* static $name: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("the pattern is valid"));)+
    };
}

patterns! {
    /// A problem's number after the name of a judge, or in its address.
    CITED_NUMBER = r"(?i)(?:boj|baekjoon|백준|swea|problem)\D{0,3}(\d{4,5})\b";
    COMMENT = r"(?m)^\s*(?:#|//).*$|(?s:/\*.*?\*/)";
    MAIN = r"\bmain\s*\(";
    READS_INPUT = r#"(?x) \b(?: stdin | cin | scanf | scanf_s | getchar | getchar_unlocked | fileinput | readline | System\s*\.\s*in )\b
        | \binput\s*\(\s*\) | \b(?:open|read|readFileSync)\s*\(\s*0 | input\w*\.txt"#;
    HANDLES_FILES = r"(?x) \b(?: shutil | subprocess | child_process | ProcessBuilder | getRuntime | filesystem | rmtree
            | unlink(?:Sync)? | rmdir(?:Sync)? | rmSync | renameSync | popen | remove_file | remove_dir_all | Command::new )\b
        | \bos\s*\.\s*(?: remove | rename | replace | system | walk | listdir ) | \bfrom\s+os\s+import
        | \bFiles\s*\.\s*(?: delete | move | walk ) | \.\s*(?: delete\s*\(\s*\) | renameTo )";
}

/// What to do with one file.
pub(super) enum Choice {
    Run,
    /// It is no program for this problem, for this reason.
    Skip(Text),
    /// It may be one, and cannot be judged.
    Fail(Text),
}

#[derive(Default)]
pub(super) struct Group {
    pub(super) members: Vec<(PathBuf, Choice)>,
    /// How many files belong to other problems.
    pub(super) elsewhere: usize,
}

/// Whose problem a name or a source says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Owner {
    Ours,
    Another,
}

/// Each of `paths` that is not a folder, and the programs below those that are.
pub(super) fn choose(paths: &[PathBuf], problem: &Problem) -> Group {
    let mut group = Group::default();
    for path in paths {
        if !path.is_dir() {
            group.members.retain(|(chosen, _)| chosen != path);
            group.members.push((path.clone(), Choice::Run));
            continue;
        }
        for (file, found) in walk(path, true, |file| {
            Language::of(file).is_some() || is_other_language(file)
        }) {
            let choice = match found.and_then(|()| read(&file)) {
                Ok(source) => choose_file(&file, path, &source, problem),
                Err(failure) => Some(Choice::Fail(failure.text)),
            };
            group.elsewhere += usize::from(choice.is_none());
            group.members.extend(choice.map(|choice| (file, choice)));
        }
    }
    group.members = group
        .members
        .into_iter()
        .unique_by(|(path, _)| path.clone())
        .collect();
    group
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
    Ok(decode::decode(&bytes))
}

/// `None` for a file of another problem.
fn choose_file(file: &Path, folder: &Path, source: &str, problem: &Problem) -> Option<Choice> {
    let own = (problem.name, problem.number);
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let cited = CITED_NUMBER
        .captures_iter(source)
        .filter_map(|found| found[1].parse().ok());
    // The file speaks for itself first, and then each folder above it, the nearest first.
    let by_itself = owner_of_name(&name, own).or_else(|| owner_of_numbers(cited, problem.number));
    let folders = file
        .ancestors()
        .skip(1)
        .take_while(|&above| above != folder && above.starts_with(folder));
    let mut folders = folders.filter_map(|above| above.file_name()?.to_str());
    let owner = by_itself.or_else(|| folders.find_map(|name| owner_of_name(name, own)));
    if owner == Some(Owner::Another) {
        return None;
    }

    let code = COMMENT.replace_all(source, "");
    let language = Language::of(file);
    let needs_main = !matches!(language, Some(Language::Python | Language::JavaScript));
    Some(if language.is_none() && owner.is_some() {
        Choice::Fail(text!("language-is-not-built"))
    } else if language.is_none() {
        Choice::Skip(text!("language-is-not-built"))
    } else if needs_main && !MAIN.is_match(&code) {
        Choice::Skip(text!("skipped-no-main"))
    } else if !READS_INPUT.is_match(&code) {
        Choice::Skip(text!("skipped-no-input"))
    } else if by_itself.is_none() && HANDLES_FILES.is_match(&code) {
        Choice::Skip(text!("skipped-handles-files"))
    } else {
        Choice::Run
    })
}

/// A number in a name decides. Without one a title does, unless it is a sequel's: `아기 상어 2`.
fn owner_of_name(name: &str, (command, number): (&str, u32)) -> Option<Owner> {
    let numbers = name
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.starts_with('0'));
    // `study2024` and `week_1105` name a year and a day, and not a problem.
    let is_date = |&number: &u32| {
        (2015..=2035).contains(&number)
            || number < 1232
                && number % 100 <= 31
                && name.starts_with(char::is_alphabetic)
                && !name.to_lowercase().contains("boj")
    };
    let numbers = numbers
        .filter_map(|it| it.parse().ok())
        .filter(|it| (1000..40_000).contains(it) && !is_date(it));
    if let Some(owner) = owner_of_numbers(numbers, number) {
        return Some(owner);
    }
    let plain = name
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "");
    KIN.iter().find_map(|kin| {
        let (_, after) = kin
            .titles
            .iter()
            .find_map(|title| plain.split_once(title))?;
        let titled = match (kin.number, after.chars().next()) {
            (13460, Some('3')) => 15644,
            (13460, Some('4')) => 15653,
            (16236, Some('2')) if name.contains(" 2") || name.contains("상어2") => 17086,
            // The title of 13459 is that of 13460 without its 2, which people often leave out.
            (13460, None) if number == 13459 => 13459,
            _ => kin.number,
        };
        Some(if kin.command == command && titled == number {
            Owner::Ours
        } else {
            Owner::Another
        })
    })
}

fn owner_of_numbers(numbers: impl Iterator<Item = u32>, own: u32) -> Option<Owner> {
    let is_ours = numbers.map(|number| number == own).max()?;
    Some(if is_ours { Owner::Ours } else { Owner::Another })
}

#[test]
fn a_name_tells_its_problem() {
    let owner = |name| owner_of_name(name, ("baby-shark", 16236));
    for name in [
        "BOJ_16236",
        "16236. 아기 상어",
        "아기상어",
        "2024_BabyShark",
        "fighting-robot",
    ] {
        assert_eq!(owner(name), Some(Owner::Ours), "{name}");
    }
    for name in [
        "1260",
        "Main_17144_kim",
        "17086 아기 상어 2",
        "아기 상어 2",
        "스타트택시",
        "boj1012",
    ] {
        assert_eq!(owner(name), Some(Owner::Another), "{name}");
    }
    for name in [
        "Main",
        "alice",
        "study2024",
        "week_1105",
        "0412",
        "20240412",
        "try2",
    ] {
        assert_eq!(owner(name), None, "{name}");
    }
}
