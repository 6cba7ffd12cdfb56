//! C and C++: one build as on the judge, and one with instruments in the background.

mod compiler;
mod diagnostics;
mod instruments;
mod plan;
mod repair;
mod reports;
mod warnings;

use std::sync::Arc;

use self::{
    compiler::{Attempt, Compiler},
    plan::Plan,
};
use crate::{
    Error,
    process::scratch::Scratch,
    recipe::{Built, Instruments, Recipe, Refusal, native},
    source::Source,
};

/// No source needs more, and each costs a run of the compiler.
const MAX_REPAIRS: usize = 12;

pub(super) fn build(source: &Source, scratch: &Arc<Scratch>) -> Result<Built, Error> {
    let compiler = Compiler::find(source.language, scratch)?;
    let mut attempt = compiler.attempt(Plan::new(source, scratch)?)?;
    for _ in 0..MAX_REPAIRS {
        match repair::improve(&attempt, &compiler)? {
            Some(better) => attempt = better,
            None => break,
        }
    }

    let Attempt {
        plan,
        run,
        diagnostics,
    } = attempt;
    let obstacles = plan.obstacles.clone();
    if !run.succeeded() {
        let (first, output) = (diagnostics.first_error(), diagnostics.for_the_user());
        if first.is_none() {
            compiler.check_itself(plan)?;
        }
        return Ok((Err(Refusal { first, output }), obstacles));
    }
    let plain = native(compiler.binary("main"));
    let instruments =
        Instruments::new(move |is_unwanted| instruments::build(&compiler, plan, is_unwanted));
    instruments.start_in_background();
    let mut recipe = Recipe::new(plain, &[], instruments);
    recipe.warnings = warnings::that_mean_a_bug(&diagnostics, source);
    Ok((Ok(recipe), obstacles))
}
