//! The sentences of the story.

use coach::{language::Lang, say, words::count};
use gridcore::{Dir, Pos};

use super::{Outcome, in_korean};
use crate::{Case, Marbles, solve::Tilt};

pub(super) fn opening(case: &Case, cap: Option<usize>, lang: Lang) -> String {
    let Marbles { red, blue } = case.start;
    let hole = case.hole;
    let places = say!(
        lang,
        "Red is at {red}, blue at {blue} and the hole at {hole}.",
        "빨간 구슬은 {red}에, 파란 구슬은 {blue}에, 구멍은 {hole}에 있습니다."
    );
    let limit = match cap {
        Some(cap) => say!(
            lang,
            ["The limit is {}.", count(cap, "tilt")],
            "{cap}번까지 기울일 수 있습니다."
        ),
        None => say!(
            lang,
            "There is no limit on the tilts.",
            "기울이는 횟수에는 제한이 없습니다."
        ),
    };
    format!("{places} {limit}")
}

pub(super) fn tilt_title(dir: Dir, lang: Lang) -> String {
    say!(lang, "Tilt {dir}", ["{}으로 기울이기", in_korean(dir)])
}

pub(super) fn tilt(case: &Case, tilt: &Tilt, lang: Lang) -> String {
    let &Tilt { dir, before, after } = tilt;
    let mut sentences = vec![
        fate(case, lang.pick("Red", "빨간"), before.red, after.red, lang),
        fate(
            case,
            lang.pick("Blue", "파란"),
            before.blue,
            after.blue,
            lang,
        ),
    ];
    let is_behind = |back: Pos, front: Pos| {
        back != case.hole && front != case.hole && case.board.step(back, dir) == Some(front)
    };
    if is_behind(after.red, after.blue) {
        sentences.push(say!(
            lang,
            "Blue stops red.",
            "파란 구슬이 빨간 구슬을 막습니다."
        ));
    } else if is_behind(after.blue, after.red) {
        sentences.push(say!(
            lang,
            "Red stops blue.",
            "빨간 구슬이 파란 구슬을 막습니다."
        ));
    }
    if before.red == after.red && before.blue != after.blue {
        sentences.push(say!(
            lang,
            "Only blue moves, and the tilt counts like any other.",
            "파란 구슬만 움직여도 한 번 기울인 것으로 셉니다."
        ));
    }
    sentences.join(" ")
}

fn fate(case: &Case, colour: &str, from: Pos, to: Pos, lang: Lang) -> String {
    if from == case.hole && to == case.hole {
        say!(
            lang,
            "{colour} is already in the hole.",
            "{colour} 구슬은 이미 구멍에 빠져 있습니다."
        )
    } else if to == case.hole {
        say!(
            lang,
            "{colour} drops into the hole at {to}.",
            "{colour} 구슬은 {to}의 구멍에 빠집니다."
        )
    } else if to == from {
        say!(
            lang,
            "{colour} stays at {to}.",
            "{colour} 구슬은 {to}에 그대로 있습니다."
        )
    } else {
        say!(
            lang,
            "{colour} rolls to {to}.",
            "{colour} 구슬은 {to}까지 굴러갑니다."
        )
    }
}

pub(super) fn past_the_cap(cap: usize, lang: Lang) -> String {
    say!(
        lang,
        "This tilt is past the limit of {cap}.",
        "제한인 {cap}번을 이미 다 썼으므로 이렇게 기울일 수는 없습니다."
    )
}

pub(super) fn blue_loses(lang: Lang) -> String {
    say!(
        lang,
        "Blue has dropped, so this sequence fails.",
        "파란 구슬이 빠졌으므로 이 순서는 실패입니다."
    )
}

pub(super) fn ending(outcome: &Outcome, lang: Lang) -> String {
    match outcome {
        Outcome::Solved(tilts) => {
            let needed = tilts.len();
            let letters = letters(tilts);
            say!(
                lang,
                [
                    "Red drops after {}, {letters}, and no shorter sequence does it.",
                    count(needed, "tilt")
                ],
                "{letters} 순서로 {needed}번 기울이면 빨간 구슬만 빠집니다. 이보다 짧은 방법은 없습니다."
            )
        }
        Outcome::PastTheCap { cap, tilts } => {
            let needed = tilts.len();
            let letters = letters(tilts);
            say!(
                lang,
                [
                    "It needs {}, over the limit of {cap}: {letters}. To allow them, explain with \
                     --max-tilts {needed}.",
                    count(needed, "tilt")
                ],
                "가장 짧은 방법({letters})도 {needed}번을 기울여야 해서 제한인 {cap}번을 넘습니다. \
                 제한을 늘려 보려면 explain에 --max-tilts {needed} 옵션을 붙이세요."
            )
        }
        Outcome::BlueDrops(tilts) => {
            let letters = letters(tilts);
            say!(
                lang,
                "Red can drop, but blue always drops too, before it or in the same tilt. \
                 The shortest such try is {letters}.",
                "빨간 구슬을 빠뜨릴 수는 있지만, 그때마다 파란 구슬이 먼저 또는 동시에 빠집니다. \
                 그중 가장 짧은 순서는 {letters}입니다."
            )
        }
        Outcome::OutOfReach => say!(
            lang,
            "Red can never reach the hole, however the board is tilted.",
            "어떻게 기울여도 빨간 구슬은 구멍에 닿지 못합니다."
        ),
    }
}

pub(crate) fn letters(tilts: &[Tilt]) -> String {
    tilts.iter().map(|tilt| tilt.dir.letter()).collect()
}
