//! `situations` and `gen --situation`.

use crate::Binary;

/// The ids that `situations` lists.
fn ids(binary: &Binary) -> Vec<String> {
    let list = binary.run(&["situations"]).done();
    let entries = list.lines().take_while(|line| !line.is_empty());
    let ids = entries.filter_map(|line| line.split(' ').next().filter(|id| !id.is_empty()));
    ids.map(String::from).collect()
}

/// More cases are asked for than one set of examples has.
pub fn each_situation_has_a_story_and_legal_cases(binary: &Binary) {
    let ids = ids(binary);
    assert!(ids.len() >= 17, "{ids:?}");
    for id in ids {
        let entry = binary.run(&["situations", &id]).done();
        assert!(
            entry.contains("Answer: ") && entry.contains("Rule  "),
            "{entry}"
        );
        let cases = binary
            .run(&["gen", "--situation", &id, "--seed", "3", "--count", "21"])
            .done();
        let checked = binary.feed(&["check"], &cases).done();
        assert!(
            checked.starts_with("21 cases in 1 file, 0 illegal"),
            "{id}: {checked}"
        );
    }
}

/// Both commands that take an id do so.
pub fn an_unknown_situation_suggests_the_nearest(binary: &Binary) {
    let id = &ids(binary)[0];
    let slip = id.replace('-', "_");
    let suggestion = format!("did you mean `{id}`?");
    binary.run(&["situations", &slip]).refused(&suggestion);
    binary
        .run(&["gen", "--situation", &slip])
        .refused(&suggestion);
}
