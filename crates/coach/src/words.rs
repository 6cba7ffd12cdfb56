//! All that is said to people, in English and in Korean.
//!
//! The sentences are [Fluent](https://projectfluent.org) files. Code names a sentence by its id and
//! hands on a [`Text`]. Only what prints it knows the reader's language, and has the [`Words`].
//!
//! ```
//! use coach::{text, words::{Lang, Sentences, Words}};
//!
//! let sentences = Sentences {
//!     english: &[r#"left = { COUNT($steps, "step") } to go"#],
//!     korean: &["left = { $steps }칸 남았습니다"],
//! };
//! let text = text!("left", steps = 2);
//! assert_eq!(Words::new(Lang::En, sentences).say(&text), "2 steps to go");
//! assert_eq!(Words::new(Lang::Ko, sentences).say(&text), "2칸 남았습니다");
//! ```

mod korean;
mod text;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use itertools::Itertools;

pub use self::text::Text;

/// A language for people. Answers, ids, JSON keys and verdicts are the same in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "the names are the languages")]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// The contents of some Fluent files. A test holds both languages to the same ids and values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the languages")]
pub struct Sentences {
    pub english: &'static [&'static str],
    pub korean: &'static [&'static str],
}

/// Embeds the [`Sentences`] of `FOLDER/en/FILE.ftl` and `FOLDER/ko/FILE.ftl`. Given the path of one
/// file alone, it takes that for both languages.
#[macro_export]
macro_rules! sentences {
    ($file:literal) => {
        $crate::words::Sentences {
            english: &[include_str!($file)],
            korean: &[include_str!($file)],
        }
    };
    ($folder:literal: $($file:literal),+) => {
        $crate::words::Sentences {
            english: &[$(include_str!(concat!($folder, "/en/", $file, ".ftl"))),+],
            korean: &[$(include_str!(concat!($folder, "/ko/", $file, ".ftl"))),+],
        }
    };
}

const COMMON: Sentences =
    sentences!("../sentences": "commands", "help", "input", "story", "hunt", "group", "runner");

/// The common sentences and a problem's own, in one language. They are read when first needed.
pub struct Words {
    pub(crate) lang: Lang,
    own: Sentences,
    /// Values by which every sentence can choose, such as `$problem`.
    settings: Vec<(&'static str, String)>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Words {
    /// With a problem's `own` sentences.
    pub fn new(lang: Lang, own: Sentences) -> Self {
        Self {
            lang,
            own,
            settings: Vec::new(),
            bundle: OnceLock::new(),
        }
    }

    /// Gives every sentence one more value.
    pub(crate) fn set(&mut self, name: &'static str, value: &str) {
        self.settings.push((name, value.into()));
    }

    /// `text` in this language. A missing sentence shows as its id in braces.
    pub fn say(&self, text: &Text) -> String {
        match text {
            Text::Verbatim(text) => printable(text),
            Text::Joined(texts, gap) => texts.iter().map(|text| self.say(text)).join(gap),
            Text::Message { id, .. } => self.find(text).unwrap_or_else(|| format!("{{{id}}}")),
        }
    }

    /// The sentence with this `id`, which takes no values. The empty id says nothing.
    pub(crate) fn get(&self, id: &'static str) -> String {
        if id.is_empty() {
            return String::new();
        }
        self.say(&Text::message(id))
    }

    /// `text`, if it is a sentence that the files have.
    pub(crate) fn find(&self, text: &Text) -> Option<String> {
        let Text::Message { id, values } = text else {
            return None;
        };
        let bundle = self.bundle.get_or_init(|| self.load());
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let values = values.iter().map(|(name, value)| (*name, self.say(value)));
        let values = FluentArgs::from_iter(self.settings.iter().cloned().chain(values));
        let sentence = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        Some(sentence.into())
    }

    fn load(&self) -> FluentBundle<FluentResource> {
        let files = match self.lang {
            Lang::En => [COMMON.english, self.own.english],
            Lang::Ko => [COMMON.korean, self.own.korean],
        };
        let resource = FluentResource::try_new(files.concat().join("\n"));
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.lang.tag().parse()));
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource.expect("the tests parse every file"))
            .expect("no id is used twice");
        let functions: [(&str, Function); 3] = [
            ("THOUSANDS", |number, _| thousands(number)),
            ("COUNT", count),
            ("JOSA", korean::with_particle),
        ];
        for (name, function) in functions {
            let added = bundle.add_function(name, move |values, _| {
                let value = |index: usize| match values.get(index) {
                    Some(FluentValue::String(value)) => &**value,
                    _ => "",
                };
                function(value(0), value(1)).into()
            });
            added.expect("no function is added twice");
        }
        bundle
    }
}

/// What a sentence can call, with one value or two.
type Function = fn(&str, &str) -> String;

/// `1 step`, `2,000 steps`.
fn count(number: &str, noun: &str) -> String {
    let ending = if number == "1" { "" } else { "s" };
    format!("{} {noun}{ending}", thousands(number))
}

/// A whole number with commas between its thousands.
pub fn thousands(number: &str) -> String {
    if number.trim_start_matches('-').len() <= 3 {
        return number.into();
    }
    let (high, low) = number.split_at(number.len() - 3);
    format!("{},{low}", thousands(high))
}

/// Whether `c` would steer a terminal, or turn the direction of the text after it.
pub(crate) fn is_steering(c: char) -> bool {
    let turns = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    turns || c.is_control() && c != '\n' && c != '\t'
}

/// `text` with each steering character spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if is_steering(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

#[test]
fn steering_characters_are_spelled_out() {
    let text = "a\x1b[2J\r\n답\u{9b}\u{202e}";
    assert_eq!(printable(text), "a\\u{1b}[2J\n답\\u{9b}\\u{202e}");
}

#[test]
fn thousands_are_grouped() {
    assert_eq!(["-100", "-2000"].map(thousands), ["-100", "-2,000"]);
}
