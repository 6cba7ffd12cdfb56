//! The sentences of the story.

use coach::{
    language::Lang,
    say,
    words::{count, korean, list, list_in_korean, tie_break_in},
};
use gridcore::{Grid, Pos, Terrain};
use itertools::Itertools;

use crate::{WATER, solve::Shark};

pub(super) fn opening(sea: &Grid<u8>, shark: Shark, lang: Lang) -> String {
    let Shark { pos, size, .. } = shark;
    let start = say!(
        lang,
        "The shark is at {pos}, with size {size}.",
        "상어는 {pos}에 있고, 크기는 {size}입니다."
    );
    format!("{start} {}", walls(sea, shark, lang))
}

pub(super) fn meal_title(fish: u8, pos: Pos, lang: Lang) -> String {
    say!(
        lang,
        "A fish of size {fish} at {pos}",
        "{pos}에 있는 크기 {fish}의 물고기"
    )
}

/// Why the first of the `tied` cells, which are in reading order and `steps` away, is next.
pub(super) fn choice(tied: &[Pos], steps: usize, lang: Lang) -> String {
    let fish = tied[0];
    let away = count(steps, "step");
    if tied.len() == 1 {
        return say!(
            lang,
            "The nearest food is at {fish}, {away} away.",
            "가장 가까운 먹이는 {fish}에 있고, 거리는 {steps}칸입니다."
        );
    }
    let reason = tie_break_in(tied, lang);
    say!(
        lang,
        [
            "Food at {} is {away} away. {fish} wins: {reason}.",
            list(tied)
        ],
        [
            "거리가 {steps}칸으로 같은 먹이가 {}에 있습니다. {reason} 그래서 {fish}의 물고기를 먹습니다.",
            list_in_korean(tied, "곳")
        ]
    )
}

/// The time and the count after a meal. `sea` no longer holds the fish.
pub(super) fn state(sea: &Grid<u8>, shark: Shark, fed: Shark, lang: Lang) -> String {
    let sum = format!("{} + {} = {}", shark.time, fed.time - shark.time, fed.time);
    let size = shark.size;
    let eaten = shark.eaten + 1;
    let state = say!(
        lang,
        "Time: {sum}. Size {size}, with {eaten} of {size} fish eaten.",
        "시간은 {sum}초입니다. 크기는 {size}이고, 커지는 데 필요한 {size}마리 중 {eaten}마리를 먹었습니다."
    );
    if fed.size == size {
        return state;
    }
    let growth = say!(
        lang,
        ["It grows to {}, and the count restarts.", fed.size],
        [
            "이제 크기가 {} 되고, 먹은 수는 0부터 다시 셉니다.",
            korean::subject(fed.size)
        ]
    );
    format!("{state} {growth} {}", walls(sea, fed, lang))
}

fn walls(sea: &Grid<u8>, shark: Shark, lang: Lang) -> String {
    let is_wall = |&&fish: &&u8| shark.sees(fish) == Terrain::Wall;
    let sizes = sea.cells().iter().filter(is_wall).unique().sorted();
    if sizes.len() == 0 {
        return say!(
            lang,
            "No fish is bigger, so it can swim everywhere.",
            "더 큰 물고기가 없어서 어느 칸이든 지나갈 수 있습니다."
        );
    }
    say!(
        lang,
        ["It cannot pass fish of size {}.", list(sizes)],
        [
            "크기가 {}인 물고기는 지나갈 수 없습니다.",
            list_in_korean(sizes, "가지")
        ]
    )
}

/// Why the shark stops. It cannot reach the `food` that is left.
pub(super) fn ending(sea: &Grid<u8>, shark: Shark, food: &[Pos], lang: Lang) -> String {
    let size = shark.size;
    let why = if !food.is_empty() {
        say!(
            lang,
            ["Bigger fish block the way to the food at {}.", list(food)],
            [
                "{}에 먹이가 남아 있지만, 더 큰 물고기에 막혀서 갈 수 없습니다.",
                list_in_korean(food, "곳")
            ]
        )
    } else if sea.cells().iter().all(|&fish| fish == WATER) {
        say!(
            lang,
            "No fish is left in the sea.",
            "남은 물고기가 없습니다."
        )
    } else {
        say!(
            lang,
            "No fish that is left is smaller than the shark's size, {size}.",
            "남은 물고기 중에 상어의 크기 {size}보다 작은 것이 없습니다."
        )
    };
    let answer = lang.pick(
        "The answer is the time so far.",
        "지금까지 걸린 시간이 답입니다.",
    );
    format!("{why} {answer}")
}
