//! A warm run must end as a fresh one does, and leave nothing to the next.

use super::*;

/// The input's first letter chooses a hazard. With any other letter, the program prints how often it
/// has run, and something that a hazard could have changed.
const JAVA: &str = r#"import static java.lang.System.exit;
import java.io.*;
import java.util.*;
public class Main {
    static int runs;
    static long spin(int n) { return n == 0 ? 1 : spin(n - 1) + spin(n - 1); }
    public static void main(String[] args) throws Exception {
        int hazard = new FileInputStream(FileDescriptor.in).read();
        runs++;
        if (hazard == 'x') try { System.out.print("a"); exit(3); } catch (Throwable t) { System.out.print("b"); } finally { System.out.print("c"); }
        if (hazard == 'c') { System.out.print("a"); System.out.close(); System.in.close(); }
        if (hazard == 'u') { new PrintWriter(System.out).print("never flushed"); return; }
        if (hazard == 'f') { new FileOutputStream(FileDescriptor.out).write('a'); return; }
        if (hazard == 't') { new Thread(() -> { try { Thread.sleep(50); } catch (Exception e) {} System.out.print("late"); }).start(); return; }
        if (hazard == 'd') { Thread t = new Thread(() -> { for (;;) try { Thread.sleep(5000); } catch (Exception e) { System.out.print("?"); } }); t.setDaemon(true); t.start(); return; }
        if (hazard == 'e') throw new IllegalStateException();
        if (hazard == 'l') while (true) { runs++; }
        if (hazard == 'r') spin(99);
        if (hazard == 's') spin(-1);
        if (hazard == 'o') while (true) System.out.println("again and again and again and again and again");
        if (hazard == 'm') for (List<long[]> all = new ArrayList<>();;) all.add(new long[1 << 20]);
        System.out.print(runs + " 상어");
    }
}"#;

const PYTHON_SOURCE: &str = r#"import builtins, io, math, os, sys
hazard = os.read(0, 1).decode()
math.runs = math.runs + 1 if hasattr(math, 'runs') else 1
if hazard == 'x': print('a', end=''); sys.exit(3)
if hazard == 'q': print('a', end=''); exit()
if hazard == 'c': print('a', end=''); sys.stdout.close(); sys.exit()
if hazard == 'f': out = open(1, 'w'); out.write(open(0).read()); sys.exit()
if hazard == 'b': builtins.print = None; sys.stdout = io.StringIO(); sys.exit()
if hazard == 'e': [][0]
while hazard == 'l': pass
while hazard == 'o': print('again and again and again and again and again')
hog = []
while hazard == 'm': hog.append(b'x' * 2**20)
print(math.runs, '상어', end='')
"#;

fn check_hazards(program: &Program, start: Start, hazards: &[(&str, Ending, &str)]) {
    assert!(program.is_quick());
    for (input, ending, stdout) in hazards {
        let limits = if *ending == Ending::OutOfTime {
            brief(program)
        } else {
            ample(program)
        };
        let limits = Limits {
            memory: 128 << 20,
            ..limits
        };
        let hazard = run(program, input, limits, start);
        assert_eq!(&hazard.ending, ending, "{input} {}", hazard.stderr);
        if *ending != Ending::TooMuchOutput {
            assert_eq!(&hazard.stdout, stdout, "{input}");
        }
        assert!(!hazard.stderr.contains("coach"), "{}", hazard.stderr);
        let next = run(
            program,
            "-",
            Limits {
                time: ample(program).time,
                ..limits
            },
            Start::Warm,
        );
        // Only a fresh run knows its memory.
        assert_eq!(
            (next.stdout.as_str(), next.memory),
            ("1 상어", None),
            "after {input}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_hazards_end_alike_in_a_fresh_process() {
    java_hazards(Start::Fresh);
    python_hazards(PYTHON_SOURCE, Start::Fresh);
}

#[test]
fn java_hazards_in_one_jvm() {
    java_hazards(Start::Warm);
}

fn java_hazards(start: Start) {
    if let Some(program) = program("Main.java", JAVA) {
        check_hazards(
            &program,
            start,
            &[
                ("x", Ending::Exited(3), "a"),
                ("c", Ending::Exited(0), "a"),
                ("u", Ending::Exited(0), ""),
                ("f", Ending::Exited(0), "a"),
                ("t", Ending::Exited(0), "late"),
                ("d", Ending::Exited(0), ""),
                ("e", Ending::Exited(1), ""),
                ("l", Ending::OutOfTime, ""),
                ("r", Ending::OutOfTime, ""),
                ("s", Ending::Exited(1), ""),
                ("o", Ending::TooMuchOutput, ""),
                ("m", Ending::OutOfMemory, ""),
            ],
        );
    }
}

#[test]
fn python_hazards_in_place() {
    python_hazards(PYTHON_SOURCE, Start::Warm);
}

#[cfg(unix)]
#[test]
fn python_hazards_in_a_fork() {
    python_hazards(&format!("import threading\n{PYTHON_SOURCE}"), Start::Warm);
}

#[test]
fn a_changed_class_is_not_inherited() {
    let text = "from queue import Queue\nQueue.sum = getattr(Queue, 'sum', 0) + sum(map(int, input().split()))\nprint(Queue.sum)";
    if let Some(program) = program("a.py", text) {
        assert_adds(&program);
    }
}

fn python_hazards(text: &str, start: Start) {
    if let Some(program) = program("a.py", text) {
        check_hazards(
            &program,
            start,
            &[
                ("x", Ending::Exited(3), "a"),
                ("q", Ending::Exited(0), "a"),
                ("c", Ending::Exited(0), "a"),
                ("frest", Ending::Exited(0), "rest"),
                ("b", Ending::Exited(0), ""),
                ("e", Ending::Exited(1), ""),
                ("l", Ending::OutOfTime, ""),
                ("o", Ending::TooMuchOutput, ""),
                ("m", Ending::OutOfMemory, ""),
            ],
        );
        let cancelled = program.run("l", ample(&program), start, &|| true).unwrap();
        assert_eq!(cancelled.ending, Ending::Cancelled);
        assert_prints(&program, "-", "1 상어");
    }
}

#[test]
#[ignore = "slow"]
fn what_runs_after_main_still_prints() {
    for (file, text) in [
        (
            "a.py",
            "import atexit\natexit.register(print, sum(map(int, input().split())))",
        ),
        (
            "a.py",
            "import threading\nthreading.Timer(0.05, lambda: print(sum(map(int, input().split())))).start()",
        ),
        (
            "a.py",
            "import os\nos.write(1, b'%d' % sum(map(int, input().split())))\nprint('lost')\nos._exit(0)",
        ),
        (
            "a.java",
            "class Main { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);\n\
             Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(in.nextInt() + in.nextInt()))); } }",
        ),
    ] {
        if let Some(program) = program(file, text) {
            assert_adds(&program);
        }
    }
}

#[test]
fn the_order_of_a_set_is_the_same_in_every_process() {
    if let Some(program) = program("a.py", "print(*set('abcdefghijklmnop'))") {
        let first = run(&program, "", ample(&program), Start::Fresh).stdout;
        assert_prints(&program, "", first.trim());
    }
}

#[test]
#[ignore = "slow"]
fn java_25_reads_each_case_anew() {
    let text = "void main() { IO.println(Arrays.stream(IO.readln().split(\" \")).mapToInt(Integer::parseInt).sum()); }";
    let folder = folder_with(&[("a.java", text)]);
    // An older `javac` refuses it.
    let Ok(Build::Ready(program)) = Program::build(&folder.path().join("a.java")) else {
        return eprintln!("SKIPPED: JAVAC is older than 25");
    };
    assert_prints(&program, "1 2\nleft over\n", "3");
    assert_prints(&program, "30 40\n", "70");
    assert!(program.is_quick());
}

#[test]
fn threads_share_a_program() {
    if let Some(program) = program("a.py", "print(int(input()) * 2)") {
        std::thread::scope(|scope| {
            for thread in 0..3 {
                let program = &program;
                scope.spawn(move || {
                    for number in thread * 100..thread * 100 + 20 {
                        let run = run(program, &format!("{number}\n"), ample(program), Start::Warm);
                        assert_eq!(run.stdout.trim(), (number * 2).to_string());
                    }
                });
            }
        });
    }
}
