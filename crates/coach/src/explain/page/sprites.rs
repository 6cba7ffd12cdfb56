//! The table of sprites that a page's stories share.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::rules::story::{Badge, Sprite};

#[derive(Default, Serialize)]
pub(super) struct Sprites {
    #[serde(skip)]
    indices: HashMap<Sprite, usize>,
    looks: Vec<Value>,
    /// Hundreds of numbered sprites may share one outline, so a look has only its index.
    outlines: Vec<&'static str>,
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
        let (badge, is_low) = match sprite.badge {
            Badge::None => (String::new(), false),
            Badge::Glyph => (sprite.text[1].into(), false),
            Badge::Number(number) => (number.to_string(), true),
        };
        let look = json!({ "outline": outline, "ink": sprite.ink, "badge": badge, "low": is_low });
        self.looks.push(look);
        self.indices.insert(sprite, index);
        index
    }
}
