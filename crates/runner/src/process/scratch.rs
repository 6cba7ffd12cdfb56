//! The folder in which a program is built and run, and which goes when the program does.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{self, Path, PathBuf},
    process::Stdio,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::{
    child::Child,
    fence,
    folder::{Outcome, RunFolder},
    gauge,
    interrupt::check_interrupt,
    watch::{PAUSE, Watch},
};
use crate::{
    Ending, Error, Limits, Run,
    run::{Job, MEGABYTE},
    tool::Tool,
};

/// Every process that we start inherits this variable. It names the scratch folder.
const MARKER: &str = "COACH_HUNT";
/// Tells the hooks in a program where the folder of their run is.
const RUN_FOLDER: &str = "COACH_RUN";

/// The variables that name the user's home, and the folder for temporary files, on each system.
const HOME: [&str; 2] = ["HOME", "USERPROFILE"];
const TEMPORARY: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

pub(crate) const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4096 * MEGABYTE;
/// For a helper that gives no verdict, and that ends in a moment if it works at all.
pub(crate) const MOMENT: Duration = Duration::from_secs(2);

/// With less room than this, a build or a run may fail to write, and would be blamed for it.
const LEAST_ROOM: u64 = 16 * MEGABYTE;

pub(crate) struct Scratch {
    root: TempDir,
    idle_folders: Mutex<Vec<RunFolder>>,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self, Error> {
        check_interrupt()?;
        Ok(Self {
            root: create_root().map_err(without_path)?,
            idle_folders: Mutex::default(),
        })
    }

    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub(crate) fn write(&self, file: &str, text: &str) -> Result<(), Error> {
        let path = self.path(file);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(Error::Scratch)?;
        }
        fs::write(path, text).map_err(Error::Scratch)
    }

    /// Fails if the disk is nearly full.
    pub(crate) fn check_room(&self) -> Result<(), Error> {
        if fs4::available_space(self.root()).is_ok_and(|room| room < LEAST_ROOM) {
            return Err(Error::Scratch(io::ErrorKind::StorageFull.into()));
        }
        Ok(())
    }

    pub(crate) fn new_folder(&self) -> Result<RunFolder, Error> {
        let made = TempDir::with_prefix_in("run-", self.root());
        RunFolder::create_in(made.map_err(without_path)?.keep()).map_err(Error::Scratch)
    }

    /// Starts `tool` for `folder`, and in it too, unless the tool names another.
    pub(crate) fn spawn(
        &self,
        tool: &Tool,
        folder: &RunFolder,
        [stdin, stdout, stderr]: [Stdio; 3],
    ) -> Result<Child, Error> {
        check_interrupt()?;
        let mut command = tool.command();
        let current = tool.folder.as_ref().unwrap_or(&folder.path);
        command.current_dir(current).env("PWD", current);
        command.envs([(MARKER, self.root()), (RUN_FOLDER, &folder.path)]);
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        if tool.is_trusted {
            return Child::spawn(command);
        }
        command.envs(
            HOME.iter()
                .chain(&TEMPORARY)
                .map(|name| (name, &folder.path)),
        );
        fence::around(self.root(), || Child::spawn(command))
    }

    /// Runs `tool` as one step of a build.
    pub(crate) fn build(&self, tool: &Tool) -> Result<Run, Error> {
        Ok(self.build_within(BUILD_TIME, tool, &|| false)?.run)
    }

    /// The same within so much `time`. Its temporary files go to the scratch folder, so that none
    /// outlives an interrupt.
    pub(crate) fn build_within(
        &self,
        time: Duration,
        tool: &Tool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome, Error> {
        let mut tool = tool.clone();
        tool.is_trusted = true;
        tool.folder = Some(self.root().into());
        tool.variables
            .extend(TEMPORARY.map(|name| (name.into(), self.root().into())));
        let mut job = Job::new(
            "",
            Limits {
                time,
                memory: BUILD_MEMORY,
            },
        );
        job.is_cancelled = is_cancelled;
        let outcome = self.run(&tool, job)?;
        match outcome.run.ending {
            Ending::OutOfTime | Ending::OutOfMemory => Err(Error::BuildOverLimit),
            _ => Ok(outcome),
        }
    }

    /// Runs `tool`. Its whole process group is gone on return.
    pub(crate) fn run(&self, tool: &Tool, job: Job<'_>) -> Result<Outcome, Error> {
        let mut folder = self.folder_for(job)?;
        let streams = folder.streams(job.is_muted).map_err(Error::Scratch)?;
        let start = Instant::now();
        let mut child = self.spawn(tool, &folder, streams)?;
        let mut watch = Watch::new(start, child.inner.id(), false, job);
        let (ending, exit) = loop {
            if let Some(exit) = child.wait(PAUSE)? {
                break (exit.ending.clone(), Some(exit));
            }
            if let Some(ending) = watch.check(&mut folder)? {
                break (ending, None);
            }
        };
        let time = watch.time(exit.as_ref().map(|exit| exit.cpu));
        drop(child);
        check_interrupt()?;
        self.check_room()?;

        let mut outcome = folder.collect(ending, time, watch.asleep);
        lock(&self.idle_folders).push(folder);
        let final_peak = exit.as_ref().and_then(|exit| exit.peak);
        let run = &mut outcome.run;
        run.memory = outcome.notes.peak.max(final_peak).max(watch.peak());
        // A limit may have been passed since the last look.
        if exit.is_some() && run.memory > Some(job.limits.memory) {
            run.ending = Ending::OutOfMemory;
        } else if exit.is_some() && time > job.limits.time {
            run.ending = Ending::OutOfTime;
        }
        Ok(outcome)
    }

    fn folder_for(&self, job: Job<'_>) -> Result<RunFolder, Error> {
        let idle = lock(&self.idle_folders).pop();
        // The last program in it may have removed the folder, or still hold its files.
        if let Some(mut folder) = idle
            && folder.reset(job).is_ok()
        {
            return Ok(folder);
        }
        let mut folder = self.new_folder()?;
        folder.reset(job).map_err(Error::Scratch)?;
        Ok(folder)
    }
}

impl Drop for Scratch {
    /// Kills the processes that left their group, as daemons do.
    fn drop(&mut self) {
        lock(&self.idle_folders).clear();
        let mut entry = OsString::from(format!("{MARKER}="));
        entry.push(self.root());
        gauge::kill_marked(&entry);
    }
}

/// Locks a list or a set, which stays sound even if another thread panicked while it held the lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An error of `tempfile` names the folder.
fn without_path(error: io::Error) -> Error {
    Error::Scratch(error.kind().into())
}

fn create_root() -> io::Result<TempDir> {
    let create_in = |base: PathBuf| TempDir::with_prefix_in("hunt-", base);
    let usual = path::absolute(env::temp_dir())?;
    // On Windows, gcc and Java cannot open a path with letters outside the system's code page.
    if cfg!(windows) && !usual.as_os_str().is_ascii() {
        let shared = ["ProgramData", "PUBLIC"].map(env::var_os);
        for base in shared.into_iter().flatten().filter(|base| base.is_ascii()) {
            if let Ok(root) = create_in(base.into()) {
                return Ok(root);
            }
        }
    }
    create_in(usual)
}
