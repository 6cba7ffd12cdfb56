//! The line at fault, in every language.

use runner::{
    CauseId, Clue,
    ClueKind::{self, *},
};

use super::*;

/// Each row is an input, and the first clue that it must give: its kind, its line and a part of its text
/// or of its cause.
fn check(file: &str, text: &str, rows: &[(&str, ClueKind, usize, &str)]) -> Option<Program> {
    let program = program(file, text)?;
    assert_eq!(program.inspect("-", ample(&program)).unwrap(), []);
    for &(input, kind, line, words) in rows {
        let clues = program.inspect(input, ample(&program)).unwrap();
        let first = clues
            .first()
            .unwrap_or_else(|| panic!("no clue for {input}"));
        assert_eq!((first.kind, first.line), (kind, line), "{input} {clues:#?}");
        let cause = first
            .cause
            .as_ref()
            .map(|it| (it.id.to_string(), &it.values));
        let said = format!("{} {cause:?}", first.text).replace(['"', '(', ')', ','], "");
        assert!(said.contains(words), "{input} {said}");
        assert_eq!(first.code, text.lines().nth(line - 1).unwrap().trim());
    }
    Some(program)
}

#[test]
fn python() {
    let text = "import heapq\nw = input()\n\
                if w == 'i': heapq.heappop([])\ndef down(): down()\nif w == 'r': down()";
    check(
        "a.py",
        text,
        &[
            ("i", Crash, 3, "out-of-bounds"),
            ("r", Crash, 4, "stack-overflow"),
        ],
    );
}

#[test]
fn java() {
    let text = r#"public class Mine {
    static int[] table = new int[System.getenv().size() * 0];
    static class Late { static int first = table[0]; }
    static volatile int sink;
    static void search() { for (int i = 0; i < 99999; i++) sink = i; }
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] a) throws Exception {
        int once, w = System.in.read();
        if (w == 'q') new java.util.ArrayDeque<Integer>().remove();
        if (w == 's') w = Late.first;
        if (w == 'd') System.out.print(down(2000000));
        do { once = 1; search(); } while (once == 0);
        outer: for (int t = 0; t < once; t++)
            while (w == 'o') // o
                for (int k : new int[2]) { search(); if (k > 0) continue outer; }
    }
}"#;
    let rows = [
        ("q", Crash, 9, "NoSuchElementException"),
        ("s", Crash, 3, "index-out-of-bounds [index 0 size 0]"),
    ];
    if let Some(program) = check("Mine.java", text, &rows) {
        hangs::assert_stuck(&program, text);
        let overflows =
            ["-", "d"].map(|it| program.overflows_exam_stack(it, ample(&program)).unwrap());
        assert_eq!(overflows, [Some(false), Some(true)]);
    }
}

#[test]
fn javascript() {
    let text = "const w = require('fs').readFileSync(0, 'utf8');\n\
                if (w == 'u') [][0][0];\nif (w == 'j') JSON.parse('{');";
    check(
        "a.js",
        text,
        &[
            ("u", Crash, 2, "TypeError: "),
            ("j", Crash, 3, "SyntaxError"),
        ],
    );
}

#[test]
fn rust() {
    let text = "fn main() { let w = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                if w == \"i\" { print!(\"{}\", vec![1][w.len()]); }\nif w == \"s\" { (0..9).step_by(w.len() - 1).for_each(|n| print!(\"{n}\")); } }";
    check(
        "a.rs",
        text,
        &[
            ("i", Crash, 2, "index-out-of-bounds [index 1 size 1]"),
            ("s", Crash, 3, "step"),
        ],
    );
}

const CPP: &str = r#"#include <algorithm>
#include <cstdio>
#include <vector>
int grid[20][20], after[99], zero;

int main() {
    int w = getchar();
    std::vector<int> v(3);
    if (w == 'b') grid[1][20 + zero] = 1;
    if (w == 'v') printf("%d", v[3 + zero]);
    if (w == 't') v.at(3);
    if (w == 'd') printf("%d", w / zero);
    int hash = 1;
    for (int i = 0; i < 99; i++) hash = hash * 31 + w;
    int *leak = new int[9];
    if (w == '-') std::fill(&grid[0][0], &grid[20][0], hash + !leak);
}"#;

#[test]
fn cpp() {
    let has_sanitizers = cfg!(unix) && !is_subprocess();
    let index = if has_sanitizers {
        "index-out-of-bounds [index 20 size 20]"
    } else {
        "out-of-bounds"
    };
    let mut rows = vec![("b", Sanitizer, 9, index), ("t", Crash, 11, "out_of_range")];
    if cfg!(not(target_os = "macos")) {
        rows.extend([
            (
                "v",
                Sanitizer,
                10,
                if cfg!(windows) { "" } else { "out-of-bounds" },
            ),
            ("d", Crash, 12, "division-by-zero"),
        ]);
    }
    if let Some(program) = check("a.cpp", CPP, &rows) {
        assert_eq!(program.lacks_sanitizers(), !has_sanitizers);
    }
}

/// Under such a limit they link, and cannot start. MinGW has none at all.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn cpp_without_sanitizers() {
    use rustix::process::{Resource, Rlimit, setrlimit};
    with_variables(&[], || {
        let most = Some(16 << 30);
        setrlimit(
            Resource::As,
            Rlimit {
                current: most,
                maximum: most,
            },
        )
        .unwrap();
        cpp();
    });
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_row_without_room_for_its_closing_zero() {
    if can_build("a.cpp") {
        let program = ready(&in_crate("tests/programs/faulty/marble-short-rows.cpp"));
        let board = |rows: usize| {
            format!(
                "{rows} 10\n##########\n#RO.....B#\n{}",
                "##########\n".repeat(rows - 2)
            )
        };
        assert_eq!(program.inspect(&board(3), ample(&program)).unwrap(), []);
        let clues = program.inspect(&board(10), ample(&program)).unwrap();
        assert_eq!((clues[0].kind, clues[0].line), (Sanitizer, 15), "{clues:?}");
        assert!(clues[0].text.contains("'map'"), "{clues:?}");
    }
}

#[test]
fn warnings_name_sure_bugs_and_are_quiet_about_the_habits_of_right_programs() {
    let text = "#include <cstdio>\nint sign(int n) { if (n < 0) return -1; else if (n >= 0) return 1; }\n\
                int show(int n) { printf(\"%d\", n); }\n\
                void count(int n) { int cnt; while (n--) if (getchar()) cnt++; printf(\"%d\", cnt); }\n\
                int main() { int n, row, unused; scanf(\"%d\", &n);\n\
                for (int i = 0; i < n; i++) if (getchar() == '9') row = i;\nrow++; printf(\"%d\", row * sign(n)); }";
    if let Some(program) = program("a.cpp", text) {
        let cause = |clue: &Clue| (clue.line, clue.cause.as_ref().map(|it| it.id));
        let found = Vec::from_iter(program.warnings().iter().map(cause));
        assert_eq!(
            found,
            [
                (3, Some(CauseId::MissingReturn)),
                (4, Some(CauseId::Uninitialised))
            ]
        );
    }
}
