//! Measures `hunt` on the programs of `learners/`: a line for each, then the totals.
//!
//! ```text
//! scorecard [held-out] [WORD]...         hunts the programs whose titles hold all the words
//! scorecard write FILE PROGRAM [BUG]...  writes one to a new file: `write a.py taxi.py first-found`
//! ```
//!
//! A title is the file, then `right`, `single`, `pair` or `triple`, then the bugs.

mod programs;
mod score;

use std::{env, fs::File, io::Write, process::ExitCode};

use itertools::Itertools;
use testkit::{
    Binary,
    fixtures::teachers,
    learners::{Labels, Learner},
};

use self::{programs::Set, score::Score};

fn main() -> ExitCode {
    let arguments = env::args().skip(1).collect_vec();
    let words = arguments.iter().map(String::as_str).collect_vec();
    let result = match &words[..] {
        ["write", file, program, bugs @ ..] => write(file, program, bugs),
        ["write", ..] => Err("usage: scorecard write FILE PROGRAM [BUG]...".into()),
        _ => measure(&words),
    };
    if let Err(message) = result {
        eprintln!("{message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write(file: &str, program: &str, bugs: &[&str]) -> Result<(), String> {
    let learner = teachers()
        .into_iter()
        .flat_map(Learner::all)
        .find(|learner| programs::file_name(learner) == program)
        .ok_or(format!("learners/ has no {program}"))?;
    // A title can be pasted as it is.
    let is_bug = |word: &&str| *word != "+" && !programs::KINDS.contains(word);
    let bugs = bugs.iter().copied().filter(is_bug).collect_vec();
    if let Some(unknown) = bugs.iter().find(|bug| !learner.bugs().contains(bug)) {
        return Err(format!("{program} has no bug {unknown}"));
    }
    let source = learner
        .source(&bugs)
        .ok_or("two of these bugs change the same line")?;
    File::create_new(file)
        .and_then(|mut created| created.write_all(source.as_bytes()))
        .map_err(|error| format!("{file}: {error}"))
}

fn measure(words: &[&str]) -> Result<(), String> {
    let set = if words.contains(&"held-out") {
        Set::HeldOut
    } else {
        Set::Open
    };
    let is_wanted = |title: &str| {
        let mut filters = words.iter().filter(|word| **word != "held-out");
        filters.all(|word| title.contains(word))
    };
    let mut scores = Vec::new();
    for problem in teachers() {
        let binary = Binary::beside_this_program(problem);
        let labels = Labels::new(problem);
        for learner in Learner::all(problem) {
            for bugs in programs::choose(&learner, &labels, set) {
                if is_wanted(&programs::title(&learner, &bugs)) {
                    let score = Score::measure(&binary, &learner, &labels, &bugs);
                    println!("{score}");
                    scores.push(score);
                }
            }
        }
    }
    if scores.is_empty() {
        return Err("no program's title holds all these words".into());
    }
    score::print_totals(&scores);
    if scores.iter().all(Score::is_sound) {
        Ok(())
    } else {
        Err("A verdict, a name or a blamed situation is false.".into())
    }
}
