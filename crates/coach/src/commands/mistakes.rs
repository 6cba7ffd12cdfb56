//! `mistakes`: the catalogue, or one entry of it.

use itertools::Itertools;

use super::{Failure, Status, console::Console, invocation::invocation, output::Output};
use crate::{
    Progress,
    language::Lang,
    mistakes::{Mistake, Simulate, built_in},
    views::mistakes::{self as view, Example},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The mistake to show, with a counterexample and the fix
    id: Option<String>,
}

pub(crate) fn run<P: Simulate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let lang = out.lang(console);
    let text = match &args.id {
        Some(id) => view::example(&example(puzzle, find(puzzle, id)?, lang)?, lang),
        None => catalogue(puzzle, lang),
    };
    out.show(text)?;
    Ok(Status::Done)
}

/// The mistake called `id`, or an error that suggests the nearest.
pub(crate) fn find<P: Simulate>(
    puzzle: &P,
    id: &str,
) -> Result<&'static Mistake<P::Flaw>, Failure> {
    let mistakes = puzzle.mistakes();
    if let Some(mistake) = mistakes.iter().find(|mistake| mistake.id == id) {
        return Ok(mistake);
    }
    let known = mistakes.iter().map(|mistake| mistake.id).collect_vec();
    let command = invocation(puzzle).line("mistakes", &[""; 0]);
    Err(view::unknown_id(id, &known, &command).into())
}

fn catalogue<P: Simulate>(puzzle: &P, lang: Lang) -> String {
    let mistakes = puzzle
        .mistakes()
        .into_iter()
        .map(|mistake| (mistake.id, puzzle.wording(mistake, lang)))
        .collect_vec();
    let command = invocation(puzzle).line("mistakes", &["ID"]);
    view::catalogue(&mistakes, &command, lang)
}

fn example<P: Simulate>(
    puzzle: &P,
    mistake: &Mistake<P::Flaw>,
    lang: Lang,
) -> Result<Example, Failure> {
    let case = built_in::<P>(mistake.witness);
    let family = (mistake.family)();
    let right = puzzle
        .answer(&case, &Progress::hidden())
        .map_err(|refusal| Failure::refused(puzzle, &refusal))?;
    let wrong_answers = family.iter().map(|flaws| puzzle.simulate(&case, flaws));
    Ok(Example {
        id: mistake.id,
        wording: puzzle.wording(mistake, lang),
        input: case.to_string(),
        right_answer: right.value,
        wrong_answers: wrong_answers.unique().collect(),
        why: puzzle.divergence(&case, &family[0], lang).sentence,
    })
}
