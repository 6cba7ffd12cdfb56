//! The checklist, from the simplest situation to the most demanding.

use coach::{
    language::Text,
    situations::{SEARCH_ORDER_LOOK, Scale, Search, Situation, Source},
    text,
};

use super::examples;
use crate::{Case, generate::MAX_SIDE};

const EQUAL: Text = Text::new(
    "A fish of the shark's own size can be crossed, but not eaten.",
    "크기가 같은 물고기는 먹을 수 없지만 그 칸을 지나갈 수는 있습니다.",
);
const GROWTH: Text = Text::new(
    "After as many fish as its size the shark grows by one, and the count restarts.",
    "자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커지고, 먹은 수는 다시 0부터 \
             셉니다.",
);
const TIES: Text = Text::new(
    "Among equally near food the topmost wins, then the leftmost.",
    "거리가 같으면 가장 위에 있는 물고기를, 그래도 같으면 가장 왼쪽 물고기를 먹습니다.",
);
const TIES_LOOK: Text = Text::new(
    "Gather every fish at the least distance before you choose, then check each line of \
             the comparison, and which of x and y is the row.",
    "거리가 가장 짧은 먹이를 모두 모은 뒤에 고르는지, 비교 조건에 오타는 없는지, x와 y \
             중 어느 쪽이 행인지 확인하세요.",
);

pub(crate) static CHECKLIST: [Situation<Case>; 19] = [
    Situation {
        id: "no-food",
        builds_on: &[],
        case: Text::new("there is nothing to eat", "먹을 수 있는 물고기가 없는 경우"),
        rule: Text::new(
            "With no food in reach the shark stops at once, and the answer is 0.",
            "먹을 수 있는 물고기가 없으면 바로 끝나고 답은 0입니다.",
        ),
        look: Text::new(
            "Check that water (0) is not food, that the search stays inside the sea, and what \
             happens when it finds nothing.",
            "빈칸(0)을 먹이로 보지 않는지, 탐색이 범위를 벗어나지 않는지, 아무것도 못 찾았을 때 \
             어떻게 되는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::nothing_small,
            may_show: &[],
            aspects: examples::layout,
        }),
    },
    Situation {
        id: "adjacent-meal",
        builds_on: &["no-food"],
        case: Text::new(
            "one fish is next to the shark",
            "물고기 한 마리가 바로 옆에 있는 경우",
        ),
        rule: Text::new(
            "The shark eats a smaller fish, and a step takes one second.",
            "상어는 자기보다 작은 물고기를 먹고, 한 칸 가는 데 1초가 걸립니다.",
        ),
        look: Text::new(
            "Check the four directions, the edges of the sea, and that an eaten fish is \
             removed.",
            "네 방향 이동, 범위 검사, 먹은 물고기를 지우는 부분을 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::one_meal,
            may_show: &[],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "distant-meal",
        builds_on: &["adjacent-meal"],
        case: Text::new(
            "one fish is some steps away",
            "물고기가 몇 칸 떨어져 있는 경우",
        ),
        rule: Text::new(
            "The time of a meal is the length of the shortest way to it.",
            "물고기까지의 최단 거리만큼 시간이 걸립니다.",
        ),
        look: Text::new(
            "Check how the search counts its steps, the edges of the sea, and the marking of \
             visited cells.",
            "탐색에서 거리를 세는 방법, 범위 검사, 방문 처리를 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_meal,
            may_show: &[],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "several-meals",
        builds_on: &["adjacent-meal"],
        case: Text::new(
            "the shark eats more than once",
            "물고기를 여러 마리 먹는 경우",
        ),
        rule: Text::new(
            "After each meal the shark looks for the nearest food again, from where it is now.",
            "한 마리를 먹을 때마다 그 자리에서 가장 가까운 먹이를 다시 찾습니다.",
        ),
        look: Text::new(
            "Check what starts afresh after a meal: the shark's cell, the queue, the visited \
             cells and the list of food.",
            "먹은 뒤에 상어 위치를 옮기고 큐, 방문 배열, 먹이 후보를 모두 초기화하는지 \
             확인하세요.",
        ),
        source: Source::Search(Search {
            count: 20,
            draft: examples::some_meals,
            may_show: &["distant-meal"],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "crosses-start",
        builds_on: &["several-meals", "distant-meal"],
        case: Text::new(
            "the shark swims over the cell where it started",
            "상어가 처음 있던 칸을 다시 지나가는 경우",
        ),
        rule: Text::new(
            "The 9 only marks the start: that cell is water.",
            "9는 시작 위치를 나타낼 뿐이고, 그 칸은 빈칸입니다.",
        ),
        look: Text::new(
            "Check that the 9 is replaced by 0, so that it does not act as a big fish.",
            "9가 큰 물고기처럼 길을 막지 않도록 0으로 바꾸는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::two_in_line,
            may_show: &[],
            aspects: examples::start_matters,
        }),
    },
    Situation {
        id: "equal-is-no-food",
        builds_on: &["no-food"],
        case: Text::new(
            "the nearest fish is of the shark's own size",
            "가장 가까운 물고기의 크기가 상어와 같은 경우",
        ),
        rule: EQUAL,
        look: Text::new(
            "Check that food is tested with <, not <=.",
            "먹을 수 있는 조건이 <=가 아니라 <인지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::only_equal_fish,
            may_show: &[],
            aspects: examples::layout,
        }),
    },
    Situation {
        id: "crosses-equal",
        builds_on: &["equal-is-no-food", "distant-meal"],
        case: Text::new(
            "the way to the food leads over a fish of the shark's own size",
            "크기가 같은 물고기를 지나가야 하는 경우",
        ),
        rule: EQUAL,
        look: Text::new(
            "Check that the search enters a cell with an equal fish, and marks it as visited.",
            "크기가 같은 물고기가 있는 칸에 들어가고, 그 칸도 방문 처리를 하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_meal_among_equal_fish,
            may_show: &[],
            aspects: examples::crossing_matters,
        }),
    },
    Situation {
        id: "growth",
        builds_on: &["several-meals"],
        case: Text::new(
            "the shark grows, and eats a fish that was too big before",
            "상어가 커져서 전에는 못 먹던 물고기를 먹는 경우",
        ),
        rule: GROWTH,
        look: Text::new(
            "Check when the size goes up, and that the next search uses the new size.",
            "크기가 커지는 시점과, 다음 탐색에서 커진 크기를 쓰는지를 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::enough_to_grow,
            may_show: &["distant-meal"],
            aspects: examples::eats_size_two,
        }),
    },
    Situation {
        id: "second-growth",
        builds_on: &["growth"],
        case: Text::new("the shark grows twice", "상어가 두 번 커지는 경우"),
        rule: GROWTH,
        look: Text::new(
            "Check that each meal counts as one, whatever its size, and that the count goes \
             back to 0 on growing.",
            "물고기의 크기와 상관없이 한 마리씩 세는지, 커질 때 먹은 수를 0으로 되돌리는지 \
             확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::enough_to_grow_twice,
            may_show: &["distant-meal", "equal-is-no-food"],
            aspects: examples::eats_size_three,
        }),
    },
    Situation {
        id: "detour",
        builds_on: &["distant-meal"],
        case: Text::new(
            "the shark must swim round a bigger fish",
            "더 큰 물고기를 피해 돌아가야 하는 경우",
        ),
        rule: Text::new(
            "A bigger fish is a wall, and the way round takes its time.",
            "더 큰 물고기가 있는 칸은 지나갈 수 없고, 돌아간 만큼 시간이 걸립니다.",
        ),
        look: Text::new(
            "Check that the search stops at bigger fish, and that the time is its distance, not \
             rows plus columns.",
            "탐색이 더 큰 물고기에서 막히는지, 행과 열의 차이가 아니라 탐색한 거리를 시간에 \
             더하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_meal_among_big_fish,
            may_show: &[],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "nearest-by-route",
        builds_on: &["several-meals", "distant-meal"],
        case: Text::new(
            "the nearest food is not the one that looks nearest",
            "가까워 보이는 먹이보다 다른 먹이가 실제로는 더 가까운 경우",
        ),
        rule: Text::new(
            "The next meal is the food at the shortest swimming distance.",
            "실제 이동 거리가 가장 짧은 물고기를 먼저 먹습니다.",
        ),
        look: Text::new(
            "Check that the choice uses the distances of the search, not rows plus columns.",
            "먹이를 고를 때 행과 열의 차이가 아니라 탐색으로 구한 거리를 쓰는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::meals_among_big_fish,
            may_show: &["detour"],
            aspects: examples::choice_matters,
        }),
    },
    Situation {
        id: "food-walled-off",
        builds_on: &["adjacent-meal"],
        case: Text::new(
            "bigger fish wall some food off",
            "더 큰 물고기에 막혀 갈 수 없는 먹이가 있는 경우",
        ),
        rule: Text::new(
            "Food that cannot be reached is ignored: the shark eats the rest, and then stops.",
            "갈 수 없는 먹이는 없는 셈 치고, 나머지를 다 먹으면 끝납니다.",
        ),
        look: Text::new(
            "Check that bigger fish block the search, and that food out of reach neither ends \
             the run nor adds time.",
            "더 큰 물고기가 길을 막는지, 갈 수 없는 먹이 때문에 일찍 끝나거나 시간이 더해지지 \
             않는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 20,
            draft: examples::meals_among_big_fish,
            may_show: &["distant-meal", "several-meals"],
            aspects: examples::walls_matter,
        }),
    },
    Situation {
        id: "tie-between-rows",
        builds_on: &["several-meals"],
        case: Text::new(
            "two fish in different rows are equally near",
            "서로 다른 행의 두 먹이가 같은 거리에 있는 경우",
        ),
        rule: TIES,
        look: TIES_LOOK,
        source: Source::Search(Search {
            count: 20,
            draft: examples::two_tied,
            may_show: &["distant-meal"],
            aspects: examples::ties,
        }),
    },
    Situation {
        id: "tie-in-one-row",
        builds_on: &["several-meals"],
        case: Text::new(
            "two fish in one row are equally near",
            "같은 행의 두 먹이가 같은 거리에 있는 경우",
        ),
        rule: TIES,
        look: TIES_LOOK,
        source: Source::Search(Search {
            count: 20,
            draft: examples::two_tied,
            may_show: &["distant-meal"],
            aspects: examples::ties,
        }),
    },
    Situation {
        id: "tie-against-search-order",
        builds_on: &["tie-between-rows"],
        case: Text::new(
            "a search meets the wrong one of two equally near fish first",
            "거리가 같은 두 먹이 중 우선순위가 낮은 쪽을 탐색이 먼저 만나는 경우",
        ),
        rule: TIES,
        look: SEARCH_ORDER_LOOK,
        source: Source::Search(Search {
            count: 20,
            draft: examples::two_tied_among_walls,
            may_show: &["distant-meal"],
            aspects: examples::misleading_ties,
        }),
    },
    Situation {
        id: "tie-between-sizes",
        builds_on: &["growth", "tie-in-one-row", "tie-against-search-order"],
        case: Text::new(
            "two fish of different sizes are equally near",
            "크기가 다른 두 먹이가 같은 거리에 있는 경우",
        ),
        rule: TIES,
        look: Text::new(
            "Check that the choice compares only the distance, the row and the column, and not \
             the size.",
            "먹이를 고를 때 크기는 보지 않고 거리, 행, 열만 비교하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::two_sizes,
            may_show: &["distant-meal"],
            aspects: examples::tied_sizes,
        }),
    },
    Situation {
        id: "eats-size-six",
        builds_on: &["second-growth"],
        case: Text::new(
            "the shark eats a fish of size 6",
            "상어가 크기 6인 물고기를 먹는 경우",
        ),
        rule: Text::new(
            "Fish have sizes from 1 to 6, and a shark of size 7 eats them all.",
            "물고기의 크기는 1부터 6까지이고, 크기가 7인 상어는 모두 먹을 수 있습니다.",
        ),
        look: Text::new(
            "Check each place where the sizes of the fish, or of the shark, have an upper \
             bound.",
            "물고기나 상어의 크기에 상한을 둔 곳이 있는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 10,
            draft: examples::line_to_the_largest_fish,
            may_show: &[],
            aspects: examples::layout,
        }),
    },
    Situation {
        id: "size-ten",
        builds_on: &["several-meals"],
        case: Text::new("the shark grows to size 10", "상어의 크기가 10이 되는 경우"),
        rule: Text::new(
            "The shark's size has no cap, and the 9 is never a fish.",
            "상어의 크기에는 한도가 없고, 9는 물고기가 아닙니다.",
        ),
        look: Text::new(
            "Check that no 9 is left in the sea for the shark to eat, and that no array is \
             indexed by its size.",
            "지도에 남은 9를 상어가 먹지 않는지, 상어의 크기를 배열의 인덱스로 쓰지 않는지 \
             확인하세요.",
        ),
        source: Source::Search(Search {
            count: 10,
            draft: examples::long_line,
            may_show: &[],
            aspects: examples::layout,
        }),
    },
    Situation {
        id: "largest-sea",
        builds_on: &["distant-meal"],
        case: Text::new("the sea is large", "공간이 큰 경우"),
        rule: Text::new(
            "The sea has up to 20 rows and columns, and up to 399 fish.",
            "공간은 최대 20×20이고, 물고기는 399마리까지 있을 수 있습니다.",
        ),
        look: Text::new(
            "Check your array sizes, that a cell is marked as visited when it enters the queue, \
             and that one search finds the nearest of all fish.",
            "배열 크기, 큐에 넣을 때 방문 처리를 하는지, 탐색 한 번으로 가장 가까운 먹이를 \
             찾는지 확인하세요.",
        ),
        source: Source::Scale(Scale {
            sizes: 2..=MAX_SIDE,
            examples: &[
                (MAX_SIDE, examples::far_corner),
                (MAX_SIDE, examples::far_corner),
                (MAX_SIDE, examples::open_sea),
                (MAX_SIDE, examples::open_sea),
                (MAX_SIDE, examples::open_sea),
                (MAX_SIDE, examples::crowded_sea),
                (MAX_SIDE, examples::crowded_sea),
            ],
            measure: |case| case.sea.rows(),
            words: |side| text!("a sea of {side}x{side}", "{side}×{side} 공간"),
        }),
    },
];
