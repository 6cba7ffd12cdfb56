//! What this problem refuses to do. A [`Refusal`] holds the English, by which its Korean is found.

use coach::{
    Refusal,
    language::{Lang, Text},
    text,
    words::thousands,
};
use gridcore::TooManyStates;

use crate::solve::MAX_STATES;

const CAP_IS_THE_JUDGES: Text = Text::new(
    "--max-tilts is only for solving and explaining; this command follows the judge",
    "--max-tilts 옵션은 답을 구할 때와 explain에서만 쓸 수 있습니다. 이 명령은 채점 기준을 그대로 따릅니다",
);
const SIBLING_HAS_NO_CAP: Text = Text::new(
    "--max-tilts contradicts --problem 15653, which has no cap",
    "15653번에는 횟수 제한이 없으므로 --max-tilts 옵션을 함께 쓸 수 없습니다",
);

pub(crate) fn cap_is_the_judges() -> Refusal {
    refusal(&CAP_IS_THE_JUDGES)
}

pub(crate) fn sibling_has_no_cap() -> Refusal {
    refusal(&SIBLING_HAS_NO_CAP)
}

pub(crate) fn too_many_states(_: TooManyStates) -> Refusal {
    refusal(&past_the_limit())
}

pub(crate) fn in_both_languages(refused: &Refusal) -> Text {
    [CAP_IS_THE_JUDGES, SIBLING_HAS_NO_CAP, past_the_limit()]
        .into_iter()
        .find(|text| refusal(text) == *refused)
        .unwrap_or_else(|| Text::from_fn(|_| refused.0.clone()))
}

fn past_the_limit() -> Text {
    let most = thousands(MAX_STATES as i64);
    text!(
        "the search is past the limit of {most} states; one with a lower cap on the tilts may answer",
        "탐색한 상태가 한도인 {most}개를 넘었습니다. 기울이는 횟수 제한을 낮추면 답이 나올 수 있습니다"
    )
}

fn refusal(text: &Text) -> Refusal {
    Refusal(text.get(Lang::En).into())
}
