//! Korean particles, whose form follows the sound before them: 3이, but 4가.

enum Sound {
    Vowel,
    /// The consonant ㄹ.
    Rieul,
    Consonant,
}

/// `word` with one of two `forms`, such as `이/가`. The first is the one that follows a consonant.
pub(super) fn with_particle(word: &str, forms: &str) -> String {
    let (after_consonant, after_vowel) = forms.split_once('/').unwrap_or((forms, forms));
    let particle = match last_sound(word) {
        Sound::Rieul if after_vowel == "로" => after_vowel,
        Sound::Rieul | Sound::Consonant => after_consonant,
        Sound::Vowel => after_vowel,
    };
    format!("{word}{particle}")
}

/// A number is read in Sino-Korean, a cell such as `(2, 3)` ends in its last number, and a Latin
/// letter is read by its name.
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

#[test]
fn a_particle_follows_the_last_sound() {
    let subjects = ["3", "4", "10", "미로"].map(|word| with_particle(word, "이/가"));
    assert_eq!(subjects, ["3이", "4가", "10이", "미로가"]);
    let ways = ["(2, 1)", "(2, 3)"].map(|word| with_particle(word, "으로/로"));
    assert_eq!(ways, ["(2, 1)로", "(2, 3)으로"]);
}
