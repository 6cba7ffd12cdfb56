//! What is said of the tilt at which a faulty search goes wrong.

use coach::{mistakes::Parting, words::count};
use gridcore::Dir;

use super::{Deviation, Difference};
use crate::{Marbles, solve::Tilt, story};

pub(super) fn parting(difference: &Difference) -> Parting {
    let Tilt { dir, before, after } = difference.tilt();
    let step = difference.step;
    let letters = story::letters(&difference.way);
    let does = match difference.deviation {
        Deviation::PassesTheCap => format!("is past the limit, in its sequence {letters}"),
        Deviation::RollsWrongly { truth } => {
            format!(
                "{}, in its sequence {letters}",
                misplaces(dir, after, truth)
            )
        }
        Deviation::IgnoresBlue => {
            format!("tilts {dir} and goes on, though blue drops, in its sequence {letters}")
        }
        Deviation::GivesUp => "meets a tilt that sinks blue, and gives up".into(),
        Deviation::StopsEarly => format!("has stopped after {}", count(step - 1, "tilt")),
        Deviation::Skips => format!(
            "does not try the tilt {dir}, since red at {} is blocked",
            before.red
        ),
        Deviation::RollsElsewhere { result } => misplaces(dir, result, after),
        Deviation::TakesForVisited => format!(
            "discards the tilt {dir}, thinking that it has seen red at {} with blue at {}",
            after.red, after.blue
        ),
    };
    Parting { step, does }
}

fn misplaces(dir: Dir, result: Marbles, truth: Marbles) -> String {
    format!(
        "tilts {dir} and puts red at {} and blue at {}, not at {} and {}",
        result.red, result.blue, truth.red, truth.blue
    )
}

pub(super) fn in_korean(difference: &Difference) -> String {
    let Tilt { dir, before, after } = difference.tilt();
    let step = difference.step;
    let letters = story::letters(&difference.way);
    let side = story::in_korean(dir);
    match difference.deviation {
        Deviation::PassesTheCap => format!(
            "틀린 코드는 {letters} 순서로 기울이는데, {step}단계는 이미 제한 횟수를 넘은 뒤입니다."
        ),
        Deviation::RollsWrongly { truth } => format!(
            "틀린 코드는 {letters} 순서로 기울입니다. {}",
            misplaces_in_korean(step, side, after, truth)
        ),
        Deviation::IgnoresBlue => format!(
            "틀린 코드는 {letters} 순서로 기울입니다. {step}단계에서 {side}으로 기울일 때 파란 구슬이 \
             빠지는데도 실패로 처리하지 않습니다."
        ),
        Deviation::GivesUp => format!(
            "틀린 코드는 {step}단계에서 파란 구슬이 빠지는 경우를 만나자 탐색 전체를 끝냅니다."
        ),
        Deviation::StopsEarly => format!(
            "틀린 코드는 {}번까지만 기울이고 멈춰서 {step}단계를 시도하지 않습니다.",
            step - 1
        ),
        Deviation::Skips => format!(
            "틀린 코드는 {step}단계에서 {}의 빨간 구슬이 막혀 있다는 이유로 {side}으로 기울여 보지 \
             않습니다.",
            before.red
        ),
        Deviation::RollsElsewhere { result } => misplaces_in_korean(step, side, result, after),
        Deviation::TakesForVisited => format!(
            "{step}단계에서 {side}으로 기울이면 빨간 구슬은 {}에, 파란 구슬은 {}에 놓입니다. 틀린 \
             코드는 이 상태를 이미 방문한 것으로 보고 버립니다.",
            after.red, after.blue
        ),
    }
}

fn misplaces_in_korean(step: usize, side: &str, result: Marbles, truth: Marbles) -> String {
    format!(
        "{step}단계에서 {side}으로 기울이면 빨간 구슬은 {}에, 파란 구슬은 {}에 놓여야 하는데, \
         틀린 코드에서는 각각 {}, {}에 놓입니다.",
        truth.red, truth.blue, result.red, result.blue
    )
}
