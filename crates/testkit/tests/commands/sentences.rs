//! The Fluent files against one another, and against the code that names their sentences.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use regex_lite::Regex;
use runner::{CauseId, ObstacleId};
use testkit::fixtures::teachers;

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// All files below `folder` of a crate, as one text.
fn text_of(folder: &str) -> String {
    let files = walkdir::WalkDir::new(crates().join(folder))
        .into_iter()
        .map(Result::unwrap);
    let files = files.filter(|it| it.file_type().is_file() && it.file_name() != "tests.rs");
    files
        .map(|it| fs::read_to_string(it.path()).unwrap() + "\n")
        .collect()
}

fn captured(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|it| it[1].into()).collect()
}

/// For each message: its attributes, and the values that it takes.
fn messages(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let message = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n(?: .*)?)*)").unwrap();
    let parts = |body: &str| &captured(r"(\$\w+)", body) | &captured(r"(?m)^ +(\.[\w-]+) =", body);
    let text = text_of(folder);
    let messages = message.captures_iter(&text);
    messages.map(|it| (it[1].into(), parts(&it[2]))).collect()
}

#[test]
fn both_languages_have_the_same_sentences_and_values() {
    let own = teachers()
        .into_iter()
        .map(|problem| format!("{problem}/data"));
    let in_both = own.filter(|folder| crates().join(folder).join("ko").exists());
    for folder in in_both.chain(["coach/sentences".into()]) {
        let [english, korean] = ["en", "ko"].map(|lang| messages(&format!("{folder}/{lang}")));
        assert!(
            !english.is_empty() && english.keys().eq(korean.keys()),
            "{folder}"
        );
        for (id, parts) in english {
            assert_eq!(parts, korean[&id], "{id}");
        }
    }
}

fn runners_ids() -> BTreeSet<String> {
    let obstacles = ObstacleId::ALL.iter().map(|id| format!("obstacle-{id}"));
    let causes = CauseId::ALL.iter().map(|id| format!("cause-{id}"));
    obstacles.chain(causes).collect()
}

#[test]
fn every_sentence_that_is_named_exists() {
    let common = text_of("coach/src") + &text_of("coach/templates");
    let by_id = r#"(?:\btext!\(|words\.get\(|Block::(?:Field|Value)\(|\.add\(|\.add_output\(|problem\.text\()\s*"([\w-]+)""#;
    for problem in teachers() {
        let folders = ["coach/sentences/en".into(), format!("{problem}/data/en")];
        let known: BTreeMap<_, _> = folders.iter().flat_map(|it| messages(it)).collect();
        let mut named = captured(by_id, &(text_of(&format!("{problem}/src")) + &common));
        named.extend(
            folders
                .iter()
                .flat_map(|it| captured(r"\{ ([a-z][\w-]*)", &text_of(it))),
        );
        named.extend(runners_ids());
        // This one is the example in the docs of `words`.
        named.remove("left");
        named.retain(|id| !known.contains_key(id));
        assert_eq!(named, BTreeSet::new(), "{problem}");
    }
}

/// An id may be put together from a prefix and a name.
#[test]
fn every_sentence_is_named_somewhere() {
    const PREFIXES: [&str; 7] = [
        "direction-",
        "help-",
        "measure-",
        "mistake-",
        "option-",
        "situation-",
        "tool-",
    ];
    let mut folders = Vec::from_iter(
        teachers()
            .into_iter()
            .map(|problem| format!("{problem}/data/en")),
    );
    folders.push("coach/sentences/en".into());
    let mut text = text_of("coach/src") + &text_of("coach/templates");
    text.extend(
        teachers()
            .into_iter()
            .map(|problem| text_of(&format!("{problem}/src"))),
    );
    text.extend(folders.iter().map(|folder| text_of(folder)));
    for id in folders.iter().flat_map(|it| messages(it).into_keys()) {
        let is_named = text.contains(&format!("\"{id}\"")) || text.contains(&format!("{{ {id} }}"));
        assert!(
            is_named || runners_ids().contains(&id) || PREFIXES.iter().any(|it| id.starts_with(it)),
            "{id}"
        );
    }
}
