//! The checklist by itself, and one line of it.

use super::{
    outline::{Block, text::blocks},
    story,
    terminal::{HINT, field, margin, paragraph},
};
use crate::{language::Lang, say, situations::Situation, story::Walkthrough};

/// A line for each situation. `show_command` shows one of them.
pub(crate) fn list<C>(situations: &[Situation<C>], show_command: &str, lang: Lang) -> String {
    let width = situations
        .iter()
        .map(|each| each.id.len())
        .max()
        .unwrap_or(0);
    let mut text = String::new();
    for Situation { id, case, .. } in situations {
        text += &paragraph(&format!("{HINT}{id:width$}{HINT:#}  "), case.get(lang));
    }
    let more = say!(
        lang,
        "`hunt` tries a program in each of these. To see one, with its rule and a case:",
        "`hunt` 명령은 이 항목을 하나씩 채점합니다. 규칙과 예제를 보려면:"
    );
    text + "\n" + &paragraph("", &more) + &format!("  {show_command}\n")
}

/// `gen_command` writes more cases like that of the `walkthrough`.
pub(crate) fn one<C>(
    situation: &Situation<C>,
    walkthrough: Option<&Walkthrough>,
    gen_command: &str,
    lang: Lang,
) -> String {
    let id = situation.id;
    let mut text = paragraph(&format!("{HINT}{id}{HINT:#}: "), situation.case.get(lang)) + "\n";
    if let Some(walkthrough) = walkthrough {
        text += &blocks(&[Block::Case(walkthrough.input.clone())], lang);
        text += &story::text(walkthrough, lang);
        text.push('\n');
    }
    text += &field(lang.pick("Rule", "규칙"), situation.rule.get(lang));
    text += &field(lang.pick("Look", "확인할 곳"), situation.look.get(lang));
    text + &format!(
        "{}{gen_command}\n",
        margin(lang.pick("More cases", "케이스 생성"))
    )
}
