//! A story as JSON: one object on one line, written step by step, so that its size does not matter.

use std::io::{self, Write};

use serde::Serialize;

use crate::{Refusal, language::Lang, mistakes::guess::Guess, story::Narrate};

#[derive(Serialize)]
struct Got<'a> {
    answer: i64,
    mistakes: Vec<Mistake<'a>>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    id: &'a str,
    step: usize,
    does: &'a str,
}

/// The outer error is the output's, and the inner one the problem's.
pub(crate) fn write<P: Narrate>(
    out: &mut impl Write,
    puzzle: &P,
    case: &P::Case,
    answer: i64,
    guess: Option<&Guess>,
    lang: Lang,
) -> io::Result<Result<(), Refusal>> {
    value(out, "{\"problem\":", &P::NAME)?;
    value(out, ",\"answer\":", &answer)?;
    out.write_all(b",\"steps\":[")?;
    let mut written = Ok(());
    let mut comma = "";
    let solved = puzzle.steps(case, |step| {
        if written.is_ok() {
            written = value(out, comma, &step);
            comma = ",";
        }
    });
    written?;
    out.write_all(b"]")?;
    if let Some(guess) = guess {
        value(out, ",\"got\":", &got(guess, lang))?;
    }
    out.write_all(b"}\n")?;
    Ok(solved)
}

fn got(guess: &Guess, lang: Lang) -> Got<'_> {
    let mistakes = guess.matches.iter().map(|found| Mistake {
        id: found.id,
        step: found.parting.step,
        does: lang.pick(&found.parting.does, &found.divergence.sentence),
    });
    Got {
        answer: guess.got,
        mistakes: mistakes.collect(),
    }
}

fn value(out: &mut impl Write, before: &str, value: &impl Serialize) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    Ok(serde_json::to_writer(out, value)?)
}
