//! What is drawn on the board, and what the legend calls it.

use coach::{
    language::Lang,
    story::{Badge, Ink, Mark, Sprite},
};
use gridcore::Terrain;

pub(super) fn red(lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'R', ' '],
        meaning: lang.pick("red marble", "빨간 구슬"),
        ink: Ink::Red,
        outline: "M12 3a9 9 0 1 0 .01 0z",
        badge: Badge::Glyph,
    }
}

pub(super) fn blue(lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'B', ' '],
        meaning: lang.pick("blue marble", "파란 구슬"),
        ink: Ink::Blue,
        ..red(lang)
    }
}

pub(super) fn cell(terrain: Terrain, lang: Lang) -> Sprite {
    match terrain {
        Terrain::Wall => Sprite::wall(lang),
        Terrain::Open => Sprite::floor(lang.pick("floor", "빈칸")),
        Terrain::Target => Sprite {
            text: [' ', 'O', ' '],
            meaning: lang.pick("hole", "구멍"),
            ink: Ink::Green,
            outline: "M12 2.5a9.5 9.5 0 1 0 .01 0zM12 5a7 7 0 1 0 .01 0z",
            badge: Badge::None,
        },
    }
}

pub(super) fn red_drops(lang: Lang) -> Mark {
    Mark::Goal(lang.pick("dropped into the hole", "구멍에 빠짐"))
}

pub(super) fn blue_drops(lang: Lang) -> Mark {
    Mark::Trouble(lang.pick("blue has dropped", "파란 구슬이 빠짐"))
}
