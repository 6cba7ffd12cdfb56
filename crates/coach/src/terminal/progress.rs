//! A progress bar on standard error, for work that turns out to be long.

use std::{
    io::{self, IsTerminal},
    sync::Arc,
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::console::Console;

const SHOWN_AFTER: Duration = Duration::from_secs(1);
const LOOK: &str = "{msg} [{bar:30}] {human_pos}/{human_len} {elapsed}";

/// Where long work reports how far it is. The bar goes when this is dropped.
pub struct Progress(Option<Arc<ProgressBar>>);

impl Progress {
    /// Progress that nobody watches.
    pub const fn hidden() -> Self {
        Self(None)
    }

    /// A bar that shows after a second, on a terminal only. `label` is the id of its sentence.
    pub(crate) fn start(console: &'static Console, label: &'static str, total: usize) -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        let style = ProgressStyle::with_template(LOOK).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("= "))
            .with_finish(ProgressFinish::AndClear);
        let bar = Arc::new(bar);
        let unless_dropped = Arc::downgrade(&bar);
        thread::spawn(move || {
            thread::sleep(SHOWN_AFTER);
            if let Some(bar) = unless_dropped.upgrade() {
                bar.set_message(console.stderr_words().get(label));
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(SHOWN_AFTER / 10);
            }
        });
        Self(Some(bar))
    }

    /// Reports that `done` of at most `total` pieces are done.
    #[inline]
    pub fn set(&self, done: usize, total: usize) {
        if let Some(bar) = &self.0 {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }

    /// Reports one more piece done.
    pub(crate) fn tick(&self) {
        if let Some(bar) = &self.0 {
            bar.inc(1);
        }
    }
}
