//! What is said about an input.

use testkit::commands;

use crate::binary;

#[test]
fn korean() {
    let faulty = [
        "labelled-case-with-a-short-row.in",
        "sizes-swapped.in",
        "zero-for-the-hole.in",
    ];
    insta::assert_snapshot!(commands::korean(&binary(), &faulty));
}

/// In these texts, `;` ends a line.
#[test]
fn a_hash_is_a_wall_only_where_a_wall_fits() {
    for (text, answers, claims) in [
        ("반례: 2 3 ORB ###;2 3;ROB;### # 답 7", "-1\n1\n", 1),
        ("# 2 3;ROB;###", "1\n", 0),
        ("#2 3;#ROB;####", "1\n", 0),
        ("2 3;ROB;###;...;### 답: 7", "1\n", 1),
        ("2 3;ROB;###;# 7", "1\n", 1),
        ("# 2 3;# ROB;# ###;# 2 3;# ORB;# ###;# 7;# 7", "1\n-1\n", 2),
    ] {
        let run = binary().feed(&[], &text.replace(';', "\n"));
        assert_eq!(
            run.err.matches("claimed answer is 7").count(),
            claims,
            "{run}"
        );
        assert_eq!(run.done(), answers, "{text}");
    }
    for text in [
        "Input: 2 3 ROB ##;2 3;ROB;###",
        "Input: ROB ###;2 3;ROB;###",
        "3 3;###;ROB;### Output;1",
        "2 3;###;ROB;### -> 1",
        "2 3;###;ROB;...",
        "2 3;ROB;### #",
        "#2 2 3;#ROB;####",
    ] {
        binary()
            .feed(&[], &text.replace(';', "\n"))
            .refused("<stdin>:");
    }
}
