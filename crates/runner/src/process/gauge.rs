//! Measures a process and its descendants while they run.

use std::{
    collections::HashMap,
    ffi::OsStr,
    fs, iter,
    time::{Duration, Instant},
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Finding descendants takes a scan of all processes. Most runs end long before the first.
const SCAN_INTERVAL: Duration = Duration::from_millis(400);

pub(super) struct Gauge {
    root: Pid,
    /// Whether the processes had used CPU time before this run, as a warm runtime has.
    has_past: bool,
    system: Option<System>,
    family: Vec<Pid>,
    last_scan: Instant,
    /// The first and the latest reading of each process's CPU time, in milliseconds.
    cpu: HashMap<Pid, (u64, u64)>,
    /// The same for the root's children that have ended. Many do so between two looks.
    ended_children: Option<(u64, u64)>,
    /// The most resident memory that a look has seen.
    pub(super) peak: u64,
}

impl Gauge {
    pub(super) fn new(root: u32, has_past: bool) -> Self {
        let root = Pid::from_u32(root);
        Self {
            root,
            has_past,
            system: None,
            family: vec![root],
            last_scan: Instant::now(),
            cpu: HashMap::new(),
            ended_children: None,
            peak: 0,
        }
    }

    pub(super) fn look(&mut self) {
        if self.system.is_none() {
            self.system = System::new().ok();
        }
        let Some(system) = &mut self.system else {
            return;
        };
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.last_scan.elapsed() > SCAN_INTERVAL {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            self.family = family_of(self.root, system);
            self.last_scan = Instant::now();
        }
        let details = nothing.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, details);

        let mut memory = 0;
        for process in self.family.iter().filter_map(|&pid| system.process(pid)) {
            memory += process.memory();
            let now = process.accumulated_cpu_time();
            let first = if self.has_past { now } else { 0 };
            let (_, latest) = self.cpu.entry(process.pid()).or_insert((first, now));
            *latest = now.max(*latest);
        }
        self.peak = self.peak.max(memory);
        if let Some(now) = cpu_of_ended_children(self.root) {
            let first = if self.has_past { now } else { 0 };
            self.ended_children.get_or_insert((first, now)).1 = now;
        }
    }

    /// Whether a thread waits for a core or for the disk. Only Linux tells that.
    pub(super) fn is_held_up(&self) -> bool {
        let threads = |pid| fs::read_dir(format!("/proc/{pid}/task"));
        let threads = self.family.iter().flat_map(threads).flatten().flatten();
        let mut rows = threads.flat_map(|it| fs::read_to_string(it.path().join("stat")));
        rows.any(|row| row.contains(") R ") || row.contains(") D "))
    }

    /// A child that was seen and has ended is in both sums, so they are not added.
    pub(super) fn cpu(&self) -> Duration {
        let used = |(first, now): &(u64, u64)| now - first;
        let seen = self.cpu.values().map(used).sum();
        let own_and_ended = self
            .cpu
            .get(&self.root)
            .into_iter()
            .chain(&self.ended_children);
        Duration::from_millis(own_and_ended.map(used).sum::<u64>().max(seen))
    }
}

/// In milliseconds. Only Linux tells it, in hundredths of a second, as `man proc_pid_stat` describes.
fn cpu_of_ended_children(parent: Pid) -> Option<u64> {
    let row = fs::read_to_string(format!("/proc/{parent}/stat")).ok()?;
    let (_, after_the_name) = row.rsplit_once(") ")?;
    let user_and_system = after_the_name.split(' ').skip(13).take(2);
    Some(user_and_system.flat_map(str::parse::<u64>).sum::<u64>() * 10)
}

fn family_of(root: Pid, system: &System) -> Vec<Pid> {
    let descends = |process: &&Process| {
        // Start times are whole seconds, so a loop of parents is still possible.
        let mut ancestors =
            iter::successors(Some(*process), |child| parent_of(child, system)).take(32);
        ancestors.any(|ancestor| ancestor.pid() == root)
    };
    let family = system.processes().values().filter(descends);
    family.map(Process::pid).collect()
}

/// Windows keeps the number of a dead parent, which a younger process may have taken since.
fn parent_of<'a>(child: &Process, system: &'a System) -> Option<&'a Process> {
    let parent = system.process(child.parent()?)?;
    Some(parent).filter(|parent| parent.start_time() <= child.start_time())
}

/// Kills each process whose environment holds `entry`, which is `NAME=value`.
pub(super) fn kill_marked(entry: &OsStr) {
    let Ok(mut system) = System::new() else {
        return;
    };
    let details = ProcessRefreshKind::nothing()
        .without_tasks()
        .with_environ(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    for process in system.processes().values() {
        if process.environ().iter().any(|each| each == entry) {
            process.kill();
        }
    }
}
