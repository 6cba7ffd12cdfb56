//! A progress bar for work that turns out to be long.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError::Timeout},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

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
        let counts = Arc::new(Counts { done: 0.into(), total: total.into() });
        let (stop, stopped) = mpsc::channel();
        let shared = Arc::clone(&counts);
        let watcher = thread::Builder::new().spawn(move || watch(doing, &shared, &stopped));
        Self(watcher.ok().map(|watcher| Watched { counts, stop, watcher }))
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

fn watch(doing: &'static str, counts: &Counts, stopped: &mpsc::Receiver<()>) {
    if stopped.recv_timeout(Duration::from_secs(1)) != Err(Timeout) {
        return;
    }
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {human_pos}/{human_len} {elapsed}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(1).with_style(style).with_message(doing);
    let bar = bar.with_elapsed(Duration::from_secs(1));
    loop {
        let (done, total) = (counts.done.load(Relaxed), counts.total.load(Relaxed));
        bar.update(|state| {
            state.set_len(total.max(done) as u64);
            state.set_pos(done as u64);
        });
        if stopped.recv_timeout(Duration::from_millis(100)) != Err(Timeout) {
            return bar.finish_and_clear();
        }
    }
}
