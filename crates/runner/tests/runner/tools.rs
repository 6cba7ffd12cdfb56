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
#[ignore = "slow"]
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
            let stand_in = format!("{PYTHON} '{}' {signal}", compiler.display());
            assert_passes(
                subprocess()
                    .env("CXX", stand_in)
                    .env("TMPDIR", temporary.path()),
            );
            assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
            assert!(fs::File::open(&compiler).unwrap().try_lock().is_ok());
        }
    }
}

/// The program is built all the same, with its global renamed.
#[cfg(unix)]
#[test]
fn another_compiler_claims_nothing_of_the_judges() {
    with_variables(&[("CXX", "clang++")], || {
        let text = "#include <cmath>\nint y1;\nint main() { return y1; }";
        if is_installed("clang++") {
            let program = program("a.cpp", text).unwrap();
            assert_eq!(program.obstacles(Site::Exam), []);
            let refusal = refusal("a.cpp", "int main() { return absent; }").unwrap();
            for cause in [program.caveat(), refusal.cause.as_ref()] {
                assert_eq!(cause.unwrap().id, runner::CauseId::OtherCompiler);
            }
        }
    });
}

/// As on some Macs, the program spins before `main` if it has AddressSanitizer.
#[test]
#[ignore = "slow"]
fn a_sanitizer_that_never_starts_is_done_without() {
    let text = "extern \"C\" __attribute__((no_sanitize(\"address\"))) const char *__asan_default_options() {\n\
                for (volatile int i = 0;; i = 0) {} }\n\
                int cells[2];\nint main(int count, char **) { return cells[count + 1] * 0; }";
    if let Some(program) = program("a.cpp", text) {
        assert!(program.lacks_sanitizers());
        assert_prints(&program, "", "");
    }
}

#[test]
#[ignore = "needs PyPy"]
fn pypy_runs_the_same_program_with_the_same_file() {
    let text = "import sys\nprint(sys.implementation.name, open('in').read())";
    if let Some(program) = program("a.py", text).filter(|_| is_installed("pypy3")) {
        program.probe("1", ample(&program)).unwrap();
        let pypy = program.under_pypy().unwrap();
        assert_prints(&pypy, "2", "pypy 2");
        assert!(pypy.under_pypy().is_none());
    }
}

/// As in MinGW 8.1, the compiler's own `<bits/stdc++.h>` does not compile as C++17.
#[test]
#[ignore = "slow"]
fn a_broken_header_of_the_compiler_accuses_nobody() {
    if !is_subprocess() {
        let header = "#if __cplusplus >= 201703L\nint broken = absent;\n#endif\n#include <cstdio>";
        let folder = folder_with(&[("include/bits/stdc++.h", header)]);
        let flags = format!("-isystem '{}'", folder.path().join("include").display());
        return assert_passes(subprocess().env("CXXFLAGS", flags));
    }
    let text = "#include <bits/stdc++.h>\nint main() { int n[2]; scanf(\"%d %d\", n, n + 1);\n\
                std::random_shuffle(n, n + 2); printf(\"%d\", std::reduce(n, n + 2)); }";
    if let Some(program) = program("a.cpp", text) {
        assert_adds(&program);
        assert_eq!(program.obstacles(Site::Boj), []);
    }
}

/// Like a version manager's, this launcher works only with a variable of the user's.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_launcher_is_asked_for_the_real_interpreter() {
    let launcher = |words| format!("sh -c 'test -n \"$IS_SUBPROCESS\" && exec \"$@\"' - {words}");
    let [python, node, java] =
        ["python3 -O", "node --title=mine", "java -Dmine=mine"].map(launcher);
    with_variables(
        &[("PYTHON", &python), ("NODE", &node), ("JAVA", &java)],
        || {
            for (file, text) in [
                ("a.py", "print(__debug__ or 'mine')"),
                ("a.js", "console.log(process.title)"),
                (
                    "a.java",
                    "class Main { public static void main(String[] a) { System.out.print(System.getProperty(\"mine\")); } }",
                ),
            ] {
                if let Some(program) = program(file, text) {
                    assert_prints(&program, "", "mine");
                }
            }
        },
    );
}

#[cfg(unix)]
#[test]
fn a_virtual_environment_keeps_its_packages() {
    if is_subprocess() {
        let text = "from installed import add\nprint(add(input()))";
        return assert_adds(&program("a.py", text).unwrap());
    }
    if can_build("a.py") {
        let folder = folder_with(&[]);
        let setup = "import glob, venv; venv.create('.', symlinks=True)\n\
                     open(glob.glob('lib/*/site-packages')[0] + '/installed.py', 'w').write('add = lambda text: sum(map(int, text.split()))')";
        let script = format!("import os; os.chdir({:?})\n{setup}", folder.path());
        let setup = Program::from_command(&[PYTHON, "-c", &script].map(Into::into)).unwrap();
        assert!(
            run(&setup, "", ample(&setup), Start::Fresh)
                .stderr
                .is_empty()
        );
        assert_passes(subprocess().env("PYTHON", folder.path().join("bin/python")));
    }
}
