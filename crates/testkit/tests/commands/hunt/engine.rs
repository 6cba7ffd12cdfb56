//! How a hunt comes to its verdict. A function stands in for the program.

use std::time::Duration;

use coach::{
    internals::{Case, Startup, Verdict},
    text,
};
use runner::{Ending, Run, Start};

use testkit::properties::simulated::{
    LIMIT, Simulated, after, answers, blamed, ends, ids, prints, simulates,
};

const MILLISECOND: Duration = Duration::from_millis(1);

/// A slow one gets fewer further cases, and is not called slow.
#[test]
fn a_right_program_passes_everything_however_slow() {
    let problem = &baby_shark::problem();
    let skipped = vec![text!("cases-were-skipped")];
    for (startup, time, runs, notes) in [
        (Startup::Warm, MILLISECOND, 1_000..2_000, vec![]),
        (Startup::Cold, MILLISECOND, 300..700, vec![]),
        (
            Startup::Warm,
            LIMIT.mul_f64(0.4),
            3 * problem.checklist().len()..200,
            skipped,
        ),
    ] {
        let program = Simulated {
            startup,
            ..Simulated::native(problem)
        };
        let report = program.hunt(|case| after(time, answers(case, false)));
        assert_eq!(
            (report.verdict(), &report.notes),
            (Verdict::Accepted, &notes)
        );
        assert!(runs.contains(&report.runs), "{} runs", report.runs);
        assert!(
            report
                .checklist
                .iter()
                .all(|it| it.passes() && it.cases >= 3)
        );
    }
}

/// The bug is in a late situation, and gives a wrong answer or a hang.
#[test]
fn ten_times_slower_gives_the_same_verdict_and_rules() {
    let problem = &baby_shark::problem();
    let id = "tie-between-sizes";
    for (failure, verdict) in [
        (prints(-7), Verdict::WrongAnswer),
        (after(LIMIT * 2, prints(0)), Verdict::TimeLimit),
    ] {
        for time in [1, 10, 100, 1_000].map(|it| MILLISECOND * it) {
            let report = Simulated::native(problem).hunt(|case| {
                let run = if case.shows(id) {
                    failure.clone()
                } else {
                    answers(case, false)
                };
                after(time.max(run.time), run)
            });
            assert_eq!(
                (report.verdict(), blamed(&report)),
                (verdict, vec![id]),
                "{time:?}"
            );
        }
    }
}

/// An early case hangs for no rule. The slower the rest, the less budget is left for the later hang.
#[test]
fn a_hang_is_confirmed_however_late() {
    let problem = &baby_shark::problem();
    let id = "tie-between-sizes";
    let mut situations = problem.checklist().iter();
    let early = situations.find(|it| it.id == "food-walled-off").unwrap();
    for time in [1, 100, 200, 250].map(|it| MILLISECOND * it) {
        let report = Simulated::native(problem).hunt(|case| {
            let hangs = *case == early.pairs[0].example || case.shows(id);
            after(if hangs { LIMIT * 2 } else { time }, answers(case, false))
        });
        assert_eq!(blamed(&report), [id], "{time:?}");
    }
}

/// The report also says that the search was cut short.
#[test]
fn a_slow_program_that_fails_early_is_reported_in_half_a_minute() {
    let problem = &baby_shark::problem();
    let (report, took) = Simulated::native(problem).timed(&|case, _| {
        after(
            MILLISECOND * 500,
            answers(case, case.shows("several-meals")),
        )
    });
    assert_eq!(blamed(&report), ["several-meals"]);
    assert!(
        took < Duration::from_secs(35) && report.notes.contains(&text!("time-ran-out")),
        "{took:?}"
    );
}

/// A search that marks a cell only when it leaves the queue is that slow, beside its other mistakes.
#[test]
fn slow_large_cases_leave_time_for_a_name() {
    let problem = &baby_shark::problem();
    let mut mistakes = problem.mistakes.iter();
    let mistake = mistakes.find(|it| it.id == "nine-left-on-board").unwrap();
    for cells_at_the_limit in [150.0, 200.0, 250.0, 300.0, 450.0] {
        let report = Simulated::native(problem).hunt(|case| {
            if case.is_small() {
                return simulates(case, &mistake.members[..1]);
            }
            let share = case.weight().0 as f64 / cells_at_the_limit;
            after(LIMIT.mul_f64(share.powi(4)), answers(case, true))
        });
        let named = ids(problem, &report.mistakes);
        assert_eq!(named, [mistake.id], "{cells_at_the_limit}");
    }
}

/// It takes half the limit everywhere else, so no twin ends at once.
#[test]
fn no_rule_is_sought_for_long_in_a_program_that_is_only_slow() {
    let problem = &baby_shark::problem();
    let (report, took) = Simulated::native(problem).timed(&|case, _| {
        let is_late = case.shows("tie-between-sizes");
        let time = if is_late { LIMIT * 2 } else { LIMIT / 2 };
        after(time, answers(case, false))
    });
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    let until_it_failed = LIMIT / 2 * report.first_failure.unwrap() as u32;
    assert!(took < until_it_failed + Duration::from_secs(35), "{took:?}");
}

/// Every case outlasts the brief limit, and only the hardest outlasts the whole one.
#[test]
fn a_slow_program_meets_the_hardest_case() {
    let problem = &baby_shark::problem();
    let hardest = problem.hardest_case();
    let time = |case: &Case| LIMIT.mul_f64(if *case == hardest { 2.0 } else { 0.5 });
    let report = Simulated::native(problem).hunt(|case| after(time(case), answers(case, false)));
    assert_eq!(
        (report.verdict(), blamed(&report)),
        (Verdict::TimeLimit, vec![])
    );
    assert_eq!(report.findings[0].trial.cases, [hardest]);
}

/// The hang comes first, and gives the verdict.
#[test]
fn a_time_out_hides_no_wrong_answer() {
    let problem = &baby_shark::problem();
    let report = Simulated::native(problem).hunt(|case| {
        let time = if case.shows("crosses-start") {
            LIMIT * 2
        } else {
            MILLISECOND
        };
        after(time, answers(case, case.shows("tie-between-rows")))
    });
    let verdicts = report.findings.iter().map(|found| found.trial.verdict);
    assert!(verdicts.eq([Verdict::TimeLimit, Verdict::WrongAnswer]));
    assert_eq!(blamed(&report), ["crosses-start", "tie-between-rows"]);
}

/// The program is wrong only when warm, or only when fresh.
#[test]
fn a_warm_runtime_misleads_no_verdict() {
    let problem = &baby_shark::problem();
    let program = Simulated {
        startup: Startup::Warm,
        ..Simulated::native(problem)
    };
    for (wrong_when, verdict) in [
        (Start::Warm, Verdict::Accepted),
        (Start::Fresh, Verdict::WrongAnswer),
    ] {
        let (report, _) = program.timed(&|case, start| answers(case, start == wrong_when));
        assert_eq!(report.verdict(), verdict);
    }
}

/// The program is wrong only when N is 8.
#[test]
fn a_bug_of_no_rule_is_described_beside_a_twin() {
    let problem = &baby_shark::problem();
    let report = Simulated::native(problem).hunt(|case| answers(case, case.size().0 == 8));
    let measure = text!("measure-side");
    assert_eq!(report.notes, [text!("only-at", measure, value = 8)]);
    assert_eq!(
        (report.verdict(), blamed(&report)),
        (Verdict::WrongAnswer, vec![])
    );
    assert_eq!(
        report.findings[0].twin.as_ref().unwrap().case().size(),
        (7, 7)
    );
}

/// Prints come before the answer or after it, the exit code is always 1, or T is not read.
#[test]
fn habits_hide_no_mistake() {
    let problem = &baby_shark::problem();
    let member = &problem.mistakes[4].members[..1];
    let program = Simulated::native(problem);
    let plain = program.hunt(|case| simulates(case, member));
    type Habit = fn(i64) -> Run;
    let habits: [(Habit, _, _); 4] = [
        (
            |said| prints(format!("3 4\n{said}")),
            Verdict::WrongAnswer,
            text!("debug-prints"),
        ),
        (
            |said| prints(format!("{said}\nNone")),
            Verdict::WrongAnswer,
            text!("prints-none"),
        ),
        (
            |said| prints(format!("#1 {said}\n#2 0")),
            Verdict::WrongAnswer,
            text!("count-is-not-read"),
        ),
        (
            |said| ends(Ending::Exited(1), said),
            Verdict::RuntimeError,
            text!("bad-exit-code", code = 1),
        ),
    ];
    for (habit, verdict, note) in habits {
        let right = program.hunt(|case| habit(case.answer().value));
        assert_eq!(
            (right.verdict(), blamed(&right), right.notes),
            (verdict, vec![], vec![note.clone()])
        );
        let wrong = program.hunt(|case| habit(case.simulate(member).unwrap()));
        assert_eq!((wrong.verdict(), blamed(&wrong)), (verdict, blamed(&plain)));
        assert_eq!(ids(problem, &wrong.mistakes), ids(problem, member));
        assert!(wrong.notes.contains(&note));
    }
}

/// Only the number of runs may differ.
#[test]
fn the_jobs_change_no_report() {
    let problem = &baby_shark::problem();
    let pair = Vec::from_iter(
        problem
            .mistakes
            .iter()
            .rev()
            .take(2)
            .rev()
            .map(|it| it.members[0]),
    );
    let [alone, together] = [1, 7].map(|jobs| {
        let program = Simulated {
            jobs,
            seed: 9,
            ..Simulated::native(problem)
        };
        let report = program.hunt(|case| simulates(case, &pair));
        let shown = report
            .findings
            .iter()
            .flat_map(|it| it.twin.iter().chain([&it.trial]));
        let shown = Vec::from_iter(shown.map(|trial| trial.input()));
        (
            report.first_failure,
            shown,
            blamed(&report),
            report.mistakes,
        )
    });
    assert_eq!(alone, together);
}

/// It crashes wherever there is any work to do, and so also where a known mistake would.
#[test]
fn a_crash_on_the_simplest_cases_proves_no_mistake() {
    let problem = &baby_shark::problem();
    let report = Simulated::native(problem).hunt(|case| {
        if case.shows("adjacent-meal") || case.shows("food-walled-off") {
            return ends(Ending::Crashed("SIGSEGV".into()), "");
        }
        answers(case, false)
    });
    assert_eq!(ids(problem, &report.mistakes), [""; 0]);
}

/// The answer has a bad exit code, or is no whole number. So the program did not fail to give one.
#[test]
fn a_spoilt_answer_proves_no_mistake() {
    let problem = &baby_shark::problem();
    for (code, ending) in [(1, ""), (0, ".0")] {
        let report = Simulated::native(problem).hunt(|case| {
            if case.shows("food-walled-off") {
                return ends(Ending::Exited(code), format!("{}{ending}", case.answer()));
            }
            answers(case, false)
        });
        assert_eq!(blamed(&report), ["food-walled-off"]);
        assert_eq!(ids(problem, &report.mistakes), [""; 0]);
    }
}
