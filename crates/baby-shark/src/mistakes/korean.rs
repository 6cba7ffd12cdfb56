//! The catalogue in Korean. A test fails if a mistake is missing here.

use coach::mistakes::{Mistake, Wording};

use super::Flaw;

const NINE: &str = "9는 상어의 시작 위치를 알려 줄 뿐이고, 그 칸은 빈칸입니다.";
const TIES: &str = "거리가 같은 먹이가 여럿이면 가장 위에 있는 것을, 그것도 여럿이면 가장 왼쪽에 있는 것을 먹습니다.";
const GROWTH: &str =
    "자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다.";
const EQUAL: &str = "크기가 같은 물고기는 지나갈 수는 있지만 먹을 수는 없습니다.";

pub(super) fn wording(mistake: &Mistake<Flaw>) -> Wording {
    match mistake.id {
        "nine-left-on-board" => Wording {
            does: "시작 칸의 9를 지우지 않아서, 그 칸을 크기 9인 물고기로 취급합니다.",
            rule: NINE,
            fix: "9를 읽으면 위치만 기억해 두고 그 칸에는 0을 저장하세요.",
        },
        "eats-the-nine" => Wording {
            does: "9가 적힌 칸을 지나가기는 하지만, 크기가 10이 되면 그 9를 먹습니다.",
            rule: NINE,
            fix: "9를 읽으면 그 칸에 0을 저장하세요. 상어의 크기에는 상한이 없어서 44마리를 먹으면 \
                  10이 됩니다.",
        },
        "first-found" => Wording {
            does: "BFS에서 가장 먼저 만난 물고기를 먹습니다.",
            rule: TIES,
            fix: "최단 거리에 있는 먹이를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요. 탐색 방향을 \
                  상, 좌, 우, 하 순서로 두어도 해결되지 않고, 다른 어떤 순서도 마찬가지입니다.",
        },
        "straight-line-time" => Wording {
            does: "먹이는 맞게 고르지만, 행과 열의 차이를 걸린 시간으로 더합니다.",
            rule: "한 칸 움직일 때마다 1초가 걸립니다. 큰 물고기를 피해 돌아갈 때도 마찬가지입니다.",
            fix: "BFS로 구한 거리를 시간에 더하세요.",
        },
        "swims-through-bigger" => Wording {
            does: "모든 칸을 지나갈 수 있는 칸으로 취급합니다.",
            rule: "상어는 자기보다 큰 물고기가 있는 칸을 지나갈 수 없습니다.",
            fix: "fish <= size인 칸에만 들어가는 BFS로 거리를 구하세요.",
        },
        "count-not-reset" => Wording {
            does: "상어가 커진 뒤에 먹은 수를 초기화하지 않습니다.",
            rule: GROWTH,
            fix: "크기를 1 늘리는 곳에서 먹은 수를 0으로 초기화하세요.",
        },
        "grows-by-fish-size" => Wording {
            does: "먹은 물고기의 수를 세지 않고 크기를 더합니다.",
            rule: GROWTH,
            fix: "물고기의 크기와 상관없이 한 마리를 먹을 때마다 1만 더하세요.",
        },
        "column-first" => Wording {
            does: "거리가 같을 때 행보다 열을 먼저 비교합니다.",
            rule: TIES,
            fix: "(거리, 행, 열) 순서로 비교하세요. x와 y 중 어느 쪽이 행인지도 확인해 보세요.",
        },
        "equal-is-wall" => Wording {
            does: "크기가 같은 물고기가 있는 칸을 지나가지 못합니다.",
            rule: EQUAL,
            fix: "지나가는 조건은 fish <= size로, 먹는 조건은 0 < fish < size로 따로 검사하세요.",
        },
        "eats-equal" => Wording {
            does: "크기가 같은 물고기도 먹습니다.",
            rule: EQUAL,
            fix: "0 < fish < size일 때만 먹도록 고치세요.",
        },
        _ => mistake.wording(),
    }
}
