//! What the source gives away. A line that must be found ends in a comment with the id of its cause.
//! The other lines are what right programs do, and look much the same.

use super::*;

fn check(file: &str, text: &str) {
    let Some(program) = program(file, text) else {
        return;
    };
    let expected = text.lines().zip(1..).filter_map(|(code, line)| {
        let (_, id) = code.split_once("// ").or(code.split_once("# "))?;
        Some((line, id.to_owned()))
    });
    let lints = program.lints().iter();
    let mut found =
        Vec::from_iter(lints.map(|it| (it.line, it.cause.as_ref().unwrap().id.to_string())));
    found.sort();
    found.dedup();
    assert_eq!(found, Vec::from_iter(expected));
    assert_eq!(program.warnings(), []);
}

#[test]
fn python() {
    check(
        "a.py",
        "n = done = best = 3
seen = [[0] * n] * n  # rows-are-one-list
waiting = [[[]] * n for _ in range(n)]  # rows-are-one-list
grid = [[0] * n] * n
pairs = [[[0, 0]] * n for _ in range(n)]
grid[0] = [1, 2, 3]
grid[0][0] = seen[0][0] = pairs[0][0] = 1
waiting[0][0].append(1)
if n == 1 and best: pass
elif n == 1: pass
elif best and n == 1 and done: pass  # repeated-test
elif grid.pop(): pass
elif grid.pop(): pass
def finish():
    global best
    best = n = 1
    done = True  # missing-global
def walk(n):  # never-called
    for d in range(4): walk(n - 1)
def show():
    for row in grid: print(row)
def search():
    while n: finish()
search()",
    );
}

#[test]
fn cpp() {
    check(
        "a.cpp",
        "template <class T> struct Queue { T first; };
int main(int count, char **) {
    Queue<int> found;
    int x = count;
    for (int i = 0; i < count; i++) {
        Queue<int> found; // hidden-variable
        int x = found.first = i;
    }
}",
    );
}
