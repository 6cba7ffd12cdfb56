//! `check`: is each case legal on the judge, and is its claimed answer right?

use std::path::{Path, PathBuf};

use super::{
    Failure, Status,
    console::Console,
    output::Output,
    solve,
    source::{self, Source},
};
use crate::{
    Answer,
    engine::input::{Claim, Entry, Fault, InputError, Read, Span},
    language::Lang,
    views::{
        check::{self as view, Tally},
        input::{self, Severity},
        message::Message,
    },
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files, or folders to search for `.in` files. `NAME.out` holds the claims for `NAME.in`
    #[arg(
        value_name = "FILE|DIR",
        default_value = "-",
        hide_default_value = true
    )]
    paths: Vec<PathBuf>,
}

pub(crate) fn run<P: Read>(puzzle: &P, args: &Args, console: Console) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let lang = out.lang(console);
    let mut tally = Tally::default();
    for file in args.paths.iter().flat_map(|path| source::files_at(path)) {
        match file.and_then(|file| check_file(puzzle, &file, lang, console)) {
            Ok(report) => {
                out.show(report.text)?;
                tally += report.tally;
            }
            Err(failure) => {
                failure.report(console);
                tally.unread += 1;
            }
        }
    }
    out.show(view::summary(tally, lang))?;
    Ok(if tally.unread > 0 {
        Status::Failed
    } else if tally.illegal + tally.wrong > 0 {
        Status::Rejected
    } else {
        Status::Done
    })
}

/// A `.out` file.
struct AnswerFile {
    source: Source,
    claims: Vec<Claim>,
}

impl AnswerFile {
    fn beside<P: Read>(input: &Path, console: Console) -> Result<Option<Self>, Failure> {
        let Some(path) = source::answers_beside(input) else {
            return Ok(None);
        };
        let source = Source::open(&path, console)?;
        match Claim::list(&source.text) {
            Ok(claims) => Ok(Some(Self { source, claims })),
            Err(fault) => Err(source.failure::<P>(&InputError::At(fault))),
        }
    }
}

fn check_file<P: Read>(
    puzzle: &P,
    file: &Path,
    lang: Lang,
    console: Console,
) -> Result<Report, Failure> {
    let source = Source::open(file, console)?;
    let cases = source.parse::<P>(console)?;
    let answer_file = AnswerFile::beside::<P>(file, console)?;
    let mut answers = solve::answers(puzzle, cases.iter().flatten(), &source, console)?.into_iter();

    let mut report = Report::new(lang);
    for (index, parsed) in cases.iter().enumerate() {
        let entry = match parsed {
            Ok(entry) => entry,
            Err(rejected) => {
                report.add_case::<P>(rejected.faults(), &source);
                continue;
            }
        };
        report.add_case::<P>(entry.tolerated.iter().collect(), &source);
        let right = answers.next().expect("each entry has an answer");
        report.add_inline_claims(puzzle, entry, &right, &source);
        let Some(listed) = &answer_file else {
            continue;
        };
        if let Some(claim) = listed.claims.get(index) {
            report.add_claim::<P>(claim.fault(puzzle, &entry.case, &right), &listed.source);
        } else {
            let message = view::answer_missing(&listed.source.name);
            report.add_miscount(entry.span, &message, &source);
        }
    }
    if let Some(listed) = &answer_file
        && let Some(spare) = listed.claims.get(cases.len())
    {
        let message = view::answer_too_many(cases.len());
        report.add_miscount(spare.span, &message, &listed.source);
    }
    Ok(report)
}

/// What was found in one file and in its `.out`.
struct Report {
    lang: Lang,
    text: String,
    tally: Tally,
}

impl Report {
    fn new(lang: Lang) -> Self {
        Self {
            lang,
            text: String::new(),
            tally: Tally {
                files: 1,
                ..Tally::default()
            },
        }
    }

    fn add_case<P: Read>(&mut self, faults: Vec<&Fault>, source: &Source) {
        self.tally.cases += 1;
        self.tally.illegal += usize::from(!faults.is_empty());
        for fault in faults {
            self.quote::<P>(fault, source);
        }
    }

    fn add_inline_claims<P: Read>(
        &mut self,
        puzzle: &P,
        entry: &Entry<P::Case>,
        right: &Answer,
        source: &Source,
    ) {
        for claim in &entry.claims {
            self.add_claim::<P>(claim.inline_fault(puzzle, &entry.case, right), source);
        }
    }

    fn add_claim<P: Read>(&mut self, fault: Option<Fault>, source: &Source) {
        self.tally.claims += 1;
        if let Some(fault) = fault {
            self.tally.wrong += 1;
            self.quote::<P>(&fault, source);
        }
    }

    /// An answer too few or too many counts as a wrong claim.
    fn add_miscount(&mut self, span: Span, message: &Message, source: &Source) {
        self.tally.claims += 1;
        self.tally.wrong += 1;
        let document = source.document();
        self.text += &document.quote(span, Severity::Error, message, self.lang);
        self.text += "\n\n";
    }

    fn quote<P: Read>(&mut self, fault: &Fault, source: &Source) {
        self.text += &input::fault::<P>(fault, Severity::Error, source.document(), self.lang);
        self.text += "\n\n";
    }
}
