//! How a run ends.

use super::*;

const MEGABYTE: u64 = 1 << 20;

const NATIVE: &str = r#"#include <cstdio>
#include <cstring>
#include <vector>
int down(int n) { volatile char frame[100]; for (auto &byte : frame) byte = 1; return n ? down(n - 1) + frame[n % 100] : 0; }
__attribute__((noinline)) void big() { char word[4 << 20]; scanf("%9s", word); }
int main() {
    switch (getchar()) {
    case 'e': return 7;
    case 's': return *(volatile int *)0;
    case 'l': for (volatile int i = 0;; i = 0) {}
    case 'o': for (;;) puts("again");
    case 'm': for (;;) { char *volatile block = new char[1 << 20]; memset(block, 1, 1 << 20); }
    case 'a': return std::vector<char>(1ULL << 60).back();
    case 'r': printf("%d", down(500000)); break;
    case 'b': big(); break;
    case 'v':
        fputs("first\n", stderr);
        for (int i = 0; i < 30000; i++) fprintf(stderr, "%0999d\n", i);
        fputs("last", stderr);
    }
}"#;

#[test]
fn each_ending_of_a_native_program() {
    let Some(program) = program("a.cpp", NATIVE) else {
        return;
    };
    let limits = Limits {
        memory: 128 * MEGABYTE,
        ..ample(&program)
    };
    let run_on = |input| run(&program, input, limits, Start::Fresh);
    let violation = if cfg!(windows) {
        "0xC0000005"
    } else {
        "SIGSEGV"
    };
    assert_eq!(run_on("e").ending, Ending::Exited(7));
    assert_eq!(run_on("s").ending, Ending::Crashed(violation.into()));
    assert_eq!(run_on("o").ending, Ending::TooMuchOutput);
    assert_eq!(run_on("m").ending, Ending::OutOfMemory);
    assert_eq!(run_on("a").ending, Ending::OutOfMemory);
    assert_eq!(
        run(&program, "l", brief(&program), Start::Fresh).ending,
        Ending::OutOfTime
    );
    assert_eq!(
        program
            .run("l", limits, Start::Fresh, &|| true)
            .unwrap()
            .ending,
        Ending::Cancelled
    );

    let deep = run_on("r");
    assert_eq!(deep.stdout, "500000");
    assert!(deep.memory > Some(40 * MEGABYTE), "{deep:?}");
    assert!(run_on("").memory.is_some_and(|peak| peak < 20 * MEGABYTE));

    if cfg!(not(target_os = "macos")) {
        let overflows =
            ["", "b", "r", "s"].map(|it| program.overflows_exam_stack(it, limits).unwrap());
        assert_eq!(overflows, [Some(false), Some(true), Some(true), None]);
    }

    let stderr = run_on("v").stderr;
    assert!(stderr.starts_with("first") && stderr.ends_with("last") && stderr.len() < 300_000);
}

#[test]
fn sleep_is_free_but_not_for_ever() {
    if let Some(program) = program("a.py", "import time\ntime.sleep(float(input()))") {
        assert_eq!(
            run(&program, "0.5", brief(&program), Start::Fresh).ending,
            Ending::Exited(0)
        );
        assert_eq!(
            run(&program, "1000", brief(&program), Start::Warm).ending,
            Ending::OutOfTime
        );
    }
}

#[test]
#[ignore = "slow"]
fn every_language_has_a_deep_stack() {
    for (file, text) in [
        (
            "a.py",
            "import sys\nsys.setrecursionlimit(10**6)\ndown = lambda n: n and down(n - 1) + 1\nprint(down(200000))",
        ),
        (
            "a.js",
            "const down = (n) => n && down(n - 1) + 1; console.log(down(200000));",
        ),
        (
            "a.java",
            "class Main { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }\n\
             public static void main(String[] a) { System.out.print(down(2000000) / 10); } }",
        ),
        (
            "a.rs",
            "fn down(n: u32) -> u32 { let frame = [1u32; 50]; if n == 0 { 0 } else { down(n - 1) + std::hint::black_box(&frame)[0] } }\n\
             fn main() { print!(\"{}\", down(200000)); }",
        ),
    ] {
        if let Some(program) = program(file, text) {
            assert_prints(&program, "", "200000");
            let is_known = file == "a.java" || (file == "a.rs" && cfg!(not(target_os = "macos")));
            let overflows = program.overflows_exam_stack("", ample(&program)).unwrap();
            assert_eq!(overflows, is_known.then_some(true), "{file}");
        }
    }
}

#[test]
fn python_keeps_its_own_limit_of_recursion_on_a_deep_stack() {
    let text = "def down(n):\n    try: return down(n + 1)\n    except RecursionError: return n\nprint(995 < down(1) <= 1000)\n\
                __import__('sys').setrecursionlimit(100000); print(down(1) > 99000)";
    if let Some(program) = program("a.py", text) {
        let stdout = run(&program, "", ample(&program), Start::Warm).stdout;
        assert_eq!(Vec::from_iter(stdout.lines()), ["True", "True"]);
    }
}

/// The program gives way to all others on one core, which another keeps busy.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_program_that_is_starved_is_not_out_of_time() {
    let share = "import os, time\nos.sched_setaffinity(0, {min(os.sched_getaffinity(0))})\n";
    let starved = format!(
        "{share}os.nice(19)\nend = time.time() + 2\nwhile time.time() < end and time.process_time() < 0.1: pass"
    );
    let busy = format!("{share}while True: pass");
    if let Some((starved, busy)) = program("a.py", &starved).zip(program("a.py", &busy)) {
        std::thread::scope(|scope| {
            let limits = brief(&starved);
            let ending = scope.spawn(move || run(&starved, "", limits, Start::Fresh).ending);
            busy.run("", ample(&busy), Start::Fresh, &|| ending.is_finished())
                .unwrap();
            assert_eq!(ending.join().unwrap(), Ending::Exited(0));
        });
    }
}
