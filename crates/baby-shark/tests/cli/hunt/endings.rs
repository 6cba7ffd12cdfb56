//! Programs that do not end well.

use testkit::{has_tool, learners::PYTHON};

use super::hunt;

#[test]
fn each_bad_ending_has_its_verdict() {
    let hog = "import time\nhog = [b'x' * 2**20 for _ in range(1200)]\ntime.sleep(60)";
    for (source, limit, verdict, note) in [
        ("while True: pass", "0.2", "TLE", "a loop does not end"),
        ("while True: print(1)", "60", "WA", "more than 1 MB"),
        ("[][0]", "60", "RE", "IndexError"),
        (hog, "60", "MLE", ""),
    ] {
        if has_tool(PYTHON) {
            let hunt = hunt("a.py", source, &["--time-limit", limit, "--jobs", "1"]);
            assert!(
                hunt.verdict == verdict && (note.is_empty() || hunt.remarks(note)),
                "{hunt:?}"
            );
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
        time::Duration,
    };

    use super::*;
    use crate::hunt::{folder_with, right};

    /// `os.open` would be given the case in place of the file.
    const LOCK: &str = "import fcntl, os, posix, time\nheld = posix.open(os.environ['LOCK'], os.O_RDONLY)\n\
                        fcntl.flock(held, fcntl.LOCK_SH)\n";

    fn soon(condition: impl Fn() -> bool) -> bool {
        (0..3_000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            condition()
        })
    }

    fn is_free(path: &str) -> bool {
        File::open(path).unwrap().try_lock().is_ok()
    }

    #[test]
    fn a_child_that_leaves_its_group_is_killed() {
        if has_tool(PYTHON) {
            let daemon = "if os.fork() == 0:\n    os.setsid()\n    time.sleep(100)\n";
            let (folder, binary) = folder_with("a.py", [LOCK, daemon, &right("py")].concat());
            let lock = folder.path().join("a.py").display().to_string();
            assert_eq!(
                binary
                    .with_variable("LOCK", &lock)
                    .hunt(&["a.py", "--cases", "0"])
                    .verdict,
                "AC"
            );
            assert!(soon(|| is_free(&lock)));
        }
    }

    #[test]
    fn nothing_outlives_ctrl_c() {
        if has_tool(PYTHON) {
            let (folder, binary) =
                folder_with("a.py", [LOCK, "os.fork()\ntime.sleep(100)"].concat());
            let lock = folder.path().join("a.py").display().to_string();
            let mut command = binary.with_variable("LOCK", &lock).command(&[
                "hunt",
                "a.py",
                "--time-limit",
                "90",
            ]);
            let mut hunt = command.stderr(Stdio::null()).spawn().unwrap();
            assert!(soon(|| !is_free(&lock)));
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", hunt.id())])
                .status()
                .unwrap();
            assert_eq!(hunt.wait().unwrap().code(), Some(130));
            assert!(soon(|| is_free(&lock)));
        }
    }
}
