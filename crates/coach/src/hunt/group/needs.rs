//! Whether a program uses nothing but what a solution needs. It only reads, and runs nothing.
//!
//! Each language has its list in the folder `needs`, whose `README.md` explains the rules.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use itertools::Itertools;
use regex_lite::Regex;
use runner::Language;

use super::regex;

enum Rule {
    /// What the pattern matches is harmless, and only its groups stay in the code.
    Drop,
    /// The names in its groups are the program's own.
    Own,
    /// The names in its groups must be the program's own, or on the list.
    Known,
    /// The names in its groups must be on the list.
    Listed,
}

#[derive(Default)]
struct Needs {
    rules: Vec<(Rule, Regex)>,
    list: HashSet<&'static str>,
}

impl Needs {
    fn of(language: Language) -> &'static Self {
        static C: LazyLock<Needs> = LazyLock::new(|| Needs::read(include_str!("needs/c.txt")));
        static JAVA: LazyLock<Needs> =
            LazyLock::new(|| Needs::read(include_str!("needs/java.txt")));
        static PY: LazyLock<Needs> = LazyLock::new(|| Needs::read(include_str!("needs/py.txt")));
        static RS: LazyLock<Needs> = LazyLock::new(|| Needs::read(include_str!("needs/rs.txt")));
        static JS: LazyLock<Needs> = LazyLock::new(|| Needs::read(include_str!("needs/js.txt")));
        match language {
            Language::C | Language::Cpp => &C,
            Language::Java => &JAVA,
            Language::Python => &PY,
            Language::Rust => &RS,
            Language::JavaScript => &JS,
        }
    }

    fn read(text: &'static str) -> Self {
        let mut needs = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(": ") {
                Some(("drop", pattern)) => needs.rules.push((Rule::Drop, regex(pattern))),
                Some(("own", pattern)) => needs.rules.push((Rule::Own, regex(pattern))),
                Some(("known", pattern)) => needs.rules.push((Rule::Known, regex(pattern))),
                Some(("listed", pattern)) => needs.rules.push((Rule::Listed, regex(pattern))),
                _ => needs.list.extend(line.split_whitespace()),
            }
        }
        needs
    }
}

/// The first name in `code` that no solution needs. `files` are the source and its helpers.
pub(super) fn first_excess(language: Language, code: &str, files: &[PathBuf]) -> Option<String> {
    let Needs { rules, list } = Needs::of(language);
    let mut code = code.to_owned();
    let mut own: HashSet<_> = files
        .iter()
        .skip(1)
        .flat_map(|it| module_names(it))
        .collect();
    for (rule, pattern) in rules {
        let groups = |found: &regex_lite::Captures<'_>| {
            found
                .iter()
                .skip(1)
                .flatten()
                .map(|it| it.as_str())
                .join(" ")
        };
        let found = || pattern.captures_iter(&code).map(|it| groups(&it)).join(" ");
        match rule {
            Rule::Drop => {
                let kept = |found: &regex_lite::Captures<'_>| groups(found) + " ";
                code = pattern.replace_all(&code, kept).into();
            }
            Rule::Own => own.extend(names(&found())),
            Rule::Known | Rule::Listed => {
                let is_own = |name: &String| matches!(rule, Rule::Known) && own.contains(name);
                let is_excess = |name: &String| !list.contains(&**name) && !is_own(name);
                if let Some(name) = names(&found()).find(is_excess) {
                    return Some(name);
                }
            }
        }
    }
    None
}

fn names(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_./+".contains(letter));
    words.filter(|word| !word.is_empty()).map(String::from)
}

/// Python imports the helper `lib/grid.py` as `grid`, as `lib.grid` or from `lib`.
fn module_names(helper: &Path) -> [String; 3] {
    let folder = helper.parent().and_then(|it| it.file_name());
    let [folder, stem] = [folder, helper.file_stem()].map(|it| it.unwrap_or_default().display());
    [
        format!("{stem}"),
        format!("{folder}.{stem}"),
        format!("{folder}"),
    ]
}
