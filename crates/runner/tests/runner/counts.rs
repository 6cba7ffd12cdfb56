//! The function that a slow program runs too often.
//!
//! Each program does as the first letter of its input says: `s` searches many times in each round,
//! `r` tries all ways by recursion, and `h` hangs in a loop that searches once in each round. The
//! line that must be the clue ends in that letter. The helper `near` runs most often of all.

use runner::{CauseId, ClueKind};

use super::*;

fn check(file: &str, text: &str, search: &str, letters: &str) {
    let Some(program) = program(file, text) else {
        return;
    };
    let mut limits = brief(&program);
    // A JVM may use a good part of a brief limit to start, and a sanitizer to look up a line.
    limits.time *= 4;
    for (letter, function) in [("s", Some(search)), ("r", Some("walk")), ("h", None)] {
        if !letters.contains(letter) {
            continue;
        }
        let is_guilty = |code: &str| code.ends_with(&format!(" {letter}"));
        let line = text.lines().position(is_guilty).unwrap() + 1;
        let input = format!("{letter}{}\n", " 0".repeat(2000));
        let clues = program.inspect(&input, limits).unwrap();
        let found = Vec::from_iter(clues.iter().map(|clue| (clue.kind, clue.line)));
        assert_eq!(found, [(ClueKind::Stuck, line)], "{clues:?}");
        let cause = clues[0].cause.as_ref();
        assert_eq!(cause.map(|it| it.values[0].1.as_str()), function);
        if let Some(cause) = cause {
            assert_eq!(cause.id, CauseId::RunsTooOften);
            assert!(cause.values[1].1.parse::<u64>().unwrap() >= 10, "{cause:?}");
        }
    }
}

const IN_PYTHON: &str = "def near(i):
    for d in range(2): pass
def search():
    for i in range(999): near(i)
def walk(n):
    for d in range(4):
        if n: near(n); walk(n - 1)  # r
def solve(w):
    search()
    while w == 'h':  # h
        search()
    while w == 's':
        sorted(range(99), key=lambda p: search() or p)  # s
    walk(30)
solve(input()[0])";
#[test]
fn a_search_in_python() {
    check("a.py", IN_PYTHON, "search", "s");
}

#[test]
#[ignore = "slow"]
fn python() {
    check("a.py", IN_PYTHON, "search", "rh");
}

/// MinGW has no sanitizer that tells the lines.
#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn cpp() {
    let text = "#include <cstdio>
volatile int sink;
void near(int i) { for (int d = 0; d < 2; d++) sink = i; }
void search() { for (int i = 0; i < 9999; i++) near(i); }
void walk(int n) {
    for (int d = 0; d < 4; d++)
        if (n) { near(n); walk(n - 1); } // r
}
int main() {
    int w = getchar();
    search();
    while (w == 'h') // h
        search();
    while (w == 's')
        for (int p = 0; p < 50; p++)
            search(); // s
    walk(30);
}";
    check("a.cpp", text, "search", "srh");
}

#[test]
#[ignore = "slow"]
fn java() {
    let text = "public class Main {
    static volatile int sink;
    static void near(int i) { for (int d = 0; d < 2; d++) sink = i; }
    static void BFS() { for (int i = 0; i < 999; i++) near(i); }
    static void walk(int n) {
        for (int d = 0; d < 4; d++)
            if (n > 0) { near(n); walk(n - 1); } // r
    }
    Main(int w) {
        super();
        BFS();
        while (w == 'h') // h
            BFS();
        while (w == 's')
            for (int p = 0; p < 99; p++)
                BFS(); // s
        walk(30);
    }
    public static void main(String[] args) throws Exception { new Main(System.in.read()); }
}";
    check("Main.java", text, "BFS", "srh");
}
