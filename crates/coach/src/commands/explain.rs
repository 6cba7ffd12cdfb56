//! `explain`: a case's story as text, as JSON or as a page.

use std::{io::Write, ops::RangeInclusive, path::PathBuf};

use super::{Failure, Status, bar::Bar, console::Console, output::Output, solve, source::Source};
use crate::{
    Puzzle,
    engine::input::Entry,
    language::Lang,
    mistakes::{Simulate, guess::Guess},
    story::{Narrate, Walkthrough},
    views::{
        explain as view,
        page::StoryPage,
        story::{self, json, wrong_run::GuessWords},
    },
};

/// The largest board that is drawn, or given to the slow simulators.
pub(super) const MAX_DRAWN_SIDE: usize = 50;
/// The most cases on one page.
const MAX_CASES_ON_PAGE: usize = 1_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file with one case or several; without it, or for `-`, standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Text for the terminal, one JSON object a case, or a page that works offline
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Explain only the Kth case of the file
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    /// What your program printed: tells which known mistakes give it, and from which step
    #[arg(long, value_name = "ANSWER", allow_negative_numbers = true)]
    got: Option<i64>,
    /// In text, show only these steps, each with its boards: `7`, or `7-12`
    #[arg(long, value_name = "FROM-TO")]
    steps: Option<String>,
    /// Write to this new file, as UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

/// The cases that were asked for, solved.
struct Job<'a, P: Puzzle> {
    puzzle: &'a P,
    console: Console,
    lang: Lang,
    shows_progress: bool,
    file: &'a str,
    cases_in_file: usize,
    cases: Vec<Solved<'a, P::Case>>,
    /// `--got` goes with a single case.
    guess: Option<Guess>,
}

struct Solved<'a, C> {
    /// Its place in the file, from 1.
    number: usize,
    case: &'a C,
    answer: i64,
}

pub(crate) fn run<P: Narrate + Simulate>(
    puzzle: &P,
    args: &Args,
    console: Console,
) -> Result<Status, Failure> {
    let steps = args.steps.as_deref().map(step_range).transpose()?;
    if steps.is_some() && args.format != Format::Text {
        return Err(view::steps_are_for_text().into());
    }
    let source = Source::open(&args.file, console)?;
    let entries = source.cases::<P>(console)?;
    let numbers = choose(args, &source.name, entries.len())?;
    let chosen = &entries[numbers.start() - 1..*numbers.end()];
    check_sizes::<P>(args, chosen, &source)?;

    let answers = solve::answers(puzzle, chosen, &source, console)?;
    let mut cases = Vec::new();
    for ((entry, answer), number) in chosen.iter().zip(answers).zip(numbers) {
        solve::warn_of_claims(puzzle, entry, &answer, &source, console);
        cases.push(Solved {
            number,
            case: &entry.case,
            answer: answer.value,
        });
    }

    // The file is made only now, when nothing can be refused any more.
    let mut out = Output::open(args.out.as_deref())?;
    let lang = match args.format {
        Format::Text => out.lang(console),
        Format::Json => console.script_lang(),
        Format::Html => console.page_lang(),
    };
    let guess = args.got.map(|got| {
        let bar = Bar::start(console, view::TRYING_MISTAKES, 1);
        let Solved { case, answer, .. } = cases[0];
        Guess::new(puzzle, case, answer, got, lang, bar.progress())
    });
    let job = Job {
        puzzle,
        console,
        lang,
        // A bar would be drawn into text that is being read, on the terminal or in a pager.
        shows_progress: !out.is_terminal() && (args.out.is_some() || args.format == Format::Html),
        file: &source.name,
        cases_in_file: entries.len(),
        cases,
        guess,
    };
    match args.format {
        Format::Text => job.write_text(&mut out, steps.as_ref())?,
        Format::Json => job.write_json(&mut out)?,
        Format::Html => job.write_page(&mut out)?,
    }
    out.flush()?;
    Ok(Status::Done)
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, Failure> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match (from.parse(), to.parse()) {
        (Ok(from @ 1..), Ok(to)) if from <= to => Ok(from..=to),
        _ => Err(view::bad_steps(text).into()),
    }
}

/// The numbers, from 1, of the cases to explain among `all` in the file.
fn choose(args: &Args, file: &str, all: usize) -> Result<RangeInclusive<usize>, Failure> {
    if let Some(number) = args.case {
        let number = number as usize;
        if number > all {
            return Err(view::no_such_case(file, number, all).into());
        }
        return Ok(number..=number);
    }
    if args.got.is_some() && all > 1 {
        return Err(view::got_needs_one_case(file, all).into());
    }
    if args.format == Format::Html && all > MAX_CASES_ON_PAGE {
        return Err(view::too_many_for_a_page(file, all, MAX_CASES_ON_PAGE).into());
    }
    Ok(1..=all)
}

fn check_sizes<P: Puzzle>(
    args: &Args,
    entries: &[Entry<P::Case>],
    source: &Source,
) -> Result<(), Failure> {
    let too_large = match (args.format, args.got) {
        (Format::Json, None) => return Ok(()),
        (Format::Json, Some(_)) => view::too_large_for_got,
        (Format::Text | Format::Html, _) => view::too_large_to_draw,
    };
    for entry in entries {
        let (rows, cols) = P::size(&entry.case);
        if rows.max(cols) > MAX_DRAWN_SIDE {
            return Err(source.failure_at(entry.span, &too_large((rows, cols), MAX_DRAWN_SIDE)));
        }
    }
    Ok(())
}

impl<P: Narrate + Simulate> Job<'_, P> {
    fn write_text(
        &self,
        out: &mut Output,
        steps: Option<&RangeInclusive<usize>>,
    ) -> Result<(), Failure> {
        let title = self.puzzle.title(self.lang);
        let guess = self.guess_words();
        self.write_each(out, |out, solved| {
            let story = self
                .puzzle
                .story_in(solved.case, self.lang)
                .map_err(|refusal| Failure::refused(self.puzzle, &refusal))?;
            if solved.number > self.cases[0].number {
                writeln!(out)?;
            }
            let text = story::with_guess(&story, steps, guess.as_ref(), self.lang);
            Ok(out.show(view::first_line(&title, &self.heading(solved)) + &text)?)
        })
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Failure> {
        let guess = self.guess.as_ref();
        self.write_each(out, |out, &Solved { case, answer, .. }| {
            json::write(out, self.puzzle, case, answer, guess, self.lang)?
                .map_err(|refusal| Failure::refused(self.puzzle, &refusal))
        })
    }

    fn write_page(&self, out: &mut Output) -> Result<(), Failure> {
        let title = self.puzzle.title(self.lang);
        let heading = match &self.cases[..] {
            [only] => self.heading(only),
            _ => self.file.into(),
        };
        let guess = self.guess_words();
        let mut page = StoryPage::begin(out, &title, &heading, self.cases.len(), self.lang)?;
        self.write_each(out, |out, solved| {
            let walkthrough = Walkthrough::new(self.puzzle, solved.case, None, self.lang)
                .map_err(|refusal| Failure::refused(self.puzzle, &refusal))?;
            Ok(page.add(out, &walkthrough, guess.as_ref())?)
        })?;
        Ok(page.end(out)?)
    }

    /// Writes one case at a time, so that only one story is ever in memory.
    fn write_each(
        &self,
        out: &mut Output,
        mut write: impl FnMut(&mut Output, &Solved<'_, P::Case>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let bar = self
            .shows_progress
            .then(|| Bar::start(self.console, view::DRAWING, self.cases.len()));
        for solved in &self.cases {
            if out.is_closed() {
                break;
            }
            write(out, solved)?;
            if let Some(bar) = &bar {
                bar.progress().tick();
            }
        }
        Ok(())
    }

    fn heading(&self, solved: &Solved<'_, P::Case>) -> String {
        view::heading(self.file, solved.number, self.cases_in_file, self.lang)
    }

    fn guess_words(&self) -> Option<GuessWords<'_>> {
        Some(GuessWords::new(self.guess.as_ref()?, self.lang))
    }
}
