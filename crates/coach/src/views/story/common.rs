//! The parts that every problem's story words alike.

use crate::{
    language::Lang,
    say,
    story::{Leg, Scene, Sprite},
};

impl Scene {
    /// The first scene of a story.
    pub fn opening(caption: String, leg: Leg, lang: Lang) -> Self {
        Self {
            title: say!(lang, "Start", "시작"),
            caption: vec![caption],
            legs: vec![leg],
        }
    }

    /// The last scene of a story.
    pub fn ending(answer: i64, caption: Vec<String>, legs: Vec<Leg>, lang: Lang) -> Self {
        Self {
            title: say!(lang, "Answer: {answer}", "정답: {answer}"),
            caption,
            legs,
        }
    }
}

impl Sprite {
    /// [`WALL`](Self::WALL), named in `lang`.
    pub fn wall(lang: Lang) -> Self {
        Self {
            meaning: lang.pick(Self::WALL.meaning, "벽"),
            ..Self::WALL
        }
    }
}
