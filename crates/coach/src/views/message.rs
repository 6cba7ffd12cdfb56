//! Why a job could not be done.

use super::terminal::{BAD, BOLD, HINT};
use crate::language::{Lang, Text};

/// A cause, and what to do about it where that is known.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) cause: Text,
    pub(crate) help: Option<Text>,
}

impl Message {
    pub(crate) fn new(cause: Text) -> Self {
        Self { cause, help: None }
    }

    pub(crate) fn help(self, help: Text) -> Self {
        Self {
            help: Some(help),
            ..self
        }
    }

    /// The message as an error, with colours.
    pub(crate) fn render(&self, lang: Lang) -> String {
        let label = lang.pick("error", "오류");
        let cause = self.cause.get(lang);
        let mut text = format!("{BAD}{label}{BAD:#}{BOLD}: {cause}{BOLD:#}");
        if let Some(help) = &self.help {
            let label = lang.pick("help", "도움말");
            text += &format!("\n  {HINT}{label}{HINT:#}: {}", help.get(lang));
        }
        text
    }
}
