//! The table of sprites that a page's stories share.

use std::collections::HashMap;

use serde::Serialize;

use crate::rules::story::{Badge, Ink, Sprite};

#[derive(Default, Serialize)]
pub(super) struct Sprites {
    #[serde(skip)]
    indices: HashMap<Sprite, usize>,
    looks: Vec<Look>,
    outlines: Vec<&'static str>,
}

/// A [`Sprite`]. Its outline is an index, since hundreds of numbered sprites may share one.
#[derive(Serialize)]
struct Look {
    outline: usize,
    ink: Ink,
    badge: String,
    /// Whether the badge is low on the outline.
    low: bool,
}

impl Sprites {
    /// The place of `sprite` in the table, which takes it in if it is new.
    pub(super) fn index(&mut self, sprite: Sprite) -> usize {
        if let Some(&index) = self.indices.get(&sprite) {
            return index;
        }
        let known = self.outlines.iter().position(|&it| it == sprite.outline);
        let outline = known.unwrap_or(self.outlines.len());
        if known.is_none() {
            self.outlines.push(sprite.outline);
        }
        let index = self.looks.len();
        self.looks.push(Look {
            outline,
            ink: sprite.ink,
            badge: match sprite.badge {
                Badge::None => String::new(),
                Badge::Glyph => sprite.text[1].into(),
                Badge::Number(number) => number.to_string(),
            },
            low: matches!(sprite.badge, Badge::Number(_)),
        });
        self.indices.insert(sprite, index);
        index
    }
}
