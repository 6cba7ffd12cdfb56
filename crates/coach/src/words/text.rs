//! Something to say, before the language is known.

use std::{borrow::Cow, path::Path, time::Duration};

use gridcore::Pos;

/// A longer list names one item fewer than this, and counts the rest.
const MAX_LISTED: usize = 8;

/// Something to say. [`text!`](crate::text) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// A sentence of the Fluent files.
    Message {
        /// `ID`, or `ID.ATTRIBUTE`.
        id: Cow<'static, str>,
        /// What its variables stand for.
        values: Vec<(&'static str, Text)>,
    },
    /// The same in every language: a number, a name, or anything that comes from the user.
    Verbatim(String),
    /// Several, with this between them.
    Joined(Vec<Text>, &'static str),
}

/// A [`Text`] from an id and values. As in a struct, `fuel` is short for `fuel = fuel`.
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Text::message($id)
            $(.with(stringify!($name), $crate::text!(@value $name $($value)?)))*
    };
}

impl Text {
    /// The sentence with this `id`, so far without values.
    pub fn message(id: impl Into<Cow<'static, str>>) -> Self {
        Self::Message {
            id: id.into(),
            values: Vec::new(),
        }
    }

    /// Gives a sentence one more value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message { values, .. } = &mut self {
            values.push((name, value.into()));
        }
        self
    }

    /// An attribute of the same sentence, such as an error's `help`, with the same values.
    pub(crate) fn attribute(&self, name: &str) -> Self {
        let mut text = self.clone();
        if let Self::Message { id, .. } = &mut text {
            *id = format!("{id}.{name}").into();
        }
        text
    }

    /// Sentences, as one paragraph.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(Vec::from_iter(sentences), " ")
    }

    /// Items, with commas between them.
    pub(crate) fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), ", ")
    }

    /// Items as a phrase: `1, 2 and 3`. Past eight, the rest are only counted.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut items = Vec::from_iter(items.into_iter().map(Into::into));
        if items.len() > MAX_LISTED {
            let more = items.drain(MAX_LISTED - 1..).count();
            return text!("list-and-more", items = Self::commas(items), more);
        }
        match items.pop() {
            Some(last) if !items.is_empty() => text!("list", items = Self::commas(items), last),
            only => Self::commas(only),
        }
    }
}

macro_rules! verbatim_from {
    ($($source:ty),+) => {
        $(impl From<$source> for Text {
            fn from(value: $source) -> Self {
                Self::Verbatim(value.to_string())
            }
        })+
    };
}
verbatim_from!(&str, &String, String, char, Pos, &std::io::Error);
verbatim_from!(u8, u32, u64, usize, i32, i64, f64);

/// A path stays on one line.
impl From<&Path> for Text {
    fn from(path: &Path) -> Self {
        path.to_string_lossy().replace('\n', "\\n").into()
    }
}

/// Whole seconds as they are, and other times to the millisecond.
impl From<Duration> for Text {
    fn from(time: Duration) -> Self {
        text!("seconds", seconds = time.as_millis().max(1) as f64 / 1000.0)
    }
}
