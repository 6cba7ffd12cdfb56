//! Measures `hunt` on the programs of `learners/`: a line for each, then the totals.
//! Its arguments, if any, are words that a program's line must hold.

use std::{env, process::ExitCode, time::Instant};

use itertools::{Itertools, iproduct};
use testkit::{
    Binary, Hunt,
    learners::{LANGUAGES, Learner},
};

/// Each problem, with the cells of a counterexample that counts as small.
const PROBLEMS: [(&str, usize); 3] = [("taxi", 25), ("baby-shark", 25), ("marble-escape", 49)];
/// C++ tries every pair of mistakes. The slower languages try one in so many.
const PAIR_STRIDE: usize = 8;

struct Score {
    title: String,
    extension: &'static str,
    bugs: Vec<String>,
    hunt: Hunt,
    is_large: bool,
    seconds: f64,
}

impl Score {
    fn is_caught(&self) -> bool {
        self.hunt.verdict != "AC"
    }

    fn has_wrong_name(&self) -> bool {
        self.hunt.mistakes.iter().any(|id| !self.bugs.contains(id))
    }

    fn has_known(&self, count: usize) -> bool {
        self.bugs.len() == count && self.bugs.iter().all(|bug| is_known(bug))
    }
}

fn is_known(bug: &str) -> bool {
    !bug.starts_with("other-")
}

fn main() -> ExitCode {
    let wanted = env::args().skip(1).collect_vec();
    let mut scores = Vec::new();
    for ((problem, small), (extension, _)) in iproduct!(PROBLEMS, LANGUAGES) {
        let file = format!("{problem}{}", env::consts::EXE_SUFFIX);
        let binary = Binary::new(problem, env::current_exe().unwrap().with_file_name(file));
        let learner = Learner::new(problem, extension);
        for bugs in choices(&learner, if extension == "cpp" { 1 } else { PAIR_STRIDE }) {
            let title = format!(
                "{problem}.{extension} {}",
                if bugs.is_empty() {
                    "right".into()
                } else {
                    bugs.join(" + ")
                }
            );
            if !wanted.iter().all(|word| title.contains(word)) {
                continue;
            }
            let start = Instant::now();
            let hunt = learner.hunt(&binary, &bugs, &[]);
            let seconds = start.elapsed().as_secs_f64();
            let cells = hunt
                .counterexample
                .as_ref()
                .map_or(0, |found| cells(&found.input));
            let Hunt {
                verdict,
                runs,
                mistakes,
                ..
            } = &hunt;
            println!("{title}: {verdict} {mistakes:?}, {cells} cells, {runs} runs, {seconds:.1} s");
            let bugs = bugs.into_iter().map(String::from).collect();
            scores.push(Score {
                title,
                extension,
                bugs,
                hunt,
                is_large: cells > small,
                seconds,
            });
        }
    }
    summarise(&scores);
    let is_sound =
        |score: &Score| score.is_caught() != score.bugs.is_empty() && !score.has_wrong_name();
    if scores.iter().all(is_sound) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// No bug, each bug alone, and pairs of known ones.
fn choices(learner: &Learner, stride: usize) -> Vec<Vec<&str>> {
    let pairs = learner
        .bugs()
        .into_iter()
        .filter(|bug| is_known(bug))
        .combinations(2);
    let pairs = pairs
        .filter(|pair| learner.source(pair).is_some())
        .step_by(stride);
    [vec![]]
        .into_iter()
        .chain(learner.bugs().into_iter().combinations(1))
        .chain(pairs)
        .collect()
}

fn cells(case: &str) -> usize {
    let rows: usize = case.split_whitespace().next().unwrap().parse().unwrap();
    rows * case.lines().nth(1).unwrap().replace(' ', "").len()
}

fn summarise(scores: &[Score]) {
    type Test = fn(&Score) -> bool;
    let rows: [(&str, Test, Test); 7] = [
        (
            "faulty programs caught",
            |s| !s.bugs.is_empty(),
            Score::is_caught,
        ),
        (
            "right programs accepted",
            |s| s.bugs.is_empty(),
            |s| !s.is_caught(),
        ),
        (
            "single mistakes named",
            |s| s.has_known(1),
            |s| s.hunt.mistakes == s.bugs,
        ),
        (
            "pairs with a mistake named",
            |s| s.has_known(2),
            |s| !s.hunt.mistakes.is_empty(),
        ),
        (
            "pairs with both named",
            |s| s.has_known(2),
            |s| s.hunt.mistakes.len() == 2,
        ),
        (
            "programs given no wrong name",
            |_| true,
            |s| !s.has_wrong_name(),
        ),
        ("counterexamples that are small", Score::is_caught, |s| {
            !s.is_large
        }),
    ];
    for (measure, applies, holds) in rows {
        let (met, missed): (Vec<_>, Vec<_>) =
            scores.iter().filter(|s| applies(s)).partition(|s| holds(s));
        println!("\n{measure}: {} of {}", met.len(), met.len() + missed.len());
        missed
            .iter()
            .for_each(|score| println!("  not {}", score.title));
    }
    let firsts = scores
        .iter()
        .filter_map(|score| score.hunt.first_failure_run)
        .sorted()
        .collect_vec();
    if let Some(most) = firsts.last() {
        println!(
            "\nruns until the first failure: median {}, most {most}",
            firsts[firsts.len() / 2]
        );
    }
    let timed = scores
        .iter()
        .filter(|score| ["AC", "WA"].contains(&&*score.hunt.verdict));
    for (extension, group) in timed
        .into_group_map_by(|score| score.extension)
        .into_iter()
        .sorted_by_key(|group| group.0)
    {
        let seconds = group
            .iter()
            .map(|score| score.seconds)
            .sorted_by(f64::total_cmp)
            .collect_vec();
        let (median, most) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
        println!("seconds to AC or WA, .{extension}: median {median:.1}, most {most:.1}");
    }
}
