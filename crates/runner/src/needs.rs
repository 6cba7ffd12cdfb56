//! Whether a program uses nothing but what a solution needs. It only reads, and runs nothing.
//!
//! Each language has its rules and its list in the folder `needs`, whose `README.md` explains them.

use std::{collections::HashSet, sync::LazyLock};

use regex_lite::{Captures, Regex};

use crate::{
    Language,
    source::Source,
    syntax::{Code, regex},
};

static C: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/c.txt")));
static JAVA: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/java.txt")));
static JAVASCRIPT: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/js.txt")));
static PYTHON: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/py.txt")));
static RUST: LazyLock<Needs> = LazyLock::new(|| read(include_str!("needs/rs.txt")));

enum Rule {
    Idle,
    Drop,
    Own,
    Known,
    Listed,
}

#[derive(Default)]
struct Needs {
    kept_literals: Option<Regex>,
    rules: Vec<(Rule, Regex)>,
    list: HashSet<&'static str>,
}

fn read(text: &'static str) -> Needs {
    let mut needs = Needs::default();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(": ") {
            Some(("keep", pattern)) => needs.kept_literals = Some(regex(pattern)),
            Some(("idle", pattern)) => needs.rules.push((Rule::Idle, regex(pattern))),
            Some(("drop", pattern)) => needs.rules.push((Rule::Drop, regex(pattern))),
            Some(("own", pattern)) => needs.rules.push((Rule::Own, regex(pattern))),
            Some(("known", pattern)) => needs.rules.push((Rule::Known, regex(pattern))),
            Some(("listed", pattern)) => needs.rules.push((Rule::Listed, regex(pattern))),
            _ => needs.list.extend(line.split_whitespace()),
        }
    }
    needs
}

/// The first name that no solution needs, in a `source` and its helpers.
pub(crate) fn first_excess(source: &Source) -> Option<String> {
    let (needs, mut own) = match source.language {
        Language::C | Language::Cpp => (&*C, HashSet::new()),
        Language::Java => (&*JAVA, HashSet::new()),
        Language::JavaScript => (&*JAVASCRIPT, HashSet::new()),
        Language::Python => (&*PYTHON, modules(source)),
        Language::Rust => (&*RUST, HashSet::new()),
    };
    let text = source.all_text();
    let is_kept = |literal: &str| {
        needs
            .kept_literals
            .as_ref()
            .is_some_and(|it| it.is_match(literal))
    };
    let mut code = Code::new(&text, source.language).with_literals(is_kept);
    let mut excess = Vec::new();
    for (rule, pattern) in &needs.rules {
        let found = || Vec::from_iter(pattern.captures_iter(&code).flat_map(|it| names(&it)));
        match rule {
            Rule::Idle => {
                code = pattern
                    .replace_all(&code, |it: &Captures<'_>| without_idle(it, &code))
                    .into();
            }
            Rule::Drop => code = pattern.replace_all(&code, groups).into(),
            Rule::Own => own.extend(found()),
            Rule::Known => excess.extend(found().into_iter().filter(|name| !own.contains(name))),
            Rule::Listed => excess.extend(found()),
        }
    }
    excess
        .into_iter()
        .find(|name| !needs.list.contains(&**name))
}

/// An `import` without the names that stand nowhere else in the `code`. Nothing, if that is all of them.
fn without_idle(import: &Captures<'_>, code: &str) -> String {
    let word = |name: &str| regex(&format!(r"\b{}\b", regex_lite::escape(name)));
    let is_idle = |name: &String| {
        let first_part = word(name.split('.').next().unwrap_or(name));
        first_part.find_iter(code).count() == first_part.find_iter(&import[0]).count()
    };
    let (idle, used): (Vec<_>, Vec<_>) = names(import).into_iter().partition(is_idle);
    if used.is_empty() {
        return String::new();
    }
    idle.iter().fold(import[0].into(), |text, name| {
        word(name).replace(&text, "").into()
    })
}

/// The groups of one match, and a space after them.
fn groups(found: &Captures<'_>) -> String {
    let groups = found.iter().skip(1).flatten();
    groups
        .map(|it| it.as_str().to_owned() + " ")
        .collect::<String>()
        + " "
}

/// The names in the groups of one match. A name may hold dots, as `os.path.join` does.
fn names(found: &Captures<'_>) -> Vec<String> {
    let text = groups(found);
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter));
    let names = words.filter(|word| !word.is_empty()).map(String::from);
    names.collect()
}

/// Python imports the helper `lib/grid.py` as `grid`, as `lib.grid` or from `lib`.
fn modules(source: &Source) -> HashSet<String> {
    let mut modules = HashSet::new();
    for helper in source.helpers.iter().map(|it| it.path.as_path()) {
        let parts = [helper.parent().unwrap_or(helper), helper];
        let [folder, file] = parts.map(|it| it.file_stem().unwrap_or_default().to_string_lossy());
        modules.extend([format!("{folder}.{file}"), folder.into(), file.into()]);
    }
    modules
}
