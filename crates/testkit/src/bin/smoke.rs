//! `smoke FOLDER` tries the binaries in that folder as a learner would, in a folder with a Hangul name.
//!
//! It needs Python and g++, but no Cargo, so it can run under Wine. It panics at the first fault.

use std::{
    env, fs,
    path::{self, Path},
    time::Duration,
};

use runner::{Build, Program};
use tempfile::TempDir;
use testkit::{
    Binary, Hunt,
    commands::{read, workplace},
    fixtures,
    learners::Learner,
};

/// For each language, a program that never ends.
const ENDLESS: [(&str, &str); 2] = [
    ("py", "while True:\n    pass\n"),
    (
        "cpp",
        "int main() { for (volatile int i = 0;; i = 0) {} }\n",
    ),
];

/// Wine does not tell a child's CPU time, so there a busy machine counts against a program.
const AMPLE: &str = "60";

fn main() {
    let binaries = path::absolute(env::args().nth(1).expect("a folder of binaries")).unwrap();
    for problem in fixtures::teachers() {
        solves_and_explains(&Binary::among(problem, &binaries));
    }
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    let folder = folder.path();
    let shark = Binary::among("baby-shark", &binaries).in_folder(folder);
    let hunt = |file: &str, source: &str, verdict: &str| {
        fs::write(folder.join(file), source).unwrap();
        let limit = if verdict == "TLE" { "2" } else { AMPLE };
        let hunt = shark.hunt(&[file, "--cases", "20", "--time-limit", limit]);
        assert_eq!(hunt.verdict, verdict, "{file}: {hunt:?}");
        println!("ok: {file} gets {verdict} in {} runs", hunt.runs);
        hunt
    };
    for (extension, endless) in ENDLESS {
        let learner = Learner::new("baby-shark", extension);
        // With Visual Studio's `scanf_s`, which MinGW has too.
        let right = learner.source(&[]).unwrap().replace("scanf(", "scanf_s(");
        let wrong = learner.source(&["column-first"]).unwrap();

        hunt(&format!("맞음.{extension}"), &right, "AC");
        let found = hunt(&format!("틀림.{extension}"), &wrong, "WA");
        assert_eq!(found.mistakes, ["column-first"], "{found:?}");
        hunt(&format!("무한.{extension}"), endless, "TLE");
    }
    let traced = shark.run(&["hunt", "틀림.py", "--trace", "--time-limit", AMPLE]);
    assert!(traced.out.contains("answer += steps"), "{traced}");
    leaves_the_users_files_alone(folder, hunt);
    if cfg!(windows) {
        finds_an_overflow_of_the_exams_stack(folder);
    }
}

fn leaves_the_users_files_alone(folder: &Path, hunt: impl Fn(&str, &str, &str) -> Hunt) {
    let log = folder.join("log.txt");
    fs::write(&log, "mine").unwrap();
    let helper = format!(
        "for name in (r'{}', __file__ + '/../log.txt'): open(name, 'w').close()",
        log.display()
    );
    fs::write(folder.join("도우미.py"), helper).unwrap();
    let right = Learner::new("baby-shark", "py").source(&[]).unwrap();
    hunt("둘.py", &format!("import 도우미\n{right}"), "AC");
    assert_eq!(fs::read_to_string(log).unwrap(), "mine");
}

/// On Windows the size of the stack is in the binary, so this takes another way than on Linux.
fn finds_an_overflow_of_the_exams_stack(folder: &Path) {
    let source = "#include \"big.h\"\nint main() { if (getchar() == 'b') big(); }";
    let header = "#include <cstdio>\n__attribute__((noinline)) void big() { char word[4 << 20]; scanf(\"%9s\", word); }";
    fs::write(folder.join("스택.cpp"), source).unwrap();
    fs::write(folder.join("big.h"), header).unwrap();
    let Build::Ready(program) = Program::build(&folder.join("스택.cpp")).unwrap() else {
        panic!("it does not compile");
    };
    let limits = program.limits(Duration::from_secs(10));
    let overflows = ["a", "b"].map(|input| program.overflows_exam_stack(input, limits).unwrap());
    assert_eq!(overflows, [Some(false), Some(true)]);
    println!("ok: a large local array overflows the exam's stack");
}

fn solves_and_explains(binary: &Binary) {
    let (folder, binary) = workplace(binary);
    let (case, answer) = (
        read(&folder, "a.in").replace('\n', "\r\n"),
        read(&folder, "a.out"),
    );
    fs::write(folder.path().join("예제.txt"), &case).unwrap();
    assert_eq!(binary.feed(&[], &case).done(), answer);
    assert_eq!(binary.run(&["예제.txt"]).done(), answer);
    binary.run(&["없음.txt"]).refused("없음.txt");

    let story = binary.run(&["explain", "예제.txt"]).done();
    assert!(story.contains(&format!("Answer: {answer}")), "{story}");
    binary
        .run(&[
            "explain",
            "예제.txt",
            "--format",
            "html",
            "--out",
            "설명.html",
        ])
        .done();
    assert!(read(&folder, "설명.html").contains("</html>"));
    println!("ok: {} solves and explains", binary.name);
}
