//! `situations`: the checklist, or one line of it with a case and its story.

use itertools::Itertools;

use super::{Failure, Status, console::Console, invocation::invocation, output::Output};
use crate::{
    generate::{Dice, Generate},
    situations::{Situation, examples},
    story::{Narrate, Walkthrough},
    views::{mistakes::unknown_id, situations as view},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The situation to show, with a case and its story
    id: Option<String>,
}

pub(crate) fn run<P: Narrate + Generate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let lang = out.lang(console);
    let invocation = invocation(puzzle);
    let Some(id) = &args.id else {
        out.show(view::list(
            puzzle.situations(),
            &invocation.line("situations", &["ID"]),
            lang,
        ))?;
        return Ok(Status::Done);
    };
    let situation = find(puzzle, id)?;
    let examples = examples(puzzle, situation, &mut Dice::new(0, 0));
    let smallest = examples.iter().min_by_key(|case| case.to_string().len());
    let walkthrough = smallest.map(|case| Walkthrough::new(puzzle, case, None, lang));
    let walkthrough = walkthrough
        .transpose()
        .map_err(|refusal| Failure::refused(puzzle, &refusal))?;
    let more = invocation.line("gen", &["--situation", id, "--count", "10"]);
    out.show(view::one(situation, walkthrough.as_ref(), &more, lang))?;
    Ok(Status::Done)
}

/// The situation called `id`, or an error that suggests the nearest.
pub(super) fn find<P: Generate>(
    puzzle: &P,
    id: &str,
) -> Result<&'static Situation<P::Case>, Failure> {
    let situations = puzzle.situations();
    if let Some(situation) = situations.iter().find(|situation| situation.id == id) {
        return Ok(situation);
    }
    let known = situations
        .iter()
        .map(|situation| situation.id)
        .collect_vec();
    let command = invocation(puzzle).line("situations", &[""; 0]);
    Err(unknown_id(id, &known, &command).into())
}
