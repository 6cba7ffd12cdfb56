//! `mistakes`: the catalogue, or one entry of it.

use itertools::Itertools;

use super::output::Output;
use crate::mistakes::{Mistake, Parting, Simulate, built_in};
use crate::{
    Failure, Progress, Status,
    terminal::{self, BOLD, HINT, paragraph, printable},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The mistake to show, with its witness and its fix
    id: Option<String>,
}

pub(crate) fn run<P: Simulate>(puzzle: &P, args: &Args) -> Result<Status, Failure> {
    let text = match &args.id {
        Some(id) => entry(puzzle, find(puzzle, id)?)?,
        None => catalogue(puzzle),
    };
    Output::stdout().show(text)?;
    Ok(Status::Done)
}

/// The mistake called `id`, or an error that suggests the nearest.
pub(crate) fn find<P: Simulate>(
    puzzle: &P,
    id: &str,
) -> Result<&'static Mistake<P::Flaw>, Failure> {
    let mistakes = puzzle.mistakes();
    mistakes
        .iter()
        .copied()
        .find(|mistake| mistake.id == id)
        .ok_or_else(|| {
            let typed = id.to_lowercase();
            let nearest = (mistakes.iter().map(|mistake| mistake.id)).min_by_key(|known| {
                (
                    !known.contains(&typed),
                    strsim::damerau_levenshtein(known, &typed),
                )
            });
            let command = terminal::command(P::NAME, &["mistakes"], &puzzle.options());
            Failure::new(format!(
                "`{}` is not among the mistakes that `{command}` lists",
                printable(id)
            ))
            .help(format!("did you mean `{}`?", nearest.unwrap_or_default()))
        })
}

fn catalogue<P: Simulate>(puzzle: &P) -> String {
    let mistakes = puzzle.mistakes();
    let width = mistakes
        .iter()
        .map(|mistake| mistake.id.len())
        .max()
        .unwrap_or_default();
    let lines = mistakes
        .iter()
        .map(|Mistake { id, does, .. }| paragraph(&format!("{HINT}{id:width$}{HINT:#}  "), does));
    let more = terminal::command(P::NAME, &["mistakes", "ID"], &puzzle.options());
    format!(
        "{}\n`{more}` shows one, with its witness and its fix.\n",
        String::from_iter(lines)
    )
}

fn entry<P: Simulate>(puzzle: &P, mistake: &Mistake<P::Flaw>) -> Result<String, Failure> {
    let Mistake {
        id,
        does,
        rule,
        fix,
        witness,
        family,
    } = mistake;
    let (case, family) = (built_in::<P>(witness), family());
    let right = puzzle.answer(&case, &Progress::hidden())?.value;
    let wrong = family
        .iter()
        .map(|flaws| puzzle.simulate(&case, flaws))
        .unique()
        .join(" or ");
    let Parting { step, does: there } = puzzle.parting(&case, &family[0]);
    Ok([
        paragraph(
            &format!("{HINT}{id}{HINT:#}: "),
            &format!("the program {does}."),
        ),
        format!("\n{BOLD}Witness{BOLD:#}\n{case}\n"),
        terminal::field("Right answer", &right.to_string()),
        terminal::field("Its answer", &wrong),
        terminal::field("Why", &format!("At step {step} it {there}.")),
        terminal::field("Rule", rule),
        terminal::field("Fix", fix),
    ]
    .concat())
}
