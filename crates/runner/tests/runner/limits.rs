//! How a run ends.

use super::*;

const MEGABYTE: u64 = 1 << 20;

const NATIVE: &str = r#"#include <cstdio>
#include <cstring>
#include <vector>
int down(int n) { volatile char frame[100]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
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
        let limits = Limits {
            time: Duration::from_secs(1),
            ..ample(&program)
        };
        assert_eq!(
            run(&program, "1.1", limits, Start::Fresh).ending,
            Ending::Exited(0)
        );
        assert_eq!(
            run(&program, "1000", brief(&program), Start::Warm).ending,
            Ending::OutOfTime
        );
    }
}

#[test]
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
fn python_keeps_its_own_limit_of_recursion() {
    let text = "def down(n):\n    try: return down(n + 1)\n    except RecursionError: return n\nprint(995 < down(1) <= 1000)";
    if let Some(program) = program("a.py", text) {
        assert_prints(&program, "", "True");
    }
}
