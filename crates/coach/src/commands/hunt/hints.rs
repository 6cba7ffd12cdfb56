//! Sentences for the report, on all that is not a named mistake.

use itertools::Itertools;

use super::{
    diagnose::Diagnosis,
    judge::{Judge, Pass, Trial, Verdict},
    scratch::Ending,
};
use crate::{
    Failure, Progress, Puzzle,
    mistakes::Simulate,
    words::{count, list},
};

pub(super) const LEADING_COUNT: &str = "Your program wants a leading count T of test cases: with a line `1` in \
    front, it answers. The judge gives one case and no T, and wants the answer alone.";

/// Whether a program that mostly fails mostly succeeds on `cases` when a count comes first.
pub(super) fn wants_a_count<P: Puzzle>(
    judge: &Judge<'_, P>,
    trials: &[Trial<P::Case>],
    cases: &[P::Case],
) -> Result<bool, Failure> {
    let ends_rightly = |trials: &[Trial<P::Case>]| {
        trials
            .iter()
            .filter(|trial| judge.ends_rightly(trial))
            .map(|trial| trial.right.value)
            .collect_vec()
    };
    // Garbage read as a case gives one or two answers, which are sometimes right by chance.
    let unaided = ends_rightly(trials);
    if unaided.iter().unique().count() > 3
        || unaided.len() > 10 && unaided.len() * 4 > trials.len() * 3
    {
        return Ok(false);
    }
    let progress = Progress::counted(cases.len());
    let aided = ends_rightly(&judge.run(
        cases,
        &Pass {
            prefix: "1\n",
            ..Pass::until(&Trial::hit_a_limit, &progress)
        },
    )?);
    Ok(aided.len() * 4 >= cases.len() * 3 && !aided.iter().all_equal())
}

/// A hint for output that no mistake in the rules would explain.
pub(super) fn of_output<P: Puzzle>(
    judge: &Judge<'_, P>,
    trial: &Trial<P::Case>,
    trials: &[Trial<P::Case>],
) -> Option<String> {
    if trial.verdict != Verdict::WrongAnswer {
        return None;
    }
    let outputs = trials
        .iter()
        .filter(|trial| trial.run.succeeded())
        .map(|trial| trial.run.output.trim());
    let constant = outputs
        .clone()
        .all_equal_value()
        .ok()
        .filter(|_| outputs.count() >= 10);
    Some(match (&trial.said, constant) {
        _ if trial.run.ending == Ending::TooMuchOutput => {
            "Your program printed more than 1 MB. Look for a print in an endless loop.".into()
        }
        (_, Some("")) => "Your program never prints anything.".into(),
        (_, Some(_)) => {
            "Your program's answer never changes: it is the same on every case. Check how it reads \
            the input and sets its starting values, and that its main loop runs."
                .into()
        }
        (Some(_), _) => return None,
        (None, _) if trial.run.output.trim().is_empty() => {
            "Your program prints nothing on this case.".into()
        }
        (None, _) if judge.ends_rightly(trial) => {
            "Your program prints other text before the right answer. Remove \
            the debug prints: the judge wants the answer alone."
                .into()
        }
        (None, _) => {
            "Your program's output is not just an answer. Remove any debug prints, and print \
            nothing but what the judge asks for."
                .into()
        }
    })
}

/// What is wrong with the moves, if the number is right.
pub(super) fn of_moves<P: Puzzle>(puzzle: &P, trial: &Trial<P::Case>) -> Option<String> {
    let said = trial
        .said
        .as_ref()
        .filter(|said| said.value == trial.right.value)?;
    Some(format!(
        "The count is right, but {}.",
        crate::views::moves::fault(
            &said.moves_fault(puzzle, &trial.case, &trial.right)?,
            crate::language::Lang::En
        )
    ))
}

/// The likely causes of a run that did not end well.
pub(super) fn of_ending<P: Simulate>(trial: &Trial<P::Case>) -> Vec<String> {
    let (causes, last) = match trial.verdict {
        Verdict::TimeLimit => (
            P::SLOW,
            "a cell or a state is marked as seen when it leaves the queue, or never, and so enters it again and again.",
        ),
        Verdict::MemoryLimit => (
            P::SLOW,
            "a queue grows without end, since what enters it is not marked as seen.",
        ),
        _ => (
            P::CRASH,
            "an index is used before it is checked against the edges, or `main` returns something other than 0.",
        ),
    };
    causes
        .iter()
        .chain([&last])
        .map(|cause| format!("A likely cause: {cause}"))
        .collect()
}

/// What can be said beyond the named mistakes.
pub(super) fn of_diagnosis<P: Simulate>(
    puzzle: &P,
    Diagnosis { named, possible }: &Diagnosis<P::Flaw>,
    trial: &Trial<P::Case>,
) -> Vec<String> {
    let others = list(possible);
    let verdict = match (&named[..], &possible[..]) {
        ([], []) if of_moves(puzzle, trial).is_some() => return Vec::new(),
        ([], []) => "No known mistake fits all of your program's answers.".into(),
        ([], _) => {
            format!("No known mistake fits surely enough to be named; not ruled out: {others}.")
        }
        (_, []) => return Vec::new(),
        _ => {
            return vec![format!(
                "There is a second mistake; not ruled out: {others}. Mend the first, and hunt again."
            )];
        }
    };
    // The case turns on a rule if breaking that rule changes its answer.
    let changes = |flaws: &Vec<P::Flaw>| puzzle.simulate(&trial.case, flaws) != trial.right.value;
    let broken = puzzle
        .mistakes()
        .into_iter()
        .filter(|mistake| (mistake.family)().iter().any(changes));
    let mut rules = broken
        .map(|mistake| format!("The case turns on this rule: {}", mistake.rule))
        .unique()
        .collect_vec();
    if rules.is_empty() {
        rules.push("The case turns on none of the finer rules: check the reading of the input, the edges of the board and the counting.".into());
    }
    [vec![verdict], rules].concat()
}

pub(super) fn no_proof<P: Simulate>(puzzle: &P) -> String {
    format!(
        "The cases catch each of the {}, but passing them is no proof: another --seed, or more --cases, tries others.",
        count(puzzle.mistakes().len(), "known mistake")
    )
}
