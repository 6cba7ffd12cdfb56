//! Tries the three binaries beside this one as a learner would, in a folder with a Hangul name.
//!
//! It needs Python and g++, but no Cargo, so it can run under Wine. It panics at the first fault.

use std::{fs, path::Path, time::Duration};

use runner::{Build, Program};
use tempfile::TempDir;
use testkit::{
    Binary, Hunt, fixtures,
    learners::{Learner, PROBLEMS},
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
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    let folder = folder.path();
    for problem in PROBLEMS {
        solves_and_explains(folder, problem);
    }
    for (extension, endless) in ENDLESS {
        let learner = Learner::new("baby-shark", extension);
        let right = learner.source(&[]).unwrap();
        let wrong = learner.source(&["column-first"]).unwrap();

        hunt(folder, &format!("맞음.{extension}"), &right, "AC", AMPLE);
        let found = hunt(folder, &format!("틀림.{extension}"), &wrong, "WA", AMPLE);
        assert_eq!(found.mistakes, ["column-first"], "{found:?}");
        hunt(folder, &format!("무한.{extension}"), endless, "TLE", "2");
    }
    leaves_the_users_files_alone(folder);
    finds_an_overflow_of_the_exams_stack(folder);
}

fn leaves_the_users_files_alone(folder: &Path) {
    let log = folder.join("log.txt");
    fs::write(&log, "mine").unwrap();
    let helper = format!(
        "for name in (r'{}', __file__ + '/../log.txt'): open(name, 'w').close()",
        log.display()
    );
    fs::write(folder.join("도우미.py"), helper).unwrap();
    let right = Learner::new("baby-shark", "py").source(&[]).unwrap();
    hunt(
        folder,
        "둘.py",
        &format!("import 도우미\n{right}"),
        "AC",
        AMPLE,
    );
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

fn solves_and_explains(folder: &Path, problem: &'static str) {
    let binary = Binary::beside_this_program(problem).in_folder(folder);
    let name = match problem {
        "taxi" => "three-passengers",
        "baby-shark" => "grows-and-eats-more",
        _ => "exactly-ten-tilts",
    };
    let fixture = fixtures::root().join(problem).join("ok").join(name);
    let case = fs::read_to_string(fixture.with_extension("in")).unwrap();
    let case = case.replace('\n', "\r\n");
    let answer = fs::read_to_string(fixture.with_extension("out")).unwrap();
    fs::write(folder.join("예제.txt"), &case).unwrap();

    assert_eq!(binary.feed(&[], &case).done(), answer);
    assert_eq!(binary.run(&["예제.txt"]).done(), answer);
    binary.run(&["없음.txt"]).refused("없음.txt");
    println!("ok: {problem} solves");

    let story = binary.run(&["explain", "예제.txt"]).done();
    assert!(story.contains(&format!("Answer: {answer}")), "{story}");
    let page = format!("{problem} 설명.html");
    let arguments = ["explain", "예제.txt", "--format", "html", "--out", &page];
    binary.run(&arguments).done();
    let html = fs::read_to_string(folder.join(page)).unwrap();
    assert!(html.contains("</html>"), "{html}");
    println!("ok: {problem} explains");
}

fn hunt(folder: &Path, file: &str, source: &str, verdict: &str, limit: &str) -> Hunt {
    fs::write(folder.join(file), source).unwrap();
    let binary = Binary::beside_this_program("baby-shark").in_folder(folder);
    let hunt = binary.hunt(&[file, "--cases", "20", "--time-limit", limit]);
    assert_eq!(hunt.verdict, verdict, "{file}: {hunt:?}");
    println!("ok: {file} gets {verdict} in {} runs", hunt.runs);
    hunt
}
