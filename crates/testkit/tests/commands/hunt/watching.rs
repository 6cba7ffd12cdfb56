//! `hunt --watch`.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use testkit::{Binary, has_tool, learners::PYTHON};

use super::{DEADLINE, folder_with, with_bugs};

struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(binary: &Binary, arguments: &[&str]) -> Self {
        let mut command = binary.command(&[&["hunt", "a.py", "--watch"], arguments].concat());
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.stdin(Stdio::null()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let mut printed = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    /// The next screen that holds `words`. A file that is saved in several steps may give others first.
    #[track_caller]
    fn screen(&self, words: &str) -> String {
        let mut screen = String::new();
        loop {
            let line = self.lines.recv_timeout(DEADLINE).expect(&screen);
            screen += &format!("{line}\n");
            if line.starts_with("Save a.py") && screen.contains(words) {
                return screen;
            } else if line.starts_with("Save a.py") {
                screen.clear();
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn the_case_stays_while_it_fails_with_the_prints_beside_the_right_steps() {
    if !has_tool(PYTHON) {
        return;
    }
    let printing = |bugs| {
        with_bugs(bugs).replace(
            "    x, y = i, j\n",
            "    x, y = i, j\n    print('at', x, y)\n",
        )
    };
    let (folder, binary) = folder_with("a.py", with_bugs(&["straight-line-time", "column-first"]));
    let (source, draft) = (folder.path().join("a.py"), folder.path().join("draft"));
    let watch = Watch::start(&binary, &["--cases", "0"]);
    let case = |screen: &str| {
        Vec::from_iter(
            screen
                .lines()
                .filter_map(|it| Some(it.split_once(" |")?.0.trim().to_owned())),
        )
    };
    let first = watch.screen("WA: ");

    // Many editors save by replacing the file.
    fs::write(&draft, printing(&["straight-line-time", "column-first"])).unwrap();
    fs::rename(&draft, &source).unwrap();
    let second = watch.screen("The same case as before");
    assert_eq!(case(&first), case(&second));
    assert!(
        second.contains("| 1. A fish of size 1") && second.contains("| at "),
        "{second}"
    );
    assert!(second.lines().count() < 24, "{second}");

    fs::write(&source, printing(&["eats-equal", "column-first"])).unwrap();
    let third = watch.screen("Newly failing Equal fish is no food");
    assert!(third.contains("Also fails    Mistake: "), "{third}");
    fs::write(&source, printing(&["column-first"])).unwrap();
    watch.screen("Fixed         Equal fish is no food");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// The first hunt would take nearly an hour, unless the save ends it.
#[test]
fn a_saved_helper_or_input_and_a_new_folder_are_followed() {
    if !has_tool(PYTHON) {
        return;
    }
    let (folder, binary) = folder_with("a.py", "import helper\nhelper.solve()");
    let write = |file: &str, text: &str| fs::write(folder.path().join(file), text).unwrap();
    write("helper.py", "def solve(): print(0)");
    write("a.in", "2\n9 1\n0 0\n");
    let watch = Watch::start(
        &binary,
        &["--input", "a.in", "--time-limit", "3000", "--trace"],
    );
    assert!(watch.screen("Your output   0").contains("helper.solve()"));
    write("helper.py", "def solve():\n    while True: pass");
    thread::sleep(DEADLINE / 200);
    write("helper.py", "def solve(): print(22)");
    watch.screen("Your output   22");
    write("a.in", "2\n9 0\n0 1\n\n");
    watch.screen("Right answer  2");

    // Windows does not let a program's working folder be removed.
    if cfg!(unix) {
        fs::remove_dir_all(&folder).unwrap();
        fs::create_dir(&folder).unwrap();
        write("a.in", "2\n9 0\n0 1\n");
        write("a.py", "print(2)");
        watch.screen("AC: ");
    }
}
