//! The checklist, from the simplest situation to the most demanding.

use coach::{
    language::Text,
    situations::{SEARCH_ORDER_LOOK, Scale, Search, Situation, Source},
    text,
    words::count,
};

use super::examples;
use crate::{
    Case,
    generate::{MAX_FUEL, MAX_SIDE},
};

const OWN_CELL: Text = Text::new(
    "A passenger on the taxi's own cell is at distance 0, and is picked up at once.",
    "택시와 같은 칸에 있는 승객은 거리가 0이므로 바로 태웁니다.",
);
const OWN_CELL_LOOK: Text = Text::new(
    "Check that the search also looks at its first cell, and takes a passenger found \
             there off the map.",
    "탐색이 시작 칸도 검사하는지, 거기서 찾은 승객도 지도에서 지우는지 확인하세요.",
);
const ONE_MAP_LOOK: Text = Text::new(
    "Check that no mark on your map overwrites or erases another; keep the destinations \
             in a list of their own.",
    "지도에 적은 표시가 서로 덮어쓰거나 지워지지 않는지 확인하세요. 목적지는 따로 \
             저장하는 것이 안전합니다.",
);
const TIES: Text = Text::new(
    "Among equally near passengers the smallest row wins, then the smallest column.",
    "거리가 같으면 행 번호가 작은 승객을, 행도 같으면 열 번호가 작은 승객을 태웁니다.",
);
const TIES_LOOK: Text = Text::new(
    "Gather every passenger at the least distance before you choose, then check each \
             line of the comparison, and which of x and y is the row.",
    "거리가 가장 짧은 승객을 모두 모은 뒤에 고르는지, 비교 조건에 오타는 없는지, x와 y \
             중 어느 쪽이 행인지 확인하세요.",
);
const DRY: Text = Text::new(
    "If the fuel runs out before the destination, the answer is -1.",
    "목적지에 닿기 전에 연료가 떨어지면 답은 -1입니다.",
);
const UNREACHABLE: Text = Text::new(
    "If a passenger or a destination cannot be reached, the answer is -1.",
    "갈 수 없는 승객이나 목적지가 하나라도 있으면 답은 -1입니다.",
);

pub(crate) static CHECKLIST: [Situation<Case>; 22] = [
    Situation {
        id: "plain-ride",
        builds_on: &[],
        case: Text::new(
            "one passenger rides on an open road, with fuel to spare",
            "벽이 없는 지도에서 넉넉한 연료로 승객 한 명을 태우는 경우",
        ),
        rule: Text::new(
            "Each step costs 1 fuel, and a delivery gives back twice the length of the ride.",
            "한 칸마다 연료가 1씩 줄고, 도착하면 승객을 태우고 간 거리의 두 배가 충전됩니다.",
        ),
        look: Text::new(
            "Check the reading of the input (cells count from 1), the distances and the sum of \
             the fuel.",
            "입력을 읽는 부분(좌표는 1부터 시작), 거리 계산, 연료 계산을 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_passenger,
            may_show: &[],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "several-passengers",
        builds_on: &["plain-ride"],
        case: Text::new("there is more than one passenger", "승객이 여러 명인 경우"),
        rule: Text::new(
            "After a delivery the taxi starts from that destination, and takes the nearest \
             passenger who still waits.",
            "승객을 내려 준 자리에서 다시 출발해, 남은 승객 중 가장 가까운 사람을 태웁니다.",
        ),
        look: Text::new(
            "Check what changes between trips: the taxi's cell, the passenger who is gone, the \
             queue and the visited cells.",
            "승객을 내려 준 뒤 택시 위치를 옮기고, 그 승객을 지우고, 큐와 방문 배열을 \
             초기화하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 20,
            draft: examples::several,
            may_show: &[],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "detour",
        builds_on: &["plain-ride"],
        case: Text::new(
            "a wall makes a route longer",
            "벽 때문에 돌아가야 하는 경우",
        ),
        rule: Text::new(
            "The taxi cannot drive through walls, and pays for each step of the way round.",
            "택시는 벽을 지날 수 없고, 돌아간 만큼 연료를 씁니다.",
        ),
        look: Text::new(
            "Check that both distances come from a search, which tells walls from road and goes \
             on however long the way is.",
            "승객까지와 목적지까지의 거리를 모두 탐색으로 구하는지, 탐색이 벽을 제대로 걸러 \
             내고 길이 길어도 끝까지 가는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_among_walls,
            may_show: &[],
            aspects: examples::detours,
        }),
    },
    Situation {
        id: "nearest-by-road",
        builds_on: &["several-passengers"],
        case: Text::new(
            "the nearest passenger by road is not the one who looks nearest",
            "가까워 보이는 승객보다 다른 승객이 길로는 더 가까운 경우",
        ),
        rule: Text::new(
            "The next passenger is the one at the shortest distance by road.",
            "실제 이동 거리가 가장 짧은 승객을 먼저 태웁니다.",
        ),
        look: Text::new(
            "Check that the choice uses the distances of the search, not rows plus columns.",
            "승객을 고를 때 행과 열의 차이가 아니라 탐색으로 구한 거리를 쓰는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::two_among_walls,
            may_show: &["detour"],
            aspects: examples::straight_line_matters,
        }),
    },
    Situation {
        id: "own-cell-at-start",
        builds_on: &["plain-ride"],
        case: Text::new(
            "a passenger is on the taxi's cell at the start",
            "처음부터 택시가 있는 칸에 승객이 있는 경우",
        ),
        rule: OWN_CELL,
        look: OWN_CELL_LOOK,
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_or_two,
            may_show: &["several-passengers"],
            aspects: examples::routes,
        }),
    },
    Situation {
        id: "starts-on-a-destination",
        builds_on: &["plain-ride"],
        case: Text::new(
            "the taxi starts on a passenger's destination",
            "택시가 어떤 승객의 목적지에서 출발하는 경우",
        ),
        rule: Text::new(
            "The taxi may start on any road cell, also on a destination.",
            "택시는 목적지를 포함해 어느 빈칸에서든 출발할 수 있습니다.",
        ),
        look: ONE_MAP_LOOK,
        source: Source::Search(Search {
            count: 12,
            draft: examples::one_or_two,
            may_show: &["several-passengers"],
            aspects: examples::overlaps,
        }),
    },
    Situation {
        id: "shared-destination",
        builds_on: &["several-passengers"],
        case: Text::new(
            "two passengers have the same destination",
            "두 승객의 목적지가 같은 경우",
        ),
        rule: Text::new(
            "Only the starts are all different: destinations may be the same.",
            "출발지는 모두 다르지만 목적지는 같을 수 있습니다.",
        ),
        look: ONE_MAP_LOOK,
        source: Source::Search(Search {
            count: 12,
            draft: examples::several,
            may_show: &[],
            aspects: examples::overlaps,
        }),
    },
    Situation {
        id: "destination-is-a-start",
        builds_on: &["several-passengers"],
        case: Text::new(
            "one passenger's destination is another's start",
            "한 승객의 목적지가 다른 승객의 출발지인 경우",
        ),
        rule: Text::new(
            "A destination may be the cell where another passenger waits.",
            "목적지가 다른 승객의 출발지일 수도 있습니다.",
        ),
        look: ONE_MAP_LOOK,
        source: Source::Search(Search {
            count: 16,
            draft: examples::several,
            may_show: &[],
            aspects: examples::overlaps,
        }),
    },
    Situation {
        id: "own-cell-later",
        builds_on: &["destination-is-a-start"],
        case: Text::new(
            "the next passenger waits on the cell of a delivery",
            "승객을 내려 준 칸에 다음 승객이 있는 경우",
        ),
        rule: OWN_CELL,
        look: OWN_CELL_LOOK,
        source: Source::Search(Search {
            count: 16,
            draft: examples::several,
            may_show: &[],
            aspects: examples::overlaps,
        }),
    },
    Situation {
        id: "tie-between-rows",
        builds_on: &["several-passengers"],
        case: Text::new(
            "two passengers in different rows are equally near",
            "서로 다른 행의 두 승객이 같은 거리에 있는 경우",
        ),
        rule: TIES,
        look: TIES_LOOK,
        source: Source::Search(Search {
            count: 20,
            draft: examples::two_tied,
            may_show: &[],
            aspects: examples::ties,
        }),
    },
    Situation {
        id: "tie-in-one-row",
        builds_on: &["several-passengers"],
        case: Text::new(
            "two passengers in one row are equally near",
            "같은 행의 두 승객이 같은 거리에 있는 경우",
        ),
        rule: TIES,
        look: TIES_LOOK,
        source: Source::Search(Search {
            count: 16,
            draft: examples::two_tied,
            may_show: &[],
            aspects: examples::ties,
        }),
    },
    Situation {
        id: "tie-against-search-order",
        builds_on: &["tie-between-rows"],
        case: Text::new(
            "a search meets the wrong one of two equally near passengers first",
            "거리가 같은 두 승객 중 우선순위가 낮은 쪽을 탐색이 먼저 만나는 경우",
        ),
        rule: TIES,
        look: SEARCH_ORDER_LOOK,
        source: Source::Search(Search {
            count: 20,
            draft: examples::two_tied_among_walls,
            may_show: &[],
            aspects: examples::misleading_ties,
        }),
    },
    Situation {
        id: "passenger-on-farthest-cell",
        builds_on: &["several-passengers"],
        case: Text::new(
            "the next passenger is on the farthest cell that the taxi can reach",
            "태울 승객이 택시에서 가장 먼 칸에 있는 경우",
        ),
        rule: Text::new(
            "A passenger is picked up wherever they wait, also where the search runs out of \
             cells.",
            "탐색이 끝나는 마지막 칸에 있는 승객도 똑같이 태웁니다.",
        ),
        look: Text::new(
            "Check that the passenger is chosen, and taken off the map, also when the queue \
             runs empty.",
            "큐가 비어서 탐색이 끝났을 때에도 승객을 고르고 지도에서 지우는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::two_on_a_small_map,
            may_show: &["tie-between-rows", "tie-in-one-row"],
            aspects: examples::others_wait,
        }),
    },
    Situation {
        id: "exactly-zero",
        builds_on: &["plain-ride"],
        case: Text::new(
            "the taxi arrives with exactly 0 fuel",
            "목적지에 도착하는 순간 연료가 딱 0이 되는 경우",
        ),
        rule: Text::new(
            "Arriving at the destination with exactly 0 fuel succeeds.",
            "목적지에 도착하면서 연료가 0이 되는 것은 실패가 아닙니다.",
        ),
        look: Text::new(
            "Check the test of the fuel at the destination: it fails below 0, not at 0.",
            "목적지에서 연료를 검사하는 조건이 <= 0이 아니라 < 0인지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::little_fuel,
            may_show: &["several-passengers"],
            aspects: examples::shortfalls,
        }),
    },
    Situation {
        id: "dry-on-approach",
        builds_on: &["plain-ride"],
        case: Text::new(
            "the fuel runs out on the way to a passenger",
            "승객을 태우러 가다가 연료가 떨어지는 경우",
        ),
        rule: DRY,
        look: Text::new(
            "Check the test of the fuel on the way to the passenger, and that the program then \
             prints -1 once and ends normally.",
            "승객에게 가는 동안의 연료 검사와, -1을 한 번만 출력하고 정상 종료하는지를 \
             확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::little_fuel,
            may_show: &["several-passengers"],
            aspects: examples::shortfalls,
        }),
    },
    Situation {
        id: "dry-on-ride",
        builds_on: &["plain-ride"],
        case: Text::new(
            "the fuel runs out with a passenger on board",
            "승객을 태우고 가다가 연료가 떨어지는 경우",
        ),
        rule: DRY,
        look: Text::new(
            "Check that the fuel is tested before the refill, and that the program then prints \
             -1 once and ends normally.",
            "충전하기 전에 연료를 검사하는지, -1을 한 번만 출력하고 정상 종료하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::little_fuel,
            may_show: &["several-passengers"],
            aspects: examples::shortfalls,
        }),
    },
    Situation {
        id: "unreachable-passenger",
        builds_on: &["plain-ride"],
        case: Text::new(
            "walls cut a passenger off from the taxi",
            "벽에 막혀 승객에게 갈 수 없는 경우",
        ),
        rule: UNREACHABLE,
        look: Text::new(
            "Check what happens when the search for a passenger finds nobody.",
            "승객을 찾는 탐색이 아무도 찾지 못했을 때의 처리를 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_or_two_among_walls,
            may_show: &["several-passengers"],
            aspects: examples::dead_ends,
        }),
    },
    Situation {
        id: "unreachable-destination",
        builds_on: &["plain-ride"],
        case: Text::new(
            "walls cut a passenger off from their destination",
            "벽에 막혀 목적지에 갈 수 없는 경우",
        ),
        rule: UNREACHABLE,
        look: Text::new(
            "Check what the search for the ride returns when there is no way, and that this is \
             tested before any sum.",
            "목적지까지 길이 없을 때 탐색이 무엇을 돌려주는지, 그 값을 계산에 쓰기 전에 \
             검사하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 16,
            draft: examples::one_or_two_among_walls,
            may_show: &["several-passengers"],
            aspects: examples::dead_ends,
        }),
    },
    Situation {
        id: "taxi-boxed-in",
        builds_on: &["unreachable-passenger"],
        case: Text::new(
            "the taxi cannot move at all",
            "택시가 벽에 둘러싸여 한 칸도 움직일 수 없는 경우",
        ),
        rule: UNREACHABLE,
        look: Text::new(
            "Check that a search which visits no other cell also counts as finding nobody.",
            "탐색이 다른 칸을 하나도 방문하지 못했을 때에도 실패로 처리하는지 확인하세요.",
        ),
        source: Source::Search(Search {
            count: 12,
            draft: examples::one_or_two_among_walls,
            may_show: &["several-passengers"],
            aspects: examples::dead_ends,
        }),
    },
    Situation {
        id: "most-fuel",
        builds_on: &["plain-ride"],
        case: Text::new("the tank is very full", "연료가 아주 많은 경우"),
        rule: Text::new(
            "The taxi starts with up to 500,000 fuel, and the tank has no cap.",
            "처음 연료는 최대 500,000이고, 충전에는 한도가 없습니다.",
        ),
        look: Text::new(
            "Check the type that holds the fuel, and that no number that stands for \"no way\" \
             can be paid as a distance.",
            "연료를 담는 자료형과, 길이 없다는 뜻으로 쓴 큰 값이 거리로 계산되지 않는지를 \
             확인하세요.",
        ),
        source: Source::Scale(Scale {
            sizes: 5..=MAX_FUEL as usize,
            examples: &[
                (MAX_FUEL as usize, examples::full_tank),
                (MAX_FUEL as usize, examples::full_tank),
                (MAX_FUEL as usize, examples::full_tank),
                (MAX_FUEL as usize, examples::full_tank_and_no_road),
                (MAX_FUEL as usize, examples::full_tank_and_nobody_in_reach),
            ],
            measure: |case| case.fuel as usize,
            words: |fuel| text!("{fuel} fuel", "연료 {fuel}"),
        }),
    },
    Situation {
        id: "largest-map",
        builds_on: &["plain-ride"],
        case: Text::new("the map is large", "지도가 큰 경우"),
        rule: Text::new(
            "The map has up to 20 rows and columns, and a route can be over 200 steps long.",
            "지도는 최대 20×20이고, 경로는 200칸을 넘을 수도 있습니다.",
        ),
        look: Text::new(
            "Check your array sizes, any number that stands for \"infinite\", and that a cell \
             is marked as visited when it enters the queue.",
            "배열 크기, 무한대 대신 쓴 값, 그리고 큐에 넣을 때 방문 처리를 하는지 확인하세요.",
        ),
        source: Source::Scale(Scale {
            sizes: 3..=MAX_SIDE,
            examples: &[
                (MAX_SIDE, examples::far_corner),
                (MAX_SIDE, examples::far_corner),
                (MAX_SIDE, examples::far_corner),
                (MAX_SIDE, examples::across),
                (MAX_SIDE, examples::across),
                (MAX_SIDE, examples::winding),
            ],
            measure: |case| case.walls.rows(),
            words: |side| text!("a map of {side}x{side}", "{side}×{side} 지도"),
        }),
    },
    Situation {
        id: "many-passengers",
        builds_on: &["several-passengers"],
        case: Text::new("there are many passengers", "승객이 많은 경우"),
        rule: Text::new(
            "There can be a passenger on every cell: up to 400.",
            "승객은 칸마다 한 명씩, 최대 400명까지 있을 수 있습니다.",
        ),
        look: Text::new(
            "Check your array sizes, that no passenger's number is also a mark for something \
             else, and that one search finds the nearest of all.",
            "배열 크기, 승객 번호가 다른 표시 값과 겹치지 않는지, 탐색 한 번으로 가장 가까운 \
             승객을 찾는지 확인하세요.",
        ),
        source: Source::Scale(Scale {
            sizes: 1..=MAX_SIDE * MAX_SIDE,
            examples: &[
                (9, examples::queue),
                (9, examples::crowd),
                (16, examples::queue),
                (25, examples::queue),
                (104, examples::queue),
                (144, examples::crowd),
                (MAX_SIDE * MAX_SIDE, examples::crowd),
            ],
            measure: |case| case.passengers.len(),
            words: |passengers| {
                text!(
                    ["{}", count(passengers, "passenger")],
                    "승객 {passengers}명"
                )
            },
        }),
    },
];
