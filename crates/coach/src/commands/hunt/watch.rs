//! Watches what a process cannot report itself: Ctrl-C, its memory, and children that slip away.

use std::{
    ffi::OsString,
    iter,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::Failure;

/// An environment variable that every process of a hunt inherits.
pub(super) const MARKER: &str = "COACH_HUNT";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A program in its own group does not get Ctrl-C, so we note it, kill the program, and then leave.
pub(super) fn catch_interrupts() -> Result<(), Failure> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))
        .map_err(|error| Failure::new(format!("Ctrl-C cannot be caught: {error}")))
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// The resident memory of a process and its descendants.
pub(super) struct MemoryGauge {
    root: Pid,
    last_look: Instant,
}

impl MemoryGauge {
    /// A look costs milliseconds, and most runs end before the first.
    const INTERVAL: Duration = Duration::from_millis(60);

    pub(super) fn new(root: u32) -> Self {
        Self {
            root: Pid::from_u32(root),
            last_look: Instant::now(),
        }
    }

    /// The bytes in use, or 0 if it is too soon to look again.
    pub(super) fn bytes(&mut self) -> u64 {
        if self.last_look.elapsed() < Self::INTERVAL {
            return 0;
        }
        let bytes = memory_of(self.root);
        self.last_look = Instant::now();
        bytes
    }
}

/// Whether this system tells the memory of a process: our own, at least.
pub(super) fn can_measure_memory() -> bool {
    memory_of(Pid::from_u32(std::process::id())) > 0
}

fn memory_of(root: Pid) -> u64 {
    let Some(system) = processes(ProcessRefreshKind::nothing().with_memory()) else {
        return 0;
    };
    // Reused process numbers can make a loop of parents, hence the bound.
    let lineage =
        |pid: Pid| iter::successors(Some(pid), |&pid| system.process(pid)?.parent()).take(32);
    let family = system
        .processes()
        .values()
        .filter(|each| lineage(each.pid()).any(|pid| pid == root));
    family.map(sysinfo::Process::memory).sum()
}

/// Kills each process whose [`MARKER`] is `value`: those that left their group, as daemons do.
pub(super) fn kill_marked(value: &Path) {
    let entry = OsString::from_iter([MARKER.as_ref(), "=".as_ref(), value.as_os_str()]);
    let Some(system) = processes(ProcessRefreshKind::nothing().with_environ(UpdateKind::Always))
    else {
        return;
    };
    for process in system
        .processes()
        .values()
        .filter(|each| each.environ().contains(&entry))
    {
        process.kill();
    }
}

fn processes(details: ProcessRefreshKind) -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    Some(system)
}
