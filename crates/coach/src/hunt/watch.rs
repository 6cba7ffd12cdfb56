//! `hunt --watch`: judges a source again at each save, until Ctrl-C.
//!
//! It looks at its few files ten times a second. That also works on network folders and on WSL's
//! Windows drives, from which no file events come.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
    time::{Duration, Instant, SystemTime},
};

use console::Term;
use runner::Program;

use super::{
    report::{self, screen},
    submission::{Hunter, Submission},
};
use crate::{
    input::source::inputs_at,
    terminal::{Failure, Format, Progress, Status, layout::WIDTH, output::Output},
    text,
    words::Words,
};

const PAUSE: Duration = Duration::from_millis(100);
/// The rows of a screen whose size is not known, and the rows that are kept for our last line.
const USUAL_ROWS: usize = 24;
const ROWS_BELOW: usize = 2;

/// When each file was saved, and how long it is. `None` if it is not there.
type Stamps = Vec<Option<(SystemTime, u64)>>;

pub(super) fn run(hunter: &mut Hunter<'_>, source: &Path) -> Result<Status, Failure> {
    let (mut out, words) = hunter.args.to.open(hunter.console)?;
    let (folder, input) = (env::current_dir()?, &hunter.args.input);
    let input_stamps = || stamps(input.iter().flat_map(|it| inputs_at(it)).flatten());
    let mut inputs_read = input_stamps();
    // A version that does not compile has no checklist, so the one before it is compared.
    let mut last_run: Option<Submission> = None;
    let mut is_first = true;
    loop {
        let sources = Program::files(source);
        let look = || {
            // A switch of git branches may have removed our folder, and made it again.
            let _ = env::set_current_dir(&folder);
            (stamps(sources.iter().cloned()), input_stamps())
        };
        let before = look();
        let last_look = Mutex::new((Instant::now(), false));
        let is_stale = || {
            let mut last_look = last_look.lock().expect("looking does not panic");
            if !last_look.1 && last_look.0.elapsed() > PAUSE {
                *last_look = (Instant::now(), look() != before);
            }
            last_look.1
        };

        let mut judge = || {
            if inputs_read != before.1 {
                hunter.read_given()?;
                inputs_read.clone_from(&before.1);
            }
            let kept = last_run
                .as_ref()
                .and_then(screen::shown)
                .map(|it| it.trial.cases.clone());
            let progress = Progress::start(hunter.console, "judging", 1);
            hunter.judge(Some(source), kept, &progress, &is_stale)
        };
        match judge() {
            _ if runner::is_interrupted() => return Err(Failure::interrupted()),
            _ if is_stale() => {}
            // What stops the first hunt, such as a missing compiler, is not mended by a save.
            Err(failure) if is_first => return Err(failure),
            Err(failure) => _ = failure.report(hunter.console),
            Ok(submission) => {
                show(hunter, &submission, last_run.as_ref(), &mut out, words)?;
                hunter.console.tell(&text!("watching", file = source));
                if submission.report().is_some() {
                    last_run = Some(submission);
                }
            }
        }
        is_first = false;
        if out.is_closed {
            return Ok(Status::Done);
        }
        wait_until(is_stale)?;
        // An editor saves in several steps, so the hunt starts once the files have come to rest.
        let mut last = look();
        wait_until(|| std::mem::replace(&mut last, look()) == last)?;
    }
}

fn stamps(files: impl Iterator<Item = PathBuf>) -> Stamps {
    let stamp = |about: fs::Metadata| Some((about.modified().ok()?, about.len()));
    files.map(|file| stamp(fs::metadata(file).ok()?)).collect()
}

fn wait_until(mut is_ready: impl FnMut() -> bool) -> Result<(), Failure> {
    while !runner::is_interrupted() {
        thread::sleep(PAUSE);
        if is_ready() {
            return Ok(());
        }
    }
    Err(Failure::interrupted())
}

fn show(
    hunter: &Hunter<'_>,
    submission: &Submission,
    last: Option<&Submission>,
    out: &mut Output,
    words: &Words,
) -> Result<(), Failure> {
    if hunter.args.to.format == Format::Json {
        writeln!(out, "{}", report::json::line(hunter, submission, words))?;
        return Ok(out.flush()?);
    }
    let mut size = (WIDTH, USUAL_ROWS - ROWS_BELOW);
    let terminal = Term::stdout();
    if let Some((rows, columns)) = terminal.size_checked() {
        size = (columns.into(), usize::from(rows).saturating_sub(ROWS_BELOW));
        terminal.clear_screen()?;
    }
    Ok(out.show(&screen::text(hunter.problem, submission, last, size, words))?)
}
