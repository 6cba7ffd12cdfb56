//! Whether a program uses nothing but what a solution needs. It only reads, and runs nothing.
//!
//! Each language has its rules and its list in the folder `needs`, whose `README.md` explains them.

use std::{collections::HashSet, path::PathBuf, sync::LazyLock};

use itertools::Itertools;
use regex_lite::{Captures, Regex};
use runner::Language;

use super::regex;

static C: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/c.txt")));
static JAVA: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/java.txt")));
static JAVASCRIPT: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/js.txt")));
static PYTHON: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/py.txt")));
static RUST: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/rs.txt")));

enum Rule {
    Drop,
    Own,
    Known,
    Listed,
}

#[derive(Default)]
struct Needs {
    rules: Vec<(Rule, Regex)>,
    list: HashSet<&'static str>,
}

fn read(text: &'static str) -> Needs {
    let mut needs = Needs::default();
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

/// The first name that no solution needs, in the `code` of a source and of its `helpers`.
pub(super) fn first_excess(language: Language, code: &str, helpers: &[PathBuf]) -> Option<String> {
    let (Needs { rules, list }, mut own) = match language {
        Language::C | Language::Cpp => (&*C, HashSet::new()),
        Language::Java => (&*JAVA, HashSet::new()),
        Language::JavaScript => (&*JAVASCRIPT, HashSet::new()),
        Language::Python => (&*PYTHON, modules(helpers)),
        Language::Rust => (&*RUST, HashSet::new()),
    };
    let mut code = code.to_owned();
    let mut excess = Vec::new();
    for (rule, pattern) in rules {
        let found = || names(pattern, &code).into_iter();
        match rule {
            Rule::Drop => code = pattern.replace_all(&code, groups).into(),
            Rule::Own => own.extend(found()),
            Rule::Known => excess.extend(found().filter(|name| !own.contains(name))),
            Rule::Listed => excess.extend(found()),
        }
    }
    excess.into_iter().find(|name| !list.contains(&**name))
}

/// The groups of one match, and a space after them.
fn groups(found: &Captures<'_>) -> String {
    let groups = found.iter().skip(1).flatten();
    groups.map(|it| it.as_str()).join(" ") + " "
}

/// The names in the groups of all matches. A name may hold dots, as `os.path.join` does.
fn names(pattern: &Regex, code: &str) -> Vec<String> {
    let text = pattern.captures_iter(code).map(|it| groups(&it)).join("");
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter));
    let names = words.filter(|word| !word.is_empty()).map(String::from);
    names.collect()
}

/// Python imports the helper `lib/grid.py` as `grid`, as `lib.grid` or from `lib`.
fn modules(helpers: &[PathBuf]) -> HashSet<String> {
    let mut modules = HashSet::new();
    for helper in helpers {
        let parts = [helper.parent().unwrap_or(helper), helper];
        let [folder, file] = parts.map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
        modules.extend([format!("{folder}.{file}"), folder.into(), file.into()]);
    }
    modules
}
