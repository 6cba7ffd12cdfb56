//! One warm runtime, and how we talk to it.
//!
//! The case and its output are files in the runtime's own folder. Its pipes carry only these lines:
//!
//! | From | Line | Meaning |
//! |---|---|---|
//! | it | `ready` | It is clean and idle. One that cannot get clean again exits instead. |
//! | it | `ready unstoppable` | The same, but to give up a case we must kill the runtime. |
//! | us | `run` | Run the case. |
//! | it | `forked PID` | The case runs in this process, which leads a process group. |
//! | us | `stop` | Give up the case. A forked one is killed instead. |
//! | it | `exited CODE [CPU]`, `killed SIGNAL [CPU]` | The case is over. `CPU` is in microseconds. |

use std::{
    io::{BufRead, BufReader, Write},
    process::{ChildStdin, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crate::{
    Ending, Error, Limits,
    process::{
        Child, Outcome, PAUSE, RunFolder, Scratch, Watch, check_interrupt, kill_group, signal_name,
    },
    run::Job,
    tool::Tool,
};

/// These are CPU time, like a run's limit.
const START_TIMEOUT: Duration = Duration::from_secs(30);
/// A runtime that takes longer to get clean is replaced.
const CLEAN_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct Runtime {
    child: Child,
    requests: ChildStdin,
    messages: Receiver<String>,
    folder: RunFolder,
    /// The memory limit that it was started for.
    pub(super) memory: u64,
    /// The process of the case that is running, if it has its own.
    fork: Option<u32>,
    pub(super) is_ready: bool,
    is_stoppable: bool,
}

impl Runtime {
    /// `None` if it does not get ready.
    pub(super) fn start(
        tool: &Tool,
        scratch: &Scratch,
        memory: u64,
    ) -> Result<Option<Self>, Error> {
        let folder = scratch.new_folder()?;
        let streams = [Stdio::piped(), Stdio::piped(), Stdio::null()];
        let mut child = scratch.spawn(tool, &folder, streams)?;
        let pipes = child.inner.stdin.take().zip(child.inner.stdout.take());
        let Some((requests, replies)) = pipes else {
            return Ok(None);
        };
        // A pipe cannot be read with a time-out, and a channel can.
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(replies).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let mut runtime = Self {
            child,
            requests,
            messages,
            folder,
            memory,
            fork: None,
            is_ready: false,
            is_stoppable: false,
        };
        runtime.await_ready(START_TIMEOUT)?;
        Ok(runtime.is_ready.then_some(runtime))
    }

    /// `None` if the runtime died, or said something that is not in the protocol.
    pub(super) fn run(&mut self, job: Job<'_>) -> Result<Option<Outcome>, Error> {
        check_interrupt()?;
        self.is_ready = false;
        let start = Instant::now();
        if self.folder.reset(job).is_err() || self.requests.write_all(b"run\n").is_err() {
            return Ok(None);
        }
        let mut watch = Watch::new(start, self.child.inner.id(), true, job);
        let (ending, time) = loop {
            let message = self.messages.recv_timeout(PAUSE);
            if message == Err(RecvTimeoutError::Timeout) {
                let Some(ending) = watch.check(&mut self.folder)? else {
                    continue;
                };
                if !self.is_stoppable {
                    return Ok(Some(self.folder.collect(
                        ending,
                        watch.time(None),
                        watch.asleep,
                    )));
                }
                self.stop();
                break (ending, watch.time(None));
            }
            // A runtime that has died says nothing.
            let message = message.unwrap_or_default();
            if let Some(pid) = forked(&message) {
                self.fork = Some(pid);
                watch = Watch::new(start, pid, false, job);
                continue;
            }
            let Some((ending, cpu)) = ended(&message) else {
                return Ok(None);
            };
            self.fork = None;
            let time = cpu.unwrap_or(watch.time(None));
            let is_late = time > job.limits.time;
            break (if is_late { Ending::OutOfTime } else { ending }, time);
        };
        self.await_ready(CLEAN_TIMEOUT)?;
        // A runtime seldom gives memory back, so it would fail the next case too.
        self.is_ready &= ending != Ending::OutOfMemory;
        Ok(Some(self.folder.collect(ending, time, watch.asleep)))
    }

    fn stop(&mut self) {
        match self.fork.take() {
            Some(pid) => kill_group(pid),
            // If this fails the runtime is dead, and will not get ready.
            None => drop(self.requests.write_all(b"stop\n")),
        }
    }

    fn await_ready(&mut self, time: Duration) -> Result<(), Error> {
        let memory = u64::MAX;
        let job = Job::new("", Limits { time, memory });
        let mut watch = Watch::new(Instant::now(), self.child.inner.id(), true, job);
        // What the last case printed may still lie in the folder, and is no reason to give up.
        while !self.is_ready && watch.check(&mut self.folder)? != Some(Ending::OutOfTime) {
            match self.messages.recv_timeout(PAUSE) {
                Ok(message) if message.starts_with("ready") => {
                    self.is_ready = true;
                    self.is_stoppable = !message.contains("unstoppable");
                }
                // The case may have been stopped before we heard of its process.
                Ok(message) => forked(&message).map_or((), kill_group),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if let Some(pid) = self.fork {
            kill_group(pid);
        }
    }
}

fn forked(message: &str) -> Option<u32> {
    let pid = message.strip_prefix("forked ")?.parse().ok();
    // A signal to group 1 would go to every process.
    pid.filter(|&pid| pid > 1)
}

fn ended(message: &str) -> Option<(Ending, Option<Duration>)> {
    let mut words = message.split(' ');
    let ending = match (words.next()?, words.next()?.parse().ok()?) {
        ("exited", code) => Ending::Exited(code),
        ("killed", signal) => Ending::Crashed(signal_name(signal)),
        _ => return None,
    };
    let cpu = words.next().and_then(|cpu| cpu.parse().ok());
    Some((ending, cpu.map(Duration::from_micros)))
}
