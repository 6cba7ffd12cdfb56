//! Programs that still open files.
//!
//! To save builds, one program holds many spellings. A number before the case chooses among them.

use super::*;

/// `frame` has `WAYS` on a line of its own, and each of `ways` becomes one line there. `REAL` stands
/// for the full path of a file of the user's, which must stay as it is. Each way must print the sum.
/// One marked `READS` needs its file, and the first one marked `WRITES` is noted too.
///
/// The frame takes the way's number from the file behind standard input, and so leaves that unread.
fn check_ways(file: &str, frame: &str, ways: &[&str]) {
    without_landlock();
    let folder = folder_with(&[("real.txt", "0 500 500\n")]);
    let real = folder.path().join("real.txt");
    let literal = format!("\"{}\"", real.display().to_string().replace('\\', "/"));
    let numbered = ways.iter().enumerate();
    let numbered = numbered.map(|(index, way)| way.replace('№', &index.to_string()));
    let text = frame.replace("WAYS", &numbered.collect::<Vec<_>>().join("\n"));
    let Some(program) = program(file, &text.replace("REAL", &literal)) else {
        return;
    };
    let noted = |id| {
        program
            .obstacles(Site::Boj)
            .into_iter()
            .find(|each| each.id == id)
    };
    let first_line = frame.lines().position(|line| line == "WAYS").unwrap() + 1;
    let mut has_written = false;
    for (index, way) in ways.iter().enumerate() {
        program
            .probe(&format!("{index} 1 2\n"), ample(&program))
            .unwrap();
        let run = run(
            &program,
            &format!("{index} 30 40\n"),
            ample(&program),
            Start::Warm,
        );
        assert_eq!(
            (run.stdout.trim(), &run.ending),
            ("70", &Ending::Exited(0)),
            "{way} {run:?}"
        );
        let expected = way.contains("READS").then_some(first_line + index);
        assert_eq!(noted(InputFile).and_then(|it| it.line), expected, "{way}");
        has_written |= way.contains("WRITES");
        assert_eq!(noted(OutputFile).is_some(), has_written, "{way}");
    }
    assert_eq!(fs::read_to_string(real).unwrap(), "0 500 500\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    let obstacles = format!("{:?}", program.obstacles(Site::Boj));
    assert!(
        !obstacles.contains("풀이") && !obstacles.contains("hunt-"),
        "{obstacles}"
    );
}

#[test]
fn cpp() {
    let frame = "#include <cstdio>\n#include <fstream>\n#include <iostream>\n#include <sstream>\n#define NAME \"in.txt\"\n\
                 using namespace std;\nint w, a, b, n;\n\
                 int sum(istream &in) { in >> n >> a >> b; return a + b; }\n\
                 int main() {\nifstream(\"stdin\" \".case\") >> w;\nWAYS\n}";
    check_ways(
        "a.cpp",
        frame,
        &[
            r#"if (w == №) { ofstream("t") << sum(cin); ifstream("t") >> n; cout << n; }"#,
            r#"if (w == №) { string line; getline(cin, line); istringstream in(line); cout << sum(in); }"#,
            r#"if (w == №) { freopen(REAL, "w", stderr); cerr << 1; cout << sum(cin); }"#,
            r#"if (w == №) { remove(REAL); ofstream(REAL) << 1; if (!rename(REAL, "old") && !remove("old")) cout << sum(cin); }"#,
            r#"if (w == №) { if (fopen("in", "r")) freopen("in", "r", stdin), freopen("out", "w", stdout), puts("debug"); cout << sum(cin); }"#,
            r#"if (w == №) { std::freopen("C:\\Users\\me\\입력.txt", "rt", stdin); cout << sum(cin); } // READS"#,
            r#"if (w == №) { FILE *f = fopen(REAL, "r"); fscanf(f, "%d %d %d", &n, &a, &b); cout << a + b; } // READS"#,
            r#"if (w == №) { FILE *f; fopen_s(&f, "data", "r"); fscanf_s(f, "%d %d %d", &n, &a, &b); cout << a + b; } // READS"#,
            r#"if (w == №) { freopen(NAME, "r", stdin), freopen(NAME, "w", stderr); cout << sum(cin); } // READS"#,
            r#"if (w == №) { string name = "in"; std::ifstream f(name + ".dat"); cout << sum(f); } // READS"#,
            r#"if (w == №) { fstream f; f.open("../x/in.txt", ios::in); cin.rdbuf(f.rdbuf()); cout << sum(cin); } // READS"#,
            r#"if (w == №) { filebuf f; f.open("in", ios::in); istream in(&f); cout << sum(in); } // READS"#,
            r#"if (w == №) { basic_ifstream<char> f("in"); cout << sum(f); } // READS"#,
            r#"if (w == №) { ifstream f{"a.in"}; if (f.is_open()) cout << sum(f); } // READS"#,
            r#"if (w == №) { ofstream log("log.txt"), out(REAL); log << 1; out << sum(cin); } // WRITES"#,
            r#"if (w == №) { fstream out("output.txt"); out << sum(cin); }"#,
            r#"if (w == №) { freopen(REAL, "w", stdout); cout << sum(cin) << endl; fclose(stdout); }"#,
        ],
    );
}

#[test]
fn c() {
    let frame = "#include <fcntl.h>\n#include <stdio.h>\n#include <unistd.h>\n\
                 int w, a, b, n;\nchar text[99];\nint main(void) {\n\
                 fscanf(fopen(\"stdin\" \".case\", \"r\"), \"%d\", &w);\nWAYS\n}";
    check_ways(
        "a.c",
        frame,
        &[
            r#"if (w == №) { read(open("in", O_RDONLY), text, 98); sscanf(text, "%d %d %d", &n, &a, &b); printf("%d", a + b); } // READS"#,
            r#"if (w == №) { scanf("%d %d %d", &n, &a, &b); unlink(REAL); fprintf(fopen(REAL, "a"), "%d", a + b); } // WRITES"#,
        ],
    );
}

#[test]
fn java() {
    let frame = "import java.io.*;\nimport java.nio.file.*;\nimport java.util.*;\npublic class Main {\n\
                 static int sum(Scanner in) { in.nextInt(); return in.nextInt() + in.nextInt(); }\n\
                 static int sum() { return sum(new Scanner(System.in)); }\n\
                 public static void main(String[] args) throws Exception {\n\
                 int w = new FileReader(\"stdin.case\").read() - '0';\nWAYS\n}}";
    check_ways(
        "Main.java",
        frame,
        &[
            r#"if (w == №) System.out.print(sum(new Scanner("0 0 " + sum(new Scanner(new FileInputStream("/dev/stdin"))))));"#,
            r#"if (w == №) { new File(REAL).delete(); new Formatter(REAL).close(); Files.move(Paths.get(REAL), Paths.get("old")); System.out.print(sum()); }"#,
            r#"if (w == №) { System.setIn(new FileInputStream("C:\\in, (1).txt")); System.out.print(sum()); } // READS"#,
            r#"if (w == №) System.out.print(sum(new Scanner(new BufferedReader(new java.io.FileReader(new File(REAL)))))); // READS"#,
            r#"if (w == №) { File file = new File("src", "입력"); System.out.print(sum(new Scanner(file, "UTF-8"))); } // READS"#,
            r#"if (w == №) System.out.print(sum(new Scanner(Files.readAllLines(Paths.get("res/in.txt")).get(0)))); // READS"#,
            r#"if (w == №) System.out.print(sum(new Scanner(Main.class.getClassLoader().getResourceAsStream("a/in")))); // READS"#,
            r#"if (w == №) { System.setOut(new PrintStream("res/output.txt")); System.out.println(sum()); } // WRITES"#,
            r#"if (w == №) try (PrintWriter out = new PrintWriter(new FileWriter(REAL, true))) { out.print(sum()); }"#,
            r#"if (w == №) Files.write(Paths.get(REAL), ("" + sum()).getBytes());"#,
        ],
    );
}

#[test]
fn python() {
    let frame = "import codecs, fileinput, io, os, shutil, sys\nfrom pathlib import Path\n\
                 def add(text): return sum(map(int, text.split()[1:]))\n\
                 w = int(open('stdin.case').read().split()[0])\nWAYS\n";
    check_ways(
        "a.py",
        frame,
        &[
            r#"if w == №: print(add(open("/dev/stdin").read()))"#,
            r#"if w == №: print("log", file=open(REAL, "a")); print(add(input()))"#,
            r#"if w == №: Path(REAL).write_text("log"); shutil.move(REAL, "old"); os.remove("old"); print(add(input()))"#,
            r#"if w == №: (Path.home() / "log").write_text("1"); os.remove("log"); print(add(input()))"#,
            r#"if w == №: os.makedirs("logs"); open("logs/a.txt", "w").close(); os.remove(os.path.join("logs", "a.txt")); print(add(input()))"#,
            r#"if w == №: sys.stdin = open(r"C:\Users\me\입력.txt", encoding="utf-8"); print(add(input()))  # READS"#,
            r#"if w == №: print(add(io.open(file=REAL, mode="rb").read()))  # READS"#,
            r#"if w == №: print(add((Path(__file__).parent / "in").read_text()))  # READS"#,
            r#"if w == №: print(add(os.read(os.open("in.txt", os.O_RDONLY), 99)))  # READS"#,
            r#"if w == №: print(add(codecs.open("in.txt", "r", "utf-8").read()))  # READS"#,
            r#"if w == №: print(add(next(fileinput.input("in.txt"))))  # READS"#,
            r#"if w == №: sys.stdout = open(REAL, "w"); print(add(input()))  # WRITES"#,
            r#"if w == №: Path(REAL).write_text(str(add(input())))"#,
            r#"if w == №: out = open("out", "w"); out.write(str(add(input())))"#,
        ],
    );
}

#[test]
#[ignore = "slow"]
fn javascript() {
    let frame = "const add = (text) => text.toString().trim().split(' ').slice(1).reduce((a, b) => +a + +b);\n\
                 const w = parseInt(fs.readFileSync('stdin.case'));\nWAYS\n";
    let ways = [
        r#"if (w == №) console.log(add(fs.readFileSync("C:\\a\\input.txt"))); // READS"#,
        r#"if (w == №) fs.promises.readFile("./in").then((text) => console.log(add(text))); // READS"#,
        r#"if (w == №) fs.createReadStream(REAL).on("data", (text) => console.log(add(text))); // READS"#,
        r#"if (w == №) console.log(add(fs.readFileSync(process.platform === "linux" ? "./dev/stdin" : "in")));"#,
        r#"if (w == №) { fs.rmSync(REAL, { force: true }); fs.writeFileSync(REAL, `${add(fs.readFileSync(0))}`); } // WRITES"#,
    ];
    check_ways(
        "a.js",
        &format!("const fs = require('fs');\n{frame}"),
        &ways,
    );
}

#[test]
#[ignore = "slow"]
fn rust() {
    let frame = "use std::{fs::{self, File}, io::{self, Write}};\n\
                 fn add(text: impl io::Read) -> i32 { io::read_to_string(text).unwrap().split_whitespace().skip(1).map(|n| n.parse::<i32>().unwrap()).sum() }\n\
                 fn main() { let w = fs::read(\"stdin.case\").unwrap()[0] - b'0';\nWAYS\n}";
    check_ways(
        "a.rs",
        frame,
        &[
            r#"if w == № { print!("{}", add(File::open(r"C:\in.txt").unwrap())); } // READS"#,
            r#"if w == № { print!("{}", add(fs::read_to_string(REAL).unwrap().as_bytes())); } // READS"#,
            r#"if w == № { let _ = fs::remove_file(String::from(REAL)); write!(File::create(REAL).unwrap(), "{}", add(io::stdin())).unwrap(); } // WRITES"#,
        ],
    );
}

#[test]
fn a_file_that_the_judge_would_do_without_is_not_supplied() {
    let add = "print(sum(map(int, input().split())))";
    for (file, text) in [
        ("a.py", format!("import os, sys\nif os.path.exists('input.txt'): print('debug')\ntry: sys.stdin = open('input.txt'); print('debug')\nexcept OSError: pass\n{add}")),
        (
            "a.js",
            "const read = (name) => `${require('fs').readFileSync(name)}`.split(' ');\nlet words;\n\
             try { words = read('in'); console.log('debug'); } catch { words = read('/dev/stdin'); }\n\
             console.log(+words[0] + +words[1]);".into(),
        ),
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

#[test]
fn the_usual_file_is_supplied_even_where_no_hook_sees_it() {
    let text = "import os\nif os.path.exists('input.txt'): print(sum(map(int, open('input.txt').read().split())))";
    if let Some(program) = program("a.py", text) {
        assert_adds(&program);
        assert_eq!(
            program.obstacles(Site::Boj),
            [obstacle(InputFile, 2, "input.txt")]
        );
    }
}

#[test]
fn a_crash_names_no_folder_but_the_one_that_the_user_gave() {
    let folder = folder_with(&[
        ("a.py", "import helper\nhelper.fail()"),
        ("helper.py", "import json\ndef fail(): json.loads('')"),
        ("a.js", "require('./helper.js');"),
        (
            "helper.js",
            "require('fs').readdirSync(process.cwd() + '/absent');",
        ),
    ]);
    for (file, helper) in [("a.py", "\"helper.py\""), ("a.js", "(helper.js:1")] {
        if can_build(file) {
            let source = folder.path().join(file);
            let program = ready(&source);
            let stderr = run(&program, "", ample(&program), Start::Warm).stderr;
            let clues = program.inspect("", ample(&program)).unwrap();
            let typed = source.to_str().unwrap();
            assert!(
                stderr.contains(typed) && stderr.contains(helper),
                "{stderr}"
            );
            let rest = stderr.replace(typed, "") + &clues[0].text;
            for folder in ["풀이", "hunt-", "coach", "lib/", "Lib\\"] {
                assert!(!rest.contains(folder), "{rest}");
            }
        }
    }
}
