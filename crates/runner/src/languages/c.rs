//! C and C++: one build as on the judge, and one with instruments in the background.

mod clash;
mod compiler;
mod diagnostics;
mod flags;
mod instruments;
mod plan;
mod repair;
mod reports;
mod warnings;

use std::{process::Command, sync::Arc};

use self::{
    compiler::Compiler, diagnostics::Diagnostics, instruments::Instruments, plan::Plan,
    repair::Repair,
};
use super::{Built, Executable, Inspection, Ready};
use crate::{
    Clue, ClueKind, CompileError, Error, Limits, process::Scratch, source::Source, tool::Tool,
};

/// No source needs more, and each costs a run of the compiler.
const MAX_REPAIRS: usize = 12;

struct Binary {
    plain: Tool,
    instruments: Instruments,
}

/// A plan, and what the compiler made of it.
struct Attempt {
    plan: Plan,
    succeeded: bool,
    diagnostics: Diagnostics,
}

pub(super) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    let compiler = Compiler::find(source.language, scratch)?;
    let mut attempt = compiler.attempt(Plan::new(source, scratch)?)?;
    for _ in 0..MAX_REPAIRS {
        match improve(&attempt, &compiler)? {
            Some(better) => attempt = better,
            None => break,
        }
    }

    let Attempt {
        plan,
        succeeded,
        diagnostics,
    } = attempt;
    let copy = scratch.path(compiler.copy());
    let obstacles = plan.obstacles.clone();
    let result = if succeeded {
        let warnings = warnings::that_mean_a_bug(&diagnostics, source);
        let binary = Binary {
            plain: compiler.plain_binary(),
            instruments: Instruments::start(compiler, plan),
        };
        Ok(Ready {
            warnings,
            ..Ready::new(binary, obstacles)
        })
    } else {
        let first = diagnostics.first_error();
        if first.is_none() {
            compiler.check_itself(&plan)?;
        }
        Err(CompileError {
            cause: None,
            first: first.and_then(|error| source.clue(ClueKind::Error, error.line, &error.text)),
            output: diagnostics.for_the_user(),
            obstacles,
        })
    };
    Ok(Built { copy, result })
}

/// The first repair of a failed attempt that gets the compiler further.
fn improve(attempt: &Attempt, compiler: &Compiler) -> Result<Option<Attempt>, Error> {
    if attempt.succeeded {
        return Ok(None);
    }
    let before = attempt.diagnostics.first_error();
    for repair in repair::candidates(&attempt.plan, &attempt.diagnostics, compiler) {
        let (Repair::ForThisError(plan) | Repair::Newer(plan) | Repair::AllOrNothing(plan)) =
            &repair;
        let next = compiler.attempt(plan.clone())?;
        let after = next.diagnostics.first_error();
        let is_further = match (&before, &after) {
            (Some(before), Some(after)) => after.line > before.line,
            _ => false,
        };
        let is_progress = match repair {
            Repair::ForThisError(_) => after != before,
            Repair::Newer(_) => is_further,
            Repair::AllOrNothing(_) => false,
        };
        if next.succeeded || is_progress {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

impl Executable for Binary {
    fn command(&self, _limits: Limits) -> Command {
        self.plain.command()
    }

    fn inspect(&self, case: &Inspection<'_>) -> Result<Vec<Clue>, Error> {
        let plain = case.run(self.plain.command())?.run;
        self.instruments.inspect(case, &plain)
    }
}
