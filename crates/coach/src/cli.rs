//! The command line: reads the arguments, runs one command, and gives the exit code.

mod help;
mod steps;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, parser::ValueSource};

use self::steps::{Commands, Judging, Solving, Teaching};
use crate::{
    input::Read,
    puzzle::{Form, Purpose, Puzzle},
    rules::{generate::Generate, situations::Observe, story::Narrate},
    solve,
    terminal::{Console, Failure, Status},
    text,
    words::Lang,
};

// The help for each command and argument is in `sentences/*/help.ftl`.
#[derive(Parser)]
#[command(disable_help_subcommand = true)]
struct Cli<P: Puzzle, C: Subcommand> {
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: P,
    #[arg(
        long,
        global = true,
        value_enum,
        display_order = 190,
        value_name = "single|exam"
    )]
    form: Option<Form>,
    #[arg(
        long,
        global = true,
        value_enum,
        display_order = 200,
        value_name = "en|ko"
    )]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Option<C>,
}

/// The `main` of a problem at its first step: it solves, and has `check`.
pub fn run_solver<P: Read>() -> ExitCode {
    run::<P, Solving>()
}

/// The `main` of a problem at its second step: it also has `gen` and `hunt`.
pub fn run_judge<P: Generate>() -> ExitCode {
    run::<P, Judging>()
}

/// The `main` of a problem at its third step: it has every command.
pub fn run_teacher<P: Observe + Narrate>() -> ExitCode {
    run::<P, Teaching>()
}

fn run<P: Read, C: Commands<P>>() -> ExitCode {
    // `wild` expands `*.in` on Windows, where the shell does not.
    let arguments = Vec::from_iter(wild::args_os());
    let console =
        || Console::new(help::chosen_lang(&arguments), P::SENTENCES).with("stage", C::STEP);
    let command = || {
        Cli::<P, C>::command()
            .name(P::NAME)
            .version(env!("CARGO_PKG_VERSION"))
    };
    let result = match command().try_get_matches_from(&arguments) {
        Err(error) => help::instead_of_a_run(command(), &error, &arguments, &console()),
        Ok(matches) => match matches.subcommand_name() {
            Some(command) if matches.value_source("files") == Some(ValueSource::CommandLine) => {
                Err(text!("file-before-command", command).into())
            }
            _ => {
                let cli = Cli::<P, C>::from_arg_matches(&matches).expect("clap has checked them");
                match help::mistyped_command(&cli.files[0], command) {
                    Some(failure) => Err(failure),
                    None => dispatch(cli, console()),
                }
            }
        },
    };
    ExitCode::from(result.unwrap_or_else(|failure| failure.report(&console())) as u8)
}

fn dispatch<P: Read, C: Commands<P>>(cli: Cli<P, C>, console: Console) -> Result<Status, Failure> {
    let Cli { puzzle, form, .. } = cli;
    // The threads that draw progress share it, for as long as the process runs.
    let console = Box::leak(Box::new(
        console.with("problem", &format!("boj{}", puzzle.number())),
    ));
    puzzle.check_options(cli.command.as_ref().map_or(Purpose::Solve, C::purpose))?;
    match cli.command {
        None => solve::run(&puzzle, &cli.files, form.unwrap_or_default(), console),
        Some(command) => command.run(puzzle, form, console),
    }
}
