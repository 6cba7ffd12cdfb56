//! How each language is built.

mod c;
mod java;
mod node;
mod python;
mod rust;

use std::sync::Arc;

use crate::{
    CompileError, Error, Language, process::Scratch, recipe::Built, source::Source, tool::Tool,
};

/// Writes files of the folder `support` into `coach_runner`, a name that marks their frames as ours.
macro_rules! install {
    ($scratch:ident, $folder:literal, $($file:literal),+) => {$(
        let text = include_str!(concat!("../support/", $folder, "/", $file));
        $scratch.write(concat!("coach_runner/", $file), text)?;
    )+};
}

/// For Python, `pypy` takes the place of the usual one.
///
/// A source is refused only if it fails without any of our changes too.
pub(crate) fn build(
    source: &Source,
    scratch: &Arc<Scratch>,
    pypy: Option<&Tool>,
) -> Result<Built, Error> {
    let mut refusal = match build_once(source, scratch, pypy)? {
        Ok(recipe) => return Ok(Ok(recipe)),
        Err(refusal) => refusal,
    };
    if gets_hooks(source) {
        let line = |refusal: &CompileError| refusal.first.as_ref().map_or(usize::MAX, |it| it.line);
        match build_once(&source.without_hooks(), scratch, pypy)? {
            Ok(recipe) => return Ok(Ok(recipe)),
            // The build that got further has found the user's own error.
            Err(unhooked) if line(&unhooked) >= line(&refusal) => refusal = unhooked,
            Err(_) => {}
        }
    }
    if let Some(as_written) = source.as_written()
        && build_once(&as_written, scratch, pypy)?.is_ok()
    {
        return Err(Error::CopyDoesNotBuild);
    }
    Ok(Err(refusal))
}

fn gets_hooks(source: &Source) -> bool {
    match source.language {
        Language::C | Language::Cpp => c::gets_hooks(source),
        Language::Java | Language::Rust => true,
        Language::Python | Language::JavaScript => false,
    }
}

fn build_once(
    source: &Source,
    scratch: &Arc<Scratch>,
    pypy: Option<&Tool>,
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
            install!(scratch, "python", "coach_lints.py");
            install!(scratch, "python", "coach_trace.py", "coach_record.py");
            install!(scratch, "python", "coach_launch.py", "coach_warm.py");
            python::build(source, scratch, pypy)
        }
        Language::JavaScript => {
            install!(scratch, "node", "hooks.cjs", "launch.cjs");
            node::build(source, scratch)
        }
        Language::Rust => rust::build(source, scratch),
    }
}
