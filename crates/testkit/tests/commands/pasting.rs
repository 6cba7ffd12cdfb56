//! Cases as people paste them.

use itertools::Itertools;
use testkit::Outcome;

use crate::shark;

/// Seas whose answers are 0, 3 and 4, and the first two without spaces.
const SEAS: [(char, &str); 5] = [
    ('A', "2;9 0;0 0"),
    ('B', "2;9 1;1 1"),
    ('C', "3;0 0 1;0 0 0;9 0 1"),
    ('P', "2;90;00"),
    ('Q', "2;91;11"),
];

/// Solves a text in which `;` ends a line, and `$A` is a sea.
fn solve(layout: &str) -> Outcome {
    let mut text = layout.to_owned();
    for (name, sea) in SEAS {
        text = text.replace(&format!("${name}"), sea);
    }
    shark().feed(&[], &text.replace(';', "\n"))
}

/// Each answer, with `=` before each differing claim about it. Then `?` for each other warning.
fn reading(run: &Outcome) -> String {
    let mut cases = Vec::from_iter(run.out.lines().map(|answer| (answer, answer.to_owned())));
    let mut warnings = Vec::new();
    for warning in run.err.lines().filter(|it| it.starts_with("warning: ")) {
        let claim = warning.strip_prefix("warning: the claimed answer is ");
        match claim.and_then(|it| it.split_once(", but the right one is ")) {
            Some((claimed, right)) => {
                let case = cases.iter_mut().find(|case| case.0 == right).unwrap();
                case.1 += &format!("={claimed}");
            }
            None => warnings.push("?".into()),
        }
    }
    cases
        .into_iter()
        .map(|case| case.1)
        .chain(warnings)
        .join(" ")
}

#[track_caller]
fn assert_readings(table: &[(&str, &str)]) {
    let misread = table.iter().filter_map(|&(layout, expected)| {
        let run = solve(layout);
        let is_right = run.code == Some(0) && reading(&run) == expected;
        (!is_right).then(|| format!("`{layout}` is not `{expected}`:\n{run}"))
    });
    let misread = misread.collect_vec();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_bare_number_takes_the_meaning_that_fits() {
    assert_readings(&[
        ("$A;$B", "0 3"),
        ("$A;2;$B;7", "0=2 3=7"),
        ("$A;1;$B;7", "0=1 3=7"),
        ("2;$A;$B", "0 3"),
        ("1;2;3;4;$A", "0"),
        ("1;2;3;2;$A;$B", "0 3"),
        ("$A;5;1;2;3;$B;7", "0=5 3=7"),
        ("$A;예제 출력 1;9", "0=9"),
        ("$A;Output 1;5,000", "0=5000"),
        ("#2;#9 1;#1 1;#2;#0 9;#0 0", "3 0"),
        ("$A;2;LR", "0=2"),
        ("1;9;1;9;1;9", "0 0 0"),
    ]);
}

#[test]
fn answers_may_be_gathered_at_the_end() {
    assert_readings(&[
        ("$A;$B;14;60", "0=14 3=60"),
        ("$A;$B;7;7", "0=7 3=7"),
        ("$A;$B;1;2", "0=1 3=2"),
        ("$A;$B;;1;9", "0=1 3=9"),
        ("$P;$Q;1;9", "0=1 3=9"),
        ("$A;$B;$C;2;10;14", "0=2 3=10 4=14"),
        ("$A;$B;$C;5;1;9", "0=5 3=1 4=9"),
        ("$A;$B;출력;1;9;감사합니다", "0=1 3=9"),
        ("2;$A;$B;1;9", "0=1 3=9"),
        ("$A;$B;2;14;60", "0=14 3=60"),
        ("3;$A;$B;$C;2;19;10", "0=2 3=19 4=10"),
        ("$A;$B;$C;Output:;2;19;10", "0=2 3=19 4=10"),
        ("$A;$B;정답;1;9;내 출력;5;6", "0=1 3=9"),
        ("$A;$B;출력;5;6;정답;7;8", "0=7 3=8"),
        ("$A;출력: 5;$B;출력: 6;정답;7;8", "0=7 3=8"),
        ("$A;$B;예제 출력 1;7;예제 출력 2;7", "0=7 3=7"),
        ("$A;$B;2;LR;-1", "0=2 3=-1"),
        ("$A;$B;# 14;# 60", "0=14 3=60"),
        ("$A;$B;#1 1;#2 2", "0=1 3=2"),
        ("$A;$B;$C;정답: 14, -1, 20", "0=14 3=-1 4=20"),
        ("$A;$B;Output:;14 60", "0=14 3=60"),
        ("$A;$B;$C;답: 1;답: 2", "0 3 4 ?"),
        // These are cases.
        ("$A;$B;2;91;10", "0 3 3"),
        ("4;$A;$B;$C;2;19;10", "0 3 4 2"),
        ("3;$A;$B;1;9", "0 3 0"),
    ]);
}

#[test]
fn a_marked_number_is_a_heading_if_it_counts_the_cases() {
    assert_readings(&[
        ("$A;# 40", "0=40"),
        ("$A;#40", "0=40"),
        ("$A;**40**", "0=40"),
        ("$A;(40)", "0=40"),
        ("$A;# 40;$B;# 7", "0=40 3=7"),
        ("$A;# 2;$B;# 7", "0=2 3=7"),
        ("$A;# 2;;$B", "0=2 3"),
        ("$A;오답;7;# 40", "0=40"),
        ("# 40;$A;# 7;$B", "0=40 3=7"),
        ("#1;$A;#2;$B", "0 3"),
        ("#3;$A;#4;$B", "0 3"),
        ("1);$A;2);$B", "0 3"),
        ("$A;;#2;$B", "0 3"),
        ("#1;$A;정답 4;#2;$B;정답 5", "0=4 3=5"),
        ("$A;answer 4;#2;$B", "0=4 3"),
        ("$A;Output 1;#2;$B", "0=1 3"),
        ("$A;Output 1;# 40", "0=40"),
        ("#1;$A;# 2;#2;$B;# 7", "0=2 3=7"),
        ("$A;#2;$B", "0 3 ?"),
        ("$A;$B;#1;14;#2;20", "0=14 3=20 ? ?"),
        ("# 40;$A", "0 ?"),
        ("# 16236;$A;답: 5", "0=5 ?"),
    ]);
}

#[test]
fn a_sentence_that_may_claim_gets_a_warning() {
    assert_readings(&[
        ("$A;출력: 7 -> 4", "0 ?"),
        ("$A;I think the answer is 4 here", "0 ?"),
        ("$A;답이 3 나와요;5", "0=5"),
        ("$A;출력: 7;제 생각에 답은 4인데요", "0 ?"),
        ("$A;$B;Case #1: 14;Case #2: 20", "0 3 ? ?"),
        ("$A;예제 출력 #1;5", "0=5"),
        ("$A;정답률: 35;답변 부탁드립니다. 제 코드: 5", "0"),
    ]);
}

#[test]
fn text_may_share_the_first_and_the_last_line_of_a_case() {
    assert_readings(&[
        ("입력 : $B // 정답 4", "3=4"),
        ("#1 $B;#2 2 9 0 0 0", "3 0"),
        ("Input:$B-> 4", "3=4"),
        ("# $B # 4", "3=4"),
        ("1) 2 9 1 1 1;2) 2 90 00 (답 3)", "3 0=3"),
        ("입력 1 2 9 1 1 1 출력 2 입력 2 2 9 0 0 0 출력 3", "3=2 0=3"),
        ("2 9 1 1 1 -> 2 2 9 0 0 0 -> 3", "3=2 0=3"),
        ("it fails on `2 9 1 1 1`, and I do not know why", "3"),
        ("$B;상어가 1 9 에 있을 때 틀려요", "3"),
    ]);
}

#[test]
fn an_aside_may_follow_a_claim() {
    assert_readings(&[
        ("$A;정답: 14 (6 - 3 + 11)", "0=14"),
        ("$A;-> 4 (1 2 3);$B", "0=4 3"),
        ("$A;answer: 5 because 2 + 3 = 5", "0=5"),
        ("$A;4 (3 아님)", "0=4"),
        ("$A;Output:;4 // 2 + 2", "0=4"),
    ]);
}

#[test]
fn line_numbers_down_the_side_are_dropped() {
    assert_readings(&[
        ("1 2;2 9 1;3 1 1;4 5", "3=5"),
        ("41: /*;42: 2;43: 9 1;44: 1 1;45: */;$A", "3 0"),
        ("1;2 2;3 2;4 91;5 11;6;7 2;8 90;9 00", "3 0"),
        ("2;3 9;4 1", "1"),
    ]);
}

#[test]
fn a_claim_goes_to_its_own_case() {
    assert_readings(&[
        ("$A;답: 1;$B", "0=1 3"),
        ("$A;;답: 1;$B;;답: 2", "0=1 3=2"),
        ("답: 1;$A;답: 2;$B", "0=1 3=2"),
        ("Output:;1;Input:;$A;Output:;2;Input:;$B", "0=1 3=2"),
        ("반례 1 (정답 1);$A;반례 2 (정답 2);$B", "0=1 3=2"),
        ("반례 1;$A;반례 2 (정답 2);$B", "0 3=2"),
        ("정답: 1;$A;출력: 7;;정답: 2;$B;출력: 8", "0=1 3=2"),
        ("$A;#1 9;$B;#2 2", "0=9 3=2"),
        ("$A;output: 7, answer: 1;(1, 1) -> (1, 2)", "0=1"),
        ("답: 1;$A;답: 2;$B;답: 4", "0 3 ?"),
        ("$A;;2;$B", "0=2 3"),
        ("$A;;답: 2;$B", "0 3 ?"),
        ("2;$A;5;$B", "0 3 ?"),
    ]);
}

#[test]
fn data_that_fits_no_case_is_an_error() {
    for (layout, line, cause) in [
        ("$A;0 1 // 이것도 정답은 4 입니다", 4, "a row too many"),
        ("2;9 1 // 상어;0 0", 2, "a remark stands inside"),
        ("예제 입력 $A", 2, "the size line is missing"),
        ("답: $A", 2, "the size line is missing"),
        ("Input: 2 9 1 0 0 1", 1, "its line goes on"),
        ("2;$P;$Q;2;91;10", 1, "the count T is 2"),
        ("3;$A", 1, "the count T is 3"),
        ("$A;답: 1 반례: 2 9 1 0", 4, "the line ends before"),
        ("$A;50;60", 5, "belongs to no case"),
        ("$A;$B;50;60;$C", 8, "belongs to no case"),
        ("$A;$B;$C;5;6", 11, "3 cases, but 2 answers"),
        ("$A;$B;정답: 5 6 7", 7, "2 cases, but 3 answers"),
        ("$A;$B;$C;2;19;10", 11, "or one more case"),
        ("$P;$Q;2;11;10", 7, "or one more case"),
        ("$P;$Q;2;91", 7, "or one more case"),
    ] {
        let run = solve(layout);
        run.refused(cause);
        run.refused(&format!("<stdin>:{line}:"));
    }
}
