//! Who is reading, in which language, and standard error.
//!
//! `--lang` decides. Without it, a terminal and a page follow the system's language, and all that
//! a script may read stays English.

use std::io::{self, IsTerminal, Write};

use crate::words::{Lang, Sentences, Text, Words};

pub(crate) struct Console {
    /// The value of `--lang`.
    chosen: Option<Lang>,
    english: Words,
    korean: Words,
}

impl Console {
    pub(crate) fn new(chosen: Option<Lang>, sentences: Sentences) -> Self {
        Self {
            chosen,
            english: Words::new(Lang::En, sentences),
            korean: Words::new(Lang::Ko, sentences),
        }
    }

    /// The same console, with a value by which every sentence can choose.
    pub(crate) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.english.set(name, value);
        self.korean.set(name, value);
        self
    }

    pub(crate) fn words(&self, is_for_a_person: bool) -> &Words {
        let is_korean = match self.chosen {
            Some(lang) => lang == Lang::Ko,
            None => is_for_a_person && system_is_korean(),
        };
        if is_korean {
            &self.korean
        } else {
            &self.english
        }
    }

    pub(crate) fn stderr_words(&self) -> &Words {
        self.words(io::stderr().is_terminal())
    }

    /// Says `text` on standard error.
    pub(crate) fn tell(&self, text: &Text) {
        self.write_line(&self.stderr_words().say(text));
    }

    /// If standard error fails, there is nowhere left to say so.
    pub(crate) fn write_line(&self, line: &str) {
        let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
    }
}

fn system_is_korean() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"))
}
