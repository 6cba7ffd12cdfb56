//! Keeps a run's writes inside the scratch folder, on a Linux that has Landlock.
//!
//! This is only a second net. Other systems have none, so nothing else may count on it.

use std::path::Path;

/// Calls `start` on a thread that can write only below `folder`. A process that it starts inherits
/// that limit, and our other threads stay free.
#[cfg(target_os = "linux")]
pub(super) fn around<T: Send>(folder: &Path, start: impl FnOnce() -> T + Send) -> T {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    let writes = AccessFs::from_write(ABI::V3);
    // Python's `multiprocessing` keeps its locks in the last of these.
    let devices = ["/dev/null", "/dev/tty", "/dev/shm"].map(Path::new);
    let rules = path_beneath_rules(devices.into_iter().chain([folder]), writes);
    let fenced = || {
        let ruleset = Ruleset::default().handle_access(writes);
        let _ = ruleset.and_then(|it| it.create()?.add_rules(rules)?.restrict_self());
        start()
    };
    std::thread::scope(|scope| scope.spawn(fenced).join()).expect("a start does not panic")
}

#[cfg(not(target_os = "linux"))]
pub(super) fn around<T>(_folder: &Path, start: impl FnOnce() -> T) -> T {
    start()
}
