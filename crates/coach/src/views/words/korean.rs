//! Korean particles, whose form follows the sound before them: 3이, but 4가.
//!
//! A number is read in Sino-Korean, and a cell such as `(2, 3)` ends in its last number.
//!
//! ```
//! use coach::words::korean::{object, subject, to};
//!
//! assert_eq!([3, 4, 10].map(subject), ["3이", "4가", "10이"]);
//! assert_eq!(["(2, 1)", "(2, 3)"].map(to), ["(2, 1)로", "(2, 3)으로"]);
//! assert_eq!(["상어", "승객"].map(object), ["상어를", "승객을"]);
//! ```

use std::fmt::Display;

/// `word` with 이 or 가.
pub fn subject(word: impl Display) -> String {
    attach(word, "이", "가")
}

/// `word` with 은 or 는.
pub fn topic(word: impl Display) -> String {
    attach(word, "은", "는")
}

/// `word` with 을 or 를.
pub fn object(word: impl Display) -> String {
    attach(word, "을", "를")
}

/// `word` with 과 or 와.
pub fn and(word: impl Display) -> String {
    attach(word, "과", "와")
}

/// `word` with 으로 or 로.
pub fn to(word: impl Display) -> String {
    let word = word.to_string();
    match last_sound(&word) {
        Sound::Consonant => word + "으로",
        Sound::Rieul | Sound::Vowel => word + "로",
    }
}

fn attach(word: impl Display, after_consonant: &str, after_vowel: &str) -> String {
    let word = word.to_string();
    match last_sound(&word) {
        Sound::Consonant | Sound::Rieul => word + after_consonant,
        Sound::Vowel => word + after_vowel,
    }
}

enum Sound {
    Vowel,
    /// The consonant ㄹ.
    Rieul,
    Consonant,
}

/// A Latin letter is read by its name, which suits `N`, `M` and `LRD`, but not English words.
fn last_sound(word: &str) -> Sound {
    match word.chars().rfind(|c| c.is_alphanumeric()) {
        Some('1' | '7' | '8' | 'L' | 'R') => Sound::Rieul,
        // 영, 십, 백, 천 and 만 all end in a consonant.
        Some('0' | '3' | '6' | 'M' | 'N') => Sound::Consonant,
        // Unicode orders the syllables by their 28 possible endings, of which the first is none.
        Some(syllable @ '가'..='힣') => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::Consonant,
        },
        _ => Sound::Vowel,
    }
}
