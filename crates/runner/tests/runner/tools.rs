//! The user's own choice of tools, and tools that do not work.

use runner::Error;

use super::*;

const FILES: [(&str, &str); 6] = [
    ("CC", "a.c"),
    ("CXX", "a.cpp"),
    ("JAVAC", "a.java"),
    ("PYTHON", "a.py"),
    ("NODE", "a.js"),
    ("RUSTC", "a.rs"),
];

fn error_of(file: &str) -> Error {
    Program::build(&folder_with(&[(file, "main")]).path().join(file))
        .err()
        .unwrap()
}

#[test]
fn a_missing_tool_is_named() {
    with_variables(
        &FILES.map(|(variable, _)| (variable, "no-such-tool")),
        || {
            for (expected, file) in FILES {
                let error = error_of(file);
                assert!(
                    matches!(&error, Error::ToolMissing(search) if search.variable == expected),
                    "{error:?}"
                );
            }
        },
    );
}

#[cfg(unix)]
#[test]
fn a_broken_tool_is_no_compile_error() {
    with_variables(
        &FILES.map(|(variable, _)| (variable, "sh -c 'echo no licence; exit 1'")),
        || {
            for (_, file) in FILES.into_iter().skip(2) {
                let error = error_of(file);
                assert!(
                    matches!(&error, Error::ToolBroken { output, .. } if output == "no licence"),
                    "{error:?}"
                );
            }
            assert!(matches!(error_of("a.c"), Error::ToolBroken { .. }));
        },
    );
}

#[test]
fn a_java_that_cannot_start_is_no_crash() {
    with_variables(&[("JAVA", "java -XX:+UseG1GC")], || {
        if can_build("a.java") {
            let folder = folder_with(&[("a.java", "class Main { int main; }")]);
            let error = Program::build(&folder.path().join("a.java")).err().unwrap();
            assert!(
                matches!(error, Error::ToolBroken { search, .. } if search.variable == "JAVA"),
                "{error:?}"
            );
        }
    });
}

#[test]
fn a_bad_flag_is_no_compile_error() {
    with_variables(&[("CXXFLAGS", "--no-such-flag")], || {
        if can_build("a.cpp") {
            assert!(
                matches!(error_of("a.cpp"), Error::ToolBroken { command, .. } if command.ends_with("--no-such-flag") && !command.contains(['/', '\\']))
            );
        }
    });
}

#[test]
fn the_users_flags_and_standard_win() {
    let variables = [
        ("CXX", "g++ -std=c++11"),
        ("CXXFLAGS", "-DMINE=7 -Wall -Werror"),
        ("CFLAGS", "-std=c99 -DMINE=8"),
    ];
    with_variables(&variables, || {
        for (file, standard, expected) in [
            ("a.cpp", "__cplusplus", "201103 7"),
            ("a.c", "__STDC_VERSION__", "199901 8"),
        ] {
            let text = format!(
                "#include <stdio.h>\nint main(void) {{ printf(\"%d %d\", {standard}, MINE); }}"
            );
            if let Some(program) = program(file, &text) {
                assert_prints(&program, "", expected);
            }
        }
    });
}

/// The stand-in for a compiler signals its parent, and holds a lock for as long as it lives.
#[cfg(unix)]
#[test]
fn a_signal_during_a_build_leaves_nothing_behind() {
    if is_subprocess() {
        return assert!(matches!(error_of("a.cpp"), Error::Interrupted));
    }
    let compiler = "import fcntl, os, sys, tempfile, time\nheld = open(sys.argv[0])\nfcntl.flock(held, fcntl.LOCK_SH)\n\
                    tempfile.mkstemp()\nos.kill(os.getppid(), int(sys.argv[1]))\ntime.sleep(100)";
    let folder = folder_with(&[("compiler.py", compiler)]);
    let compiler = folder.path().join("compiler.py");
    for signal in [1, 2, 3, 15] {
        if can_build("a.py") {
            let temporary = folder_with(&[]);
            let output = subprocess()
                .env("CXX", format!("{PYTHON} '{}' {signal}", compiler.display()))
                .env("TMPDIR", temporary.path())
                .output()
                .unwrap();
            assert!(output.status.success(), "{output:?}");
            assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
            assert!(fs::File::open(&compiler).unwrap().try_lock().is_ok());
        }
    }
}

#[test]
fn pypy_runs_the_same_program_with_the_same_file() {
    let text = "import sys\nprint(sys.implementation.name, open('in').read())";
    if let Some(program) = program("a.py", text).filter(|_| is_installed("pypy3")) {
        program.probe("1", ample(&program)).unwrap();
        let pypy = program.under_pypy().unwrap().unwrap();
        assert_prints(&pypy, "2", "pypy 2");
        assert!(pypy.under_pypy().unwrap().is_none());
    }
}
