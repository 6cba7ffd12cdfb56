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
    Cause, CauseId, Error, ObstacleId,
    process::Scratch,
    recipe::{Built, Instruments, Recipe},
    source::Source,
    tool::Tool,
};

/// No source needs more, and each costs a run of the compiler.
const MAX_REPAIRS: usize = 12;

pub(super) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    let compiler = Arc::new(Compiler::find(source.language, scratch)?);
    let plan = Plan::new(source, scratch)?;
    let in_the_text = plan.obstacles.clone();
    let mut attempt = compiler.attempt(plan)?;
    for _ in 0..MAX_REPAIRS {
        match repair::improve(&attempt, &compiler)? {
            Some(better) => attempt = better,
            None => break,
        }
    }

    let (plan, diagnostics) = (attempt.plan, attempt.diagnostics);
    // The judges have GCC. What another compiler refuses, or takes, says nothing of them.
    let is_gcc = compiler.is_gcc();
    let caveat = (!is_gcc).then(|| Cause::about(CauseId::OtherCompiler, ""));
    let mut obstacles = plan.obstacles.clone();
    obstacles.retain(|it| is_gcc || in_the_text.contains(it) || it.id == ObstacleId::MissingHeader);
    if !attempt.run.succeeded() {
        let (first, output) = (diagnostics.first_error(), diagnostics.for_the_user());
        if first.is_none() {
            compiler.check_itself(plan)?;
        }
        let mut refusal = source.refusal(first, &output, obstacles);
        refusal.cause = refusal.cause.or(caveat);
        return Ok(Err(refusal));
    }
    let plain = Tool::at(compiler.binary("main"));
    let exam_check = {
        let (compiler, plan) = (Arc::clone(&compiler), plan.clone());
        move || is_gcc.then(|| compiler.newer_than_the_exams(&plan))?
    };
    let time = Instruments::build_time(&attempt.run);
    let instruments =
        Instruments::new(move |is_unwanted| instruments::build(&compiler, plan, time, is_unwanted));
    instruments.start_in_background();
    let mut recipe = Recipe::new(plain, &[], instruments);
    recipe.warnings = warnings::that_mean_a_bug(&diagnostics, source);
    recipe.lints = warnings::lints(&diagnostics, source);
    recipe.obstacles = obstacles;
    recipe.caveat = caveat;
    recipe.exam_check = Some(Box::new(exam_check));
    Ok(Ok(recipe))
}
