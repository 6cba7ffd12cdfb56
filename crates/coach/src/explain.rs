//! `explain`: a case's story as text, as JSON or as a page.

mod legend;
pub(crate) mod page;
mod panel;
pub(crate) mod text;
pub(crate) mod walkthrough;

use std::{io::Write, ops::RangeInclusive, path::PathBuf};

use serde_json::json;

use self::walkthrough::{Guess, MAX_DRAWN_SIDE, Walkthrough};
use crate::{
    problem::{Given, Problem},
    puzzle::Purpose,
    terminal::{Console, Destination, Failure, Format, Output, Progress, Status, layout::BOLD},
    text,
    words::{Text, Words},
};

const MAX_CASES_ON_PAGE: usize = 1_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true)]
    got: Option<i64>,
    #[arg(long, value_name = "FROM-TO", value_parser = step_range)]
    steps: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    to: Destination,
}

impl Args {
    pub(crate) fn purpose(&self) -> Purpose {
        if self.got.is_some() {
            Purpose::Compare
        } else {
            Purpose::Explain
        }
    }
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match (from.parse(), to.parse()) {
        (Ok(from @ 1..), Ok(to)) if from <= to => Ok(from..=to),
        _ => Err("no range of steps"),
    }
}

pub(crate) fn run(
    problem: &Problem,
    args: &Args,
    console: &'static Console,
) -> Result<Status, Failure> {
    let format = args.to.format;
    if args.steps.is_some() && format != Format::Text {
        return Err(text!("steps-are-for-text").into());
    }
    let cases = problem.read(&args.file, args.case.map(|number| number as usize), console)?;
    check_limits(args, &cases)?;
    // The file is made only now, when nothing can be refused any more.
    let (mut out, words) = args.to.open(console)?;
    let guess = args.got.map(|got| {
        let progress = Progress::start(console, "trying-mistakes", problem.mistakes.len());
        Guess::new(problem, &cases[0].case, got, &progress)
    });
    // A bar would be drawn into text that is being read, on the terminal or in a pager.
    let progress = if args.to.out.is_some() || format == Format::Html {
        Progress::start(console, "drawing", cases.len())
    } else {
        Progress::hidden()
    };
    let title = text!("title");
    let mut stories = page::Stories::default();
    for given in &cases {
        let walkthrough = || Walkthrough::new(&given.case).map(|it| it.with_guess(guess.as_ref()));
        match format {
            Format::Json => write_json(&mut out, problem, given, guess.as_ref(), words)?,
            Format::Html => stories.add(Some(&walkthrough()?), words),
            Format::Text => {
                let gap = if given.number > cases[0].number {
                    "\n"
                } else {
                    ""
                };
                let [title, heading] = [&title, &heading(given)].map(|text| words.say(text));
                let story = text::story(&walkthrough()?, args.steps.as_ref(), words);
                out.show(&format!("{gap}{BOLD}{title}{BOLD:#}: {heading}\n{story}"))?;
            }
        }
        progress.tick();
        if out.is_closed {
            break;
        }
    }
    drop(progress);
    if format == Format::Html {
        let heading = if cases.len() == 1 {
            heading(&cases[0])
        } else {
            cases[0].file.clone()
        };
        page::write(
            &mut out,
            &page::StoryPage {
                words,
                title,
                heading,
                stories,
            },
        )?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn check_limits(args: &Args, cases: &[Given]) -> Result<(), Text> {
    let file = cases[0].file.clone();
    let all = cases.len();
    if args.got.is_some() && all > 1 {
        return Err(text!("got-needs-one-case", file, all));
    }
    if args.to.format == Format::Html && all > MAX_CASES_ON_PAGE {
        return Err(text!(
            "too-many-for-a-page",
            file,
            all,
            most = MAX_CASES_ON_PAGE
        ));
    }
    let too_large = match (args.to.format, args.got) {
        (Format::Json, None) => return Ok(()),
        (Format::Json, Some(_)) => "too-large-for-got",
        (Format::Text | Format::Html, _) => "too-large-to-draw",
    };
    match cases
        .iter()
        .find(|given| !walkthrough::can_draw(&given.case))
    {
        Some(Given { case, line, .. }) => {
            let (rows, cols) = case.size();
            Err(text!(
                too_large,
                file,
                line = *line,
                rows,
                cols,
                most = MAX_DRAWN_SIDE
            ))
        }
        None => Ok(()),
    }
}

fn heading(given: &Given) -> Text {
    let Given { number, all, .. } = *given;
    if all == 1 {
        return given.file.clone();
    }
    text!("case-of-file", file = given.file.clone(), number, all)
}

/// One object on one line. It is written step by step, so that its size does not matter.
fn write_json(
    out: &mut Output,
    problem: &Problem,
    given: &Given,
    guess: Option<&Guess>,
    words: &Words,
) -> Result<(), Failure> {
    let (name, answer) = (problem.name, given.case.answer().value);
    write!(out, r#"{{"problem":"{name}","answer":{answer},"steps":["#)?;
    given.case.write_steps(out)??;
    write!(out, "]")?;
    if let Some(guess) = guess {
        let mistakes = Vec::from_iter(guess.matches.iter().map(|(mistake, divergence)| {
            json!({"id": mistake.id, "step": divergence.step, "does": words.say(&divergence.text)})
        }));
        write!(
            out,
            r#","got":{}"#,
            json!({"answer": guess.got, "mistakes": mistakes})
        )?;
    }
    Ok(writeln!(out, "}}")?)
}
