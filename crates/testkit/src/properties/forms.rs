//! Writes cases in the ways that people paste and save them.

use coach::{generate::Dice, words::thousands};
use itertools::Itertools;

const HEADINGS: [&str; 10] = [
    "",
    "\n",
    "예제 입력 1\n",
    "예제 입력 2  복사\n",
    "## 예제 입력 3\n",
    "Input:\n",
    "반례\n",
    "-----\n",
    "...\n",
    "My code fails on this one, I do not know why.\n",
];
/// What may stand before the sizes, on their line.
pub(super) const LABELS: [&str; 8] = [
    "Input: ",
    "입력 : ",
    "반례:",
    "1) ",
    "[2] ",
    "Case #3: ",
    "- ",
    "이 입력에서 틀리는데 이유를 모르겠습니다: ",
];
/// `N` stands for the answer. Each starts where the case's last line ends.
const CLAIMS_BELOW: [&str; 21] = [
    "\n정답: N (6 - 3 + 11)",
    "\n-> N (1 2 3 순서)",
    "\nanswer=N",
    "\nanswer=N (11번)",
    "\nans: N",
    "\n답 : N",
    "\n출력: 77\n정답: N",
    "\n-> N",
    "\n## 예제 출력 1\nN",
    "\nOutput:\nN",
    "\noutput: 77, answer: N",
    "\n오답: 77 정답: N",
    "\nexpected N, got 77",
    "\n정답은 N입니다",
    "\n#1 N",
    "\n정답 N",
    " // 정답 N",
    " -> N",
    " # answer: N",
    " (답: N)",
    " Output: N",
];
const CLAIMS_ABOVE: [&str; 5] = [
    "ans = N\n",
    "\n정답: N\n",
    "반례 2 (정답 N)\n",
    "## Case 1 - answer: N\n\n",
    "Expected output:\nN\nInput:\n",
];
/// They have numbers, but claim nothing.
const REMARKS: [&str; 5] = [
    "(1, 1) -> (1, 2)\n",
    "경로는 (2, 1), (2, 2), (3, 2) 순서\n",
    "답변 부탁드립니다. 제 코드: 77\n",
    "my output: 77\n",
    "7%에서 틀렸습니다\n",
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

pub(super) struct Paste {
    pub(super) text: String,
    /// For each case, the answer that is written with it, if one is.
    pub(super) claims: Vec<Vec<i64>>,
}

/// The cases in one text, with a random choice of each thing that people do to them.
pub(super) fn pasted(dice: &mut Dice, cases: Vec<Clean>) -> Paste {
    let above = dice.chance(20).then(|| dice.pick(&CLAIMS_ABOVE));
    let is_gathered = above.is_none() && cases.len() > 1 && dice.chance(25);
    // Without a heading, the three answers 2, 19 and 10 are also a sea.
    let heading = dice.pick(&["Output:\n", "\n정답\n"]);
    let mut ending = String::from(if cases.len() == 2 { "" } else { heading });
    let label = dice.chance(25).then(|| dice.pick(&LABELS));
    let has_count = dice.chance(15);
    let mut text = String::new();
    if has_count {
        text += &format!("{}\n", cases.len());
    }
    let mut claims = Vec::new();
    for case in cases {
        // A column of answers could be one more case of packed rows.
        let is_packed = dice.chance(50) && !is_gathered;
        let claim = if dice.chance(10) {
            1_234_567
        } else {
            case.answer
        };
        let written = if dice.chance(50) {
            thousands(&claim.to_string())
        } else {
            claim.to_string()
        };
        // After packed rows of digits, a bare number can be a row too many. After a count, it
        // can be the answer above the next case.
        let may_be_bare = !(has_count || is_packed && written.len() == case.rows);
        let below = if above.is_some() || is_gathered || dice.chance(15) {
            None
        } else if may_be_bare && dice.chance(25) {
            Some(dice.pick(&["\nN", "\n# N (my own count)"]))
        } else {
            Some(dice.pick(&CLAIMS_BELOW))
        };
        text += &above.unwrap_or(dice.pick(&HEADINGS)).replace('N', &written);
        text += label.unwrap_or_default();
        let between_lines = if dice.chance(15) { " " } else { "\n" };
        text += &shaped(&case, is_packed, between_lines, dice.chance(20));
        text += &below.unwrap_or_default().replace('N', &written);
        text += "\n";
        if dice.chance(15) {
            text += dice.pick(&REMARKS);
        }
        let is_claimed = is_gathered || above.or(below).is_some();
        claims.push(Vec::from_iter(is_claimed.then_some(claim)));
        ending += &format!("{written}\n");
    }
    if is_gathered {
        text += &ending;
    }
    let text = wrapped(dice, &text);
    Paste { text, claims }
}

/// The text in a comment, a quotation or a blog's block of code, with odd spacing.
fn wrapped(dice: &mut Dice, text: &str) -> String {
    let margin = dice.pick(&["", "", "# ", "//", "// ", "> "]);
    let indent = dice.pick(&["", "", "    ", "\t"]);
    let space = dice.pick(&[" ", " ", "\t", "\u{a0}", "\u{3000}"]);
    let end = dice.pick(&["\n", "\n", "  \n", "\n\n"]);
    let lines = text
        .lines()
        .map(|line| format!("{indent}{margin}{}{end}", line.replace(' ', space)));
    let (open, close) = dice.pick(&BLOCKS);
    let block = format!("{open}{}{close}", lines.format(""));

    let length = block.lines().count();
    if dice.chance(15) {
        let numbers = 1..=length + dice.within(1..=4);
        format!("{}\n{block}", numbers.format("\n"))
    } else if dice.chance(15) && length >= 3 {
        let mark = dice.pick(&[" ", "\t", ": ", " | "]);
        let numbered = block.lines().zip(dice.pick(&[1, 1, 98])..);
        numbered
            .map(|(line, number)| format!("{number}{mark}{line}\n"))
            .collect()
    } else {
        block
    }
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
    let text = lines.join(between_lines);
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
