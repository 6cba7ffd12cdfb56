//! The commands that a problem has at each of its three steps.
//!
//! With `defer`, only the command that is run has its arguments built, which shortens the start.

use clap::Subcommand;

use crate::{
    catalogue, check, explain,
    generator::{self, Only, mix},
    hunt,
    input::Read,
    problem::Problem,
    puzzle::{Form, Purpose},
    rules::{generate::Generate, situations::Observe, story::Narrate},
    terminal::{Console, Failure, Output, Status},
};

type Ending = Result<Status, Failure>;

pub(super) trait Commands<P>: Subcommand {
    /// The help chooses by it, as `$stage`.
    const STEP: &'static str;

    fn purpose(&self) -> Purpose {
        Purpose::Judge
    }

    fn run(self, puzzle: P, form: Option<Form>, console: &'static Console) -> Ending;
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Solving {
    Check(check::Args),
}

impl<P: Read> Commands<P> for Solving {
    const STEP: &str = "solve";

    fn run(self, puzzle: P, form: Option<Form>, console: &'static Console) -> Ending {
        let Self::Check(args) = self;
        check::run(&puzzle, &args, form.unwrap_or_default(), console)
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Judging {
    Hunt(hunt::args::Args),
    Check(check::Args),
    Gen(generator::Args),
}

impl<P: Generate> Commands<P> for Judging {
    const STEP: &str = "judge";

    fn run(self, puzzle: P, form: Option<Form>, console: &'static Console) -> Ending {
        match self {
            Self::Check(args) => Solving::Check(args).run(puzzle, form, console),
            Self::Gen(args) => generator::run(
                &Problem::untaught(puzzle),
                &args,
                &Only::default(),
                form,
                console,
            ),
            Self::Hunt(args) => {
                let mut problem = Problem::untaught(puzzle);
                problem.built_in = mix::built_in_cases(&problem);
                hunt::run(&problem, &args, form, console)
            }
        }
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Teaching {
    Problem,
    Hunt(hunt::args::Args),
    Explain(explain::Args),
    Check(check::Args),
    Gen {
        #[command(flatten)]
        args: generator::Args,
        #[command(flatten)]
        only: Only,
    },
    Situations(catalogue::Args),
    Mistakes(catalogue::Args),
}

impl<P: Observe + Narrate> Commands<P> for Teaching {
    const STEP: &str = "teach";

    fn purpose(&self) -> Purpose {
        match self {
            Self::Explain(args) => args.purpose(),
            _ => Purpose::Judge,
        }
    }

    fn run(self, puzzle: P, form: Option<Form>, console: &'static Console) -> Ending {
        match self {
            Self::Check(args) => Solving::Check(args).run(puzzle, form, console),
            command => teach(&Problem::new(puzzle), &command, form, console),
        }
    }
}

fn teach(
    problem: &Problem,
    command: &Teaching,
    form: Option<Form>,
    console: &'static Console,
) -> Ending {
    let mut out = Output::stdout();
    let words = console.words(out.is_terminal);
    let text = match command {
        Teaching::Hunt(args) => return hunt::run(problem, args, form, console),
        Teaching::Explain(args) => return explain::run(problem, args, console),
        Teaching::Gen { args, only } => return generator::run(problem, args, only, form, console),
        Teaching::Situations(args) => catalogue::situations(problem, args.id.as_deref(), words)?,
        Teaching::Mistakes(args) => catalogue::mistakes(problem, args.id.as_deref(), words)?,
        // No script reads this, so even in a pager it is in the system's language.
        Teaching::Problem => catalogue::problem(problem, console.words(true))?,
        Teaching::Check(_) => unreachable!("it takes the problem's own types"),
    };
    out.show(&text)?;
    Ok(Status::Done)
}
