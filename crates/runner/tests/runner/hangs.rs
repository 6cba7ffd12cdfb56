//! The loop that never ends, in every language.
//!
//! Each program first runs a loop that ends. In each hang nearly all the time goes into an innocent
//! search, which is defined above the guilty line.

use runner::ClueKind;

use super::*;

/// A line that ends in a letter after the comment sign must be the clue for that letter as input.
fn check(file: &str, text: &str) {
    if let Some(program) = program(file, text) {
        assert_stuck(&program, text);
    }
}

pub(super) fn assert_stuck(program: &Program, text: &str) {
    let guilty = text.lines().zip(1..).filter_map(|(code, line)| {
        let (_, input) = code.split_once("// ").or(code.split_once("# "))?;
        Some((input, line))
    });
    let guilty: Vec<_> = guilty.collect();
    assert!(!guilty.is_empty());
    for (input, line) in guilty {
        // A JVM may use a good part of a brief limit to start.
        let mut limits = brief(program);
        limits.time *= if program.language() == Some(Language::Java) {
            3
        } else {
            1
        };
        let clues = program.inspect(input, limits).unwrap();
        let found: Vec<_> = clues.iter().map(|clue| (clue.kind, clue.line)).collect();
        assert_eq!(found, [(ClueKind::Stuck, line)], "{input}");
        // Only the recursion, `r`, is merely slow.
        assert!(input == "r" || clues[0].cause.is_none(), "{clues:?}");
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
    while w == 'p': print('more than the limit of output' * 99)  # p
    if w == 'q': __import__('queue').Queue().get()  # q
    walk(30)",
    );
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
#[ignore = "slow"]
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
