//! The checklist, from the simplest situation to the most demanding.

use coach::{
    language::Text,
    situations::{Scale, Search, Situation, Source},
    text,
};

use super::examples;
use crate::{Case, generate::MAX_SIDE};

pub(crate) static CAPPED: [Situation<Case>; 17] = checklist(true);
/// For 15653.
pub(crate) static UNCAPPED: [Situation<Case>; 17] = checklist(false);

const BOTH_DROP: Text = Text::new(
    "If blue drops in the same tilt as red, that line of play is lost.",
    "빨간 구슬과 파란 구슬이 함께 빠지면 실패입니다.",
);
const BOTH_DROP_LOOK: Text = Text::new(
    "Check that both marbles roll to the end, that one in the hole blocks nothing and \
             is not stepped back, and that blue is tested first.",
    "두 구슬을 모두 끝까지 굴리는지, 구멍에 빠진 구슬이 길을 막거나 뒤로 물러나지 \
             않는지, 파란 구슬부터 검사하는지 확인하세요.",
);
/// Blue's cell matters only if blue can drop, or can stop red.
const INTERPLAY: &[&str] = &[
    "shortest-of-several",
    "blue-drops-on-another-line",
    "both-drop-red-first",
    "both-drop-blue-first",
    "blue-drops-first",
    "one-stops-the-other",
    "front-rolls-first",
];

const fn cap_rule(has_cap: bool) -> Text {
    if has_cap {
        Text::new(
            "Up to 10 tilts are allowed. A way that needs more does not count.",
            "10번까지 기울일 수 있고, 그보다 많이 필요하면 실패입니다.",
        )
    } else {
        Text::new(
            "This problem has no cap on the tilts.",
            "이 문제에는 기울이는 횟수의 제한이 없습니다.",
        )
    }
}

const fn cap_look(has_cap: bool) -> Text {
    if has_cap {
        Text::new(
            "Check where the count is compared with 10, and, if the program is slow, that no \
             position is visited twice.",
            "횟수를 10과 비교하는 위치와 부등호를 확인하세요. 시간 초과라면 방문 처리도 \
             확인하세요.",
        )
    } else {
        Text::new(
            "Check that no cap of 10 is left in the program, and that no position is visited \
             twice.",
            "10번 제한이 코드에 남아 있지 않은지, 방문 처리를 하는지 확인하세요.",
        )
    }
}

const fn checklist(has_cap: bool) -> [Situation<Case>; 17] {
    [
        Situation {
            id: "one-tilt",
            builds_on: &[],
            case: Text::new("one tilt is enough", "한 번만 기울이면 되는 경우"),
            rule: Text::new(
                "In one tilt a marble rolls until a wall stops it, or it drops into the hole.",
                "한 번 기울이면 구슬은 벽에 막히거나 구멍에 빠질 때까지 굴러갑니다.",
            ),
            look: Text::new(
                "Check the reading of the board, the loop that rolls a marble, and whether your \
             count starts at 0 or 1.",
                "보드를 읽는 부분, 구슬을 굴리는 반복문, 횟수를 0과 1 중 어디서부터 세는지를 \
             확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::straight_corridor,
                may_show: &[],
                aspects: examples::tilts,
            }),
        },
        Situation {
            id: "several-tilts",
            builds_on: &["one-tilt"],
            case: Text::new("more than one tilt is needed", "여러 번 기울여야 하는 경우"),
            rule: Text::new(
                "Each tilt starts from where the last one left the marbles.",
                "구슬이 멈춘 자리에서 다음 기울이기가 시작됩니다.",
            ),
            look: Text::new(
                "Check what is carried from one tilt to the next: both cells, the count, and the \
             table of visited positions.",
                "두 구슬의 위치와 횟수를 다음 상태로 제대로 넘기는지, 방문 처리가 맞는지 \
             확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::short_corridor,
                may_show: &[],
                aspects: examples::tilts,
            }),
        },
        Situation {
            id: "no-way",
            builds_on: &["one-tilt"],
            case: Text::new(
                "red cannot get out at all",
                "빨간 구슬을 빼낼 방법이 없는 경우",
            ),
            rule: Text::new(
                "If no sequence of tilts works, the program must say so in the way that the problem \
             asks.",
                "빼낼 방법이 없으면 문제에서 정한 실패 값을 출력해야 합니다.",
            ),
            look: Text::new(
                "Check what is printed when the search runs out of positions, and that it never \
             visits a position twice.",
                "탐색할 상태가 다 떨어졌을 때 무엇을 출력하는지, 같은 상태를 다시 방문하지 않는지 \
             확인하세요.",
            ),
            source: Source::Search(Search {
                count: 12,
                draft: examples::narrow,
                may_show: &[],
                aspects: examples::dead_ends,
            }),
        },
        Situation {
            id: "shortest-of-several",
            builds_on: &["several-tilts"],
            case: Text::new(
                "there is a longer way as well as the shortest",
                "가장 짧은 방법 말고 더 긴 방법도 있는 경우",
            ),
            rule: Text::new(
                "The answer is the fewest tilts, not the first way that is found.",
                "처음 찾은 방법이 아니라 가장 적게 기울이는 방법이 답입니다.",
            ),
            look: Text::new(
                "Check that the search goes by breadth, or that a depth-first one tries every way \
             and keeps the least.",
                "BFS로 탐색하는지, DFS라면 모든 방법을 보고 최솟값을 고르는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::narrow,
                may_show: &[],
                aspects: examples::longer_ways,
            }),
        },
        Situation {
            id: "not-square",
            builds_on: &["several-tilts"],
            case: Text::new("the board is not square", "보드가 정사각형이 아닌 경우"),
            rule: Text::new(
                "The board has N rows and M columns, which may differ.",
                "보드는 세로 N, 가로 M이고 둘은 다를 수 있습니다.",
            ),
            look: Text::new(
                "Check that N and M are not swapped in a loop, a bound or the size of a table.",
                "반복문, 범위 검사, 배열 크기에서 N과 M이 바뀐 곳이 없는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 12,
                draft: examples::oblong_corridor,
                may_show: &[],
                aspects: examples::shapes,
            }),
        },
        Situation {
            id: "blue-drops-on-another-line",
            builds_on: &["one-tilt"],
            case: Text::new(
                "one tilt would sink blue, while another leads on to the goal",
                "어떤 방향은 파란 구슬이 빠지지만 다른 방향으로는 성공하는 경우",
            ),
            rule: Text::new(
                "If blue drops, only that line of play is lost, and the others go on.",
                "파란 구슬이 빠지면 그 경우만 실패이고, 다른 경우는 계속 탐색합니다.",
            ),
            look: Text::new(
                "Check that a lost tilt only skips its own direction (continue, not break or \
             return), and leaves nothing changed behind.",
                "파란 구슬이 빠졌을 때 break나 return이 아니라 continue로 그 방향만 건너뛰는지, \
             바꾼 값을 되돌려 놓는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 20,
                draft: examples::narrow,
                may_show: &["several-tilts", "shortest-of-several"],
                aspects: examples::losing_turns,
            }),
        },
        Situation {
            id: "both-drop-red-first",
            builds_on: &["no-way"],
            case: Text::new(
                "both marbles drop in one tilt, red first",
                "한 번에 두 구슬이 모두 빠지고, 빨간 구슬이 먼저인 경우",
            ),
            rule: BOTH_DROP,
            look: BOTH_DROP_LOOK,
            source: Source::Search(Search {
                count: 12,
                draft: examples::one_lane,
                may_show: &[],
                aspects: examples::double_drops,
            }),
        },
        Situation {
            id: "both-drop-blue-first",
            builds_on: &["no-way"],
            case: Text::new(
                "both marbles drop in one tilt, blue first",
                "한 번에 두 구슬이 모두 빠지고, 파란 구슬이 먼저인 경우",
            ),
            rule: BOTH_DROP,
            look: BOTH_DROP_LOOK,
            source: Source::Search(Search {
                count: 12,
                draft: examples::one_lane,
                may_show: &[],
                aspects: examples::double_drops,
            }),
        },
        Situation {
            id: "blue-drops-first",
            builds_on: &["several-tilts"],
            case: Text::new(
                "red could get out sooner after blue has dropped",
                "파란 구슬이 먼저 빠진 뒤에야 빨간 구슬이 빠질 수 있는 경우",
            ),
            rule: Text::new(
                "Once blue has dropped, that line of play is lost, whatever red does later.",
                "파란 구슬이 한 번 빠지면 그 뒤에 빨간 구슬이 빠져도 실패입니다.",
            ),
            look: Text::new(
                "Check that a position in which blue has dropped is never searched further.",
                "파란 구슬이 빠진 상태를 큐에 넣거나 계속 탐색하지 않는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 12,
                draft: examples::narrow,
                may_show: &[
                    "no-way",
                    "shortest-of-several",
                    "blue-drops-on-another-line",
                ],
                aspects: examples::red_wins_too_late,
            }),
        },
        Situation {
            id: "one-stops-the-other",
            builds_on: &["several-tilts"],
            case: Text::new(
                "one marble stops behind the other",
                "한 구슬이 다른 구슬에 막혀 멈추는 경우",
            ),
            rule: Text::new(
                "The marbles never share a cell: the one behind stops next to the one in front.",
                "두 구슬은 한 칸에 함께 있을 수 없고, 뒤의 구슬이 앞의 구슬 바로 뒤에 멈춥니다.",
            ),
            look: Text::new(
                "Check which marble steps back when both end on one cell, in each of the four \
             directions.",
                "두 구슬이 같은 칸에 멈췄을 때 어느 쪽을 한 칸 물리는지 네 방향 모두 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::roomy,
                may_show: &[
                    "shortest-of-several",
                    "blue-drops-on-another-line",
                    "blue-drops-first",
                ],
                aspects: examples::stops,
            }),
        },
        Situation {
            id: "front-rolls-first",
            builds_on: &["one-stops-the-other"],
            case: Text::new(
                "one marble follows the other along a line",
                "두 구슬이 한 줄에서 앞뒤로 함께 굴러가는 경우",
            ),
            rule: Text::new(
                "Both marbles roll at once, so the one behind rolls on over the cell that the other \
             has left.",
                "두 구슬은 동시에 구르므로, 뒤의 구슬은 앞의 구슬이 있던 칸도 지나갑니다.",
            ),
            look: Text::new(
                "Check that the marble in front is rolled first, or that no marble is stopped by \
             the other's old cell.",
                "앞에 있는 구슬부터 굴리는지, 다른 구슬이 원래 있던 칸에 막히지 않는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::roomy,
                may_show: &[
                    "shortest-of-several",
                    "blue-drops-on-another-line",
                    "blue-drops-first",
                ],
                aspects: examples::follows,
            }),
        },
        Situation {
            id: "red-comes-back",
            builds_on: &["several-tilts"],
            case: Text::new(
                "red must come back to a cell, with blue elsewhere",
                "빨간 구슬이 지났던 칸에 다시 와야 하고, 그때 파란 구슬의 위치는 다른 경우",
            ),
            rule: Text::new(
                "A position is the pair of cells: red's cell may come again with blue elsewhere.",
                "상태는 두 구슬 위치의 쌍입니다. 빨간 구슬이 같은 칸에 와도 파란 구슬이 다른 곳에 \
             있으면 다른 상태입니다.",
            ),
            look: Text::new(
                "Check that one table marks both marbles' cells together as visited.",
                "방문 처리를 두 구슬의 위치를 함께 묶어서 하는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 12,
                draft: examples::roomy,
                may_show: INTERPLAY,
                aspects: examples::returns,
            }),
        },
        Situation {
            id: "only-blue-moves",
            builds_on: &["red-comes-back"],
            case: Text::new(
                "a tilt that moves only blue is needed",
                "파란 구슬만 움직이는 기울이기가 꼭 필요한 경우",
            ),
            rule: Text::new(
                "A tilt that moves only blue counts like any other, and may be needed.",
                "파란 구슬만 움직여도 한 번 기울인 것이고, 그래야만 풀리는 보드도 있습니다.",
            ),
            look: Text::new(
                "Check that a tilt is still tried when red cannot move.",
                "빨간 구슬이 움직이지 못하는 방향도 건너뛰지 않고 기울여 보는지 확인하세요.",
            ),
            source: Source::Search(Search {
                count: 16,
                draft: examples::roomy,
                may_show: INTERPLAY,
                aspects: examples::blue_only_tilts,
            }),
        },
        Situation {
            id: "ten-tilts",
            builds_on: &["several-tilts"],
            case: Text::new(
                "exactly 10 tilts are needed",
                "정확히 10번 기울여야 하는 경우",
            ),
            rule: cap_rule(has_cap),
            look: cap_look(has_cap),
            source: Source::Search(Search {
                count: 10,
                draft: examples::corridor_of_ten,
                may_show: &[],
                aspects: examples::tilts,
            }),
        },
        Situation {
            id: "eleven-tilts",
            builds_on: &["several-tilts", "no-way"],
            case: Text::new("11 tilts are needed", "11번 기울여야 하는 경우"),
            rule: cap_rule(has_cap),
            look: cap_look(has_cap),
            source: Source::Search(Search {
                count: 10,
                draft: examples::corridor_of_eleven,
                may_show: &[],
                aspects: examples::tilts,
            }),
        },
        Situation {
            id: "twelve-or-more",
            builds_on: &["several-tilts", "no-way"],
            case: Text::new(
                "12 or more tilts are needed",
                "12번 이상 기울여야 하는 경우",
            ),
            rule: cap_rule(has_cap),
            look: cap_look(has_cap),
            source: Source::Search(Search {
                count: 10,
                draft: examples::longer_corridor,
                may_show: &[],
                aspects: examples::tilts,
            }),
        },
        Situation {
            id: "largest-board",
            builds_on: &["several-tilts", "no-way"],
            case: Text::new("the board is large", "보드가 큰 경우"),
            rule: Text::new(
                "The board has up to 10 rows and 10 columns, and may be quite open.",
                "보드는 최대 10×10이고, 벽이 거의 없을 수도 있습니다.",
            ),
            look: Text::new(
                "Check your array sizes (a string needs one more than its row), and that no \
             position is visited twice.",
                "배열 크기(문자열은 한 칸 더 필요합니다)와, 같은 상태를 다시 방문하지 않는지를 \
             확인하세요.",
            ),
            source: Source::Scale(Scale {
                sizes: 5..=MAX_SIDE,
                examples: &[
                    (MAX_SIDE, examples::round_the_far_corner),
                    (MAX_SIDE, examples::round_the_far_corner),
                    (MAX_SIDE, examples::open_board),
                    (MAX_SIDE, examples::open_board),
                    (MAX_SIDE, examples::open_board),
                    (MAX_SIDE, examples::open_board),
                ],
                measure: super::longer_side,
                words: |side| text!("a board of {side}x{side}", "{side}×{side} 보드"),
            }),
        },
    ]
}
