//! Programs that still open files.
//!
//! To save builds, one program holds many spellings. A number before the case chooses among them.

use super::*;

/// `frame` has `WAYS` on a line of its own, and each of `ways` becomes one line there. `REAL` stands
/// for a file of the user's. Each way must print the sum, and be noted at its line unless it is marked `QUIET`.
fn check_ways(file: &str, frame: &str, ways: &[&str]) {
    let folder = folder_with(&[("real.txt", "0 500 500\n")]);
    let real = folder.path().join("real.txt");
    let numbered = ways
        .iter()
        .enumerate()
        .map(|(index, way)| way.replace('№', &index.to_string()));
    let text = frame
        .replace("WAYS", &numbered.collect::<Vec<_>>().join("\n"))
        .replace(
            "REAL",
            &format!("\"{}\"", real.display().to_string().replace('\\', "/")),
        );
    let Some(program) = program(file, &text) else {
        return;
    };
    for index in 0..ways.len() {
        assert_prints(&program, &format!("{index} 30 40\n"), "70");
    }
    assert_eq!(fs::read_to_string(real).unwrap(), "0 500 500\n");

    let first_line = frame.lines().position(|line| line == "WAYS").unwrap() + 1;
    let noted = ways
        .iter()
        .enumerate()
        .filter(|(_, way)| !way.contains("QUIET"));
    let expected: Vec<_> = noted.map(|(index, _)| Some(first_line + index)).collect();
    let obstacles = program.obstacles(Site::Boj);
    let files = obstacles
        .iter()
        .filter(|each| ["input-file", "output-file"].contains(&each.id));
    let mut lines: Vec<_> = files.map(|each| each.line).collect();
    lines.dedup();
    assert_eq!(lines, expected, "{obstacles:#?}");
}

#[test]
fn cpp() {
    let frame = "#include <cstdio>\n#include <fstream>\n#include <iostream>\n#include <string>\n\
                 using namespace std;\nint w, a, b;\nint main() {\nscanf(\"%d\", &w);\nWAYS\n}";
    check_ways(
        "a.cpp",
        frame,
        &[
            r#"if (w == №) { std::freopen("C:\\Users\\me\\입력.txt", "rt", stdin); scanf("%d %d %d", &w, &a, &b); printf("%d", a + b); }"#,
            r#"if (w == №) { FILE *f = fopen(REAL, "r"); fscanf(f, "%d %d %d", &w, &a, &b); cout << a + b; }"#,
            r#"if (w == №) { FILE *f; fopen_s(&f, "data", "r"); fscanf_s(f, "%d %d %d", &w, &a, &b); cout << a + b; }"#,
            r#"if (w == №) { string name = "in"; std::ifstream f(name + ".dat"); f >> w >> a >> b; cout << a + b; }"#,
            r#"if (w == №) { fstream f; f.open("../x/in.txt", ios::in); cin.rdbuf(f.rdbuf()); cin >> w >> a >> b; cout << a + b; }"#,
            r#"if (w == №) { filebuf f; f.open("in", ios::in); istream in(&f); in >> w >> a >> b; cout << a + b; }"#,
            r#"if (w == №) { basic_ifstream<char> f("in"); f >> w >> a >> b; cout << a + b; }"#,
            r#"if (w == №) { ifstream f{"a.in"}; if (f.is_open()) f >> w >> a >> b; cout << a + b; }"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); ofstream log("log.txt"), out(REAL); log << 1; out << a + b; }"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); fstream out("output.txt"); out << a + b; }"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); freopen(REAL, "w", stdout); cout << a + b << endl; fclose(stdout); }"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); ofstream("t") << a + b; ifstream("t") >> w; cout << w; return 0; } // QUIET"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); freopen(REAL, "w", stderr); cerr << 1; cout << a + b; } // QUIET"#,
        ],
    );
}

#[test]
fn c() {
    let frame = "#include <fcntl.h>\n#include <stdio.h>\n#include <unistd.h>\n\
                 int w, a, b;\nchar text[99];\nint main(void) {\nscanf(\"%d\", &w);\nWAYS\n}";
    check_ways(
        "a.c",
        frame,
        &[
            r#"if (w == №) { read(open("in", O_RDONLY), text, 98); sscanf(text, "%d %d %d", &w, &a, &b); printf("%d", a + b); }"#,
            r#"if (w == №) { scanf("%d %d", &a, &b); fprintf(fopen(REAL, "a"), "%d", a + b); }"#,
        ],
    );
}

#[test]
fn java() {
    let frame = "import java.io.*;\nimport java.nio.file.*;\nimport java.util.*;\npublic class Main {\n\
                 static int sum(Scanner in) { in.nextInt(); return in.nextInt() + in.nextInt(); }\n\
                 public static void main(String[] args) throws Exception {\n\
                 Scanner in = new Scanner(System.in); int w = in.nextInt(), sum = in.nextInt() + in.nextInt();\nWAYS\n}}";
    check_ways(
        "Main.java",
        frame,
        &[
            r#"if (w == №) { System.setIn(new FileInputStream("C:\\in, (1).txt")); System.out.print(sum(new Scanner(System.in))); }"#,
            r#"if (w == №) System.out.print(sum(new Scanner(new BufferedReader(new java.io.FileReader(new File(REAL))))));"#,
            r#"if (w == №) { File file = new File("src", "입력"); System.out.print(sum(new Scanner(file, "UTF-8"))); }"#,
            r#"if (w == №) System.out.print(sum(new Scanner(Files.readAllLines(Paths.get("res/in.txt")).get(0))));"#,
            r#"if (w == №) System.out.print(sum(new Scanner(Main.class.getClassLoader().getResourceAsStream("a/in"))));"#,
            r#"if (w == №) { System.setOut(new PrintStream(REAL)); System.out.println(sum); }"#,
            r#"if (w == №) try (PrintWriter out = new PrintWriter(new FileWriter(REAL, true))) { out.print(sum); }"#,
            r#"if (w == №) Files.write(Paths.get(REAL), ("" + sum).getBytes());"#,
            r#"if (w == №) System.out.print(sum(new Scanner(new FileInputStream("/dev/stdin")))); // QUIET"#,
            r#"if (w == №) { new PrintStream(REAL).print(1); System.out.print(sum(new Scanner("0 0 " + sum))); } // QUIET"#,
        ],
    );
}

#[test]
fn python() {
    let frame = "import codecs, fileinput, io, os, sys\nfrom pathlib import Path\n\
                 def add(text): return sum(map(int, text.split()[1:]))\nline = input()\nw = int(line.split()[0])\nWAYS\n";
    check_ways(
        "a.py",
        frame,
        &[
            r#"if w == №: sys.stdin = open(r"C:\Users\me\입력.txt", encoding="utf-8"); print(add(input()))"#,
            r#"if w == №: print(add(io.open(file=REAL, mode="rb").read()))"#,
            r#"if w == №: print(add((Path(__file__).parent / "in").read_text()))"#,
            r#"if w == №: print(add(os.read(os.open("in.txt", os.O_RDONLY), 99)))"#,
            r#"if w == №: print(add(codecs.open("in.txt", "r", "utf-8").read()))"#,
            r#"if w == №: print(add(next(fileinput.input("in.txt"))))"#,
            r#"if w == №: sys.stdout = open(REAL, "w"); print(add(line))"#,
            r#"if w == №: Path(REAL).write_text(str(add(line)))"#,
            r#"if w == №: out = open("out", "w"); out.write(str(add(line)))"#,
            r#"if w == №: print(add(open("/dev/stdin").read()))  # QUIET"#,
            r#"if w == №: print("log", file=open(REAL, "a")); print(add(line))  # QUIET"#,
        ],
    );
}

#[test]
fn javascript() {
    let frame = "const add = (text) => text.toString().trim().split(' ').slice(1).reduce((a, b) => +a + +b);\n\
                 const line = fs.readFileSync(0, 'utf8'), w = parseInt(line);\nWAYS\n";
    let ways = [
        r#"if (w == №) console.log(add(fs.readFileSync("C:\\a\\input.txt")));"#,
        r#"if (w == №) fs.createReadStream(REAL).on("data", (text) => console.log(add(text)));"#,
        r#"if (w == №) fs.promises.readFile("./in").then((text) => console.log(add(text)));"#,
        r#"if (w == №) fs.writeFileSync(REAL, `${add(line)}`);"#,
        r#"if (w == №) console.log(add(fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "in"))); // QUIET"#,
    ];
    check_ways(
        "a.js",
        &format!("const fs = require('fs');\n{frame}"),
        &ways,
    );
    check_ways(
        "a.js",
        &format!("import * as fs from 'node:fs';\n{frame}"),
        &ways,
    );
}

#[test]
fn rust() {
    let frame = "use std::{fs::{self, File}, io::{self, Write}};\n\
                 fn add(text: &str) -> i32 { text.split_whitespace().skip(1).map(|n| n.parse::<i32>().unwrap()).sum() }\n\
                 fn main() { let line = io::read_to_string(io::stdin()).unwrap(); let w = &line[..1];\nWAYS\n}";
    check_ways(
        "a.rs",
        frame,
        &[
            r#"if w == "№" { print!("{}", add(&io::read_to_string(File::open(r"C:\in.txt").unwrap()).unwrap())); }"#,
            r#"if w == "№" { print!("{}", add(&fs::read_to_string(REAL).unwrap())); }"#,
            r#"if w == "№" { write!(File::options().append(true).create(true).open(REAL).unwrap(), "{}", add(&line)).unwrap(); }"#,
        ],
    );
}

#[test]
fn a_file_that_the_judge_would_do_without_is_no_obstacle() {
    let add = "print(sum(map(int, input().split())))";
    for (file, text) in [
        ("a.py", format!("import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n{add}")),
        ("a.py", format!("import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: pass\n{add}")),
        (
            "a.c",
            "#include <stdio.h>\nint main(void) { int a, b;\n\
             #ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout); scanf_s(\"\");\n#endif\n\
             FILE *in = fopen(\"input.txt\", \"r\"); fscanf(in ? in : stdin, \"%d %d\", &a, &b); printf(\"%d\", a + b); }".into(),
        ),
    ] {
        if let Some(program) = program(file, &text) {
            assert_adds(&program);
            assert_eq!(program.obstacles(Site::Boj), [], "{text}");
        }
    }
}
