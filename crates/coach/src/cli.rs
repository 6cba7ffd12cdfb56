//! The command line.

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    Failure, Puzzle, Status, check, explain,
    generate::{self, Generate},
    hunt, mistakes, solve,
    story::Narrate,
};

#[derive(Parser)]
#[command(disable_help_subcommand = true)]
struct Cli<P: Puzzle> {
    /// Files with one case or several; without any, or for `-`, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: P,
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
    Gen(generate::command::Args),
    /// List the known mistakes, or show one
    Mistakes(mistakes::command::Args),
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
    ExitCode::from(dispatch(&cli).unwrap_or_else(|failure| failure.report()) as u8)
}

fn dispatch<P: Narrate + Generate>(cli: &Cli<P>) -> Result<Status, Failure> {
    let puzzle = &cli.puzzle;
    puzzle.check_options(!matches!(cli.command, None | Some(Command::Explain(_))))?;
    match &cli.command {
        None => solve::run(puzzle, &cli.files),
        Some(Command::Explain(args)) => explain::run(puzzle, args),
        Some(Command::Check(args)) => check::run(puzzle, args),
        Some(Command::Gen(args)) => generate::command::run(puzzle, args),
        Some(Command::Mistakes(args)) => mistakes::command::run(puzzle, args),
        Some(Command::Hunt(args)) => hunt::run(puzzle, args),
    }
}
