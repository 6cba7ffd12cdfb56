//! The loop that never ends, in every language.
//!
//! Each program first runs a loop that ends. In each hang nearly all the time goes into an innocent
//! search, which is defined above the guilty line.

use runner::ClueKind;

use super::*;

/// A line that ends in a letter after the comment sign must be the clue for that letter as input.
fn check(file: &str, text: &str) {
    let Some(program) = program(file, text) else {
        return;
    };
    let guilty = text.lines().zip(1..).filter_map(|(code, line)| {
        let (_, input) = code.split_once("// ").or(code.split_once("# "))?;
        Some((input, line))
    });
    let guilty: Vec<_> = guilty.collect();
    assert!(!guilty.is_empty());
    for (input, line) in guilty {
        let limits = Limits {
            time: Duration::from_millis(20),
            ..ample(&program)
        };
        assert_eq!(
            run(&program, input, limits, Start::Fresh).ending,
            Ending::OutOfTime
        );
        let clues = program.inspect(input, brief(&program)).unwrap();
        let found: Vec<_> = clues.iter().map(|clue| (clue.kind, clue.line)).collect();
        assert_eq!(found, [(ClueKind::Stuck, line)], "{input}");
    }
}

#[test]
fn cpp() {
    check(
        "a.cpp",
        r#"#include <cstdio>
#define FOR(i, n) for (int i = 0; i < n; i++)
volatile int sink, yes = 1;
constexpr int half(int n) { while (n > 9) n /= 2; return n; }
char fixed[half(99)];
void search() { do { FOR(i, 99999) sink = i; } while (!yes); }
void walk(int n) {
    search();
    FOR(d, 4) if (n) walk(n - 1); // r
}
int main() {
    int w = getchar();
    FOR(t, 3) {
        search();
        while (w == 'o' && yes) { // o
            FOR(k, 2) search();
        }
        if (w == 'r') walk(30);
    }
}"#,
    );
}

#[test]
fn java() {
    check(
        "Main.java",
        r#"public class Main {
    static volatile int sink;
    static void search() { for (int i = 0; i < 99999; i++) sink = i; }
    public static void main(String[] a) throws Exception {
        int once;
        do { once = 1; search(); } while (once == 0);
        outer: for (int t = 0; t < once; t++)
            while (true) // o
                for (int k : new int[2]) { search(); if (k > 0) continue outer; }
    }
}"#,
    );
}

#[test]
fn python() {
    check(
        "a.py",
        "def search():
    for i in range(9999): pass
def walk(n):
    for d in range(4):
        if n: search(); walk(n - 1)  # r
w = input()
for t in range(3):
    search()
    while w == 'o':  # o
        for k in range(2): search()
    walk(30)",
    );
}

#[test]
fn a_python_program_that_waits_for_ever() {
    if let Some(program) = program(
        "a.py",
        "import queue\nfor i in range(9): pass\nqueue.Queue().get()",
    ) {
        assert_eq!(program.inspect("", brief(&program)).unwrap()[0].line, 3);
    }
}

#[test]
fn javascript() {
    check(
        "a.js",
        "const search = () => { for (let i = 0; i < 99999; i++) globalThis.sink = i }
for (const t of [1, 2]) {
  search()
  do { // o
    for (const k of [1, 2]) search()
  } while (true)
  console.log('for (;;)')
}",
    );
}

#[test]
fn rust() {
    check(
        "a.rs",
        "fn search() { for i in 0..99999 { std::hint::black_box(i); } }
fn main() {
    for _ in 0..3 {
        search();
        loop { // o
            for _ in 0..2 { search(); }
        }
    }
}",
    );
}

#[test]
fn a_loop_that_prints_too_much_keeps_its_line() {
    if let Some(program) = program(
        "a.py",
        "for i in range(9): pass\nwhile True: print('again' * 99)",
    ) {
        let limits = ample(&program);
        assert_eq!(
            run(&program, "", limits, Start::Fresh).ending,
            Ending::TooMuchOutput
        );
        assert_eq!(program.inspect("", brief(&program)).unwrap()[0].line, 2);
    }
}
