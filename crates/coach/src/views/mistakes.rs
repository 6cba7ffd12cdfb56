//! The catalogue of mistakes, and one entry of it.

use itertools::Itertools;

use super::{
    message::Message,
    terminal::{BOLD, HINT, field, paragraph, printable},
};
use crate::{language::Lang, mistakes::Wording, say, text};

/// A mistake, with a small case on which it shows.
pub(crate) struct Example {
    pub(crate) id: &'static str,
    pub(crate) wording: Wording,
    pub(crate) input: String,
    pub(crate) right_answer: i64,
    /// What the members of its family print.
    pub(crate) wrong_answers: Vec<i64>,
    /// The sentence on where the run goes wrong.
    pub(crate) why: String,
}

/// `typed` is none of the `known` ids, which `list_command` lists. The nearest is suggested.
pub(crate) fn unknown_id(typed: &str, known: &[&str], list_command: &str) -> Message {
    let shown = printable(typed).replace('\n', "\\n");
    let message = Message::new(text!(
        "`{shown}` is not among the ids that `{list_command}` lists",
        "`{list_command}` 목록에 없는 ID입니다: `{shown}`"
    ));
    let typed = typed.to_lowercase();
    let nearest = known.iter().min_by_key(|id| {
        let distance = strsim::damerau_levenshtein(id, &typed);
        (!id.contains(&typed), distance)
    });
    match nearest {
        Some(id) => message.help(text!("did you mean `{id}`?", "혹시 `{id}` 아닌가요?")),
        None => message,
    }
}

/// A line for each mistake. `show_command` shows one of them.
pub(crate) fn catalogue(mistakes: &[(&str, Wording)], show_command: &str, lang: Lang) -> String {
    let width = mistakes.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    let mut text = String::new();
    for (id, wording) in mistakes {
        text += &paragraph(&format!("{HINT}{id:width$}{HINT:#}  "), wording.does);
    }
    let more = say!(
        lang,
        "`{show_command}` shows one, with a counterexample and the fix.",
        "반례와 고치는 방법은 `{show_command}` 명령으로 볼 수 있습니다."
    );
    // This line is not wrapped, so that its command can be copied.
    format!("{text}\n{more}\n")
}

pub(crate) fn example(example: &Example, lang: Lang) -> String {
    let Example { id, wording, .. } = example;
    let heading = lang.pick("Counterexample", "반례");
    let right = example.right_answer.to_string();
    let wrong = example
        .wrong_answers
        .iter()
        .join(lang.pick(" or ", " 또는 "));
    [
        paragraph(&format!("{HINT}{id}{HINT:#}: "), &does(wording, lang)),
        format!("\n{BOLD}{heading}{BOLD:#}\n{}\n", example.input),
        field(lang.pick("Right answer", "정답"), &right),
        field(lang.pick("Its answer", "틀린 출력"), &wrong),
        field(lang.pick("Why", "이유"), &example.why),
        field(lang.pick("Rule", "규칙"), wording.rule),
        field(lang.pick("Fix", "고치는 방법"), wording.fix),
    ]
    .concat()
}

/// What a program with the mistake does, as a sentence that follows the mistake's id.
pub(crate) fn does(wording: &Wording, lang: Lang) -> String {
    let does = wording.does;
    say!(lang, "the program {does}.", "{does}")
}

/// The same, as a sentence that stands alone.
pub(crate) fn does_sentence(wording: &Wording, lang: Lang) -> String {
    let does = wording.does;
    say!(lang, "The program {does}.", "{does}")
}
