//! The hunt, with a simulator in place of a program.

use std::time::Duration;

use coach::{
    generate::{Dice, Generate},
    hunt::{CheckState, Finding, Startup, Suite, Verdict},
    mistakes::Suspect,
};
use itertools::Itertools;
use runner::{Ending, Run, Start};

use super::answer;
use crate::simulated::{LIMITS, Simulated, blamed, ends, hunt_native, named, prints};

/// A quick program gets a thousand cases or more, and a cold one at most 500 runs.
pub fn a_right_program_passes_everything<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 1);
    let behaviour = &|case: &P::Case, _| prints(answer(puzzle, case));
    for (startup, runs) in [
        (Startup::Native, 1_000..2_000),
        (Startup::Warm, 1_000..2_000),
        (Startup::Cold, 300..501),
    ] {
        let report = Simulated { startup, behaviour }.hunt(&suite, 2);
        assert_eq!(
            (report.verdict(), &report.findings[..]),
            (Verdict::Accepted, &[][..])
        );
        assert!(runs.contains(&report.runs), "{} runs", report.runs);
        assert_eq!(report.checklist.len(), puzzle.situations().len());
        assert!(
            report
                .checklist
                .iter()
                .all(|check| matches!(check.state, CheckState::Passes { .. }))
        );
    }
}

/// One member of each family of `suspects`, chosen by `seed`.
fn one_of_each<F: Copy + PartialEq>(suspects: Vec<Suspect<F>>, seed: u64) -> Vec<Suspect<F>> {
    let shuffled = Dice::new(seed, 0).shuffled(suspects);
    shuffled.into_iter().unique_by(Suspect::ids).collect()
}

/// Each is tried on three seeds. `homes` has, for each mistake, the situations that it may be
/// blamed on. At least one of those must be blamed, and no other.
pub fn each_mistake_is_named_and_shows_at_home<P: Generate>(puzzle: &P, homes: &[(&str, &str)]) {
    for seed in 1..=3 {
        let suite = Suite::new(puzzle, seed);
        for suspect in one_of_each(Suspect::singles(puzzle), seed) {
            let report = hunt_native(&suite, |case| prints(puzzle.simulate(case, &suspect.flaws)));
            assert_eq!(named(&report), suspect.ids(), "seed {seed}: {suspect:?}");
            let (_, homes) = homes
                .iter()
                .find(|(id, _)| *id == suspect.ids()[0])
                .unwrap();
            let blamed = blamed(&report);
            let is_at_home = blamed.iter().all(|id| homes.split(' ').contains(id));
            assert!(
                !blamed.is_empty() && is_at_home,
                "{blamed:?} for {:?}",
                suspect.flaws
            );
            assert!(report.counterexample().unwrap().trial.weight.is_small());
        }
    }
}

/// Each pair is tried on two seeds. One mistake may mask the other, so not all get both names.
pub fn a_pair_of_mistakes_gets_no_wrong_name<P: Generate>(puzzle: &P) {
    for seed in 4..=5 {
        let suite = Suite::new(puzzle, seed);
        let pairs = one_of_each(Suspect::pairs(puzzle), seed);
        let mut fully_named = 0;
        for pair in &pairs {
            let report = hunt_native(&suite, |case| prints(puzzle.simulate(case, &pair.flaws)));
            let named = named(&report);
            assert_eq!(report.verdict(), Verdict::WrongAnswer);
            assert!(
                named.iter().all(|id| pair.ids().contains(id)),
                "{named:?} for {:?}",
                pair.flaws
            );
            fully_named += usize::from(named.len() == 2);
        }
        assert!(
            fully_named * 10 >= pairs.len() * 8,
            "{fully_named} of {}",
            pairs.len()
        );
    }
}

/// A hang, a crash and a wrong answer take turns.
pub fn a_failure_in_one_situation_is_blamed_on_it_alone<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 1);
    let failures = [
        (
            Run {
                time: Duration::MAX,
                ..prints(0)
            },
            Verdict::TimeLimit,
        ),
        (
            ends(Ending::Crashed("SIGSEGV".into())),
            Verdict::RuntimeError,
        ),
        (prints(-7), Verdict::WrongAnswer),
    ];
    for (situation, (failure, verdict)) in puzzle.situations().iter().zip(failures.iter().cycle()) {
        let report = hunt_native(&suite, |case| {
            let is_shown = puzzle.situations_in(case).contains(&situation.id);
            if is_shown {
                failure.clone()
            } else {
                prints(answer(puzzle, case))
            }
        });
        assert_eq!(
            (report.verdict(), blamed(&report)),
            (*verdict, vec![situation.id])
        );
        assert!(
            named(&report).is_empty()
                && report
                    .shown_trials()
                    .iter()
                    .all(|trial| !trial.is_provisional)
        );
    }
}

/// The size is one that no example has.
pub fn a_failure_past_some_size_says_where_it_starts<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 1);
    for situation in puzzle.situations() {
        let Some(scale) = situation.scale() else {
            continue;
        };
        let most = scale.sizes.end() * 9 / 10;
        let report = hunt_native(&suite, |case| {
            prints(answer(puzzle, case) + i64::from((scale.measure)(case) > most))
        });
        let is_exact = |finding: &Finding| matches!(finding, Finding::StartsAt(id, at) if (*id, at.right_up_to, at.wrong_from) == (situation.id, most, most + 1));
        assert_eq!(blamed(&report), [situation.id]);
        assert!(
            report.findings.iter().any(is_exact),
            "{:?}",
            report.findings
        );
    }
}

/// Prints come before the answer or after it, or the exit code is always 1.
pub fn habits_hide_no_mistake<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 1);
    let suspect = Suspect::singles(puzzle).pop().unwrap();
    let plain = hunt_native(&suite, |case| prints(puzzle.simulate(case, &suspect.flaws)));
    type Habit = fn(i64) -> Run;
    let habits: [(Habit, Verdict, Finding); 3] = [
        (
            |said| prints(format!("3 4\n{said}")),
            Verdict::WrongAnswer,
            Finding::DebugPrints,
        ),
        (
            |said| prints(format!("{said}\nNone")),
            Verdict::WrongAnswer,
            Finding::PrintsNone,
        ),
        (
            |said| Run {
                ending: Ending::Exited(1),
                ..prints(said)
            },
            Verdict::RuntimeError,
            Finding::BadExitCode(1),
        ),
    ];
    for (habit, verdict, finding) in habits {
        let right = hunt_native(&suite, |case| habit(answer(puzzle, case)));
        assert_eq!(
            (right.verdict(), &right.findings[..]),
            (verdict, &[finding.clone()][..])
        );
        assert!(blamed(&right).is_empty());
        let wrong = hunt_native(&suite, |case| habit(puzzle.simulate(case, &suspect.flaws)));
        assert_eq!(
            (wrong.verdict(), named(&wrong), blamed(&wrong)),
            (verdict, suspect.ids(), blamed(&plain))
        );
        assert_eq!(wrong.findings, [finding]);
    }
}

/// The program is wrong only when warm, or takes most of the limit on some small cases.
pub fn a_shortcut_accuses_no_right_program<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 1);
    let behaviour =
        &|case: &P::Case, start| prints(answer(puzzle, case) + i64::from(start == Start::Warm));
    assert_eq!(
        Simulated {
            startup: Startup::Warm,
            behaviour
        }
        .hunt(&suite, 2)
        .verdict(),
        Verdict::Accepted
    );

    let slow = hunt_native(&suite, |case| {
        let mut run = prints(answer(puzzle, case));
        if answer(puzzle, case) == 2 {
            run.time = LIMITS.time.mul_f64(0.9);
        }
        run
    });
    assert_eq!(
        (slow.verdict(), slow.findings),
        (Verdict::Accepted, vec![Finding::NearTimeLimit])
    );
}

/// The largest cases are run in a fresh process even if every warm run passes.
pub fn a_program_that_is_right_only_when_warm_is_not_accepted<P: Generate>(puzzle: &P) {
    let behaviour =
        &|case: &P::Case, start| prints(answer(puzzle, case) + i64::from(start == Start::Fresh));
    let report = Simulated {
        startup: Startup::Warm,
        behaviour,
    }
    .hunt(&Suite::new(puzzle, 1), 2);
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
}

/// Only the number of runs may differ.
pub fn the_jobs_change_no_report<P: Generate>(puzzle: &P) {
    let suite = Suite::new(puzzle, 9);
    let pair = Suspect::pairs(puzzle).pop().unwrap();
    let behaviour = &|case: &P::Case, _| prints(puzzle.simulate(case, &pair.flaws));
    let [alone, together] = [1, 7].map(|jobs| {
        let report = Simulated {
            startup: Startup::Native,
            behaviour,
        }
        .hunt(&suite, jobs);
        let cases = report
            .shown_trials()
            .iter()
            .map(|trial| &trial.case)
            .join("\n");
        (
            report.counterexample().unwrap().first_failure,
            named(&report),
            blamed(&report),
            cases,
        )
    });
    assert_eq!(alone, together);
}
