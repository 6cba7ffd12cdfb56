//! The top layer: arguments, files and exit codes, with one file for each command.
//! Nothing here decides anything: a command asks the engine, and hands the result to a view.

mod arguments;
mod bar;
mod check;
mod console;
mod explain;
mod failure;
mod generate;
mod hunt;
mod invocation;
mod mistakes;
mod output;
mod situations;
mod solve;
mod source;

use std::process::ExitCode;

use self::{
    arguments::{Cli, Command, Request},
    console::Console,
    failure::{Failure, Status},
    output::Output,
};
use crate::{generate::Generate, story::Narrate};

/// Runs the problem's command, as told by the arguments of the process.
pub fn run<P: Narrate + Generate>() -> ExitCode {
    // `wild` expands `*.in` on Windows, where the shell does not.
    let words = Vec::from_iter(wild::args_os());
    let console = Console {
        chosen: arguments::chosen_lang(&words),
    };
    let result = match arguments::parse::<P>(&words, console) {
        Ok(Request::Run(cli)) => dispatch(&cli, console),
        Ok(Request::Show(text)) => show(&text),
        Err(failure) => Err(failure),
    };
    let status = result.unwrap_or_else(|failure| failure.report(console));
    ExitCode::from(status as u8)
}

fn show(text: &str) -> Result<Status, Failure> {
    Output::stdout().show(text)?;
    Ok(Status::Done)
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
        Some(Command::Situations(args)) => situations::run(puzzle, args, console),
        Some(Command::Hunt(args)) => hunt::run(puzzle, args, console),
    }
}
