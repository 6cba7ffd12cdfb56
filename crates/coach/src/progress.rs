//! A progress bar for work that turns out to be long.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError::Timeout},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::words::thousands;

/// Where long work reports how far it is. A report only stores a number; a thread of its own
/// draws the bar, after the first second and only on a terminal.
#[derive(Debug, Default)]
pub struct Progress(Option<Watched>);

#[derive(Debug)]
struct Watched {
    counts: Arc<Counts>,
    stop: mpsc::Sender<()>,
    watcher: JoinHandle<()>,
}

#[derive(Debug, Default)]
struct Counts {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    /// Progress that nobody watches.
    pub const fn hidden() -> Self {
        Self(None)
    }

    /// Starts watching `total` pieces of work. The bar goes when the value is dropped.
    pub(crate) fn start(doing: &'static str, total: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        let counts = Arc::new(Counts {
            done: 0.into(),
            total: total.into(),
        });
        let (stop, stopped) = mpsc::channel();
        let shared = Arc::clone(&counts);
        let watcher = thread::Builder::new().spawn(move || watch(doing, &shared, &stopped));
        Self(watcher.ok().map(|watcher| Watched {
            counts,
            stop,
            watcher,
        }))
    }

    /// Reports that `done` of at most `total` pieces are done.
    #[inline]
    pub fn set(&self, done: usize, total: usize) {
        if let Some(Watched { counts, .. }) = &self.0 {
            counts.done.store(done, Relaxed);
            counts.total.store(total, Relaxed);
        }
    }

    /// Reports one more piece done.
    pub(crate) fn tick(&self) {
        if let Some(Watched { counts, .. }) = &self.0 {
            counts.done.fetch_add(1, Relaxed);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Watched { stop, watcher, .. }) = self.0.take() {
            drop(stop);
            let _ = watcher.join();
        }
    }
}

/// The bar is drawn here, since the crates for it load the maths library, and slow every start.
fn watch(doing: &'static str, counts: &Counts, stopped: &mpsc::Receiver<()>) {
    const LENGTH: usize = 30;
    let (start, mut pause, mut width) = (Instant::now(), Duration::from_secs(1), 0);
    while stopped.recv_timeout(pause) == Err(Timeout) {
        let done = counts.done.load(Relaxed);
        let total = counts.total.load(Relaxed).max(done).max(1);
        let bar = "=".repeat(done.saturating_mul(LENGTH) / total);
        let [done, total] = [done, total].map(|count| thousands(count as i64));
        let line = format!(
            "{doing} [{bar:LENGTH$}] {done}/{total} {}s",
            start.elapsed().as_secs()
        );
        (pause, width) = (Duration::from_millis(100), width.max(line.len()));
        let _ = io::stderr().write_all(format!("\r{line:width$}").as_bytes());
    }
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}
