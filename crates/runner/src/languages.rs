//! How each language is built.

mod c;
mod java;
mod node;
mod python;
mod rust;

use std::sync::Arc;

use crate::{
    Error, Language, Search, process::Scratch, recipe::Built, source::Source, tool::Tool, toolchain,
};

/// Writes files of the folder `support` into `coach_runner`, a name that marks their frames as ours.
macro_rules! install {
    ($scratch:ident, $folder:literal, $($file:literal),+) => {$(
        let text = include_str!(concat!("../support/", $folder, "/", $file));
        $scratch.write(concat!("coach_runner/", $file), text)?;
    )+};
}

/// For Python, `interpreter` takes the place of the usual one.
pub(crate) fn build(
    source: &Source,
    scratch: &Arc<Scratch>,
    interpreter: Option<Tool>,
) -> Result<Built, Error> {
    match source.language {
        Language::C | Language::Cpp => {
            install!(scratch, "c", "hooks.h", "hooks.c", "checks.h", "checks.c");
            c::build(source, scratch)
        }
        Language::Java => {
            install!(scratch, "java", "Hooks.java", "Launcher.java", "Warm.java");
            java::build(source, scratch)
        }
        Language::Python => {
            install!(scratch, "python", "coach_build.py", "coach_hooks.py");
            install!(scratch, "python", "coach_doubts.py");
            install!(scratch, "python", "coach_launch.py", "coach_warm.py");
            let usual = || toolchain::candidates(Search::of(Language::Python));
            python::build(
                source,
                scratch,
                interpreter.map_or_else(usual, |it| vec![it]),
            )
        }
        Language::JavaScript => {
            install!(scratch, "node", "hooks.cjs", "launch.cjs");
            node::build(source, scratch)
        }
        Language::Rust => rust::build(source, scratch),
    }
}
