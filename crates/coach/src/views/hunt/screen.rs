//! Fits a summary on to one screen, by showing its less important parts more briefly.

use crate::views::terminal;

/// A screen has 24 rows, and the prompt takes one.
const SCREEN_ROWS: usize = 23;

/// A piece of the summary.
pub(super) struct Part {
    /// Ways to show it, the longest first.
    forms: Vec<String>,
    /// When room is short, the part with the least importance takes its next form.
    importance: u8,
    /// Whether its first form is in the details anyway. If not, it moves there when it is cut.
    is_in_details: bool,
}

impl Part {
    pub(super) fn fixed(text: String) -> Self {
        Self::new(u8::MAX, vec![text])
    }

    pub(super) fn new(importance: u8, forms: Vec<String>) -> Self {
        Self {
            forms,
            importance,
            is_in_details: false,
        }
    }

    /// The same, for a part that the details have in full.
    pub(super) fn brief(importance: u8, forms: Vec<String>) -> Self {
        Self {
            forms,
            importance,
            is_in_details: true,
        }
    }

    /// An empty line, while there is room for one.
    pub(super) fn gap() -> Self {
        Self::brief(1, vec!["\n".into(), String::new()])
    }
}

/// Shortens `parts` until they fit the screen. What is cut is added to `details`.
pub(super) fn fit(mut parts: Vec<Part>, details: &mut Vec<String>) -> String {
    loop {
        let text: String = parts.iter().map(|part| part.forms[0].as_str()).collect();
        let can_shrink = parts.iter_mut().filter(|part| part.forms.len() > 1);
        let Some(part) = can_shrink.rev().min_by_key(|part| part.importance) else {
            return text;
        };
        if terminal::rows(&text) <= SCREEN_ROWS {
            return text;
        }
        let longer = part.forms.remove(0);
        if !part.is_in_details {
            details.push(longer);
            part.is_in_details = true;
        }
        // Its next cut comes after the first cuts of the other parts.
        part.importance += 3;
    }
}

#[test]
fn the_least_important_part_is_cut_first_and_moves_to_the_details() {
    let lines = |word: &str, count| format!("{word}\n").repeat(count);
    let parts = vec![
        Part::new(9, vec![lines("case", 12), lines("case", 1)]),
        Part::new(2, vec![lines("note", 12), lines("brief", 1)]),
    ];
    let mut details = Vec::new();
    assert_eq!(fit(parts, &mut details), lines("case", 12) + "brief\n");
    assert_eq!(details, [lines("note", 12)]);
}
