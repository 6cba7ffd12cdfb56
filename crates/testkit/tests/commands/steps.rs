//! A problem at its first and at its second step.

use std::fs;

use testkit::{Binary, has_tool, learners::PYTHON};

use crate::maze;

testkit::fixtures!("example-maze" => ok, err);

/// It is right if it may go in all four `DIRECTIONS`.
const PROGRAM: &str = "\
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
cells, queue = {(0, 0): 1}, [(0, 0)]
for y, x in queue:
    for a, b in DIRECTIONS:
        if 0 <= a < n and 0 <= b < m and rows[a][b] == '1' and (a, b) not in cells:
            cells[a, b] = cells[y, x] + 1
            queue.append((a, b))
print(cells.get((n - 1, m - 1), 0))
";

#[test]
fn the_help_offers_only_what_the_step_has() {
    let solver = Binary::new(
        "example-maze-solver",
        env!("CARGO_BIN_EXE_example-maze-solver"),
    );
    assert_eq!(solver.feed(&[], "입력:\n2 2\n1 1\n0 1\n").done(), "3\n");
    solver
        .run(&["hunt", "a.py"])
        .refused("neither a command nor a file");
    maze()
        .run(&["explain"])
        .refused("neither a command nor a file");
    let helps = [
        solver.run(&["--help"]),
        maze().run(&["--help"]),
        maze().run(&["gen", "--help"]),
    ];
    insta::assert_snapshot!(itertools::join(helps, "\n").replace(".exe", ""));
}

#[test]
fn a_hunt_without_lessons_shrinks_its_case_and_suggests_only_what_exists() {
    if !has_tool(PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let binary = maze().in_folder(&folder);
    let never_up = "(y + 1, x), (y, x + 1), (y, x - 1)";
    let write = |file, directions: &str| {
        let source = PROGRAM.replace("DIRECTIONS", directions);
        fs::write(folder.path().join(file), source).unwrap();
    };
    write("right.py", &format!("{never_up}, (y - 1, x)"));
    write("wrong.py", never_up);

    // Two rows and five columns are the least in which a way must go up.
    let hunt = binary.hunt(&["wrong.py"]);
    assert!(hunt.counterexample.unwrap().input.starts_with("2 5\n") && hunt.checklist.is_empty());
    insta::assert_snapshot!(binary.run(&["hunt", "wrong.py", "--seed", "1"]));
    let table = binary.run(&["hunt", ".", "--cases", "0"]).out;
    assert!(table.ends_with("1 of 2 accepted.\n"), "{table}");
    for flags in [&["--trace"][..], &["--format", "html"]] {
        let run = binary.run(&[&["hunt", "wrong.py"], flags].concat());
        assert!(run.code == Some(1) && run.err.is_empty(), "{run}");
    }
}
