//! A process that can be killed together with all that it starts.

use std::{
    io,
    process::{self, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

use wait4::Wait4;

use crate::{Ending, Error, paths, run::MEGABYTE};

/// The stack that a program gets. The usual 1 or 8 MB would crash programs that pass on the judge.
pub(crate) const STACK: u64 = 256 * MEGABYTE;

/// How often we try to start a process, and how long we wait in between.
const START_TRIES: usize = 4;
const START_PAUSE: Duration = Duration::from_millis(50);

/// How a process ended, and what it used.
pub(crate) struct Exit {
    pub(crate) ending: Ending,
    pub(crate) cpu: Duration,
    pub(crate) peak: Option<u64>,
}

/// Dropping it kills its process group, or on Windows its job object.
pub(crate) struct Child {
    pub(crate) inner: process::Child,
    start: Instant,
    is_reaped: bool,
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl Child {
    pub(crate) fn spawn(mut command: Command) -> Result<Self, Error> {
        #[cfg(unix)]
        {
            deepen_stack();
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        let inner = patiently(|| command.spawn()).map_err(|cause| Error::CannotStart {
            name: paths::hide(&command.get_program().to_string_lossy()),
            cause,
        })?;
        Ok(Self {
            #[cfg(windows)]
            job: job_of(&inner),
            inner,
            start: Instant::now(),
            is_reaped: false,
        })
    }

    /// Waits at most `timeout` for the process itself, and not for what it leaves behind.
    pub(crate) fn wait(&mut self, timeout: Duration) -> Result<Option<Exit>, Error> {
        self.pause(timeout);
        let Some(exit) = self.inner.try_wait4().map_err(Error::Scratch)? else {
            return Ok(None);
        };
        self.is_reaped = true;
        Ok(Some(Exit {
            ending: ending_of(exit.status)?,
            cpu: exit.rusage.utime + exit.rusage.stime,
            peak: Some(exit.rusage.maxrss).filter(|&peak| peak > inherited_peak()),
        }))
    }

    /// Linux wakes us when the process ends. Elsewhere we nap, briefly while the process is young.
    fn pause(&self, timeout: Duration) {
        #[cfg(target_os = "linux")]
        {
            use rustix::{
                event::{PollFd, PollFlags, Timespec, poll},
                process::{Pid, PidfdFlags, pidfd_open},
            };
            if let Ok(handle) = pidfd_open(Pid::from_child(&self.inner), PidfdFlags::empty())
                && let Ok(timeout) = Timespec::try_from(timeout)
                && poll(&mut [PollFd::new(&handle, PollFlags::IN)], Some(&timeout)).is_ok()
            {
                return;
            }
        }
        let nap = (self.start.elapsed() / 10).max(Duration::from_micros(200));
        thread::sleep(nap.min(timeout));
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        kill_group(self.inner.id());
        #[cfg(windows)]
        drop(self.job.take());
        if !self.is_reaped {
            // These fail only if the process has ended already.
            let _ = self.inner.kill();
            let _ = self.inner.wait();
        }
    }
}

/// Tries `start` a few times. A system may refuse for a moment, as when a virus scanner holds a new
/// binary, and that must not end a hunt of a thousand runs.
fn patiently<T>(mut start: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..START_TRIES {
        if let Ok(started) = start() {
            return Ok(started);
        }
        thread::sleep(START_PAUSE);
    }
    start()
}

/// Kills the process group that `leader` leads, if there still is one.
#[cfg(unix)]
pub(crate) fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// Windows has no process groups.
#[cfg(windows)]
pub(crate) fn kill_group(_leader: u32) {}

/// A job that kills its members when it is closed, also if we die without cleaning up.
#[cfg(windows)]
fn job_of(child: &process::Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;
    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}

/// Sets our own soft limit, which children inherit.
#[cfg(unix)]
fn deepen_stack() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(STACK.min(limit.maximum.unwrap_or(STACK)));
        let _ = setrlimit(Resource::Stack, limit);
    });
}

/// On Linux a child's peak starts from its parent's, so a figure up to this one says nothing.
fn inherited_peak() -> u64 {
    if !cfg!(target_os = "linux") {
        return 0;
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let row = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = row.and_then(|row| row.trim_end_matches("kB").trim().parse().ok());
    // The kernel's counters are approximate, hence the margin.
    kilobytes.unwrap_or(0) * 1024 + MEGABYTE
}

#[cfg(unix)]
fn ending_of(status: ExitStatus) -> Result<Ending, Error> {
    use std::os::unix::process::ExitStatusExt;
    Ok(match status.code() {
        Some(code) => Ending::Exited(code),
        None => Ending::Crashed(signal_name(status.signal().unwrap_or_default())),
    })
}

#[cfg(windows)]
fn ending_of(status: ExitStatus) -> Result<Ending, Error> {
    let code = status.code().unwrap_or_default();
    match code.cast_unsigned() {
        // The console gives Ctrl-C to the child too, perhaps before it gives it to us.
        0xC000_013A => Err(Error::Interrupted),
        0x8000_0001..=0x8000_0004 | 0xC000_0000..=0xE0FF_FFFF => {
            Ok(Ending::Crashed(format!("0x{code:08X}")))
        }
        _ => Ok(Ending::Exited(code)),
    }
}

pub(crate) fn signal_name(signal: i32) -> String {
    let name = signal_hook::low_level::signal_name(signal);
    name.map_or(format!("SIG{signal}"), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The try that succeeded, if the system refuses the first `refusals`.
    fn start_after(refusals: usize) -> Result<usize, io::ErrorKind> {
        let mut tries = 0;
        let start = || {
            tries += 1;
            if tries > refusals {
                Ok(tries)
            } else {
                Err(io::ErrorKind::ResourceBusy.into())
            }
        };
        patiently(start).map_err(|error| error.kind())
    }

    #[test]
    fn a_passing_refusal_is_waited_out_and_a_lasting_one_is_reported() {
        assert_eq!(start_after(0), Ok(1));
        assert_eq!(start_after(3), Ok(4));
        assert_eq!(start_after(4), Err(io::ErrorKind::ResourceBusy));
    }
}
