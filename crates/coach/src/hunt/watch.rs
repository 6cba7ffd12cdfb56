//! `hunt --watch`: judges a source again at each save, until Ctrl-C.

use std::{
    io::{self, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use notify::{Event, RecursiveMode, Watcher};

use super::{
    report,
    submission::{Hunter, Submission},
};
use crate::{
    terminal::{Failure, Format, Progress, Status},
    text,
};

/// An editor saves in several steps. The hunt starts once there has been none for this long.
const QUIET: Duration = Duration::from_millis(100);

pub(super) fn run(hunter: &Hunter<'_>, source: &Path) -> Result<Status, Failure> {
    let is_saved = Arc::new(AtomicBool::new(false));
    let _watcher = watch(source, is_saved.clone())?;
    let (mut out, words) = hunter.args.to.open(hunter.console)?;
    // A version that does not compile has no checklist, so the one before it is compared.
    let mut last_run: Option<Submission> = None;
    loop {
        let last_failure = last_run.as_ref().and_then(Submission::counterexample);
        let first = last_failure
            .map(|found| found.trial.cases.clone())
            .unwrap_or_default();
        let progress = Progress::start(hunter.console, "judging", 1);
        let judged = hunter.judge(Some(source), first, &progress, &|| is_saved.load(Relaxed));
        drop(progress);
        match judged {
            _ if runner::is_interrupted() => return Err(Failure::interrupted()),
            _ if is_saved.load(Relaxed) => {}
            // What stops the first hunt, such as a missing compiler, is not mended by a save.
            Err(failure) if last_run.is_none() && source.exists() => return Err(failure),
            Err(failure) => _ = failure.report(hunter.console),
            Ok(submission) => {
                if hunter.args.to.format == Format::Json {
                    writeln!(out, "{}", report::json::line(hunter, &submission, words))?;
                    out.flush()?;
                } else {
                    out.show(&report::text::after_a_save(
                        hunter,
                        &submission,
                        last_run.as_ref(),
                        words,
                    ))?;
                }
                hunter.console.tell(&text!("watching", file = source));
                if submission.report().is_some() {
                    last_run = Some(submission);
                }
            }
        }
        if out.is_closed {
            return Ok(Status::Done);
        }
        while !is_saved.load(Relaxed) {
            if runner::is_interrupted() {
                return Err(Failure::interrupted());
            }
            thread::sleep(QUIET / 2);
        }
        while is_saved.swap(false, Relaxed) {
            thread::sleep(QUIET);
        }
    }
}

/// The folder is watched and not the file, since many editors save by replacing it.
fn watch(source: &Path, is_saved: Arc<AtomicBool>) -> Result<impl Watcher, Failure> {
    let file = source
        .canonicalize()
        .map_err(|error| Failure::unreadable(source, &error))?;
    let folder = file.parent().unwrap_or(&file).to_owned();
    let note_a_save = move |event: notify::Result<Event>| {
        // The hunt's own reading of the source is an event too.
        if let Ok(Event { kind, paths, .. }) = event
            && !kind.is_access()
            && paths
                .iter()
                .any(|path| path.file_name() == file.file_name())
        {
            is_saved.store(true, Relaxed);
        }
    };
    let started = notify::recommended_watcher(note_a_save).and_then(|mut watcher| {
        watcher.watch(&folder, RecursiveMode::NonRecursive)?;
        Ok(watcher)
    });
    started.map_err(|error| {
        // Without the paths, which are longer than what the user typed.
        let error = io::Error::other(notify::Error::new(error.kind));
        text!("cannot-watch", file = source, error = &error).into()
    })
}
