//! A progress bar on standard error, for work that turns out to be long.

use std::{
    fmt,
    io::{self, IsTerminal},
    sync::Arc,
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle};

use super::console::Console;
use crate::{text, words::Text};

const SHOWN_AFTER: Duration = Duration::from_secs(1);

/// Where long work reports how far it is. The bar goes when this is dropped.
pub struct Progress(Option<(Arc<ProgressBar>, &'static Console)>);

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
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        let bar = Arc::new(bar.with_finish(ProgressFinish::AndClear));
        let unless_dropped = Arc::downgrade(&bar);
        thread::spawn(move || {
            thread::sleep(SHOWN_AFTER);
            if let Some(bar) = unless_dropped.upgrade() {
                if bar.message().is_empty() {
                    describe(&bar, console, label);
                }
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(SHOWN_AFTER / 10);
            }
        });
        Self(Some((bar, console)))
    }

    /// Starts the bar anew for the next part of the work.
    pub(crate) fn begin(&self, label: &'static str, total: usize) {
        if let Some((bar, console)) = &self.0 {
            bar.reset();
            bar.set_length(total as u64);
            describe(bar, console, label);
        }
    }

    /// Shows a first result above the bar, until the bar goes. The work that follows ends with its
    /// budget and not with its count, so the time that is left is no longer estimated.
    pub(crate) fn show_above(&self, text: &Text) {
        if let Some((bar, console)) = &self.0 {
            bar.set_style(style("{prefix}{msg} [{bar:20}] {human_pos}/{human_len}"));
            bar.set_prefix(console.stderr_words().say(text) + "\n");
        }
    }

    /// Reports that `done` of at most `total` pieces are done.
    #[inline]
    pub fn set(&self, done: usize, total: usize) {
        if let Some((bar, _)) = &self.0 {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }

    /// Reports one more piece done. If there are more than were expected, the total grows.
    pub(crate) fn tick(&self) {
        if let Some((bar, _)) = &self.0 {
            bar.update(|state| {
                state.set_pos(state.pos() + 1);
                state.set_len(state.pos().max(state.len().unwrap_or(0)));
            });
        }
    }
}

fn describe(bar: &ProgressBar, console: &'static Console, label: &'static str) {
    let words = console.stderr_words();
    let left = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let seconds = state.eta().as_secs();
        if seconds > 0 {
            let _ = out.write_str(&words.say(&text!("time-left", seconds)));
        }
    };
    let style = style("{msg} [{bar:20}] {human_pos}/{human_len} {left}");
    bar.set_style(style.with_key("left", left));
    bar.set_message(words.get(label));
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    style.progress_chars("= ")
}
