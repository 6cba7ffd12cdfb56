//! Decides when a running program must be stopped.

use std::time::{Duration, Instant};

use super::{folder::RunFolder, gauge::Gauge, interrupt::check_interrupt};
use crate::{Ending, Error, run::Job};

/// The longest wait between two checks.
pub(crate) const PAUSE: Duration = Duration::from_millis(10);

pub(crate) struct Watch<'a> {
    job: Job<'a>,
    gauge: Gauge,
    start: Instant,
    /// When to measure next, counted from `start`.
    next_look: Duration,
}

impl<'a> Watch<'a> {
    /// A process that has a past, as a warm runtime does, is charged only from now on.
    pub(crate) fn new(start: Instant, pid: u32, has_past: bool, job: Job<'a>) -> Self {
        Self {
            job,
            gauge: Gauge::new(pid, has_past),
            start,
            next_look: PAUSE,
        }
    }

    /// The reason to stop the program now, if there is one.
    pub(crate) fn check(&mut self, folder: &mut RunFolder) -> Result<Option<Ending>, Error> {
        check_interrupt()?;
        if (self.job.is_cancelled)() {
            return Ok(Some(Ending::Cancelled));
        }
        let wall = self.start.elapsed();
        if wall < self.next_look {
            return Ok(None);
        }
        self.next_look = wall + (wall / 10).clamp(PAUSE, PAUSE * 3);
        self.gauge.look();
        folder.trim_stderr();
        if is_out_of_time(self.gauge.cpu(), wall, self.job.limits.time / 2) {
            folder.mark_half_time();
        }
        Ok(if folder.is_flooded() {
            Some(Ending::TooMuchOutput)
        } else if self.gauge.peak > self.job.limits.memory {
            Some(Ending::OutOfMemory)
        } else if is_out_of_time(self.gauge.cpu(), wall, self.job.limits.time) {
            Some(Ending::OutOfTime)
        } else {
            None
        })
    }

    /// The time to report, given the CPU time that the system told at the end, if it did.
    pub(crate) fn time(&self, cpu: Option<Duration>) -> Duration {
        // Without it, we take the program to have been busy until the first look.
        let cpu = cpu.unwrap_or(self.gauge.cpu() + PAUSE);
        cpu.max(self.gauge.cpu()).min(self.start.elapsed())
    }

    /// The most memory that was seen, if there was time to look.
    pub(crate) fn peak(&self) -> Option<u64> {
        Some(self.gauge.peak).filter(|&peak| peak > 0)
    }
}

/// A program is charged its CPU time, so a busy machine does not count against it. It is charged no
/// more than the wall time, so neither do a runtime's compiler threads on other cores.
///
/// A program that sleeps uses no CPU time. It is stopped when it is long overdue and has worked for
/// less than a twentieth of its life.
fn is_out_of_time(cpu: Duration, wall: Duration, limit: Duration) -> bool {
    let is_overdue = wall.saturating_sub(Duration::from_secs(1)) / 2 > limit;
    let is_asleep = cpu * 20 < wall;
    cpu.min(wall) > limit || (is_overdue && is_asleep)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes_one_second(cpu: f64, wall: f64) -> bool {
        let seconds = Duration::from_secs_f64;
        is_out_of_time(seconds(cpu), seconds(wall), seconds(1.0))
    }

    #[test]
    fn neither_a_busy_machine_nor_helper_threads_count() {
        assert!(!passes_one_second(0.9, 12.0));
        assert!(!passes_one_second(1.6, 0.9));
        assert!(passes_one_second(1.1, 1.1));
    }

    #[test]
    fn a_sleeper_is_stopped_late() {
        assert!(!passes_one_second(0.01, 2.9));
        assert!(passes_one_second(0.01, 3.1));
        assert!(passes_one_second(0.9, 19.0));
    }
}
