//! The command line: reads the arguments, runs one command, and gives the exit code.

mod help;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, parser::ValueSource};

use crate::{
    catalogue, check, explain, generator, hunt,
    problem::Problem,
    puzzle::{Form, Purpose, Puzzle},
    rules::{situations::Observe, story::Narrate},
    solve,
    terminal::{Console, Failure, Output, Status},
    text,
    words::Lang,
};

// The help for each command and argument is in `sentences/*/help.ftl`.
#[derive(Parser)]
#[command(disable_help_subcommand = true)]
struct Cli<P: Puzzle> {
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
    command: Option<Command>,
}

// Only the command that is run has its arguments built, which shortens the start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Problem,
    Hunt(hunt::args::Args),
    Explain(explain::Args),
    Check(check::Args),
    Gen(generator::Args),
    Situations(catalogue::Args),
    Mistakes(catalogue::Args),
}

/// Runs the problem's command, as told by the arguments of the process.
pub fn run<P: Observe + Narrate>() -> ExitCode {
    // `wild` expands `*.in` on Windows, where the shell does not.
    let arguments = Vec::from_iter(wild::args_os());
    let console = &Console::new(help::chosen_lang(&arguments), P::SENTENCES);
    let command = || Cli::<P>::command().name(P::NAME).version(P::VERSION);
    let result = match command().try_get_matches_from(&arguments) {
        Err(error) => help::instead_of_a_run(command(), &error, &arguments, console),
        Ok(matches) => match matches.subcommand_name() {
            Some(command) if matches.value_source("files") == Some(ValueSource::CommandLine) => {
                Err(text!("file-before-command", command).into())
            }
            _ => {
                let cli = Cli::<P>::from_arg_matches(&matches).expect("clap has checked them");
                match help::mistyped_command(&cli.files[0], command) {
                    Some(failure) => Err(failure),
                    None => dispatch(cli, console),
                }
            }
        },
    };
    ExitCode::from(result.unwrap_or_else(|failure| failure.report(console)) as u8)
}

fn dispatch<P: Observe + Narrate>(cli: Cli<P>, console: &Console) -> Result<Status, Failure> {
    let Cli { puzzle, form, .. } = cli;
    // The threads that draw progress share it, for as long as the process runs.
    let console = &*Box::leak(Box::new(console.about(puzzle.number())));
    puzzle.check_options(match &cli.command {
        None => Purpose::Solve,
        Some(Command::Explain(args)) => args.purpose(),
        Some(_) => Purpose::Judge,
    })?;
    match cli.command {
        None => solve::run(&puzzle, &cli.files, form.unwrap_or_default(), console),
        Some(Command::Check(args)) => check::run(&puzzle, &args, form.unwrap_or_default(), console),
        Some(command) => run_on(&Problem::new(puzzle), &command, form, console),
    }
}

fn run_on(
    problem: &Problem,
    command: &Command,
    form: Option<Form>,
    console: &'static Console,
) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let words = console.words(out.is_terminal);
    let text = match command {
        Command::Hunt(args) => return hunt::run(problem, args, form, console),
        Command::Explain(args) => return explain::run(problem, args, console),
        Command::Gen(args) => {
            return generator::run(problem, args, form.unwrap_or_default(), console);
        }
        Command::Situations(args) => catalogue::situations(problem, args.id.as_deref(), words)?,
        Command::Mistakes(args) => catalogue::mistakes(problem, args.id.as_deref(), words)?,
        // No script reads this, so even in a pager it is in the system's language.
        Command::Problem => catalogue::problem(problem, console.words(true))?,
        Command::Check(_) => unreachable!("it takes the problem's own types"),
    };
    out.show(&text)?;
    Ok(Status::Done)
}
