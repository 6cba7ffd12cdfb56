//! Decides which rules a report tells. The text, the table, the page and the JSON all follow this.
//!
//! Blame looks only at which pairs split. By now more is known, and a situation no longer fails if
//! its rule is clearly not the cause.

use std::time::Duration;

use itertools::chain;
use runner::{ClueKind, Ending, Run};

use super::{
    blame::{State, blame},
    report::Report,
    trial::Trial,
    trials::Trials,
};
use crate::{
    problem::{Member, Problem},
    puzzle::Form,
};

pub(super) fn keep_the_true(report: &mut Report, problem: &Problem) {
    // A search that is repeated too often breaks no rule, wherever it runs out of time.
    let is_slow = report
        .all_clues()
        .any(|it| it.kind == ClueKind::Stuck && it.cause.is_some());
    for found in &mut report.findings {
        let Some(check) = report
            .checklist
            .iter_mut()
            .find(|it| Some(it.id) == found.situation)
        else {
            continue;
        };
        let case = found.trial.case();
        let breaks_it = |&member: &Member| {
            // Two mistakes together can fail a case whose rule neither of them breaks.
            case.exposes(member) && problem.known(&member).situation == check.id
                || breaks_alone(problem, member, check.id, &report.trials)
        };
        let has_other_cause =
            check.has_a_rule && (report.is_inert || is_slow && found.trial.was_stopped());
        if has_other_cause || !found.mistakes.is_empty() && !found.mistakes.iter().any(breaks_it) {
            check.state = State::OtherCause;
            found.situation = None;
        }
    }
}

/// Whether the situation `id` would fail in the same `trials` of a program with only this mistake.
fn breaks_alone(problem: &Problem, member: Member, id: &str, trials: &Trials) -> bool {
    let checklist = problem.checklist();
    let so_far = checklist
        .split_inclusive(|it| it.id == id)
        .next()
        .unwrap_or_default();
    let mut simulated = Trials::default();
    for pair in so_far.iter().flat_map(|it| &it.pairs) {
        for case in chain!([&pair.example], &pair.twin).filter(|it| trials.of(it).is_some()) {
            let said = case.simulate(&[member]);
            let run = Run {
                ending: Ending::Exited(0),
                stdout: match said {
                    Some(said) if said == case.answer().value => case.answer().to_string(),
                    _ => String::new(),
                },
                stderr: String::new(),
                time: Duration::ZERO,
                asleep: Duration::ZERO,
                memory: None,
            };
            simulated.add(&Trial::fresh(std::slice::from_ref(case), Form::Single, run));
        }
    }
    let checks = blame(so_far, &simulated, problem.time_limit);
    checks.last().is_some_and(|check| check.failure().is_some())
}
