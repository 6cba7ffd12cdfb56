//! Judges several programs, or those of a folder. One that cannot be judged does not stop the others.
//!
//! A real folder is a whole repository: other problems, helper classes, and scripts that would do
//! harm if they were run. `choice` sorts its files by reading them, with the help of `names`.

mod choice;
mod names;

use std::path::Path;

use self::choice::Choice;
use super::submission::{Hunter, Outcome, Submission};
use crate::{
    terminal::{Failure, Progress},
    text,
};

/// The files that are set aside come last.
pub(super) fn judge(hunter: &Hunter<'_>) -> Result<Vec<Submission>, Failure> {
    let mut members = choice::choose(&hunter.args.sources, hunter.problem);
    let takes_time = |choice: &Choice| !matches!(choice, Choice::SetAside(_));
    let total = members.iter().filter(|it| takes_time(&it.1)).count();
    let progress = Progress::start(hunter.console, "judging-a-group", total);

    // A file that names no problem is an attempt if it answers the simplest cases.
    let mut unnamed_attempts = Vec::new();
    for (path, choice) in &mut members {
        if matches!(choice, Choice::Try { .. }) {
            if hunter.answers_the_simplest(path) {
                *choice = Choice::Judge;
                unnamed_attempts.push(path.clone());
            }
            progress.tick();
        }
    }
    let mut submissions = Vec::new();
    for (path, choice) in members {
        let hunt = |path: &Path| hunter.judge(Some(path), None, &Progress::hidden(), &|| false);
        let without_verdict = |outcome| Ok(Submission::new(&path, outcome));
        let has_same_name = unnamed_attempts
            .iter()
            .any(|it| it.file_stem() == path.file_stem());
        let has_same_folder = unnamed_attempts
            .iter()
            .any(|it| it.parent() == path.parent());
        let judged = match choice {
            Choice::Judge => hunt(&path).inspect(|_| progress.tick()),
            Choice::Try { .. } if has_same_name => hunt(&path),
            Choice::Try { may_be_ours } if may_be_ours || has_same_folder => {
                without_verdict(Outcome::NotRun(text!("may-be-another-problem")))
            }
            Choice::Try { .. } => without_verdict(Outcome::Skipped(text!("aside-unnamed"))),
            Choice::OnlyBuild(name) => hunter.only_build(&path, text!("uses-more", name)),
            Choice::NotRun(why) => without_verdict(Outcome::NotRun(why)),
            Choice::SetAside(why) => without_verdict(Outcome::Skipped(why)),
            Choice::Fail(why) => Err(why.into()),
        };
        submissions.push(match judged {
            Err(failure) if !runner::is_interrupted() => {
                Submission::new(&path, Outcome::NotJudged(failure.text))
            }
            judged => judged?,
        });
    }
    if runner::is_interrupted() {
        return Err(Failure::interrupted());
    }
    submissions.sort_by_key(Submission::is_set_aside);
    Ok(submissions)
}
