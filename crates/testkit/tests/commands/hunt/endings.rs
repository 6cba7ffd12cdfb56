//! Programs that do not end well.

use testkit::{Hunt, has_tool, learners::PYTHON};

use super::{ONE_MEAL, hunt, report_on};

#[test]
fn each_bad_ending_has_its_verdict() {
    let hog = "import time\nhog = [b'x' * 2**20 for _ in range(1200)]\ntime.sleep(60)";
    for (source, limit, verdict, note) in [
        ("while True: pass", "0.2", "TLE", "PyPy"),
        ("while True: print(1)", "60", "WA", "more than 1 MB"),
        ("[][0]", "60", "RE", "IndexError"),
        (hog, "60", "MLE", ""),
    ] {
        if has_tool(PYTHON) {
            let arguments = ["--time-limit", limit, "--format", "json"];
            let run = report_on("a.py", source, ONE_MEAL, &arguments);
            let hunt: Hunt = serde_json::from_str(&run.out).unwrap();
            assert!(
                hunt.verdict == verdict && (note.is_empty() || hunt.remarks(note)),
                "{run}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_bad_ending_is_shown_on_the_smallest_sea() {
    for source in ["while True: pass", "while True: print(1)", "[][0]"] {
        if has_tool(PYTHON) {
            let hunt = hunt("a.py", source, &["--time-limit", "0.2"]);
            assert_eq!(hunt.counterexample.unwrap().input.lines().next(), Some("2"));
        }
    }
}

/// A process shows that it lives by holding a lock on a file.
#[cfg(unix)]
mod survivors {
    use std::{
        fs::File,
        process::{Command, Stdio},
        thread,
    };

    use tempfile::NamedTempFile;

    use super::*;
    use crate::hunt::{DEADLINE, folder_with};

    /// The path is spelled in numbers, and opened with `posix`, so that it leads to the real file.
    fn locking(file: &NamedTempFile, rest: &str) -> String {
        let path = file.path().as_os_str().as_encoded_bytes();
        format!(
            "import fcntl, os, posix, time\nheld = posix.open(bytes({path:?}), os.O_RDONLY)\nfcntl.flock(held, fcntl.LOCK_SH)\n{rest}"
        )
    }

    fn soon(condition: impl Fn() -> bool) -> bool {
        (0..10_000).any(|_| {
            thread::sleep(DEADLINE / 10_000);
            condition()
        })
    }

    fn is_free(file: &NamedTempFile) -> bool {
        File::open(file).unwrap().try_lock().is_ok()
    }

    #[test]
    fn a_child_that_leaves_its_group_is_killed() {
        if has_tool(PYTHON) {
            let lock = NamedTempFile::new().unwrap();
            let daemon = "if os.fork() == 0:\n    os.setsid()\n    time.sleep(1000)\nprint(1)";
            let (folder, binary) = folder_with("a.py", locking(&lock, daemon));
            std::fs::write(folder.path().join("a.in"), "2\n9 1\n0 0\n").unwrap();
            assert_eq!(binary.hunt(&["a.py", "--input", "a.in"]).verdict, "AC");
            assert!(soon(|| is_free(&lock)));
        }
    }

    #[test]
    fn ctrl_c_gives_no_verdict_and_nothing_outlives_it() {
        if has_tool(PYTHON) {
            let lock = NamedTempFile::new().unwrap();
            let (_folder, binary) =
                folder_with("a.py", locking(&lock, "os.fork()\ntime.sleep(1000)"));
            let mut command = binary.command(&["hunt", "a.py", "--time-limit", "90"]);
            let hunt = command
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            assert!(soon(|| !is_free(&lock)));
            let interrupt = format!("kill -INT {}", hunt.id());
            Command::new("sh")
                .args(["-c", &interrupt])
                .status()
                .unwrap();
            assert!(soon(|| is_free(&lock)));
            let ended = hunt.wait_with_output().unwrap();
            assert_eq!((ended.status.code(), ended.stdout), (Some(130), vec![]));
            assert!(
                String::from_utf8(ended.stderr)
                    .unwrap()
                    .contains("no verdict. Cases tried: ")
            );
        }
    }
}
