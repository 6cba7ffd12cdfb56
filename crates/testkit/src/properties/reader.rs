//! Leniency never becomes a misread.

use coach::{
    generate::{Dice, Generate},
    input::parse_all,
};
use itertools::Itertools;

use super::{answer, forms, small_case};

/// The forms are drawn at random, in combination. Each case must get the claim written for it.
pub fn every_form_gives_the_same_cases<P: Generate>(puzzle: &P) {
    for stream in 0..3_000 {
        let dice = &mut Dice::new(5, stream);
        let cases = (0..dice.within(1..=3))
            .map(|_| small_case::<P>(dice, 5))
            .collect_vec();
        let clean = cases.iter().map(|case| forms::Clean {
            text: case.to_string(),
            rows: P::size(case).0,
            answer: answer(puzzle, case),
        });
        let paste = forms::pasted(dice, clean.collect());
        let text = paste.text;
        let read = parse_all::<P>(&forms::saved(dice, &text))
            .unwrap_or_else(|error| panic!("{error}\nin stream {stream}:\n{text}"));
        let (read, claims): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        assert!(
            read.iter().join("") == cases.iter().join(""),
            "misread in stream {stream}:\n{text}"
        );
        assert_eq!(claims, paste.claims, "in stream {stream}:\n{text}");
    }
}

/// Whatever text shares its line, a case that lacks its last word is never passed over.
pub fn a_damaged_case_is_never_skipped<P: Generate>(_: &P) {
    for stream in 0..300 {
        let dice = &mut Dice::new(7, stream);
        let whole = small_case::<P>(dice, 5).to_string();
        let mut words = whole.split_whitespace();
        words.next_back();
        // So few numbers in a long sentence may well be a part of it.
        let is_short = words.clone().count() < 8 && P::FORMAT.sizes == 1;
        let labels = if is_short {
            &forms::LABELS[..3]
        } else {
            &forms::LABELS
        };
        let text = format!(
            "{}{}{}\n{whole}",
            dice.pick(labels),
            words.join(" "),
            dice.pick(&["", " -> 3", " // 3"])
        );
        assert!(parse_all::<P>(text.as_bytes()).is_err(), "{text}");
    }
}

/// A piece is a line or a word. What remains may be read only if it is itself, word for word, the
/// cases that come out.
pub fn a_dropped_or_doubled_piece_is_an_error<P: Generate>(_: &P) {
    for stream in 0..150 {
        let text = small_case::<P>(&mut Dice::new(6, stream), 5).to_string();
        let lines = text.lines().collect_vec();
        let by_line = damaged(&lines).map(|lines| lines.join("\n"));
        let by_word = (0..lines.len()).flat_map(|index| {
            let (before, after) = (lines[..index].join("\n"), lines[index + 1..].join("\n"));
            let words = lines[index].split(' ').collect_vec();
            damaged(&words)
                .map(|words| format!("{before}\n{}\n{after}", words.join(" ")))
                .collect_vec()
        });
        for text in by_line.chain(by_word) {
            if let Ok(cases) = parse_all::<P>(text.as_bytes()) {
                let read = cases.iter().map(|(case, _)| case).join("");
                assert!(
                    read.split_whitespace().eq(text.split_whitespace()),
                    "\n{text}\nas\n{read}"
                );
            }
        }
    }
}

/// `pieces` with each in turn dropped, and doubled.
fn damaged<'a>(pieces: &[&'a str]) -> impl Iterator<Item = Vec<&'a str>> {
    (0..pieces.len()).flat_map(move |index| {
        [
            [&pieces[..index], &pieces[index + 1..]].concat(),
            [&pieces[..=index], &pieces[index..]].concat(),
        ]
    })
}
