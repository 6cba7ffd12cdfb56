//! The command lines of GCC, Clang and Visual C.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{diagnostics::Diagnostics, plan::Plan};
use crate::{
    Error, Language, Obstacle, ObstacleId, Run, Search,
    paths::absolute,
    process::{STACK, Scratch},
    tool::Tool,
    toolchain::{self, split_words},
};

const COMMON: &str = "-DONLINE_JUDGE -DBOJ -D_CRT_SECURE_NO_WARNINGS -Ifirst";
/// The warnings cost little, so the plain build gives them too.
const PLAIN: &str = "-O2 -Wall -Wshadow -Wno-sign-compare -Wno-unused";
/// What the judge's older GCC only warns of, and newer compilers or Clang refuse.
const LENIENT_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch";
const LENIENT_CPP: &str = "-Wno-register -Wno-reserved-user-defined-literal";

pub(super) struct Compiler {
    pub(super) language: Language,
    pub(super) tool: Tool,
    /// Those that follow the compiler's name in its variable, and those in `CFLAGS` or `CXXFLAGS`.
    users_flags: Vec<OsString>,
    pub(super) scratch: Arc<Scratch>,
}

/// A plan, and what the compiler made of it.
pub(super) struct Attempt {
    pub(super) plan: Plan,
    pub(super) run: Run,
    pub(super) diagnostics: Diagnostics,
}

impl Compiler {
    pub(super) fn find(language: Language, scratch: &Arc<Scratch>) -> Result<Self, Error> {
        let mut tool = toolchain::find(Search::of(language))?;
        let is_name = |word: &&OsString| !word.to_string_lossy().starts_with('-');
        let names = tool.arguments.iter().take_while(is_name).count();
        let mut flags = tool.arguments.split_off(names);
        let variable = match language {
            Language::C => "CFLAGS",
            _ => "CXXFLAGS",
        };
        flags.extend(split_words(&env::var_os(variable).unwrap_or_default()));
        Ok(Self {
            language,
            tool,
            users_flags: flags.into_iter().map(anchored).collect(),
            scratch: Arc::clone(scratch),
        })
    }

    pub(super) fn binary(&self, stem: &str) -> PathBuf {
        self.scratch.path(&format!("{stem}{EXE_SUFFIX}"))
    }

    pub(super) fn is_visual_c(&self) -> bool {
        let stem = self.tool.path.file_stem();
        stem.is_some_and(|stem| stem.eq_ignore_ascii_case("cl"))
    }

    /// On macOS, `g++` is Clang.
    pub(super) fn is_gcc(&self) -> bool {
        let version = self.scratch.build(&self.tool.with(["--version"]));
        version.is_ok_and(|run| run.stdout.contains("Free Software Foundation"))
    }

    pub(super) fn has_users_standard(&self) -> bool {
        let mut flags = self.users_flags.iter().map(|flag| flag.to_string_lossy());
        flags.any(|flag| flag.contains("std=") || flag.contains("std:"))
    }

    /// The ways to link, best first. A static binary starts several times as fast.
    pub(super) fn linkings(&self) -> Vec<String> {
        if self.is_visual_c() {
            vec![format!("-F{STACK}")]
        } else if cfg!(windows) {
            // MinGW, and then LLVM's Clang, which uses Microsoft's linker.
            let mingw = format!("-lm -static -Wl,--stack,{STACK}");
            vec![mingw, format!("-Wl,/STACK:{STACK}")]
        } else if cfg!(target_os = "macos") {
            vec![format!("-Wl,-stack_size,{STACK:#x}"), "-lm".into()]
        } else {
            vec!["-lm -static".into(), "-lm".into()]
        }
    }

    /// Builds the plain binary.
    pub(super) fn attempt(&self, plan: Plan) -> Result<Attempt, Error> {
        let flags = if self.is_visual_c() { "-O2" } else { PLAIN };
        let command = self.command(&plan, flags, "main")?;
        let linking = &self.linkings()[plan.linking];
        let run = self.scratch.build(&command.with(linking.split(' ')))?;
        let diagnostics = Diagnostics::parse(&run.transcript(), self.language.copy());
        Ok(Attempt {
            plan,
            run,
            diagnostics,
        })
    }

    /// The first line that the exam's C++14 refuses, in a plan that builds.
    pub(super) fn newer_than_the_exams(&self, plan: &Plan) -> Option<Obstacle> {
        if self.language == Language::C {
            return None;
        }
        // Of some newer syntax GCC only warns, in the exam too.
        let older = self.command(plan, "-w -fsyntax-only", "exam").ok()?;
        let said = self
            .scratch
            .build(&older.with(["-std=gnu++1y"]))
            .ok()?
            .transcript();
        let (line, _) = Diagnostics::parse(&said, self.language.copy()).first_error()?;
        Some(Obstacle::new(ObstacleId::ExamTooNew, line, "C++17"))
    }

    /// Fails if the compiler cannot build even an empty program, in any way of linking.
    pub(super) fn check_itself(&self, mut plan: Plan) -> Result<(), Error> {
        plan.text = "#ifdef __cplusplus\n#include <iostream>\n#endif\nint main(void) {}\n".into();
        let mut failures = Vec::new();
        for linking in 0..self.linkings().len() {
            plan.linking = linking;
            let run = self.attempt(plan.clone())?.run;
            if run.succeeded() {
                return Ok(());
            }
            failures.push(run);
        }
        let tool = self.tool.with(&self.users_flags);
        Err(toolchain::broken(
            Search::of(self.language),
            &tool,
            &failures[0],
        ))
    }

    /// Writes our copy, and gives all but the flags for linking. The user's come after ours, and so win.
    pub(super) fn command(&self, plan: &Plan, flags: &str, stem: &str) -> Result<Tool, Error> {
        let copy = self.language.copy();
        self.scratch.write(copy, &plan.copy_text(copy))?;
        let (usual, lenient) = match self.language {
            Language::C => ("gnu11", LENIENT_C),
            _ => ("gnu++17", LENIENT_CPP),
        };
        let standard = plan.standard.unwrap_or(usual);
        let mut ours = format!("{COMMON} {flags} {} ", plan.flags);
        let last = if self.is_visual_c() {
            ours += &format!("-nologo -utf-8 -EHsc -Ifallback -Fe{stem}{EXE_SUFFIX} ");
            if self.language == Language::Cpp && !self.has_users_standard() {
                ours += &standard.replace("gnu", "-std:c").replace("2a", "20");
            }
            ""
        } else {
            ours += &format!("-std={standard} {lenient} -idirafter fallback -o {stem}{EXE_SUFFIX}");
            "-Wno-error -fdiagnostics-color=never"
        };
        let tool = self.tool.with(ours.split_whitespace());
        let tool = tool.with(&self.users_flags).with(last.split_whitespace());
        Ok(tool.with([copy, "coach_runner/hooks.c"]))
    }
}

/// The compiler runs in another folder, so a flag that names a path gets its absolute form.
fn anchored(flag: OsString) -> OsString {
    let text = flag.to_string_lossy();
    let has_option = text.starts_with("-I") || text.starts_with("-L");
    let (option, path) = text.split_at(if has_option { 2 } else { 0 });
    if !Path::new(path).exists() {
        return flag;
    }
    OsString::from_iter([option.as_ref(), absolute(path).as_os_str()])
}
