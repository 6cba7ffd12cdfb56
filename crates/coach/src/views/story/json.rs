//! The JSON view: one object a case, on one line, written step by step.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::Chapter;
use crate::{Failure, story::Narrate};

pub(crate) fn write<P: Narrate>(
    puzzle: &P,
    chapters: &[Chapter<'_, P::Case>],
    out: &mut impl Write,
) -> Result<(), Failure> {
    for Chapter {
        entry,
        answer,
        guess,
        ..
    } in chapters
    {
        member(out, "{\"problem\":", &P::NAME)?;
        member(out, ",\"answer\":", &answer.value)?;
        out.write_all(b",\"steps\":[")?;
        let (mut written, mut comma) = (Ok(()), "");
        puzzle.steps(&entry.case, |step| {
            if written.is_ok() {
                written = member(out, comma, &step);
                comma = ",";
            }
        })?;
        written?;
        out.write_all(b"]")?;
        if let Some(guess) = guess {
            member(out, ",\"got\":", guess)?;
        }
        out.write_all(b"}\n")?;
    }
    Ok(())
}

fn member(out: &mut impl Write, lead: &str, value: &impl Serialize) -> io::Result<()> {
    out.write_all(lead.as_bytes())?;
    Ok(serde_json::to_writer(out, value)?)
}
