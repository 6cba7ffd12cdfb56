//! The contract of the commands, held against a real binary. Each function asserts what its name says.

pub mod checking;
pub mod explaining;
pub mod others;
pub mod solving;
pub mod speaking;

use std::fs;

use tempfile::TempDir;

use crate::Binary;

/// All of the contract, as tests.
#[macro_export]
macro_rules! commands {
    ($binary:expr) => {
        $crate::suite! {
            $binary,
            commands::solving: [
                standard_input_is_read_like_a_file,
                a_faulty_file_prints_nothing_and_the_others_go_on,
                a_long_file_is_read_like_a_short_one,
                each_unreadable_input_has_its_own_message,
                another_problems_input_is_never_answered,
                a_closed_pipe_ends_quietly,
                a_closed_pipe_keeps_the_exit_code,
                every_error_is_told_in_korean,
            ],
            commands::checking: [
                answers_are_found_in_either_case,
                only_real_inputs_of_a_folder_are_read,
                a_claim_that_fits_two_cases_is_not_judged,
            ],
            commands::explaining: [
                steps_shows_those_steps_and_no_others,
                steps_must_be_a_range_and_go_with_text,
                out_with_a_dash_is_standard_output,
                only_a_page_follows_the_systems_language,
            ],
            commands::speaking: [
                help_fits_the_screen_and_is_all_korean_on_request,
                a_wrong_argument_is_refused_in_either_language,
                piped_text_is_english_on_a_korean_system,
            ],
            commands::others: [
                a_file_before_the_command_is_refused,
                gen_takes_a_dash_for_standard_output,
                check_counts_wrong_claims,
                gen_prints_the_seed_that_repeats_it,
                gen_writes_right_pairs_and_overwrites_nothing,
                gen_refuses_an_illegal_size,
                an_unknown_id_suggests_the_nearest,
                each_situation_has_a_story_and_legal_cases,
                the_exams_form_is_made_answered_and_checked,
                a_wrong_answer_is_traced_to_its_mistake,
                the_page_of_the_largest_case_is_small,
            ],
        }
    };
}

/// A folder that holds `a.in`, one case, and `a.out`, with the binary set to run there.
fn workplace(binary: &Binary) -> (TempDir, Binary) {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = crate::fixtures::valid(binary.name);
    let is_plain = |name: &str| !name.starts_with("beyond-") && !name.starts_with("pasted-");
    let case = fixtures
        .iter()
        .find(|file| is_plain(file.file_name().unwrap().to_str().unwrap()))
        .unwrap();
    for end in ["in", "out"] {
        fs::copy(
            case.with_extension(end),
            folder.path().join("a").with_extension(end),
        )
        .unwrap();
    }
    let binary = binary.in_folder(&folder);
    (folder, binary)
}

fn read(folder: &TempDir, file: &str) -> String {
    fs::read_to_string(folder.path().join(file)).unwrap()
}

/// The problem, the catalogue, its first entry, and what one seed gives: text to snapshot.
pub fn manual(binary: &Binary) -> String {
    let runs = [
        binary.run(&["problem"]),
        binary.run(&["problem", "--lang", "ko"]),
        binary.run(&["mistakes"]),
        binary.run(&["mistakes", &ids(binary, "mistakes")[0]]),
        binary.run(&["gen", "--seed", "7", "--count", "3", "--size", "5"]),
    ];
    itertools::join(runs, "\n")
}

/// The ids that `mistakes` or `situations` lists.
pub fn ids(binary: &Binary, command: &str) -> Vec<String> {
    let list = binary.run(&[command]).done();
    let entries = list
        .lines()
        .filter(|line| line.starts_with(char::is_lowercase));
    entries
        .filter_map(|line| Some(line.split_once(' ')?.0.into()))
        .collect()
}
