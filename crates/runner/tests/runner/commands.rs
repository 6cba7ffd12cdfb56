//! Commands of the user's own.

use runner::Error;

use super::*;

fn command(words: &[&str]) -> Result<Program, Error> {
    Program::from_command(&words.iter().map(Into::into).collect::<Vec<_>>())
}

#[test]
fn paths_are_found_and_a_modules_name_is_left_alone() {
    if !can_build("a.py") {
        return;
    }
    if is_subprocess() {
        assert_adds(&command(&[PYTHON, "sol.py"]).unwrap());
        assert_adds(&command(&[PYTHON, "-m", "sol"]).unwrap());
        return;
    }
    let folder = folder_with(&[(
        "sol.py",
        "print(sum(map(int, open('input.txt').read().split())))",
    )]);
    fs::create_dir(folder.path().join("sol")).unwrap();
    assert_passes(subprocess().current_dir(folder.path()));
}

#[test]
fn a_command_has_no_language_and_no_instruments() {
    assert!(matches!(command(&[]), Err(Error::NoCommand)));
    assert!(matches!(
        command(&["no-such-command"]),
        Err(Error::CommandNotFound { .. })
    ));
    if can_build("a.py") {
        let program = command(&[PYTHON, "-c", "[][0]"]).unwrap();
        assert!(program.language().is_none() && !program.is_quick());
        assert_eq!(program.inspect("", ample(&program)).unwrap(), []);
    }
}

#[test]
fn a_command_gets_no_file_that_it_can_do_without() {
    if can_build("a.py") {
        let text = "import os; print(sum(map(int, input().split())) + os.path.exists('input.txt'))";
        assert_adds(&command(&[PYTHON, "-c", text]).unwrap());
    }
}

#[test]
fn the_time_of_a_commands_child_counts() {
    if can_build("a.py") {
        let parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', 'import time\\nwhile time.process_time() < 1: pass'])";
        let program = command(&[PYTHON, "-c", parent]).unwrap();
        let run = run(&program, "", brief(&program), Start::Fresh);
        assert_eq!(run.ending, Ending::OutOfTime);
    }
}

#[cfg(unix)]
#[test]
fn a_child_that_leaves_its_group_goes_with_the_program() {
    let daemon = "import fcntl, os, sys, time\nheld = open(sys.argv[0])\nfcntl.flock(held, fcntl.LOCK_SH)\n\
                  left, tell = os.pipe()\nif os.fork() == 0:\n    os.setsid(); os.write(tell, b'!'); time.sleep(100)\nos.read(left, 1)";
    let folder = folder_with(&[("a.py", daemon)]);
    let source = folder.path().join("a.py");
    if can_build("a.py") {
        let program = command(&[PYTHON, source.to_str().unwrap()]).unwrap();
        assert_prints(&program, "", "");
        let is_free = || fs::File::open(&source).unwrap().try_lock().is_ok();
        assert!(!is_free());
        drop(program);
        assert!(soon(is_free));
    }
}
