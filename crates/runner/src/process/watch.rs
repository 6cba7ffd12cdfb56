//! Decides when a running program must be stopped.

use std::time::{Duration, Instant};

use super::{folder::RunFolder, gauge::Gauge, interrupt::check_interrupt};
use crate::{Ending, Error, run::Job};

/// The longest wait between two checks.
pub(crate) const PAUSE: Duration = Duration::from_millis(10);

/// No machine is so busy that a run takes so many times its limit. This ends a run that neither
/// works nor sleeps, such as one that the kernel holds until a child has ended.
const MOST_SLOWDOWN: u32 = 50;

pub(crate) struct Watch<'a> {
    job: Job<'a>,
    gauge: Gauge,
    start: Instant,
    /// When it was last measured, counted from `start`.
    last_look: Duration,
    /// For how long it has neither worked nor wanted to.
    pub(crate) asleep: Duration,
}

impl<'a> Watch<'a> {
    /// A process that has a past, as a warm runtime does, is charged only from now on.
    pub(crate) fn new(start: Instant, pid: u32, has_past: bool, job: Job<'a>) -> Self {
        Self {
            job,
            gauge: Gauge::new(pid, has_past),
            start,
            last_look: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// The reason to stop the program now, if there is one.
    pub(crate) fn check(&mut self, folder: &mut RunFolder) -> Result<Option<Ending>, Error> {
        check_interrupt()?;
        if (self.job.is_cancelled)() {
            return Ok(Some(Ending::Cancelled));
        }
        let since = self.start.elapsed() - self.last_look;
        if since < (self.last_look / 10).clamp(PAUSE, PAUSE * 3) {
            return Ok(None);
        }
        self.last_look += since;
        let before = self.gauge.cpu();
        self.gauge.look();
        if self.gauge.cpu() == before && !self.gauge.is_held_up() {
            // After a long gap we were held up ourselves, and do not know what it did.
            self.asleep += since.min(PAUSE * 10);
        }
        let cpu = self.believable(self.gauge.cpu());
        if is_out_of_time(cpu, self.asleep, self.job.limits.time / 2) {
            folder.mark_half_time();
        }
        let is_overdue =
            self.last_look > (self.job.limits.time + Duration::from_secs(1)) * MOST_SLOWDOWN;
        Ok(if self.gauge.peak > self.job.limits.memory {
            Some(Ending::OutOfMemory)
        } else if is_overdue || is_out_of_time(cpu, self.asleep, self.job.limits.time) {
            Some(Ending::OutOfTime)
        } else if folder.is_flooded() {
            Some(Ending::TooMuchOutput)
        } else {
            None
        })
    }

    /// The time to report, given the CPU time that the system told at the end, if it did.
    pub(crate) fn time(&self, cpu: Option<Duration>) -> Duration {
        self.believable(cpu.unwrap_or_default().max(self.gauge.cpu()))
    }

    /// Asked for a child's CPU time, Wine tells our own. A solution hardly keeps more than two cores busy.
    fn believable(&self, cpu: Duration) -> Duration {
        if cfg!(windows) {
            cpu.min(self.start.elapsed() * 2)
        } else {
            cpu
        }
    }

    /// The most memory that was seen, if there was time to look.
    pub(crate) fn peak(&self) -> Option<u64> {
        Some(self.gauge.peak).filter(|&peak| peak > 0)
    }
}

/// A program is charged the CPU time of all its threads, so a busy machine changes nothing.
///
/// A program that sleeps uses no CPU time. It is stopped when it has slept for twice its limit and a
/// second. It must also have slept twenty times as long as it worked, since outside Linux a wait for
/// a core looks like sleep.
fn is_out_of_time(cpu: Duration, asleep: Duration, limit: Duration) -> bool {
    let is_overdue = asleep.saturating_sub(Duration::from_secs(1)) / 2 > limit;
    cpu > limit || (is_overdue && asleep > cpu * 20)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_stopped_at_the_limit_and_sleep_far_later() {
        let seconds = Duration::from_secs_f64;
        let is_stopped = |cpu, asleep| is_out_of_time(seconds(cpu), seconds(asleep), seconds(1.0));
        assert!(is_stopped(1.1, 0.0));
        assert!(!is_stopped(0.01, 2.9) && is_stopped(0.01, 3.1));
        assert!(!is_stopped(0.9, 12.0) && is_stopped(0.9, 19.0));
    }
}
