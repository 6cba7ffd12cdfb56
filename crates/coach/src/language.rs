//! The two languages that people are spoken to in.
//!
//! Each sentence is written whole, in English and in Korean, side by side. [`say!`](crate::say),
//! [`text!`](crate::text) and [`Text::new`] all need both, so a missing one does not compile.

use std::borrow::Cow;

/// A language for people. Answers, ids, JSON keys and verdicts are the same in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
#[non_exhaustive]
pub enum Lang {
    /// English
    En,
    /// 한국어
    Ko,
}

impl Lang {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }
}

/// Words in both languages, for when the reader's is not yet known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    english: Cow<'static, str>,
    korean: Cow<'static, str>,
}

impl Text {
    /// Fixed words.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self {
            english: Cow::Borrowed(english),
            korean: Cow::Borrowed(korean),
        }
    }

    /// Words that exist only in English, from a problem that speaks no Korean.
    pub(crate) fn english(words: &str) -> Self {
        Self::from_fn(|_| words.into())
    }

    /// What `words` gives for each language.
    pub fn from_fn(words: impl Fn(Lang) -> String) -> Self {
        Self {
            english: words(Lang::En).into(),
            korean: words(Lang::Ko).into(),
        }
    }

    /// The words in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.korean)
    }
}

/// Formats a sentence in one language. Values are named, as each language has its own word order.
///
/// ```
/// use coach::{language::Lang, say};
///
/// let fuel = 7;
/// let sentence = |lang| say!(lang, "The tank holds {fuel}.", "남은 연료는 {fuel}입니다.");
/// assert_eq!(sentence(Lang::Ko), "남은 연료는 7입니다.");
/// ```
///
/// Values that only one language needs go with its sentence, in brackets:
///
/// ```
/// use coach::{language::Lang, say, words::count};
///
/// let steps = 1;
/// let sentence = say!(Lang::En, ["It is {} away.", count(steps, "step")], "{steps}칸 거리입니다.");
/// assert_eq!(sentence, "It is 1 step away.");
/// ```
#[macro_export]
macro_rules! say {
    (@format [$($arguments:tt)+]) => { format!($($arguments)+) };
    (@format $sentence:literal) => { format!($sentence) };
    ($lang:expr, $english:tt, $korean:tt $(,)?) => {
        if $lang == $crate::language::Lang::Ko {
            $crate::say!(@format $korean)
        } else {
            $crate::say!(@format $english)
        }
    };
}

/// Formats a sentence as [`say!`](crate::say) does, but in both languages, as a [`Text`].
#[macro_export]
macro_rules! text {
    ($english:tt, $korean:tt $(,)?) => {
        $crate::language::Text::from_fn(|lang| $crate::say!(lang, $english, $korean))
    };
}
