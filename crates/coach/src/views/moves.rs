//! What is said of an answer whose number is right, and whose line of moves is not.

use crate::{engine::puzzle::MovesFault, language::Lang, say};

/// A clause, to follow "the count is right, but".
pub(crate) fn fault(fault: &MovesFault, lang: Lang) -> String {
    match fault {
        MovesFault::Unexpected => say!(
            lang,
            "no moves should follow it",
            "그 뒤에 이동 순서를 출력하면 안 됩니다"
        ),
        MovesFault::Missing => say!(
            lang,
            "the line of moves is missing",
            "이동 순서를 적은 줄이 없습니다"
        ),
        MovesFault::Length(moves) => say!(
            lang,
            "the moves number {moves}",
            "이동 순서는 {moves}글자입니다"
        ),
        MovesFault::Replay(why) => why.get(lang).into(),
    }
}
