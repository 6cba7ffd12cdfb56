//! The top layer: arguments, files and exit codes, with one file for each command.
//! Nothing here decides anything: a command asks the engine, and hands the result to a view.

mod bar;
mod check;
mod console;
pub(crate) mod explain;
mod failure;
mod generate;
pub(crate) mod hunt;
mod mistakes;
pub(crate) mod output;
pub(crate) mod solve;
mod source;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::Console;
pub(crate) use self::failure::{Failure, Status};
use crate::{Puzzle, generate::Generate, language::Lang, story::Narrate};

#[derive(Parser)]
#[command(disable_help_subcommand = true)]
struct Cli<P: Puzzle> {
    /// Files with one case or several; without any, or for `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: P,
    /// The language of all that is written for people [default: the system's on a terminal and on a page, else en]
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
    command: Option<Command>,
}

// Only the command that is run has its arguments built, which shortens the start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Show how the answer comes about
    Explain(explain::Args),
    /// Tell whether cases are legal on the judge, and their claimed answers right
    Check(check::Args),
    /// Write legal cases that catch mistakes
    Gen(generate::Args),
    /// List the known mistakes, or show one
    Mistakes(mistakes::Args),
    /// Judge your program, shrink its failure and name the mistake
    Hunt(hunt::Args),
}

/// Runs the problem's command, as told by the arguments of the process.
pub fn run<P: Narrate + Generate>() -> ExitCode {
    let name = P::NAME;
    let examples = format!(
        "Examples:
  {name} case.txt                  print the answer
  {name} explain case.txt --got 5  show the steps, and which mistake gives 5
  {name} hunt Main.java            find the smallest case that breaks a program

Exit codes: 0 done; 1 `check` or `hunt` found a fault; 2 the job could not be done"
    );
    let command = Cli::<P>::command()
        .name(name)
        .version(P::VERSION)
        .about(format!(
            "Prints the right answer to each case of {}",
            P::TITLE
        ))
        .long_about(None)
        .after_help(examples);
    // `wild` expands `*.in` on Windows, where the shell does not.
    let matches = command.get_matches_from(wild::args_os());
    let cli = Cli::<P>::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let console = Console { chosen: cli.lang };
    let status = dispatch(&cli, console).unwrap_or_else(|failure| failure.report(console));
    ExitCode::from(status as u8)
}

fn dispatch<P: Narrate + Generate>(cli: &Cli<P>, console: Console) -> Result<Status, Failure> {
    let puzzle = &cli.puzzle;
    let for_judge = !matches!(cli.command, None | Some(Command::Explain(_)));
    puzzle
        .check_options(for_judge)
        .map_err(|refusal| Failure::refused(puzzle, &refusal))?;
    match &cli.command {
        None => solve::run(puzzle, &cli.files, console),
        Some(Command::Explain(args)) => explain::run(puzzle, args, console),
        Some(Command::Check(args)) => check::run(puzzle, args, console),
        Some(Command::Gen(args)) => generate::run(puzzle, args, console),
        Some(Command::Mistakes(args)) => mistakes::run(puzzle, args, console),
        Some(Command::Hunt(args)) => hunt::run(puzzle, args, console),
    }
}
