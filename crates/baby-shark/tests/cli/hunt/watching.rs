//! `hunt --watch`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use testkit::{
    has_tool,
    learners::{Learner, PYTHON},
};

use super::folder_with;

/// The second save replaces the file, as many editors do. The third comes during an endless hunt.
#[test]
fn each_save_is_judged_and_what_changed_comes_first() {
    if !has_tool(PYTHON) {
        return;
    }
    let with = |bugs: &[&str]| Learner::new("baby-shark", "py").source(bugs).unwrap();
    let (folder, binary) = folder_with("a.py", with(&["eats-equal", "column-first"]));
    let (source, draft) = (folder.path().join("a.py"), folder.path().join("draft"));
    let elsewhere = tempfile::tempdir().unwrap();
    let sign = elsewhere.path().join("started");
    let binary = binary.with_variable("SIGN", sign.to_str().unwrap());
    let mut command = binary.command(&[
        "hunt",
        "a.py",
        "--watch",
        "--cases",
        "0",
        "--time-limit",
        "3000",
    ]);
    let mut watch = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut next = |label: &str| lines.find(|line| line.starts_with(label)).unwrap();
    next("WA: ");

    fs::write(&draft, with(&["column-first", "straight-line-time"])).unwrap();
    fs::rename(&draft, &source).unwrap();
    assert!(next("Mended").contains("The last counterexample"));
    assert!(next("Still failing").contains("Tie between rows"));
    assert!(next("Newly failing").contains("Detour"));

    fs::write(
        &source,
        "import os\nos.makedirs(os.environ['SIGN'], exist_ok=True)\nwhile True: pass",
    )
    .unwrap();
    while !sign.exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    fs::write(&source, with(&[])).unwrap();
    next("AC: ");

    if cfg!(unix) {
        let interrupt = ["-INT".into(), watch.id().to_string()];
        std::process::Command::new("kill")
            .args(interrupt)
            .status()
            .unwrap();
    } else {
        watch.kill().unwrap();
    }
    assert!(watch.wait().unwrap().code() == Some(130) || !cfg!(unix));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
