//! The flags that do not depend on the source.

use std::{env, ffi::OsString, path::Path};

use crate::{
    Language,
    command::absolute,
    process::STACK,
    tool::{Tool, split_words},
};

/// What the judge's older GCC only warns of, and newer compilers or Clang refuse.
pub(super) const LENIENT_C: [&str; 5] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];
pub(super) const LENIENT_CPP: [&str; 3] = [
    "-Wno-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
];

/// The ways to link, best first. A static binary starts several times as fast.
pub(super) fn linkings(is_visual_c: bool) -> Vec<Vec<String>> {
    let ways = if is_visual_c {
        vec![format!("-F{STACK}")]
    } else if cfg!(windows) {
        // MinGW, and then LLVM's Clang, which uses Microsoft's linker.
        vec![
            format!("-lm -static -Wl,--stack,{STACK}"),
            format!("-Wl,/STACK:{STACK}"),
        ]
    } else if cfg!(target_os = "macos") {
        vec![format!("-Wl,-stack_size,{STACK:#x}"), "-lm".into()]
    } else {
        vec!["-lm -static".into(), "-lm".into()]
    };
    ways.iter()
        .map(|way| way.split(' ').map(String::from).collect())
        .collect()
}

/// The flags that follow the compiler's name in its variable, and those in `CFLAGS` or `CXXFLAGS`.
pub(super) fn take_users(tool: &mut Tool, language: Language) -> Vec<OsString> {
    let first_flag = tool
        .arguments
        .iter()
        .position(|word| word.to_string_lossy().starts_with('-'));
    let mut users_flags = tool
        .arguments
        .split_off(first_flag.unwrap_or(tool.arguments.len()));
    let variable = if language == Language::C {
        "CFLAGS"
    } else {
        "CXXFLAGS"
    };
    users_flags.extend(split_words(&env::var_os(variable).unwrap_or_default()));
    users_flags.into_iter().map(anchored).collect()
}

/// The compiler runs in another folder, so a flag that names a path gets its absolute form.
fn anchored(flag: OsString) -> OsString {
    let text = flag.to_string_lossy();
    let option = ["-I", "-L"]
        .into_iter()
        .find(|option| text.starts_with(option))
        .unwrap_or("");
    let path = &text[option.len()..];
    if !Path::new(path).exists() {
        return flag;
    }
    let mut anchored = OsString::from(option);
    anchored.push(absolute(path.as_ref()));
    anchored
}
