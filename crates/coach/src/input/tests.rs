//! The readings of whole texts, for two small problems of the tests' own.

use std::time::Duration;

use itertools::Itertools;

use super::{scan::scan, *};
use crate::{
    Answer, Progress, Puzzle,
    words::{Sentences, Text},
};

/// Rows and columns, then a board with one `R`.
pub(super) const WALLS: Format = Format {
    sizes: 2,
    cells: "#.ORB",
    confusions: &[],
};
/// One size, then a square of digits with one `9`.
const DIGITS: Format = Format {
    sizes: 1,
    cells: "01239",
    confusions: &[],
};

/// A problem whose case is its cells, row after row. `K` numbers are on its size line.
#[derive(clap::Args)]
struct Cells<const K: usize> {}

impl<const K: usize> Puzzle for Cells<K> {
    const NAME: &str = "cells";
    const VERSION: &str = "1";
    const TIME_LIMIT: Duration = Duration::ZERO;
    const SENTENCES: Sentences = Sentences {
        english: &[],
        korean: &[],
    };
    type Case = String;

    fn number(&self) -> u32 {
        1
    }

    fn answer(&self, case: &String, _: &Progress) -> Result<Answer, Text> {
        Ok(Answer::from(case.len() as i64))
    }

    fn size(case: &String) -> (usize, usize) {
        (1, case.len())
    }
}

impl<const K: usize> Read for Cells<K> {
    const FORMAT: Format = if K == 1 { DIGITS } else { WALLS };

    fn read(reader: &mut Reader<'_, '_>) -> Result<String, Fault> {
        let side = Quantity {
            name: "n",
            judge: 1..=MAX_SIDE,
            accepted: 1..=MAX_SIDE,
        };
        let sizes = reader.size_line::<K>()?;
        let rows = reader.bounded(sizes[0], &side)?;
        let cols = reader.bounded(sizes[K - 1], &side)?;
        let grid = reader.grid(rows as usize, cols as usize)?;
        reader.only(&grid, if K == 1 { b'9' } else { b'R' }, "piece");
        Ok(String::from_utf8(grid.cells().to_vec()).unwrap())
    }
}

/// Each case as its cells, with `=` and its claims, and `?` last if the claims were left out.
/// An error is its line and its id. In `text`, `;` ends a line.
fn reading<const K: usize>(text: &str) -> Result<String, String> {
    let describe = |fault: &Fault| match &*fault.text {
        Text::Message { id, .. } => format!("{} {id}", fault.span.line()),
        other => panic!("{other:?} is no sentence"),
    };
    let contents = scan::<Cells<K>>(&text.replace(';', "\n")).map_err(|it| describe(&it))?;
    if let Some(rejection) = contents.entries.iter().find_map(|it| it.rejection()) {
        return Err(describe(rejection));
    }
    let described = contents.entries.iter().map(|entry| {
        let claims = entry.claims.iter().map(|claim| {
            let moves = claim.moves.as_deref().unwrap_or_default();
            format!("={}{moves}", claim.value)
        });
        format!("{}{}", entry.case, claims.format(""))
    });
    let doubt = contents.warning.map(|_| "?".into());
    Ok(described.chain(doubt).join(" "))
}

#[track_caller]
fn assert_readings<const K: usize>(table: &[(&str, &str)]) {
    for &(text, expected) in table {
        assert_eq!(reading::<K>(text), Ok(expected.into()), "{text}");
    }
}

#[test]
fn a_bare_number_takes_the_meaning_that_fits() {
    assert_readings::<1>(&[
        ("2;9 1;0 0;2;9 0;0 1", "9100 9001"),
        ("2;9 1;0 0;2;2;9 0;0 1;7", "9100=2 9001=7"),
        ("2;9 1;0 0;1;2;9 0;0 1;7", "9100=1 9001=7"),
        ("2;2;9 1;0 0;2;9 0;0 1", "9100 9001"),
        ("1;2;3;4;2;9 1;0 0", "9100"),
        ("#1;2;9 1;0 0;#2;2;9 0;0 1", "9100 9001"),
        ("2;9 1;0 0;예제 출력 1;9", "9100=9"),
        ("2;9 1;0 0;Output 1;5,000", "9100=5000"),
        ("#2;#9 1;#1 1;#2;#1 9;#2 0", "9111 1920"),
        ("2;9 1;0 0;2;LR", "9100=2LR"),
    ]);
}

#[test]
fn text_may_share_the_first_and_the_last_line_of_a_case() {
    assert_readings::<1>(&[
        ("입력 : 2;9 1;0 0 // 정답 4", "9100=4"),
        ("#1 2;9 1;0 0;#2 2 9 0 0 1", "9100 9001"),
        ("Input:2;9 1;0 0-> 4", "9100=4"),
        ("# 2;9 1;0 0 # 4", "9100=4"),
        ("1) 2 9 1 0 0;2) 2 90 01 (답 3)", "9100 9001=3"),
        (
            "입력 1 2 9 1 0 0 출력 2 입력 2 2 9 0 0 1 출력 3",
            "9100=2 9001=3",
        ),
        ("2 9 1 0 0 -> 2 2 9 0 0 1 -> 3", "9100=2 9001=3"),
        ("it fails on `2 9 1 0 0`, and I do not know why", "9100"),
        ("2;9 1;0 0;상어가 1 9 에 있을 때 틀려요", "9100"),
    ]);
    assert_readings::<2>(&[
        ("반례: 2 3 #R# ###;2 3;#.R;### # 답 1", "#R#### #.R###=1"),
        ("# 2 3;#R#;###", "#R####"),
        ("#2 3;##R#;####", "#R####"),
        ("2 3;#R#;###;...;### 답: 1", "#R####=1"),
    ]);
}

#[test]
fn an_aside_may_follow_a_claim() {
    assert_readings::<1>(&[
        ("2;9 1;0 0;정답: 14 (6 - 3 + 11)", "9100=14"),
        ("2;9 1;0 0;-> 4 (1 2 3);2;9 0;0 1", "9100=4 9001"),
        ("2;9 1;0 0;answer: 5 because 2 + 3 = 5", "9100=5"),
        ("2;9 1;0 0;4 (3 아님)", "9100=4"),
        ("2;9 1;0 0;Output:;4 // 2 + 2", "9100=4"),
    ]);
}

#[test]
fn line_numbers_down_the_side_are_dropped() {
    assert_readings::<1>(&[
        ("1 2;2 9 1;3 0 0;4 5", "9100=5"),
        ("41: /*;42: 2;43: 9 1;44: 0 0;45: */;2;9 0;0 1", "9100 9001"),
        ("1;2 2;3 2;4 91;5 00;6;7 2;8 90;9 01", "9100 9001"),
        ("2;3 9;0 0", "3900"),
    ]);
}

#[test]
fn a_claim_goes_to_its_own_case() {
    let (a, b) = ("2;9 1;0 0", "2;9 0;0 1");
    for (layout, expected) in [
        ("A;답: 1;B", "9100=1 9001"),
        ("A;;답: 1;B;;답: 2", "9100=1 9001=2"),
        ("답: 1;A;답: 2;B", "9100=1 9001=2"),
        ("Output:;1;Input:;A;Output:;2;Input:;B", "9100=1 9001=2"),
        ("반례 1 (정답 1);A;반례 2 (정답 2);B", "9100=1 9001=2"),
        ("반례 1;A;반례 2 (정답 2);B", "9100 9001=2"),
        ("정답: 1;A;출력: 7;;정답: 2;B;출력: 8", "9100=1 9001=2"),
        ("A;#1 9;B;#2 2", "9100=9 9001=2"),
        ("A;B;#1 1;#2 2", "9100=1 9001=2"),
        ("A;output: 7, answer: 1;(1, 1) -> (1, 2)", "9100=1"),
        ("답: 1;A;답: 2;B;답: 3", "9100 9001 ?"),
        ("A;;2;B", "9100=2 9001"),
        ("A;;답: 2;B", "9100 9001 ?"),
        ("2;A;5;B", "9100 9001 ?"),
    ] {
        let text = layout.replace('A', a).replace('B', b);
        assert_eq!(reading::<1>(&text), Ok(expected.into()), "{layout}");
    }
}

#[test]
fn data_that_fits_no_case_is_an_error() {
    for (text, error) in [
        ("2;9 1;0 0;0 1 // 이것도 정답은 4 입니다", "4 row-too-many"),
        ("2;9 1 // 상어;0 0", "2 remark-inside"),
        ("예제 입력 2;9 1;0 0", "2 no-size-line"),
        ("답: 2;9 1;0 0", "2 no-size-line"),
        ("Input: 2 9 1 0 0 1", "1 line-goes-on"),
        ("3;2;9 1;0 0", "1 wrong-count"),
        ("2;9 1;1 3;2;1 9;10", "4 two-readings"),
        ("2;9 1;0 0;답: 1 반례: 2 9 1 0", "4 line-ends"),
    ] {
        assert_eq!(reading::<1>(text), Err(error.into()), "{text}");
    }
    for text in [
        "Input: 2 3 #R# ##;2 3;#R#;###",
        "Input: #R# ###;2 3;#R#;###",
        "3 3;###;#R#;### Output;1",
        "2 3;###;#R#;### -> 1",
        "2 3;###;#R#;...",
        "2 3;#R#;### #",
        "#2 2 3;##R#;####",
    ] {
        assert!(reading::<2>(text).is_err(), "{text}");
    }
}
