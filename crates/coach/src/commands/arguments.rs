//! The command line. Its English help is in the doc comments, and its Korean in `views::help`.

use std::{ffi::OsString, path::PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, parser::ValueSource};

use super::{Failure, check, console::Console, explain, generate, hunt, mistakes, situations};
use crate::{
    Puzzle,
    language::{Lang, Text},
    views::{help, terminal::WIDTH},
};

#[derive(Parser)]
#[command(disable_help_subcommand = true, max_term_width = WIDTH)]
pub(super) struct Cli<P: Puzzle> {
    /// Files with one case or several; without any, or for `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) puzzle: P,
    /// English or Korean [default: the system's language on a terminal and on a page, else en]
    #[arg(
        long,
        global = true,
        value_enum,
        display_order = 200,
        hide_possible_values = true,
        value_name = "en|ko"
    )]
    lang: Option<Lang>,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

// Only the command that is run has its arguments built, which shortens the start.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Judge your program, and find which rules it breaks
    Hunt(hunt::Args),
    /// Show how the answer comes about
    Explain(explain::Args),
    /// Tell whether cases are legal on the judge, and their claimed answers right
    Check(check::Args),
    /// Write legal cases that catch mistakes
    Gen(generate::Args),
    /// List the situations of the checklist, or show one
    Situations(situations::Args),
    /// List the known mistakes, or show one
    Mistakes(mistakes::Args),
}

/// What the arguments ask for.
pub(super) enum Request<P: Puzzle> {
    Run(Cli<P>),
    /// The help or the version.
    Show(String),
}

/// The value of `--lang`. It is needed before the parser runs, whose errors are worded in it.
pub(super) fn chosen_lang(words: &[OsString]) -> Option<Lang> {
    let mut words = words.iter().map(|word| word.to_str().unwrap_or_default());
    while let Some(word) = words.next() {
        let value = match word {
            "--" => return None,
            "--lang" => words.next(),
            _ => word.strip_prefix("--lang="),
        };
        if let Some(value) = value {
            return Lang::from_str(value, false).ok();
        }
    }
    None
}

pub(super) fn parse<P: Puzzle>(
    words: &[OsString],
    console: Console,
) -> Result<Request<P>, Failure> {
    let matches = match command::<P>().try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return not_a_run::<P>(&error, words, console),
    };
    if let Some(subcommand) = matches.subcommand_name()
        && matches.value_source("files") == Some(ValueSource::CommandLine)
    {
        return Err(help::file_before_command(subcommand).into());
    }
    match Cli::from_arg_matches(&matches) {
        Ok(cli) => Ok(Request::Run(cli)),
        Err(error) => not_a_run::<P>(&error, words, console),
    }
}

fn command<P: Puzzle>() -> clap::Command {
    Cli::<P>::command()
        .name(P::NAME)
        .version(P::VERSION)
        .about(help::about::<P>(Lang::En))
        .long_about(None)
        .after_help(help::examples(P::NAME, Lang::En))
}

/// To clap, a request for help is an error too.
fn not_a_run<P: Puzzle>(
    error: &clap::Error,
    words: &[OsString],
    console: Console,
) -> Result<Request<P>, Failure> {
    let english = error.render().ansi().to_string();
    if error.use_stderr() {
        let korean = help::errors::in_korean::<P>(error, words).render(Lang::Ko);
        let text = Text::from_fn(|lang| lang.pick(english.trim_end(), &korean).into());
        return Err(Failure::Rendered(text));
    }
    if console.stdout_lang() == Lang::Ko
        && let Err(korean) = help::in_korean::<P>(command::<P>()).try_get_matches_from(words)
    {
        return Ok(Request::Show(korean.render().ansi().to_string()));
    }
    Ok(Request::Show(english))
}
