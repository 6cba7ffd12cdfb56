//! What is drawn on the board, and what the legend calls it.

use coach::{
    language::Lang,
    story::{Badge, Ink, Mark, Sprite},
};

pub(super) fn road(lang: Lang) -> Sprite {
    Sprite::floor(lang.pick("road", "길"))
}

pub(super) fn taxi(lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'T', ' '],
        meaning: lang.pick("taxi", "택시"),
        ink: Ink::Yellow,
        outline: "M10 4h4v2h3l2 5h1l1 1v5h-2v2.5h-3V17H8v2.5H5V17H3v-5l1-1h1l2-5h3z\
                  M8.2 7.5 7 11h10l-1.2-3.5zM5 13v2h3v-2zM16 13v2h3v-2z",
        badge: Badge::None,
    }
}

pub(super) fn passenger(number: u16, lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'P', ' '],
        meaning: lang.pick("waiting passenger", "기다리는 승객"),
        ink: Ink::Blue,
        outline: "M12 3a3.8 3.8 0 1 0 .01 0zM4.5 21v-5q0-4.5 4.5-4.5h6q4.5 0 4.5 4.5v5z",
        badge: Badge::Number(number),
    }
}

pub(super) fn destination(lang: Lang) -> Sprite {
    Sprite {
        text: [' ', 'D', ' '],
        meaning: lang.pick("destination", "목적지"),
        ink: Ink::Green,
        outline: "M6 3h14l-3 4.5 3 4.5H8v9H6z",
        badge: Badge::None,
    }
}

pub(super) fn goal(lang: Lang) -> Mark {
    Mark::Goal(lang.pick("where the taxi goes", "택시가 가는 칸"))
}

pub(super) fn not_chosen(lang: Lang) -> Mark {
    Mark::Rival(lang.pick("as near, but not chosen", "거리는 같지만 밀린 승객"))
}

pub(super) fn empty_tank(lang: Lang) -> Mark {
    Mark::Trouble(lang.pick("where the tank is empty", "연료가 바닥나는 칸"))
}

pub(super) fn unreachable(lang: Lang) -> Mark {
    Mark::Trouble(lang.pick("cannot be reached", "갈 수 없는 칸"))
}
