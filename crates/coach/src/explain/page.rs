//! Pages that work offline: the files of `templates`, and stories as JSON that their script draws.
//!
//! A page is pure ASCII, so that no shell's `>` can garble it by changing its encoding.

mod data;
mod sprites;
mod timeline;

use std::io::{self, Write};

use askama::Template;

use self::sprites::Sprites;
use super::walkthrough::Walkthrough;
use crate::{
    text,
    words::{Text, Words},
};

/// The stories of a page, as JSON that can stand in a `<script>`.
#[derive(Default)]
pub(crate) struct Stories {
    pub(crate) each: Vec<Option<String>>,
    sprites: Sprites,
}

impl Stories {
    pub(crate) fn add(&mut self, walkthrough: Option<&Walkthrough>, words: &Words) {
        let story = walkthrough.map(|it| data::story(it, &mut self.sprites, words));
        self.each.push(story.as_deref().map(inert));
    }

    pub(crate) fn sprites(&self) -> String {
        inert(&serde_json::to_string(&self.sprites).expect("sprites are plain data"))
    }
}

/// The page of `explain`: one story, or a chooser among several.
#[derive(Template)]
#[template(path = "story.html")]
pub(super) struct StoryPage<'a> {
    pub(super) words: &'a Words,
    pub(super) title: Text,
    pub(super) heading: Text,
    pub(super) stories: Stories,
}

pub(crate) fn write(out: &mut impl Write, page: &impl Template) -> io::Result<()> {
    let mut ascii = String::new();
    for c in page.render().map_err(io::Error::other)?.chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            ascii += &format!("&#{};", u32::from(c));
        }
    }
    writeln!(out, "{ascii}")
}

/// Stands for a user's backtick. Unicode keeps this code free for such uses.
const MASK: &str = "\u{fdd0}";

/// `text`, cut at the backticks of our own sentences. So every second piece is code.
pub(crate) fn cut_at_code(words: &Words, text: &Text) -> Vec<String> {
    let mut text = text.clone();
    mask_backticks(&mut text);
    let said = words.say(&text);
    said.split('`').map(|it| it.replace(MASK, "`")).collect()
}

fn mask_backticks(text: &mut Text) {
    match text {
        Text::Verbatim(text) => *text = text.replace('`', MASK),
        Text::Joined(texts, _) => texts.iter_mut().for_each(mask_backticks),
        Text::Message { values, .. } => values.iter_mut().for_each(|it| mask_backticks(&mut it.1)),
    }
}

/// The same JSON, in ASCII and without anything that could end its `<script>`.
fn inert(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() && !b"<>&".contains(&byte) => safe.push(byte.into()),
            _ => safe += &format!("\\u{unit:04x}"),
        }
    }
    safe
}

#[test]
fn inert_json_means_the_same() {
    let text = "</script><!-- 답 🦈";
    let safe = inert(&serde_json::to_string(text).unwrap());
    assert!(safe.is_ascii() && !safe.contains('<'));
    assert_eq!(serde_json::from_str::<String>(&safe).unwrap(), text);
}
