//! What the exam has that a judge does not: a small stack, and an old Python that refuses some names.

use std::fs;

use crate::{Error, Language, Obstacle, ObstacleId, run::MEGABYTE, syntax::Code, tool::Tool};

const EXAM_STACK: u64 = MEGABYTE;

const REFUSED_IN_PYTHON: &str = r"(?m)(?:^|[;:])\s*(?:from\s+|import\s+(?:[\w. ]+,\s*)*)(sys|os)\b|(?:^|[^.\w])(open|eval)\s*\(";

/// What learners use of the releases after the exam's 3.7. `~` stands for both ways to name a
/// function of a module: `math.comb` and `from math import comb`.
#[rustfmt::skip]
const NEWER_PYTHON: [(&str, &str); 3] = [
    ("3.8", r":=|\bmath~(comb|perm|prod|dist|isqrt)\b"),
    ("3.9", r"\b(math~lcm|functools~cache)\b|\.remove(prefix|suffix)\(|\bdef .*(\w:|->) *(list|dict|set|tuple|deque)\[.*:\s*\n"),
    ("3.10", r"\bitertools~pairwise\b|\.bit_count\(|\bmatch\b.*:\s*\n\s*case\b"),
];

/// What the exam refuses in a Python source.
pub(crate) fn python_obstacles(code: &Code<'_>) -> Vec<Obstacle> {
    let mut obstacles: Vec<Obstacle> = Vec::new();
    for at in code.find_groups(REFUSED_IN_PYTHON) {
        let (line, name) = (code.line_of(at.start), &code.bare[at]);
        if obstacles.iter().all(|known| known.name != name) {
            obstacles.push(Obstacle::new(ObstacleId::ExamRefuses, line, name));
        }
    }
    for (release, pattern) in NEWER_PYTHON {
        let line = code.line_with(&pattern.replace("~", r"(\.| +import .*\b)"));
        let name = format!("Python {release}");
        obstacles.extend(line.map(|line| Obstacle::new(ObstacleId::ExamTooNew, line, &name)));
    }
    obstacles
}

/// Like `fresh`, but with the exam's stack. `None` where we cannot set its size.
pub(crate) fn with_small_stack(fresh: &Tool, language: Language) -> Result<Option<Tool>, Error> {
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
