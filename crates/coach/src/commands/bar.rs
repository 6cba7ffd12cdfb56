//! A progress bar on standard error, for work that turns out to be long.
//!
//! It is drawn here, since the crates for it load the maths library, which slows every start.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError::Timeout},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use textwrap::core::display_width;

use super::console::Console;
use crate::{Progress, language::Text, words::thousands};

const LENGTH: usize = 30;
const FIRST_DRAWN_AFTER: Duration = Duration::from_secs(1);
const REDRAWN_AFTER: Duration = Duration::from_millis(100);

/// Shows after a second, on a terminal only, and goes when it is dropped.
pub(crate) struct Bar {
    progress: Progress,
    painter: Option<Painter>,
}

/// The thread that draws. It ends when `stop` is dropped.
struct Painter {
    stop: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl Bar {
    /// Starts watching `total` pieces of work.
    pub(crate) fn start(console: Console, label: Text, total: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self {
                progress: Progress::hidden(),
                painter: None,
            };
        }
        let progress = Progress::counted(total);
        let watched = progress.clone();
        let (stop, stopped) = mpsc::channel();
        let paint = move || paint(label.get(console.stderr_lang()), &watched, &stopped);
        let thread = thread::Builder::new().spawn(paint);
        Self {
            progress,
            painter: thread.ok().map(|thread| Painter { stop, thread }),
        }
    }

    /// Where the work reports to.
    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(Painter { stop, thread }) = self.painter.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn paint(label: &str, progress: &Progress, stopped: &mpsc::Receiver<()>) {
    let start = Instant::now();
    let mut pause = FIRST_DRAWN_AFTER;
    let mut widest = 0;
    while stopped.recv_timeout(pause) == Err(Timeout) {
        let (done, total) = progress.get();
        let total = total.max(done).max(1);
        let bar = "=".repeat(done.saturating_mul(LENGTH) / total);
        let line = format!(
            "{label} [{bar:LENGTH$}] {}/{} {}s",
            thousands(done as i64),
            thousands(total as i64),
            start.elapsed().as_secs()
        );
        widest = widest.max(display_width(&line));
        let padding = " ".repeat(widest - display_width(&line));
        let _ = io::stderr().write_all(format!("\r{line}{padding}").as_bytes());
        pause = REDRAWN_AFTER;
    }
    if widest > 0 {
        let _ = write!(io::stderr(), "\r{:widest$}\r", "");
    }
}
