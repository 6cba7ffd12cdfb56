//! How each language is built, started and inspected.

mod c;
mod java;
mod node;
mod python;
mod rust;

use std::{collections::BTreeMap, path::PathBuf, process::Command, sync::Arc, time::Duration};

use crate::{
    Clue, ClueKind, CompileError, Ending, Error, Language, Limits, Obstacle,
    notes::Note,
    process::{Outcome, Scratch},
    source::Source,
};

/// Added to a sampled run, so that a slow machine's runtime gets as far as the program.
const START_TIME: Duration = Duration::from_millis(200);

/// Enough for endless recursion in Java to fill the whole stack.
pub(crate) const OVERFLOW_TIME: Duration = Duration::from_secs(3);

/// Something that can be run on a case.
pub(crate) trait Executable: Send + Sync {
    /// Starts a fresh process for one case.
    fn command(&self, limits: Limits) -> Command;

    /// Starts a runtime that serves many cases, if one can be trusted with this source.
    fn warm_command(&self, _limits: Limits) -> Option<Command> {
        None
    }

    /// The limits of the whole process, for a program that is to get `limits`.
    fn process_limits(&self, limits: Limits) -> Limits {
        limits
    }

    /// `stderr` without the stack frames of our launcher.
    fn without_our_frames(&self, stderr: &str) -> String {
        stderr.into()
    }

    fn inspect(&self, _case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        Ok(Vec::new())
    }
}

/// One case, to be run with instruments.
pub(crate) struct Inspection<'a> {
    pub(crate) scratch: &'a Scratch,
    pub(crate) source: &'a Source,
    pub(crate) input: &'a str,
    pub(crate) limits: Limits,
}

/// What came of a build. The compiler's words still call the source by the name of our copy.
pub(crate) struct Built {
    pub(crate) copy: PathBuf,
    pub(crate) result: Result<Ready, CompileError>,
}

pub(crate) struct Ready {
    pub(crate) executable: Box<dyn Executable>,
    pub(crate) obstacles: Vec<Obstacle>,
    pub(crate) warnings: Vec<Clue>,
}

pub(crate) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    match source.language {
        Language::C | Language::Cpp => c::build(source, scratch),
        Language::Java => java::build(source, scratch),
        Language::Python => python::build(source, scratch),
        Language::Rust => rust::build(source, scratch),
        Language::JavaScript => node::build(source, scratch),
    }
}

impl Ready {
    fn new(executable: impl Executable + 'static, obstacles: Vec<Obstacle>) -> Self {
        Self {
            executable: Box::new(executable),
            obstacles,
            warnings: Vec::new(),
        }
    }
}

/// Finds in a runtime's standard error the line of a crash, and its message.
type CrashReader = fn(&str) -> Option<(usize, String)>;

impl Inspection<'_> {
    fn run(&self, command: Command) -> Result<Outcome, Error> {
        self.scratch
            .run(command, self.input, self.limits, &|| false)
    }

    /// The clues of a runtime that reports its own crash, and whose launcher notes samples.
    fn clues(&self, outcome: Outcome, read_crash: CrashReader) -> Vec<Clue> {
        let Outcome { run, notes } = outcome;
        let mut clues = Vec::new();
        if let Some((line, text)) = read_crash(&run.stderr) {
            clues.extend(self.source.clue(ClueKind::Crash, line, &text));
        }
        if run.ending == Ending::OutOfTime {
            let samples = notes.into_iter().filter_map(|note| match note {
                Note::Sample { line, function } => Some((line, function)),
                _ => None,
            });
            clues.extend(self.stuck(samples));
        }
        clues
    }

    /// The commonest of the samples, each a line and a function.
    fn stuck(&self, samples: impl Iterator<Item = (usize, String)>) -> Option<Clue> {
        let mut counts = BTreeMap::new();
        for sample in samples {
            *counts.entry(sample).or_insert(0) += 1;
        }
        let ((line, function), _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        self.source.clue(ClueKind::Stuck, line, &function)
    }
}

/// `text` without the lines that contain any of `marks`.
fn without_lines(text: &str, marks: &[&str]) -> String {
    let lines = text.split_inclusive('\n');
    lines
        .filter(|line| !marks.iter().any(|mark| line.contains(mark)))
        .collect()
}
