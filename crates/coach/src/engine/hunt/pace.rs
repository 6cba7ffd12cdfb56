//! The short time limit for a small case, which follows the program's own pace.

use std::{sync::Mutex, time::Duration};

use runner::{Ending, Run};

/// The least that a small case gets, if runs start quickly and if they do not.
const LEAST_IF_QUICK: Duration = Duration::from_millis(100);
const LEAST_IF_COLD: Duration = Duration::from_millis(500);
/// A small case gets so many times as long as any has needed.
const MARGIN: u32 = 4;
/// The first time that this is not enough, the program may only be slow. It gets so many times more.
const SECOND_CHANCE: u32 = 6;

#[derive(Default)]
pub(super) struct Pace(Mutex<SoFar>);

/// What the runs on small cases have shown.
#[derive(Clone, Copy, Default)]
struct SoFar {
    /// The longest run that ended well.
    slowest: Duration,
    has_hung: bool,
}

impl Pace {
    /// Makes a run with `run_for`, which takes its time limit.
    pub(super) fn run_briefly(
        &self,
        is_quick: bool,
        run_for: impl Fn(Duration) -> Result<Run, runner::Error>,
    ) -> Result<Run, runner::Error> {
        let lock = || self.0.lock().expect("a worker does not panic");
        let before = *lock();
        let least = if is_quick {
            LEAST_IF_QUICK
        } else {
            LEAST_IF_COLD
        };
        let time = least.max(before.slowest * MARGIN);
        let mut run = run_for(time)?;
        if run.ending == Ending::OutOfTime && !before.has_hung {
            run = run_for(time * SECOND_CHANCE)?;
        }
        let mut now = lock();
        match run.ending {
            Ending::OutOfTime => now.has_hung = true,
            Ending::Exited(0) => now.slowest = now.slowest.max(run.time),
            _ => {}
        }
        Ok(run)
    }
}
