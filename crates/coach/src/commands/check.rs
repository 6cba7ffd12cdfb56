//! `check`: is each case legal on the judge, and is its claimed answer right?

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use super::{console::Console, output::Output};
use crate::{
    Failure, Status,
    input::{Claim, Fault, Read, Severity, Source},
    solve,
    terminal::{self, BAD, GOOD},
    words::count,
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

#[derive(Default)]
struct Tally {
    files: usize,
    unread: usize,
    cases: usize,
    illegal: usize,
    claims: usize,
    wrong: usize,
}

pub(crate) fn run<P: Read>(puzzle: &P, args: &Args, console: Console) -> Result<Status, Failure> {
    let mut out = Output::stdout();
    let mut tally = Tally::default();
    for file in args.paths.iter().flat_map(|path| files_at(path)) {
        match file.and_then(|file| check_file(puzzle, &file, &mut tally, console)) {
            Ok(findings) => out.show(findings.concat())?,
            Err(failure) => {
                failure.report(console);
                tally.unread += 1;
            }
        }
    }
    let Tally {
        files,
        unread,
        cases,
        illegal,
        claims,
        wrong,
    } = tally;
    let status = match (unread, illegal + wrong) {
        (0, 0) => Status::Done,
        (0, _) => Status::Rejected,
        _ => Status::Failed,
    };
    let style = if status == Status::Done { GOOD } else { BAD };
    let (cases, files, claims) = (
        count(cases, "case"),
        count(files, "file"),
        count(claims, "claim"),
    );
    let unread = if unread > 0 {
        format!("; {} not read", count(unread, "input"))
    } else {
        String::new()
    };
    out.show(format!(
        "{style}{cases} in {files}, {illegal} illegal; {claims}, {wrong} wrong{unread}{style:#}\n"
    ))?;
    Ok(status)
}

/// `path` itself, or the `.in` files below it.
fn files_at(path: &Path) -> Vec<Result<PathBuf, Failure>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_input = |path: &Path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("in"))
    };
    let files = (WalkDir::new(path).sort_by_file_name().into_iter())
        .map_ok(walkdir::DirEntry::into_path)
        .filter_ok(|path| is_input(path) && !path.is_dir())
        .map(|file| file.map_err(|error| Failure::new(terminal::printable(&error.to_string()))))
        .collect_vec();
    if files.is_empty() {
        let cause = format!("{} holds no cases", terminal::name_of(path));
        return vec![Err(
            Failure::new(cause).help("in a folder, `check` reads the `.in` files")
        )];
    }
    files
}

/// The faults of one file and of its `.out`, rendered.
fn check_file<P: Read>(
    puzzle: &P,
    file: &Path,
    tally: &mut Tally,
    console: Console,
) -> Result<Vec<String>, Failure> {
    let source = Source::open(file)?;
    let entries = source.entries::<P>()?;
    let solvable = entries.iter().filter(|entry| entry.rejection().is_none());
    let mut answers = solve::answers(puzzle, solvable, &source, console)?.into_iter();

    let out_file = file.with_extension("out");
    let has_out = file != "-" && file != out_file && out_file.is_file();
    let out = has_out.then(|| Source::open(&out_file)).transpose()?;
    let listed = out
        .as_ref()
        .map(Claim::list)
        .transpose()?
        .unwrap_or_default();

    let render = |fault: &Fault, source: &Source| fault.render(Severity::Error, source) + "\n\n";
    let mut findings = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        findings.extend(entry.faults.iter().map(|fault| render(fault, &source)));
        tally.illegal += usize::from(!entry.faults.is_empty());
        let Some(right) = entry
            .rejection()
            .is_none()
            .then(|| answers.next())
            .flatten()
        else {
            continue;
        };
        let inline = (entry.claims.iter())
            .map(|claim| (claim.inline_fault(puzzle, &entry.case, &right), &source));
        let beside = out.as_ref().map(|out| match listed.get(index) {
            Some(claim) => (claim.fault(puzzle, &entry.case, &right), out),
            None => {
                let cause = format!("{} has no answer for this case", out.name);
                (Some(Fault::new(entry.span, cause)), &source)
            }
        });
        for (fault, source) in inline.chain(beside) {
            tally.claims += 1;
            tally.wrong += usize::from(fault.is_some());
            findings.extend(fault.map(|fault| render(&fault, source)));
        }
    }
    if let Some((spare, out)) = listed.get(entries.len()).zip(out.as_ref()) {
        let cause = format!(
            "an answer too many: the input has {}",
            count(entries.len(), "case")
        );
        findings.push(render(&Fault::new(spare.span, cause), out));
        tally.claims += 1;
        tally.wrong += 1;
    }
    tally.files += 1;
    tally.cases += entries.len();
    Ok(findings)
}
