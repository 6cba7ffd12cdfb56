//! `check`: is each case legal on the judge, and is its claimed answer right?

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::{
    input::{
        Fault, Read,
        entry::Claim,
        source::{Source, inputs_at},
    },
    puzzle::Form,
    solve,
    terminal::{
        Console, Failure, Output, Status,
        layout::{BAD, GOOD},
    },
    text,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE|DIR", default_value = "-")]
    paths: Vec<PathBuf>,
}

/// How much was checked, and how much of it was at fault.
#[derive(Default)]
struct Tally {
    files: usize,
    cases: usize,
    illegal: usize,
    claims: usize,
    wrong: usize,
}

pub(crate) fn run<P: Read>(
    puzzle: &P,
    args: &Args,
    form: Form,
    console: &'static Console,
) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let words = console.words(out.is_terminal);
    let mut tally = Tally::default();
    let mut unread = 0;
    for file in args.paths.iter().flat_map(|path| inputs_at(path)) {
        match file.and_then(|file| check_file(puzzle, &file, form, console, &mut tally)) {
            Ok(faults) => {
                out.show(&faults.iter().map(|it| it.as_error(words) + "\n\n").join(""))?;
            }
            Err(failure) => {
                failure.report(console);
                unread += 1;
            }
        }
    }
    let Tally {
        files,
        cases,
        illegal,
        claims,
        wrong,
    } = tally;
    let mut summary = text!("checked", files, cases, illegal, claims, wrong);
    let mut status = if illegal + wrong > 0 {
        Status::Rejected
    } else {
        Status::Done
    };
    if unread > 0 {
        summary = text!("checked-but-unread", summary, unread);
        status = Status::Failed;
    }
    let style = if status == Status::Done { GOOD } else { BAD };
    out.show(&format!("{style}{}{style:#}\n", words.say(&summary)))?;
    Ok(status)
}

/// What is wrong in `file` and in its `.out`.
fn check_file<P: Read>(
    puzzle: &P,
    file: &Path,
    form: Form,
    console: &'static Console,
    tally: &mut Tally,
) -> Result<Vec<Failure>, Failure> {
    let source = Source::open(file, console)?;
    let (answers, contents) = solve::answers(puzzle, &source, 0..usize::MAX, console)?;
    let mut answers = answers.iter().flatten();
    let mut listed = None;
    if let Some(path) = answers_beside(file) {
        let out = Source::open(&path, console)?;
        listed = Some((
            Claim::list(&out.text, form).map_err(|it| out.quote(&it))?,
            out,
        ));
    }
    tally.files += 1;
    tally.cases += contents.cases;
    let mut faults = Vec::new();
    let mut judge_claim = |fault: Option<Fault>, source: &Source| {
        tally.claims += 1;
        tally.wrong += usize::from(fault.is_some());
        fault.map(|fault| source.quote(&fault))
    };
    for (index, entry) in source.cases::<P>().enumerate() {
        let mut departures = entry.departures;
        if index == 0 && form == Form::Exam && !contents.has_count {
            departures.push(entry.span.fault(text!("count-is-missing")));
        }
        departures.sort_by_key(|fault| fault.span.line());
        tally.illegal += usize::from(!departures.is_empty());
        faults.extend(departures.iter().map(|fault| source.quote(fault)));
        if entry.rejection.is_some() {
            continue;
        }
        let right = answers.next().expect("each solvable case has an answer");
        for claim in contents.claims_about(index) {
            faults.extend(judge_claim(
                claim.fault(puzzle, &entry.case, right),
                &source,
            ));
        }
        if let Some((claims, out)) = &listed {
            let missing = text!("answer-is-missing", file = out.name.clone());
            faults.extend(match claims.get(index) {
                Some(claim) => judge_claim(claim.fault(puzzle, &entry.case, right), out),
                None => judge_claim(Some(entry.span.fault(missing)), &source),
            });
        }
    }
    if let Some((claims, out)) = &listed
        && let Some(spare) = claims.get(contents.cases)
    {
        let fault = spare
            .span
            .fault(text!("answer-too-many", cases = contents.cases));
        faults.extend(judge_claim(Some(fault), out));
    }
    Ok(faults)
}

/// The `NAME.out` beside `NAME.in`, with its extension in any mix of upper and lower case.
fn answers_beside(input: &Path) -> Option<PathBuf> {
    const EXTENSIONS: [&str; 8] = ["out", "OUT", "Out", "oUt", "ouT", "OUt", "OuT", "oUT"];
    let extension = input.extension().unwrap_or_default();
    if input == "-" || extension.eq_ignore_ascii_case("out") {
        return None;
    }
    let mut paths = EXTENSIONS.iter().map(|end| input.with_extension(end));
    paths.find(|path| path.is_file())
}
