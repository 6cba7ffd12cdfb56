//! `explain`: a case's story as text, as JSON or as a page.

use std::{io::Write, ops::RangeInclusive, path::PathBuf};

use super::{bar::Bar, console::Console, source::Source};
use crate::{
    Answer, Failure, Status,
    engine::input::Entry,
    language::Text,
    mistakes::{Simulate, guess::Guess},
    output::Output,
    solve,
    story::{Narrate, Scene, Story},
    terminal,
    views::{
        message::Message,
        page as html,
        story::{self as text, json},
    },
    words::count,
};

/// The largest board that is drawn, or given to the slow simulators.
const MAX_DRAWN_SIDE: usize = 50;
/// The most cases on one page.
const MAX_CASES_ON_PAGE: usize = 1_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file with one case or several; without it, or for `-`, standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Text for the terminal, one JSON object a case, or a page that works offline
    #[arg(long, value_enum, default_value = "text")]
    format: View,
    /// Explain only the Kth case of the file
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    /// What your program printed: tells which known mistakes give it, and from which step
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true)]
    got: Option<i64>,
    /// In text, show only these steps, each with its boards: `7`, or `7-12`
    #[arg(long, value_name = "FROM-TO", value_parser = step_range)]
    steps: Option<RangeInclusive<usize>>,
    /// Write to this new file, as UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum View {
    Text,
    Json,
    Html,
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match (from.parse(), to.parse()) {
        (Ok(from @ 1..), Ok(to)) if from <= to => Ok(from..=to),
        _ => Err("give a step, such as 7, or a range, such as 7-12; steps count from 1".into()),
    }
}

/// A case of the file, solved.
pub(crate) struct Chapter<'a, C> {
    /// Its place in the file, from 1.
    number: usize,
    pub(crate) entry: &'a Entry<C>,
    pub(crate) answer: Answer,
    pub(crate) guess: Option<Guess>,
}

/// What a drawn view shows of a [`Chapter`].
pub(crate) struct Telling {
    /// Which case it is.
    pub(crate) heading: String,
    pub(crate) input: String,
    pub(crate) story: Story,
    /// What `--got` found.
    pub(crate) afterword: Option<Scene>,
}

pub(crate) fn run<P: Narrate + Simulate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    if args.steps.is_some() && args.format != View::Text {
        return Err(Failure::new("--steps is only for --format text"));
    }
    let source = Source::open(&args.file, console)?;
    let entries = source.cases::<P>(console)?;
    let chapters = chapters(puzzle, args, &entries, &source, console)?;
    let tell = |chapter: &Chapter<'_, P::Case>| -> Result<Telling, Failure> {
        let Chapter {
            number,
            entry,
            guess,
            ..
        } = chapter;
        let heading = match entries.len() {
            1 => source.name.clone(),
            all => format!("{}, case {number} of {all}", source.name),
        };
        let afterword = guess.as_ref().map(Guess::scene);
        Ok(Telling {
            heading,
            input: entry.case.to_string(),
            story: puzzle.story(&entry.case)?,
            afterword,
        })
    };

    let mut out = Output::open(args.out.as_deref())?;
    match args.format {
        View::Json => json::write(puzzle, &chapters, &mut out)?,
        View::Html => {
            let tellings: Vec<_> = chapters.iter().map(tell).collect::<Result<_, _>>()?;
            out.write_all(html::page(P::TITLE, &tellings).as_bytes())?;
        }
        View::Text => {
            for (index, chapter) in chapters.iter().enumerate() {
                let Telling {
                    heading,
                    story,
                    afterword,
                    ..
                } = tell(chapter)?;
                let text = text::story(&story, afterword.as_ref(), args.steps.clone());
                let (gap, bold) = (if index > 0 { "\n" } else { "" }, terminal::BOLD);
                out.show(format_args!(
                    "{gap}{bold}{}{bold:#}: {heading}\n{text}",
                    P::TITLE
                ))?;
            }
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

/// The cases that were asked for, once it is sure that all can be shown.
fn chapters<'a, P: Simulate>(
    puzzle: &P,
    args: &Args,
    entries: &'a [Entry<P::Case>],
    source: &Source,
    console: Console,
) -> Result<Vec<Chapter<'a, P::Case>>, Failure> {
    let holds = || format!("{} holds {}", source.name, count(entries.len(), "case"));
    let choose = "choose one with --case K";
    let (first, chosen) = match args.case.map(|number| number as usize) {
        Some(number) => match entries.get(number - 1..number) {
            Some(chosen) => (number, chosen),
            None => {
                return Err(Failure::new(format!(
                    "there is no case {number}: {}",
                    holds()
                )));
            }
        },
        None if entries.len() > 1 && args.got.is_some() => {
            return Err(
                Failure::new(format!("--got is about one case, but {}", holds())).help(choose),
            );
        }
        None if entries.len() > MAX_CASES_ON_PAGE && args.format == View::Html => {
            let most = count(MAX_CASES_ON_PAGE, "case");
            return Err(Failure::new(format!("a page takes {most}, but {}", holds())).help(choose));
        }
        None => (1, entries),
    };
    for entry in chosen
        .iter()
        .filter(|_| args.format != View::Json || args.got.is_some())
    {
        let (rows, cols) = P::size(&entry.case);
        if rows.max(cols) > MAX_DRAWN_SIDE {
            let (job, help) = match args.format {
                View::Json => ("--got takes", "without --got, --format json takes any size"),
                _ => ("we draw", "--format json takes any size"),
            };
            let cause = format!(
                "the board is {rows}x{cols}, and {job} up to {MAX_DRAWN_SIDE} cells a side"
            );
            let message = Message::new(Text::english(&cause)).help(Text::english(help));
            return Err(source.failure_at(entry.span, &message));
        }
    }
    let answers = solve::answers(puzzle, chosen, source, console)?;
    let chapters = chosen
        .iter()
        .zip(answers)
        .zip(first..)
        .map(|((entry, answer), number)| {
            solve::warn_of_claims(puzzle, entry, &answer, source, console);
            let guess = args.got.map(|got| {
                Guess::new(
                    puzzle,
                    &entry.case,
                    answer.value,
                    got,
                    Bar::start(console, Text::new("Trying mistakes", "실수 대조 중"), 1).progress(),
                )
            });
            Chapter {
                number,
                entry,
                answer,
                guess,
            }
        });
    Ok(chapters.collect())
}
