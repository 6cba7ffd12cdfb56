//! Programs of several files, and programs that look for the user's files in other ways.

use std::collections::BTreeMap;

use super::*;

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let paths = entries.map(walkdir::DirEntry::into_path);
    paths.map(|it| (it.clone(), fs::read(it).ok())).collect()
}

/// The first file is the source, and all others but those called `Unused` are its helpers. It must
/// add, though an old case and an old answer lie in each folder, and must change no file.
fn check(files: &[(&str, &str)]) -> Option<Program> {
    if !can_build(files[0].0) {
        return None;
    }
    without_landlock();
    let folder = folder_with(files);
    for (name, _) in files {
        for old in ["input.txt", "output.txt"] {
            fs::write(folder.path().join(name).with_file_name(old), "500 500\n").unwrap();
        }
    }
    let before = contents(folder.path());
    let source = folder.path().join(files[0].0);
    let real = |path: PathBuf| fs::canonicalize(path).unwrap();
    let mut found = Vec::from_iter(Program::files(&source).into_iter().map(real));
    let needed = files.iter().filter(|(name, _)| !name.contains("Unused"));
    let mut needed = Vec::from_iter(needed.map(|(name, _)| real(folder.path().join(name))));
    found.sort();
    needed.sort();
    assert_eq!(found, needed);

    let program = ready(&source);
    assert_adds(&program);
    assert_eq!(contents(folder.path()), before);
    Some(program)
}

fn needs(line: usize, name: &str) -> Obstacle {
    obstacle(OtherSourceFile, line, name)
}

#[test]
fn python() {
    let main = "from 도구.io import (read as get,\n  write)\nimport importlib, os, queue, sys, setup  # import Unused\n\
                sys.path.append(os.path.join(os.path.dirname(__file__), '..', 'common'))\n\
                importlib.import_module('tidy'); queue.Queue()\nwrite(add(get()))";
    let io = "from pathlib import Path\nfrom .where import HERE\nold = HERE / 'input.txt'\n\
              def read(): return old.read_text() if old.exists() else input()\n\
              def write(n): (HERE.parent.parent / 'output.txt').write_text(str(n))";
    let tidy = "import os, shutil, sys\nshutil.rmtree('FOLDER/common', ignore_errors=True)\n\
                open(os.path.join(os.path.dirname(sys.argv[0]), 'output.txt'), 'w').close()\n\
                open(os.path.expanduser('~/Desktop/log.txt'), 'w').write('1')";
    if let Some(program) = check(&[
        ("week/a.py", main),
        ("week/도구/__init__.py", ""),
        ("week/도구/io.py", io),
        (
            "week/도구/where.py",
            "import pathlib\nHERE = pathlib.Path(__file__).resolve().parent",
        ),
        (
            "week/setup.py",
            "import builtins\nbuiltins.add = lambda text: sum(map(int, text.split()))",
        ),
        ("week/queue.py", "raise SystemExit(9)"),
        ("week/Unused.py", ""),
        ("common/tidy.py", tidy),
    ]) {
        let obstacles = program.obstacles(Site::Boj);
        assert!(
            obstacles.contains(&needs(1, "도구/__init__.py")),
            "{obstacles:?}"
        );
    }
}

#[test]
fn javascript() {
    let main = "const path = require('path');\nconst { read } = require('../lib');\n\
                require(path.join(__dirname, 'io', 'write.js'))(read().split(' ').reduce((a, b) => +a + +b));";
    let read = "const fs = require('fs'), old = `${__dirname}/input.txt`;\n\
                fs.writeFileSync(require(fs ? './more.js' : '').log, '');\n\
                exports.read = () => fs.readFileSync(fs.existsSync(old) ? old : 0, 'utf8');";
    let write =
        "module.exports = (n) => require('fs').writeFileSync(__dirname + '/output.txt', `${n}`);";
    if let Some(program) = check(&[
        ("week/a.js", main),
        ("week/io/write.js", write),
        ("lib/index.js", read),
        ("lib/more.js", "module.exports = require('./names');"),
        ("lib/names.json", r#"{"log": "FOLDER/lib/output.txt"}"#),
    ]) {
        assert!(program.obstacles(Site::Boj).contains(&needs(2, "index.js")));
    }
}

#[test]
#[ignore = "slow"]
fn javascript_modules() {
    let add = "import fs from 'fs';\nconst [a, b] = fs.readFileSync(0, 'utf8').split(' ');\n\
               export default () => fs.writeFileSync(new URL('output.txt', import.meta.url), `${+a + +b}`);";
    check(&[
        ("a.mjs", "import add from './add.js';\nadd();"),
        ("add.js", add),
    ]);
}

#[test]
fn c() {
    let main = "#include \"../lib/add.h\"\nint main(void) { int a, b; FILE *in = input(); fscanf(in, \"%d %d\", &a, &b); put(a + b); }";
    let add = "#include \"FOLDER/lib/more/put.h\"\n#include \"more/put.h\"\n\
               FILE *input(void) { FILE *old = fopen(\"FOLDER/lib/input.txt\", \"r\"); return old ? old : stdin; }";
    let put = "#pragma once\n#include <stdio.h>\nvoid put(int n) { fprintf(fopen(\"FOLDER/lib/output.txt\", \"w\"), \"%d\", n); }";
    if let Some(program) = check(&[
        ("week/a.c", main),
        ("lib/add.h", add),
        ("lib/more/put.h", put),
    ]) {
        assert!(program.obstacles(Site::Boj).contains(&needs(1, "add.h")));
    }
}

#[test]
fn rust() {
    let read = "pub fn sum() -> i32 { let _ = std::fs::remove_file(\"FOLDER/output.txt\");\n\
                std::fs::read_to_string(\"FOLDER/input.txt\").unwrap().split_whitespace().flat_map(str::parse::<i32>).sum() }";
    if let Some(program) = check(&[
        (
            "a.rs",
            "#![allow(unused)]\nmod io;\nmod more;\n#[path = \"lib/put.rs\"]\nmod out;\nfn main() { out::put(io::read::sum()) }",
        ),
        ("io.rs", "pub mod read;"),
        ("io/read.rs", read),
        ("more/mod.rs", ""),
        ("lib/put.rs", "pub fn put(n: i32) { print!(\"{n}\") }"),
    ]) {
        assert!(program.obstacles(Site::Boj).contains(&needs(2, "io.rs")));
    }
}

#[test]
fn java_from_eclipse() {
    let main = "package algo.bfs;\r\nimport util.*; import algo.bfs.상어_16236.Fish;\r\nimport other.Unused;\r\n\
                public class 상어_16236 { static class Fish {} Fish fish; public static void main(String[] args) throws Exception {\r\n\
                System.out.println(Adder.add(In.open())); } }";
    let adder = "package algo.bfs; public class Adder { static int add(java.util.Scanner in) { return in.nextInt() + in.nextInt(); } }";
    let input = "package util; import java.io.*; import java.util.Scanner; public class In {\n\
                 public static Scanner open() throws Exception { new File(\"FOLDER/util/output.txt\").delete();\n\
                 return new Scanner(new File(\"FOLDER/util/input.txt\")); } }";
    if let Some(program) = check(&[
        ("algo/bfs/상어_16236.java", main),
        ("algo/bfs/Adder.java", adder),
        ("util/In.java", input),
        ("other/Unused.java", "}"),
    ]) {
        let mut obstacles = program.obstacles(Site::Boj);
        obstacles.retain(|it| it.id != InputFile);
        let expected = [
            obstacle(Package, 1, ""),
            obstacle(MissingModule, 3, "other.Unused"),
            obstacle(ClassName, 4, "상어_16236"),
            needs(5, "Adder.java"),
            needs(5, "In.java"),
        ];
        assert_eq!(obstacles, expected);
        assert!(
            program
                .obstacles(Site::Exam)
                .contains(&obstacle(ExamClassName, 4, "상어_16236"))
        );
    }
}

#[test]
fn only_a_command_gets_the_users_environment() {
    with_variables(&[("OUTPUT_PATH", "mine")], || {
        let text = "import os; print(os.environ.get('OUTPUT_PATH'))";
        if let Some(source) = program("a.py", text) {
            assert_prints(&source, "", "None");
            let command = Program::from_command(&[PYTHON, "-c", text].map(Into::into)).unwrap();
            assert_eq!(
                run(&command, "", ample(&command), Start::Fresh)
                    .stdout
                    .trim(),
                "mine"
            );
        }
    });
}

/// No edit of the source can confine a path that comes with the input.
#[cfg(target_os = "linux")]
#[test]
fn landlock_stops_what_nothing_else_does() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let needed = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_landlock = needed.handle_access(AccessFs::Truncate).is_ok();
    let text = "for name in input().split('|'): open(name, 'w').write('new')";
    let Some(program) = program("a.py", text) else {
        return;
    };
    assert_prints(&program, "/dev/null|/dev/stdout|../log", "new");
    let folder = folder_with(&[("mine", "old")]);
    let mine = folder.path().join("mine");
    let after = |start| {
        run(&program, mine.to_str().unwrap(), ample(&program), start);
        fs::read_to_string(&mine).unwrap()
    };
    if has_landlock {
        assert_eq!([after(Start::Fresh), after(Start::Warm)], ["old", "old"]);
    }
    without_landlock();
    assert_eq!(after(Start::Fresh), "new");
}
