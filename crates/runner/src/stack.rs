//! Starts a program with the small stack of the exam.

use std::fs;

use crate::{Error, Language, run::MEGABYTE, tool::Tool};

const EXAM_STACK: u64 = MEGABYTE;

/// Like `fresh`, but with the exam's stack. `None` where we cannot set its size.
pub(crate) fn as_in_the_exam(fresh: &Tool, language: Language) -> Result<Option<Tool>, Error> {
    let mut tool = fresh.clone();
    match language {
        Language::Python | Language::JavaScript => return Ok(None),
        Language::Java => tool = tool.with_jvm_option(format!("-Xss{EXAM_STACK}")),
        // There the linker has fixed the size, and the binary is signed.
        _ if cfg!(target_os = "macos") => return Ok(None),
        _ if cfg!(windows) => {
            let mut binary = fs::read(&fresh.path).map_err(Error::Scratch)?;
            // The place of the PE header is at byte 60, and the stack's size is 96 bytes into it.
            let size = usize::from(u16::from_le_bytes([binary[60], binary[61]])) + 96;
            binary[size..size + 4].copy_from_slice(&EXAM_STACK.to_le_bytes()[..4]);
            tool.path.set_file_name("exam.exe");
            if !tool.path.exists() {
                fs::write(&tool.path, binary).map_err(Error::Scratch)?;
            }
        }
        _ => {
            let script = format!("ulimit -s {} && exec \"$0\"", EXAM_STACK / 1024);
            tool.path = "/bin/sh".into();
            tool = tool.with(["-c", &script]).with([&fresh.path]);
        }
    }
    Ok(Some(tool))
}
