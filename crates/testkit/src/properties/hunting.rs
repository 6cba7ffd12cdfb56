//! What a hunt blames and names. This depends on the problem, so each problem is tested.

use std::time::Duration;

use coach::{
    generate::Dice,
    internals::{Case, KnownMistake, Member, Problem, Verdict},
};
use itertools::Itertools;
use runner::Ending;

use super::simulated::{Simulated, after, answers, blamed, ends, ids, prints, simulates};
use crate::learners::Labels;

/// One member of each is tried. Its label says what may be blamed.
pub fn each_mistake_is_named_and_blamed_on_its_rule(problem: &Problem) {
    let labels = Labels::new(problem.name);
    let dice = &mut Dice::new(1, 0);
    for mistake in &problem.mistakes {
        let member = [dice.pick(&mistake.members)];
        let report = Simulated::native(problem).hunt(|case| simulates(case, &member));
        assert_eq!(ids(problem, &report.mistakes), [mistake.id], "{member:?}");
        let blamed = blamed(&report);
        let is_related = |id: &&str| labels.of(mistake.id).explains(id);
        assert!(
            !blamed.is_empty() && blamed.iter().all(is_related),
            "{blamed:?} for {member:?} of {}",
            mistake.id
        );
        assert!(report.findings[0].trial.case().is_small());
    }
}

/// Nor do they get a wrong name. One may mask the other, so not all pairs get both names.
pub fn two_bugs_together_do_not_accuse_a_third_rule(problem: &Problem, most: usize) {
    let labels = Labels::new(problem.name);
    let dice = &mut Dice::new(4, 0);
    let any_pair = |[one, other]: [&KnownMistake; 2]| {
        let pairs = one
            .members
            .iter()
            .rev()
            .cartesian_product(other.members.iter().rev());
        let possible = pairs.filter(|&(&one, &other)| !(problem.clash)(one, other));
        dice.shuffled(possible.map(|(&one, &other)| [one, other]))
            .pop()
    };
    let pairs = problem
        .mistakes
        .iter()
        .array_combinations()
        .filter_map(any_pair)
        .collect_vec();
    let pairs = dice.shuffled(pairs).into_iter().take(most).collect_vec();
    let mut names = 0;
    let mut false_leads = Vec::new();
    for pair in &pairs {
        let report = Simulated::native(problem).hunt(|case| simulates(case, pair));
        let named = ids(problem, &report.mistakes);
        let mut bugs = ids(problem, pair);
        bugs.extend(ids(problem, &the_same_as(problem, pair, &report.mistakes)));
        let is_third = |id: &&str| !bugs.iter().any(|bug| labels.of(bug).explains(id));
        let third_rules = blamed(&report).into_iter().filter(is_third);
        let wrong_names = named.iter().copied().filter(|id| !bugs.contains(id));
        false_leads.extend(
            third_rules
                .chain(wrong_names)
                .map(|id| format!("{id} for {bugs:?}")),
        );
        names += named.len();
    }
    assert_eq!(false_leads, [""; 0]);
    assert!(
        names * 10 >= pairs.len() * 2 * 7,
        "{names} names for {} pairs",
        pairs.len()
    );
}

/// Those of the `named` mistakes that alone give the answers of the `pair` on every case that we have.
/// A shark that ignores the steps, and breaks ties by the straight line, does choose by the straight line.
fn the_same_as(problem: &Problem, pair: &[Member], named: &[Member]) -> Vec<Member> {
    let is_same = |&member: &Member| {
        problem
            .known_cases()
            .all(|it| it.simulate(&[member]) == it.simulate(pair))
    };
    named
        .iter()
        .copied()
        .filter(|it| !pair.contains(it))
        .filter(is_same)
        .collect()
}

/// A hang, a crash and a wrong answer take turns. A hang on large cases alone blames nothing.
pub fn a_failure_in_one_situation_is_blamed_on_it_alone(problem: &Problem, most: usize) {
    let failures = [
        (prints(-7), Verdict::WrongAnswer),
        (
            ends(Ending::Crashed("SIGSEGV".into()), ""),
            Verdict::RuntimeError,
        ),
        (after(Duration::MAX, prints(0)), Verdict::TimeLimit),
    ];
    let situations = Dice::new(1, 0)
        .shuffled(problem.checklist())
        .into_iter()
        .take(most);
    for (situation, (failure, verdict)) in situations.zip(failures.iter().cycle()) {
        let id = situation.id;
        let behaviour = |case: &Case| {
            if case.shows(id) {
                failure.clone()
            } else {
                answers(case, false)
            }
        };
        let report = Simulated::native(problem).hunt(behaviour);
        let is_merely_slow =
            *verdict == Verdict::TimeLimit && !situation.pairs[2].example.is_small();
        let expected = Vec::from_iter((!is_merely_slow).then_some(id));
        assert_eq!((report.verdict(), blamed(&report)), (*verdict, expected));
        // To crash where there is no way is a known mistake.
        assert!(
            report.mistakes.is_empty() || *verdict == Verdict::RuntimeError,
            "{id}"
        );
        let found = &report.findings[0];
        assert!(!found.trial.is_provisional() && found.trial.case().shows(id));
        assert!(situation.is_simplest() || found.twin.iter().all(|it| !it.case().shows(id)));
    }
}

/// The unknown bug strikes in a `situation` that is not the `mistake`'s, and in one of 61 cases anywhere.
pub fn an_unknown_bug_silences_no_name(problem: &Problem, mistake: &str, situation: &str) {
    let mistake = problem.mistakes.iter().find(|it| it.id == mistake);
    let member = &mistake.unwrap().members[..1];
    let report = Simulated::native(problem).hunt(|case| {
        let is_unlucky = case.text().bytes().map(usize::from).sum::<usize>() % 61 == 0;
        if case.shows(situation) || is_unlucky {
            return answers(case, true);
        }
        simulates(case, member)
    });
    assert_eq!(ids(problem, &report.mistakes), ids(problem, member));
}
