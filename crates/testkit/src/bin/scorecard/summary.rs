//! The scorecard's totals.

use itertools::Itertools;
use testkit::learners::LANGUAGES;

use crate::score::Score;

/// Something that should hold of every program that it applies to.
struct Measure {
    name: &'static str,
    applies: fn(&Score) -> bool,
    holds: fn(&Score) -> bool,
}

const MEASURES: [Measure; 11] = [
    Measure {
        name: "faulty programs caught",
        applies: |score| !score.bugs.is_empty(),
        holds: Score::is_caught,
    },
    Measure {
        name: "right programs accepted, with no situation blamed",
        applies: |score| score.bugs.is_empty(),
        holds: Score::is_sound,
    },
    Measure {
        name: "single bugs that show in their situation",
        applies: |score| score.bugs.len() == 1,
        holds: |score| score.unseen_bugs.is_empty(),
    },
    Measure {
        name: "single bugs with no unrelated situation blamed",
        applies: |score| score.bugs.len() == 1,
        holds: |score| score.false_leads.is_empty(),
    },
    Measure {
        name: "triples in which all three show",
        applies: |score| score.bugs.len() == 3,
        holds: |score| score.unseen_bugs.is_empty(),
    },
    Measure {
        name: "pairs and triples with no unrelated situation blamed",
        applies: |score| score.bugs.len() > 1,
        holds: |score| score.false_leads.is_empty(),
    },
    Measure {
        name: "single mistakes named",
        applies: |score| score.has_mistakes(1),
        holds: |score| score.hunt.mistakes == score.bugs,
    },
    Measure {
        name: "pairs with a mistake named",
        applies: |score| score.has_mistakes(2),
        holds: |score| !score.hunt.mistakes.is_empty(),
    },
    Measure {
        name: "pairs with both named",
        applies: |score| score.has_mistakes(2),
        holds: |score| score.hunt.mistakes.len() == 2,
    },
    Measure {
        name: "programs given no wrong name",
        applies: |_| true,
        holds: |score| !score.has_wrong_name(),
    },
    Measure {
        name: "counterexamples that are small",
        applies: Score::is_caught,
        holds: |score| score.has_small_case,
    },
];

/// Prints each measure with the programs that miss it, then how long the hunts took.
pub(crate) fn print(scores: &[Score]) {
    for measure in MEASURES {
        let tried = scores.iter().filter(|score| (measure.applies)(score));
        let (met, missed): (Vec<_>, Vec<_>) = tried.partition(|score| (measure.holds)(score));
        let total = met.len() + missed.len();
        if total > 0 {
            println!("\n{}: {} of {total}", measure.name, met.len());
        }
        for score in missed {
            println!("  not {score}");
        }
    }
    println!();
    let first_failures = scores.iter().filter_map(|s| s.hunt.first_failure_run);
    print_spread(
        "runs until the first failure",
        first_failures.map(|run| run as f64),
    );
    for (extension, _) in LANGUAGES {
        let timed = scores.iter().filter(|score| {
            score.extension == extension && ["AC", "WA"].contains(&score.hunt.verdict.as_str())
        });
        print_spread(
            &format!("seconds to AC or WA, .{extension}"),
            timed.map(|score| score.seconds),
        );
    }
}

fn print_spread(name: &str, values: impl Iterator<Item = f64>) {
    let values = values.sorted_by(f64::total_cmp).collect_vec();
    if let Some(most) = values.last() {
        let median = values[values.len() / 2];
        println!("{name}: median {median:.1}, most {most:.1}");
    }
}
