//! `explain`, beyond the snapshots of the fixtures.

use serde::Deserialize;
use testkit::replay::{Cell, assert_path, distances, stories};

use crate::binary;

#[derive(Deserialize)]
struct Meal {
    path: Vec<Cell>,
    size: u32,
    time: usize,
}

#[test]
fn the_steps_replay_to_the_answer() {
    for told in stories::<Meal>(&binary()) {
        let mut sea = told.board();
        let mut shark = *sea.iter().find(|(_, symbol)| **symbol == '9').unwrap().0;
        let (mut size, mut eaten, mut time, mut steps) = (2, 0, 0, told.steps.iter());
        loop {
            sea.insert(shark, '0');
            let fish = |cell| sea.get(&cell).and_then(|symbol| symbol.to_digit(10));
            let can_enter = move |cell| fish(cell).is_some_and(|fish| fish <= size);
            let food = (distances(shark, can_enter).into_iter())
                .filter(|&(cell, _)| fish(cell).is_some_and(|fish| (1..size).contains(&fish)));
            let Some((distance, cell)) = food.map(|(cell, distance)| (distance, cell)).min() else {
                break;
            };

            let step = steps.next().unwrap();
            assert_path(&step.path, [shark, cell], distance, can_enter);
            (shark, eaten, time) = (cell, eaten + 1, time + distance);
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
            assert_eq!((step.size, step.time), (size, time));
        }
        assert_eq!((steps.len(), told.answer), (0, time as i64));
    }
}

#[test]
fn one_case_of_several_can_be_chosen() {
    let cases = "2\n9 0\n0 0\n\n2\n9 1\n0 0\n";
    let json = binary()
        .feed(&["explain", "--format", "json", "--case", "2"], cases)
        .done();
    let meal = r#"{"path":[[1,1],[1,2]],"size":2,"time":1}"#;
    assert_eq!(
        json,
        format!("{{\"problem\":\"baby-shark\",\"answer\":1,\"steps\":[{meal}]}}\n")
    );
    binary()
        .feed(&["explain", "--case", "3"], cases)
        .refused("there is no case 3");
    binary()
        .feed(&["explain", "--got", "3"], cases)
        .refused("--case K");
}

#[test]
fn a_story_and_its_mistake_are_told_in_korean() {
    let case = "3\n9 0 0\n3 0 0\n1 0 0\n";
    let story = binary().feed(&["explain", "--got", "2", "--lang", "ko"], case);
    insta::assert_snapshot!(story);
}

#[test]
fn a_long_story_draws_only_its_ends() {
    let case = format!("5 9{}", " 1".repeat(24));
    let story = binary().feed(&["explain"], &case).done();
    let steps = story.split("\nStep ").skip(1).zip(1..);
    let drawn = steps.filter(|(text, _)| text.contains("[1]"));
    assert_eq!(Vec::from_iter(drawn.map(|step| step.1)), [1, 2, 3, 24]);
    assert!(story.contains("The story has 24 steps."));
}

#[test]
fn an_entry_of_the_catalogue_lines_up_in_korean() {
    insta::assert_snapshot!(binary().run(&["mistakes", "count-not-reset", "--lang", "ko"]));
}
