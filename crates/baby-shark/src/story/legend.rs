//! What is drawn on the board, and what the legend calls it.

use coach::{
    language::Lang,
    story::{Badge, Ink, Mark, Sprite},
};
use gridcore::Terrain;

use crate::{WATER, solve::Shark};

pub(super) fn shark(lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'S', ' '],
        meaning: lang.pick("shark", "상어"),
        ink: Ink::Blue,
        outline: "M23 13q-4-4-9-4.5L9 3v5.7Q6.5 9.3 5 11L1 7l1.5 6L1 19l4-4q2 1.5 5 2l-1 3.5 5-3.2\
                  q4-.3 6.5-2.3L16 14.2zM17.5 11a.9.9 0 1 0 .01 0z",
        badge: Badge::None,
    }
}

pub(super) fn water(lang: Lang) -> Sprite {
    Sprite::floor(lang.pick("water", "빈칸"))
}

/// A cell as `shark` sees it: each kind of fish has its own text and outline.
pub(super) fn cell(fish: u8, shark: Shark, lang: Lang) -> Sprite {
    if fish == WATER {
        return water(lang);
    }
    let digit = char::from(b'0' + fish);
    match shark.sees(fish) {
        Terrain::Target => Sprite {
            text: [' ', digit, ' '],
            meaning: lang.pick("smaller fish: food", "작은 물고기: 먹이"),
            ink: Ink::Green,
            outline: "M22 12q-4-6.5-10-6.5T5 10L1.5 7v10L5 14q1 4.5 7 4.5T22 12z",
            badge: Badge::Glyph,
        },
        Terrain::Open => Sprite {
            text: ['=', digit, '='],
            meaning: lang.pick("equal fish: can be crossed", "같은 크기: 지나가기만 가능"),
            ink: Ink::Purple,
            outline: "M12 3l9 9-9 9-9-9z",
            badge: Badge::Glyph,
        },
        Terrain::Wall => Sprite {
            text: ['#', digit, '#'],
            meaning: lang.pick("bigger fish: a wall", "큰 물고기: 지나갈 수 없음"),
            ink: Ink::Stone,
            outline: "M1 1h22v22H1z",
            badge: Badge::Glyph,
        },
    }
}

pub(super) fn meal(lang: Lang) -> Mark {
    Mark::Goal(lang.pick("the meal", "이번에 먹는 물고기"))
}

pub(super) fn not_chosen(lang: Lang) -> Mark {
    Mark::Rival(lang.pick("as near, but not chosen", "거리는 같지만 밀린 먹이"))
}

pub(super) fn unreachable(lang: Lang) -> Mark {
    Mark::Trouble(lang.pick("food out of reach", "갈 수 없는 먹이"))
}
