//! Writes cases in the ways that people paste and save them.

use coach::generate::Dice;
use itertools::Itertools;

const HEADINGS: [&str; 9] = [
    "",
    "\n",
    "예제 입력 1\n",
    "예제 입력 2  복사\n",
    "## 예제 입력 3\n",
    "Input:\n",
    "반례\n",
    "-----\n",
    "My code fails on this one, I do not know why.\n",
];
/// `N` stands for the answer.
const CLAIMS: [&str; 9] = [
    "",
    "answer=N\n",
    "answer=N (11번)\n",
    "ans: N\n",
    "답 : N\n",
    "출력: 77\n정답: N\n",
    "-> N\n",
    "## 예제 출력 1\nN\n",
    "Output:\nN\n",
];
const BLOCKS: [(&str, &str); 4] = [
    ("", ""),
    ("```text\n", "```\n"),
    ("/*\n", "*/\n"),
    ("'''\n", "'''\n"),
];

pub(super) struct Clean {
    pub(super) text: String,
    pub(super) rows: usize,
    pub(super) answer: i64,
}

/// The cases in one text, with a random choice of each thing that people do to them.
pub(super) fn pasted(dice: &mut Dice, cases: Vec<Clean>) -> String {
    let mut text = if dice.chance(15) {
        format!("{}\n", cases.len())
    } else {
        String::new()
    };
    for case in cases {
        let (is_packed, is_flat) = (dice.chance(50), dice.chance(15));
        text += dice.pick(&HEADINGS);
        text += &shaped(
            &case,
            is_packed,
            if is_flat { " " } else { "\n" },
            dice.chance(20),
        );
        // After packed rows of digits, a bare number can be a row too many.
        let can_be_row = is_packed && case.answer.to_string().len() == case.rows;
        let claim = if dice.chance(25) && !can_be_row {
            "N\n"
        } else {
            dice.pick(&CLAIMS)
        };
        text += &claim.replace('N', &case.answer.to_string());
    }

    let (margin, indent) = (
        dice.pick(&["", "", "# ", "//", "// ", "> "]),
        dice.pick(&["", "", "    ", "\t"]),
    );
    let (space, end) = (
        dice.pick(&[" ", " ", "\t", "\u{a0}", "\u{3000}"]),
        dice.pick(&["\n", "\n", "  \n", "\n\n"]),
    );
    let line = |line: &str| {
        let is_prose = line.contains(|c: char| c.is_alphabetic() && !"ORBorb".contains(c));
        format!(
            "{indent}{margin}{}{end}",
            if is_prose {
                line.into()
            } else {
                line.replace(' ', space)
            }
        )
    };
    let (open, close) = dice.pick(&BLOCKS);
    let numbers = if dice.chance(15) {
        text.lines().count() + dice.within(1..=4)
    } else {
        0
    };
    let gutter = (1..=numbers).map(|number| format!("{number}\n")).join("");
    format!("{gutter}{open}{}{close}", text.lines().map(line).join(""))
}

fn shaped(case: &Clean, is_packed: bool, between_lines: &str, is_lower_case: bool) -> String {
    let mut lines = case.text.lines().enumerate().map(|(index, line)| {
        let mut cells = line.chars().filter(|&symbol| symbol != ' ');
        if (1..=case.rows).contains(&index) {
            cells.join(if is_packed { "" } else { " " })
        } else {
            line.into()
        }
    });
    let text = lines.join(between_lines) + "\n";
    if is_lower_case {
        text.to_lowercase()
    } else {
        text
    }
}

/// The text as some editor or shell saves it.
pub(super) fn saved(dice: &mut Dice, text: &str) -> Vec<u8> {
    let text = if dice.chance(50) {
        text.trim_end_matches('\n')
    } else {
        text
    };
    let text = text.replace('\n', dice.pick(&["\n", "\r\n"]));
    let marked = format!("\u{feff}{text}");
    match dice.within(0..=4) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        // CP949 has no no-break space.
        3 => encoding_rs::EUC_KR
            .encode(&text.replace('\u{a0}', " "))
            .0
            .into(),
        _ => text.into(),
    }
}
