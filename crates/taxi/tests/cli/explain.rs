//! `explain`, beyond the snapshots of the fixtures.

use itertools::Itertools;
use serde::Deserialize;
use testkit::{
    fixtures,
    replay::{Cell, assert_path, distances, stories},
};

use crate::binary;

#[derive(Deserialize)]
struct Delivery {
    passenger: usize,
    approach: Vec<Cell>,
    ride: Vec<Cell>,
    fuel: usize,
}

#[test]
fn the_steps_replay_to_the_answer() {
    for told in stories::<Delivery>(&binary()) {
        let (board, [side, count, mut fuel]) = (told.board(), told.numbers(0).try_into().unwrap());
        let is_road = |cell| board.get(&cell) == Some(&'0');
        let mut taxi: Cell = told.numbers(side + 1).try_into().unwrap();
        let cells = |number| {
            told.numbers(side + 1 + number)
                .as_chunks()
                .0
                .try_into()
                .unwrap()
        };
        let mut waiting: Vec<([Cell; 2], usize)> =
            (1..=count).map(|number| (cells(number), number)).collect();

        let mut steps = told.steps.iter();
        loop {
            let around = distances(taxi, is_road);
            let in_reach = waiting
                .iter()
                .filter_map(|&trip| Some((*around.get(&trip.0[0])?, trip)));
            let Some((approach, ([start, end], number))) = in_reach.min() else {
                break;
            };
            let ride = distances(start, is_road).get(&end).copied();
            let Some(ride) = ride.filter(|ride| approach + ride <= fuel) else {
                break;
            };

            let step = steps.next().unwrap();
            fuel = fuel + ride - approach;
            assert_eq!((step.passenger, step.fuel), (number, fuel));
            assert_path(&step.approach, [taxi, start], approach, is_road);
            assert_path(&step.ride, [start, end], ride, is_road);
            waiting.retain(|trip| trip.1 != number);
            taxi = end;
        }
        assert_eq!(steps.len(), 0);
        assert_eq!(
            told.answer,
            if waiting.is_empty() { fuel as i64 } else { -1 }
        );
    }
}

#[test]
fn several_mistakes_one_or_none_give_an_answer() {
    let binary = binary().in_folder(fixtures::root().join("taxi/ok"));
    let afterwords = ["5", "9", "88", "7"].map(|got| {
        let story = binary
            .run(&["explain", "first-found-is-wrong.in", "--got", got])
            .done();
        story[story.find("Your answer").unwrap()..].to_owned()
    });
    insta::assert_snapshot!(afterwords.join("\n"));
}

#[test]
fn only_json_takes_a_large_board() {
    let case = format!(
        "51 1 200\n{}1 1\n1 1 51 51\n",
        format!("{}\n", ["0"; 51].iter().join(" ")).repeat(51)
    );
    for format in ["text", "html"] {
        binary()
            .feed(&["explain", "--format", format], &case)
            .refused("--format json");
    }
    let json = binary()
        .feed(&["explain", "--format", "json"], &case)
        .done();
    assert!(json.starts_with(r#"{"problem":"taxi","answer":300,"#));
}

#[test]
fn a_story_and_its_mistakes_are_told_in_korean() {
    let binary = binary().in_folder(fixtures::root().join("taxi/ok"));
    let file = "tank-empties-on-the-ride.in";
    let runs = [
        binary.run(&["explain", "first-found-is-wrong.in", "--lang", "ko"]),
        binary.run(&["explain", file, "--got", "7", "--lang", "ko"]),
    ];
    insta::assert_snapshot!(runs.iter().join("\n"));
}

/// The first refill is 3 - 1 - 1 + 2 = 3, but 5 with the approach. The second trip differs too.
#[test]
fn the_first_of_two_wrong_steps_is_named() {
    let case = "3 2 3\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 1 3\n2 3 3 3\n";
    let json = binary()
        .feed(&["explain", "--format", "json", "--got", "7"], case)
        .done();
    let expected = r#"{"does":"At step 1 it delivers passenger 1 and has 5 fuel, where the right run delivers passenger 1 and has 3 fuel.","id":"refills-approach","step":1}"#;
    assert!(json.contains(expected), "{json}");
}
