//! `hunt` on the README's example, and on answers that have moves.

use testkit::{
    fixtures, has_tool,
    learners::{Learner, PYTHON},
};

use crate::binary;

#[test]
fn the_example_gets_its_report() {
    if has_tool("javac") {
        let binary = binary().in_folder(fixtures::root().join("marble-escape/programs"));
        let run = binary.run(&["hunt", "--seed", "1", "Main.java"]);
        assert!(
            run.code == Some(1) && run.out.contains("skips a tilt in which red"),
            "{run}"
        );
        insta::assert_snapshot!(run);
        let korean = binary
            .run(&["hunt", "--seed", "1", "Main.java", "--lang", "ko"])
            .out;
        insta::assert_snapshot!("korean", korean);
    }
}

#[test]
#[ignore = "slow"]
fn a_high_cap_is_not_taken_for_none() {
    if has_tool("g++") {
        let learner = Learner::new("marble-escape", "cpp");
        assert_eq!(
            learner.hunt(&binary(), &["no-tilt-limit"], &[]).mistakes,
            ["no-tilt-limit"]
        );
        let hunt = learner.hunt(&binary(), &["other-allows-fifteen"], &[]);
        assert!(hunt.verdict == "WA" && hunt.mistakes.is_empty(), "{hunt:?}");
    }
}

#[test]
fn a_sequence_is_replayed() {
    if has_tool(PYTHON) {
        let counting = Learner::new("marble-escape", "py").source(&[]).unwrap();
        // The depth becomes the tilts so far. They are tried in another order than ours.
        let spelling = (counting.replace(r#"where["B"], 0)"#, r#"where["B"], "")"#))
            .replace("depth == 10", "len(depth) == 10")
            .replace("return depth + 1", "return len(depth) + 1, depth + letter[d]")
            .replace("depth + 1", "depth + letter[d]")
            .replace("print(solve())", "letter = dict(zip(((-1, 0), (1, 0), (0, -1), (0, 1)), 'UDLR'))\nfound = solve()\nprint(*[found] if found == -1 else found)");
        let hunt = |source: &str| {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("a.py"), source).unwrap();
            binary()
                .in_folder(&folder)
                .hunt(&["a.py", "--problem", "15644", "--cases", "10"])
        };
        assert_eq!(hunt(&spelling).verdict, "AC");
        assert!(hunt(&spelling.replace("UDLR", "UDRL")).remarks("The count is right, but"));
    }
}
