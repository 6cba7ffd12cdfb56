//! The catalogue in Korean, and under `--max-tilts`. A test fails if a mistake has no Korean.

use coach::{
    language::Lang,
    mistakes::{Mistake, Wording},
};

use super::Flaw;
use crate::JUDGE_CAP;

pub(super) fn of(mistake: &Mistake<Flaw>, cap: Option<usize>, lang: Lang) -> Wording {
    if cap != Some(JUDGE_CAP)
        && let Some(wording) = for_any_cap(mistake, lang)
    {
        return wording;
    }
    match lang {
        Lang::Ko => in_korean(mistake),
        _ => mistake.wording(),
    }
}

/// The mistakes about the cap, in words that do not name the judge's 10.
fn for_any_cap(mistake: &Mistake<Flaw>, lang: Lang) -> Option<Wording> {
    let does = match mistake.id {
        "allows-eleven" => lang.pick(
            "allows one tilt more than the limit",
            "제한보다 한 번 더 기울이는 것을 허용합니다.",
        ),
        "stops-at-nine" => lang.pick(
            "allows one tilt fewer than the limit",
            "제한보다 한 번 적게만 기울입니다.",
        ),
        "no-tilt-limit" => lang.pick(mistake.does, in_korean(mistake).does),
        _ => return None,
    };
    Some(Wording {
        does,
        rule: lang.pick(
            "As many tilts as the limit are allowed, and no more.",
            "정확히 제한 횟수까지 기울일 수 있습니다.",
        ),
        fix: lang.pick(
            "Tilt from a position only if its count is below the limit. Check whether your count \
             starts at 0 or 1.",
            "지금까지 기울인 횟수가 제한보다 작을 때만 더 기울이세요. 횟수를 0부터 세는지 1부터 \
             세는지도 확인해 보세요.",
        ),
    })
}

const PAIR: &str = "상태는 두 구슬의 위치를 묶은 것입니다. 빨간 구슬이 같은 칸에 와도 파란 구슬의 위치가 \
                    다르면 다른 상태입니다.";
const BLOCKING: &str =
    "두 구슬은 더 움직일 수 없을 때까지 구르고, 뒤따르는 구슬은 앞 구슬 바로 뒤에서 멈춥니다.";
const BLUE: &str = "파란 구슬이 빠지면 그 순서만 실패이고, 다른 순서는 계속 탐색해야 합니다.";
const TEN: &str = "10번까지는 기울일 수 있고, 11번부터는 안 됩니다.";

fn in_korean(mistake: &Mistake<Flaw>) -> Wording {
    match mistake.id {
        "both-sink-wins" => Wording {
            does: "두 구슬이 동시에 빠지는 것도 성공으로 처리합니다.",
            rule: "파란 구슬은 빠지지 않고 빨간 구슬만 빠져야 성공입니다.",
            fix: "두 구슬을 모두 끝까지 굴린 다음 파란 구슬부터 검사하세요. 구멍에 빠진 구슬은 다른 \
                  구슬을 막지 않습니다.",
        },
        "remembers-red-only" => Wording {
            does: "빨간 구슬의 위치만으로 방문 처리를 합니다.",
            rule: PAIR,
            fix: "두 구슬의 위치를 함께 방문 처리하세요: visited[red_row][red_col][blue_row][blue_col].",
        },
        "remembers-marbles-separately" => Wording {
            does: "방문 배열을 구슬마다 따로 두고, 두 칸 모두 방문한 적이 있으면 그 상태를 건너뜁니다.",
            rule: PAIR,
            fix: "방문 배열을 4차원 하나로 합치세요: visited[red_row][red_col][blue_row][blue_col].",
        },
        "red-always-rolls-first" => Wording {
            does: "항상 빨간 구슬부터 굴려서, 빨간 구슬이 아직 움직이지 않은 파란 구슬에 막힙니다.",
            rule: BLOCKING,
            fix: "각 구슬을 혼자 있는 것처럼 굴리세요. 구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 \
                  한 칸 되돌리면 됩니다.",
        },
        "skips-blue-only-tilts" => Wording {
            does: "빨간 구슬이 움직이지 못하는 방향은 파란 구슬이 움직일 수 있어도 건너뜁니다.",
            rule: "파란 구슬만 움직여도 한 번 기울인 것이고, 그렇게 해야만 풀리는 보드도 있습니다.",
            fix: "모든 상태에서 네 방향을 다 시도하세요. 아무것도 움직이지 않는 경우는 방문 처리로 \
                  걸러집니다.",
        },
        "blue-sink-ends-search" => Wording {
            does: "파란 구슬이 빠지는 경우를 한 번이라도 만나면 탐색을 끝냅니다.",
            rule: BLUE,
            fix: "파란 구슬이 빠지면 `return`이 아니라 `continue`로 다음 방향을 시도하세요.",
        },
        "plays-on-after-blue-sinks" => Wording {
            does: "두 구슬이 동시에 빠지는 경우는 거르지만, 파란 구슬이 먼저 빠진 뒤에 빨간 구슬이 빠지면 \
                   성공으로 처리합니다.",
            rule: BLUE,
            fix: "파란 구슬이 빠진 상태는 빨간 구슬이 어디에 있든 큐에 넣지 마세요.",
        },
        "marbles-overlap" => Wording {
            does: "두 구슬이 같은 칸에 멈추는 것을 허용합니다.",
            rule: BLOCKING,
            fix: "구멍이 아닌 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 되돌리세요.",
        },
        "allows-eleven" => Wording {
            does: "11번째로 기울이는 것까지 허용합니다.",
            rule: TEN,
            fix: "이미 10번 기울인 상태에서는 더 기울이면 안 됩니다. count > 10이 아니라 count >= 10인지 \
                  검사하세요.",
        },
        "stops-at-nine" => Wording {
            does: "9번까지만 기울입니다.",
            rule: TEN,
            fix: "9번 기울인 상태에서도 한 번 더 기울일 수 있습니다. 횟수를 0부터 세는지 1부터 세는지 \
                  확인해 보세요.",
        },
        "no-tilt-limit" => Wording {
            does: "기울이는 횟수를 제한하지 않습니다.",
            rule: TEN,
            fix: "이미 10번 기울인 상태에서는 더 기울이지 마세요.",
        },
        _ => mistake.wording(),
    }
}
