//! One way to compile a source, starting from what can be seen in it.

use std::{
    ffi::OsString,
    fs,
    path::{Component, Path},
};

use crate::{
    Error, Obstacle,
    process::Scratch,
    source::Source,
    syntax::{Code, regex},
};

/// Headers that a Visual Studio project has and the judge does not.
const WINDOWS_ONLY: [&str; 9] = [
    "stdafx.h",
    "pch.h",
    "targetver.h",
    "sdkddkver.h",
    "tchar.h",
    "conio.h",
    "windows.h",
    "crtdbg.h",
    "intrin.h",
];

const VISUAL_C: &str =
    r"\b((?:[fs]?scanf|[fs]?printf|fopen|freopen|gets|strcpy|strcat|strtok|memcpy)_s)\s*\(";

#[derive(Clone)]
pub(super) struct Plan {
    pub(super) text: String,
    /// In place of the usual one, such as `gnu++14`.
    pub(super) standard: Option<&'static str>,
    /// The parts of `hooks.h` to switch on. If there are none, it is not included.
    pub(super) hooks: Vec<&'static str>,
    /// To include before the source.
    pub(super) headers: Vec<&'static str>,
    /// To be found empty.
    pub(super) absent_headers: Vec<String>,
    pub(super) flags: Vec<OsString>,
    /// The user's folder, if the source includes a file from it.
    pub(super) folder: Option<OsString>,
    /// An index into the compiler's ways to link.
    pub(super) linking: usize,
    pub(super) obstacles: Vec<Obstacle>,
}

impl Plan {
    /// Also writes the stand-ins for headers that only Windows has.
    pub(super) fn new(source: &Source, scratch: &Scratch) -> Result<Self, Error> {
        let code = Code::new(&source.text, source.language);
        let mut obstacles = Vec::new();
        let mut folder = None;
        let mut all_code = code.bare.clone();
        for (offset, name) in includes(&code) {
            let line = code.line_of(offset);
            let obstacle = if WINDOWS_ONLY.contains(&name.to_lowercase().as_str()) {
                // The real `getch` would wait for a key, so Windows gets that stand-in too.
                let is_conio = name.eq_ignore_ascii_case("conio.h");
                let place = if is_conio { "first" } else { "fallback" };
                scratch.write(
                    &format!("{place}/{name}"),
                    include_str!("../../../support/c/windows_only.h"),
                )?;
                Obstacle::new("missing-header", line, &name)
            } else if let Some(other) = header_beside(source, &name) {
                // On Windows, GCC cannot look into a folder with letters outside the system's code page.
                if is_plain_path(&name) {
                    scratch.write(&format!("beside/{name}"), &other)?;
                }
                all_code += &other;
                folder = Some(source.folder().into());
                Obstacle::new("other-source-file", line, &name)
            } else {
                continue;
            };
            if !is_conditional(&code, offset) {
                obstacles.push(obstacle);
            }
        }
        obstacles.extend(visual_c_calls(&code));
        Ok(Self {
            text: source.text.clone(),
            standard: None,
            hooks: hooks_for(&all_code),
            headers: Vec::new(),
            absent_headers: Vec::new(),
            flags: Vec::new(),
            folder,
            linking: 0,
            obstacles,
        })
    }

    /// The text of our copy, which is called `name`. After our headers, lines count from 1 again.
    pub(super) fn copy_text(&self, name: &str) -> String {
        let mut text = String::new();
        for header in &self.headers {
            text += &format!("#include <{header}>\n");
        }
        if !self.hooks.is_empty() {
            text += "#include \"coach_hooks.h\"\n";
        }
        if text.is_empty() {
            return self.text.clone();
        }
        text + &format!("#line 1 \"{name}\"\n") + &self.text
    }
}

fn header_beside(source: &Source, name: &str) -> Option<String> {
    if !name.contains('.') || name == "bits/stdc++.h" {
        return None;
    }
    let path = source.folder().join(name);
    if !path.is_file() {
        return None;
    }
    fs::read(path).ok().map(|bytes| decode::decode(&bytes))
}

/// Whether a file of this name, written into a folder of ours, stays inside it.
pub(super) fn is_plain_path(name: &str) -> bool {
    Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
}

/// Where each `#include` is, and what it names.
fn includes(code: &Code<'_>) -> Vec<(usize, String)> {
    let name = regex(r#"\A\s*["<]([^">\n]+)"#);
    let directive = regex(r"#[ \t]*include");
    let includes = directive.find_iter(&code.bare).filter_map(|directive| {
        let name = name.captures(&code.text[directive.end()..])?;
        Some((directive.start(), name[1].into()))
    });
    includes.collect()
}

/// Whether `offset` is inside an `#if`, which most likely keeps it from the judge.
fn is_conditional(code: &Code<'_>, offset: usize) -> bool {
    let count = |directive| {
        let pattern = regex(&format!(r"(?m)^[ \t]*#[ \t]*{directive}"));
        pattern.find_iter(&code.bare[..offset]).count()
    };
    count("if") > count("endif")
}

/// The first call of each `_s` function that the source does not define for itself.
fn visual_c_calls(code: &Code<'_>) -> Vec<Obstacle> {
    let mut names = Vec::new();
    let mut obstacles = Vec::new();
    for call in regex(VISUAL_C).captures_iter(&code.bare) {
        let Some(name) = call.get(1).filter(|name| !names.contains(&name.as_str())) else {
            continue;
        };
        let is_defined = code.has(&format!(
            r"\b(define|int|void|errno_t)\s+{}\b",
            name.as_str()
        ));
        if !is_defined && !is_conditional(code, name.start()) {
            names.push(name.as_str());
            let line = code.line_of(name.start());
            obstacles.push(Obstacle::new("visual-c-function", line, name.as_str()));
        }
    }
    obstacles
}

fn hooks_for(code: &str) -> Vec<&'static str> {
    let has = |pattern| regex(pattern).is_match(code);
    let has_filebuf = has(r"\bfilebuf\s+\w");
    let has_streams = has_filebuf || has(r"\b(basic_)?[io]fstream\b|\bfstream\s*[^>\s]");
    let parts = [
        ("COACH_FILES", has(r"\bf(re)?open\b")),
        ("COACH_STREAMS", has_streams),
        ("COACH_FILEBUF", has_filebuf),
        (
            "COACH_DESCRIPTORS",
            has(r"\bopen\s*\([^;]*\bO_[A-Z]") && !has(r"\.\s*open\b|stdc\+\+") && !has_streams,
        ),
        ("COACH_SYSTEM", has(r"\bsystem\s*\(")),
        ("COACH_VISUAL_C", has(VISUAL_C)),
        ("COACH_VISUAL_STRINGS", has(r"\b(str|mem)[a-z]+_s\b")),
    ];
    parts
        .into_iter()
        .filter(|&(_, is_needed)| is_needed)
        .map(|(part, _)| part)
        .collect()
}
