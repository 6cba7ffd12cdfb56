//! How each language is built and run, as near to the judge's way as its tools allow.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    path::{self, Path},
};

use super::{
    Allowance,
    tool::{Tool, Words, Workshop},
};
use crate::Failure;

const C: Tool = Tool {
    noun: "C compiler",
    variable: "CC",
    names: &["gcc", "clang", "cc", "cl"],
};
const CPP: Tool = Tool {
    noun: "C++ compiler",
    variable: "CXX",
    names: &["g++", "clang++", "c++", "cl"],
};
const JAVAC: Tool = Tool {
    noun: "Java compiler",
    variable: "JAVAC",
    names: &["javac"],
};
const JAVA: Tool = Tool {
    noun: "Java runtime",
    variable: "JAVA",
    names: &["java"],
};
const PYTHON: Tool = Tool {
    noun: "Python 3",
    variable: "PYTHON",
    names: &["python3", "python", "py", "pypy3"],
};
const RUSTC: Tool = Tool {
    noun: "Rust compiler",
    variable: "RUSTC",
    names: &["rustc"],
};
const NODE: Tool = Tool {
    noun: "Node.js",
    variable: "NODE",
    names: &["node", "nodejs"],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    JavaScript { is_module: bool },
}

/// The command that runs the program, or the compiler's words.
type Built = Result<Result<Words, String>, Failure>;

impl Language {
    pub(super) fn of(source: &Path) -> Option<Self> {
        Some(
            match source.extension()?.to_str()?.to_lowercase().as_str() {
                "c" => Self::C,
                "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
                "java" => Self::Java,
                "py" => Self::Python,
                "rs" => Self::Rust,
                "js" | "cjs" => Self::JavaScript { is_module: false },
                "mjs" => Self::JavaScript { is_module: true },
                _ => return None,
            },
        )
    }

    /// The name of our copy: plain ASCII, which every tool can open.
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::C => "main.c",
            Self::Cpp => "main.cpp",
            Self::Java => "Main.java",
            Self::Python => "main.py",
            Self::Rust => "main.rs",
            Self::JavaScript { is_module: false } => "main.js",
            Self::JavaScript { is_module: true } => "main.mjs",
        }
    }

    pub(super) fn allowance(self) -> Allowance {
        match self {
            Self::C | Self::Cpp | Self::Rust => Allowance::Compiled,
            Self::Java => Allowance::Java,
            Self::Python | Self::JavaScript { .. } => Allowance::Script,
        }
    }

    /// Builds our copy, which holds `text`, of the file at `original`.
    pub(super) fn build(self, workshop: &Workshop<'_>, original: &Path, text: &str) -> Built {
        let file = self.file_name();
        let binary = format!("main{EXE_SUFFIX}");
        let with = |tool: Words, more: &[&str], file: &str| {
            let more = more.iter().map(OsString::from);
            tool.into_iter()
                .chain(more)
                .chain([workshop.path(file).into()])
                .collect::<Words>()
        };
        let (compiled, command) = match self {
            Self::C | Self::Cpp => (
                self.compile_c(workshop, original, text, &binary)?,
                with(vec![], &[], &binary),
            ),
            Self::Rust => {
                let flags = ["--edition", "2021", "-O", "-Awarnings", "-o", &binary, file];
                (
                    workshop.compile(&RUSTC.find()?, &flags)?,
                    with(vec![], &[], &binary),
                )
            }
            Self::Java => {
                let (javac, java) = (JAVAC.find()?, JAVA.find()?);
                let quick = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];
                let flags = [
                    &quick[..],
                    &["-encoding", "UTF-8", "-nowarn", "-d", ".", file],
                ]
                .concat();
                let options = [
                    "-Xmx768m",
                    "-Xss128m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-DONLINE_JUDGE=1",
                    "-cp",
                ];
                (
                    workshop.compile(&javac, &flags)?,
                    [with(java, &options, "."), vec!["Main".into()]].concat(),
                )
            }
            Self::Python => {
                let python = python(workshop)?;
                (
                    workshop.compile(&python, &["-m", "py_compile", file])?,
                    with(python, &[], file),
                )
            }
            Self::JavaScript { .. } => {
                let node = NODE.find()?;
                (
                    workshop.compile(&node, &["--check", file])?,
                    with(node, &[], file),
                )
            }
        };
        Ok(compiled.map(|()| command))
    }

    fn compile_c(
        self,
        workshop: &Workshop<'_>,
        original: &Path,
        text: &str,
        binary: &str,
    ) -> Result<Result<(), String>, Failure> {
        let (tool, standards) = match self {
            Self::C => (C.find()?, &["-std=gnu11"][..]),
            // Code for the older standard may break under the newer, so the older comes first.
            _ => (CPP.find()?, &["-std=gnu++17", "-std=gnu++20"][..]),
        };
        let folder = path::absolute(original)
            .ok()
            .and_then(|path| Some(path.parent()?.to_owned()));
        let folder = folder.unwrap_or_default().into_os_string();
        let arguments = |flags: &[&str], include: &str| -> Words {
            let fixed = [
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-DBOJ",
                self.file_name(),
                include,
            ]
            .map(OsString::from);
            fixed
                .into_iter()
                .chain([folder.clone()])
                .chain(flags.iter().map(OsString::from))
                .collect()
        };
        workshop.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
        if Path::new(&tool[0])
            .file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
        {
            let flags = ["-nologo", "-utf-8", "-EHsc", "-std:c++17", "-F268435456"];
            let flags = [&flags[..], &["-Ifallback", "-Fe:", binary]].concat();
            return workshop.compile(&tool, &arguments(&flags, "-I"));
        }

        let mut flags = vec!["-o", binary, "-lm", "-idirafter", "fallback"];
        if cfg!(windows) {
            // The judge's stack is deep, and Windows gives 1 MB.
            flags.extend(["-static", "-Wl,--stack,268435456"]);
        } else if ["scanf_s", "open_s"].iter().any(|name| text.contains(name)) {
            workshop.write("visual_c.h", include_str!("visual_c.h"))?;
            flags.extend(["-include", "visual_c.h"]);
        }
        let mut first_words = None;
        for standard in standards {
            match workshop.compile(
                &tool,
                &arguments(&[&flags[..], &[standard]].concat(), "-iquote"),
            )? {
                Ok(()) => return Ok(Ok(())),
                Err(words) => first_words.get_or_insert(words),
            };
        }
        Ok(Err(first_words.unwrap_or_default()))
    }
}

/// The interpreter itself. What is on the path may be a slow launcher, or on Windows a stub that
/// only opens the Store.
fn python(workshop: &Workshop<'_>) -> Result<Words, Failure> {
    for candidate in PYTHON.candidates() {
        let run = workshop.run(
            &candidate,
            &["-c", "import sys; print(sys.executable, end='')"],
        )?;
        if run.succeeded() {
            let is_plain = candidate.len() == 1 && Path::new(&run.output).is_file();
            return Ok(if is_plain {
                vec![run.output.into()]
            } else {
                candidate
            });
        }
    }
    Err(PYTHON.missing())
}
