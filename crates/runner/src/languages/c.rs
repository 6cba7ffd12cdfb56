//! C and C++: one build as on the judge, and one with instruments in the background.

mod compiler;
mod diagnostics;
mod instruments;
mod plan;
mod repair;
mod reports;
mod warnings;

use std::sync::Arc;

pub(super) use self::plan::gets_hooks;
use self::{compiler::Compiler, plan::Plan};
use crate::{
    Error,
    process::Scratch,
    recipe::{Built, Instruments, Recipe},
    source::Source,
    tool::Tool,
};

/// No source needs more, and each costs a run of the compiler.
const MAX_REPAIRS: usize = 12;

pub(super) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    let compiler = Arc::new(Compiler::find(source.language, scratch)?);
    let mut attempt = compiler.attempt(Plan::new(source, scratch)?)?;
    for _ in 0..MAX_REPAIRS {
        match repair::improve(&attempt, &compiler)? {
            Some(better) => attempt = better,
            None => break,
        }
    }

    let (plan, diagnostics) = (attempt.plan, attempt.diagnostics);
    let obstacles = plan.obstacles.clone();
    if !attempt.run.succeeded() {
        let (first, output) = (diagnostics.first_error(), diagnostics.for_the_user());
        if first.is_none() {
            compiler.check_itself(plan)?;
        }
        return Ok(Err(source.refusal(first, &output, obstacles)));
    }
    let plain = Tool::at(compiler.binary("main"));
    let exam_check = {
        let (compiler, plan) = (Arc::clone(&compiler), plan.clone());
        move || compiler.newer_than_the_exams(&plan)
    };
    let instruments =
        Instruments::new(move |is_unwanted| instruments::build(&compiler, plan, is_unwanted));
    instruments.start_in_background();
    let mut recipe = Recipe::new(plain, &[], instruments);
    recipe.warnings = warnings::that_mean_a_bug(&diagnostics, source);
    recipe.doubts = warnings::that_raise_a_doubt(&diagnostics, source);
    recipe.obstacles = obstacles;
    recipe.exam_check = Some(Box::new(exam_check));
    Ok(Ok(recipe))
}
