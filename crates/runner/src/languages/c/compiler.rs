//! The command lines of GCC, Clang and Visual C.

use std::{env::consts::EXE_SUFFIX, ffi::OsString, process::Command, sync::Arc};

use super::{
    Attempt,
    diagnostics::Diagnostics,
    flags::{self, LENIENT_C, LENIENT_CPP},
    plan::Plan,
    warnings,
};
use crate::{
    Error, Language,
    process::Scratch,
    tool::{Search, Tool, build_step},
};

const C: Search = Search {
    language: Language::C,
    variable: "CC",
    names: &["gcc", "clang", "cc", "cl"],
};
const CPP: Search = Search {
    language: Language::Cpp,
    variable: "CXX",
    names: &["g++", "clang++", "c++", "cl"],
};

pub(super) struct Compiler {
    pub(super) language: Language,
    pub(super) tool: Tool,
    /// From `CFLAGS` or `CXXFLAGS`, and those that follow the compiler's name in its variable.
    users_flags: Vec<OsString>,
    pub(super) scratch: Arc<Scratch>,
}

impl Compiler {
    /// Also writes the files that every build needs.
    pub(super) fn find(language: Language, scratch: &Arc<Scratch>) -> Result<Self, Error> {
        let mut tool = search(language).find()?;
        let users_flags = flags::take_users(&mut tool, language);
        let compiler = Self {
            language,
            tool,
            users_flags,
            scratch: Arc::clone(scratch),
        };
        scratch.write(
            "fallback/bits/stdc++.h",
            include_str!("../../../support/c/stdc++.h"),
        )?;
        scratch.write(
            "coach_checks.h",
            include_str!("../../../support/c/checks.h"),
        )?;
        scratch.write(
            "coach_warnings.h",
            include_str!("../../../support/c/warnings.h"),
        )?;
        scratch.write("coach_hooks.h", include_str!("../../../support/c/hooks.h"))?;
        scratch.write(
            &compiler.file("coach_hooks"),
            include_str!("../../../support/c/hooks.c"),
        )?;
        scratch.write(
            &compiler.file("coach_probe"),
            include_str!("../../../support/c/probe.c"),
        )?;
        Ok(compiler)
    }

    /// `stem` with the language's extension.
    pub(super) fn file(&self, stem: &str) -> String {
        format!(
            "{stem}.{}",
            if self.language == Language::C {
                "c"
            } else {
                "cpp"
            }
        )
    }

    pub(super) fn copy(&self) -> &'static str {
        if self.language == Language::C {
            "main.c"
        } else {
            "main.cpp"
        }
    }

    pub(super) fn plain_binary(&self) -> Tool {
        Tool::at(self.scratch.path(&format!("main{EXE_SUFFIX}")))
    }

    pub(super) fn is_visual_c(&self) -> bool {
        self.tool
            .path
            .file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
    }

    pub(super) fn has_users_standard(&self) -> bool {
        let mut flags = self.users_flags.iter().map(|flag| flag.to_string_lossy());
        flags.any(|flag| {
            flag.trim_start_matches(['-', '/']).starts_with("std") && !flag.contains("stdlib")
        })
    }

    pub(super) fn linkings(&self) -> Vec<Vec<String>> {
        flags::linkings(self.is_visual_c())
    }

    /// Builds the plain binary.
    pub(super) fn attempt(&self, plan: Plan) -> Result<Attempt, Error> {
        self.scratch
            .write(self.copy(), &plan.copy_text(self.copy()))?;
        for header in &plan.absent_headers {
            self.scratch.write(&format!("fallback/{header}"), "")?;
        }
        let run = build_step(&self.scratch, self.plain_command(&plan), &|| false)?.run;
        let diagnostics = Diagnostics::parse(&run.transcript(), self.copy());
        Ok(Attempt {
            plan,
            succeeded: run.succeeded(),
            diagnostics,
        })
    }

    /// Fails if the compiler cannot build even an empty program, in any way of linking.
    pub(super) fn check_itself(&self, failed: &Plan) -> Result<(), Error> {
        let header = if self.language == Language::C {
            "stdio.h"
        } else {
            "iostream"
        };
        self.scratch.write(
            self.copy(),
            &format!("#include <{header}>\nint main(void) {{ return 0; }}\n"),
        )?;
        let mut failures = Vec::new();
        for linking in 0..self.linkings().len() {
            let plan = Plan {
                linking,
                ..failed.clone()
            };
            let run = build_step(&self.scratch, self.plain_command(&plan), &|| false)?.run;
            if run.succeeded() {
                return Ok(());
            }
            failures.push(run);
        }
        let mut tool = self.tool.clone();
        tool.arguments.extend(self.users_flags.iter().cloned());
        Err(search(self.language).broken(&tool, &failures[0]))
    }

    fn plain_command(&self, plan: &Plan) -> Command {
        let mut flags = vec!["-O2"];
        if !self.is_visual_c() {
            flags.extend(warnings::FLAGS);
        }
        let mut command = self.command(plan, &flags, &format!("main{EXE_SUFFIX}"));
        command.args(&self.linkings()[plan.linking]);
        command
    }

    /// All but the flags for linking. The user's flags come after ours, and so win.
    pub(super) fn command(&self, plan: &Plan, flags: &[&str], binary: &str) -> Command {
        let mut command = self.tool.command();
        command
            .args([
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-D_CRT_SECURE_NO_WARNINGS",
                "-Ifirst",
            ])
            .args(flags);
        command
            .args(plan.hooks.iter().map(|part| format!("-D{part}")))
            .args(&plan.flags);
        let is_c = self.language == Language::C;
        if self.is_visual_c() {
            let standard = plan
                .standard
                .unwrap_or("gnu++17")
                .replace("gnu", "c")
                .replace("2a", "20");
            command.args([
                "-nologo",
                "-utf-8",
                "-EHsc",
                "-Ifallback",
                "-Ibeside",
                &format!("-Fe{binary}"),
            ]);
            if !is_c && !self.has_users_standard() {
                command.arg(format!("-std:{standard}"));
            }
            command.args(
                plan.folder
                    .iter()
                    .flat_map(|folder| ["-I".as_ref(), folder.as_os_str()]),
            );
            command.args(&self.users_flags);
        } else {
            let standard = plan
                .standard
                .unwrap_or(if is_c { "gnu11" } else { "gnu++17" });
            command.args([
                &format!("-std={standard}"),
                "-iquote",
                "beside",
                "-idirafter",
                "fallback",
                "-o",
                binary,
            ]);
            command.args(if is_c {
                &LENIENT_C[..]
            } else {
                &LENIENT_CPP[..]
            });
            command.args(
                plan.folder
                    .iter()
                    .flat_map(|folder| ["-iquote".as_ref(), folder.as_os_str()]),
            );
            command
                .args(&self.users_flags)
                .args(["-Wno-error", "-fdiagnostics-color=never"]);
        }
        command.arg(self.copy()).arg(self.file("coach_hooks"));
        command
    }
}

fn search(language: Language) -> &'static Search {
    if language == Language::C { &C } else { &CPP }
}
