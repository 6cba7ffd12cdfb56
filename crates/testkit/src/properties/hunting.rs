//! The hunt, with a function in place of a program, so that it needs no compiler.

use std::time::Duration;

use coach::{
    Progress,
    generate::Dice,
    internals::{Case, Member, Options, Problem, Report, Solution, Startup, Suite, Verdict, hunt},
    text,
};
use itertools::Itertools;
use runner::{Ending, Error, Limits, Run, Start};

const LIMIT: Duration = Duration::from_secs(5);

/// No time passes: a run that says it took longer than its limit is out of time.
struct Simulated<'a>(
    &'a Problem,
    Startup,
    &'a (dyn Fn(&Case, Start) -> Run + Sync),
);

impl Solution for Simulated<'_> {
    fn startup(&self) -> Startup {
        self.1
    }

    fn run(
        &self,
        input: &str,
        limits: Limits,
        start: Start,
        _: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let run = self.2(&self.0.case(input), start);
        if run.time > limits.time {
            return Ok(Run {
                time: limits.time,
                ..ends(Ending::OutOfTime, "")
            });
        }
        Ok(run)
    }
}

impl Simulated<'_> {
    fn hunt(&self, suite: &Suite<'_>, jobs: usize) -> Report {
        let options = Options {
            limits: Limits {
                time: LIMIT,
                memory: 512 << 20,
            },
            jobs,
            generated: None,
            form: Some(Default::default()),
            budget: Duration::from_secs(3_600),
            first: Vec::new(),
        };
        hunt(suite, self, &options, &Progress::hidden()).unwrap()
    }
}

/// Hunts a binary that does what `behaviour` says.
fn hunt_native(
    problem: &Problem,
    suite: &Suite<'_>,
    behaviour: impl Fn(&Case) -> Run + Sync,
) -> Report {
    Simulated(problem, Startup::Native, &|case, _| behaviour(case)).hunt(suite, 1)
}

fn ends(ending: Ending, output: impl ToString) -> Run {
    Run {
        ending,
        stdout: output.to_string(),
        stderr: String::new(),
        time: Duration::from_millis(1),
        memory: None,
    }
}

fn prints(output: impl ToString) -> Run {
    ends(Ending::Exited(0), output)
}

/// What a program with these mistakes does. Where it has no answer, it crashes.
fn simulates(case: &Case, members: &[Member]) -> Run {
    case.simulate(members)
        .map_or_else(|| ends(Ending::Exited(1), ""), prints)
}

/// The right answer, or one more than that.
fn answers(case: &Case, is_wrong: bool) -> Run {
    prints(case.answer().value + i64::from(is_wrong))
}

fn blamed(report: &Report) -> Vec<&'static str> {
    report.failing().map(|check| check.id).collect()
}

fn mistakes(members: &[Member]) -> Vec<usize> {
    members.iter().map(|member| member.mistake).collect()
}

/// A quick program gets a thousand cases or more, and a cold one far fewer.
pub fn a_right_program_passes_everything(problem: &Problem) {
    let suite = Suite::new(problem, 1);
    for (startup, runs) in [(Startup::Warm, 1_000..2_000), (Startup::Cold, 300..560)] {
        let report = Simulated(problem, startup, &|case, _| answers(case, false)).hunt(&suite, 2);
        assert_eq!(
            (report.verdict(), &report.notes[..]),
            (Verdict::Accepted, &[][..])
        );
        assert!(runs.contains(&report.runs), "{} runs", report.runs);
        assert_eq!(
            report.checklist.iter().filter(|it| it.passes()).count(),
            problem.checklist().len()
        );
    }
}

/// Two members of each are tried. `learners/PROBLEM.labels` says what may be blamed.
pub fn each_mistake_is_named_and_blamed_on_its_rule(problem: &Problem) {
    let labels = crate::learners::Labels::new(problem.name);
    for seed in 1..=2 {
        let suite = Suite::new(problem, seed);
        for mistake in &problem.mistakes {
            let member = [Dice::new(seed, 0).pick(&mistake.members)];
            let report = hunt_native(problem, &suite, |case| simulates(case, &member));
            assert_eq!(mistakes(&report.mistakes), mistakes(&member), "seed {seed}");
            let blamed = blamed(&report);
            let is_related = |id: &&str| labels.of(mistake.id).explains(id);
            assert!(
                !blamed.is_empty() && blamed.iter().all(is_related),
                "{blamed:?} for {}",
                mistake.id
            );
            assert!(report.counterexample.unwrap().trial.case().is_small());
        }
    }
}

/// One mistake may mask the other, so not all get both names.
pub fn a_pair_of_mistakes_gets_no_wrong_name(problem: &Problem) {
    let suite = Suite::new(problem, 4);
    let dice = &mut Dice::new(4, 0);
    let pairs = problem
        .pairs_of_mistakes()
        .into_iter()
        .flat_map(|it| dice.shuffled(it).pop())
        .collect_vec();
    let mut fully_named = 0;
    for pair in &pairs {
        let report = hunt_native(problem, &suite, |case| simulates(case, pair));
        let named = mistakes(&report.mistakes);
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        assert!(
            named.iter().all(|it| mistakes(pair).contains(it)),
            "{named:?} for {pair:?}"
        );
        fully_named += usize::from(named.len() == 2);
    }
    assert!(
        fully_named * 10 >= pairs.len() * 8,
        "{fully_named} of {}",
        pairs.len()
    );
}

/// A hang, a crash and a wrong answer take turns. A hang on large cases alone blames nothing.
pub fn a_failure_in_one_situation_is_blamed_on_it_alone(problem: &Problem) {
    let suite = Suite::new(problem, 1);
    let failures = [
        (prints(-7), Verdict::WrongAnswer),
        (
            ends(Ending::Crashed("SIGSEGV".into()), ""),
            Verdict::RuntimeError,
        ),
        (
            Run {
                time: Duration::MAX,
                ..prints(0)
            },
            Verdict::TimeLimit,
        ),
    ];
    for (situation, (failure, verdict)) in problem.checklist().iter().zip(failures.iter().cycle()) {
        let id = situation.id;
        let behaviour = |case: &Case| {
            if case.shows(id) {
                failure.clone()
            } else {
                answers(case, false)
            }
        };
        let report = hunt_native(problem, &suite, behaviour);
        let is_merely_slow =
            *verdict == Verdict::TimeLimit && !situation.pairs[2].example.is_small();
        let expected = Vec::from_iter((!is_merely_slow).then_some(id));
        assert_eq!((report.verdict(), blamed(&report)), (*verdict, expected));
        let found = report.counterexample.unwrap();
        assert!(
            report.mistakes.is_empty()
                && !found.trial.is_provisional
                && found.trial.case().shows(id)
        );
        assert!(found.twin.is_none_or(|twin| !twin.shows(id)));
    }
}

/// The program is wrong only when N is 8.
pub fn a_bug_of_no_rule_is_described_and_not_blamed(problem: &Problem) {
    let report = hunt_native(problem, &Suite::new(problem, 1), |case| {
        answers(case, case.size().0 == 8)
    });
    let measure = text!(format!(
        "measure-{}",
        problem.built_in_cases()[0].measures()[0].0
    ));
    assert_eq!(report.notes, [text!("only-at", measure, value = 8)]);
    assert_eq!(
        (report.verdict(), blamed(&report)),
        (Verdict::WrongAnswer, vec![])
    );
}

/// Prints come before the answer or after it, or the exit code is always 1.
pub fn habits_hide_no_mistake(problem: &Problem) {
    let suite = Suite::new(problem, 1);
    let member = &problem.mistakes[4].members[..1];
    let plain = hunt_native(problem, &suite, |case| simulates(case, member));
    type Habit = fn(i64) -> Run;
    let habits: [(Habit, _, _); 3] = [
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
            |said| ends(Ending::Exited(1), said),
            Verdict::RuntimeError,
            text!("bad-exit-code", code = 1),
        ),
    ];
    for (habit, verdict, note) in habits {
        let right = hunt_native(problem, &suite, |case| habit(case.answer().value));
        assert_eq!(
            (right.verdict(), blamed(&right), right.notes),
            (verdict, vec![], vec![note.clone()])
        );
        let wrong = hunt_native(problem, &suite, |case| {
            habit(case.simulate(member).unwrap())
        });
        assert_eq!((wrong.verdict(), blamed(&wrong)), (verdict, blamed(&plain)));
        assert_eq!(mistakes(&wrong.mistakes), mistakes(member));
        assert!(wrong.notes.contains(&note));
    }
}

/// The program is wrong only when warm or only when fresh, or is slow on some small cases.
pub fn a_shortcut_misleads_no_verdict(problem: &Problem) {
    let suite = Suite::new(problem, 1);
    for (wrong_when, verdict) in [
        (Start::Warm, Verdict::Accepted),
        (Start::Fresh, Verdict::WrongAnswer),
    ] {
        let program = Simulated(problem, Startup::Warm, &|case, start| {
            answers(case, start == wrong_when)
        });
        assert_eq!(program.hunt(&suite, 2).verdict(), verdict);
    }
    let slow = hunt_native(problem, &suite, |case| match case.answer().value {
        2 => Run {
            time: LIMIT.mul_f64(0.9),
            ..prints(2)
        },
        right => prints(right),
    });
    assert_eq!(
        (slow.verdict(), slow.notes),
        (Verdict::Accepted, vec![text!("near-time-limit")])
    );
}

/// Every case outlasts the brief limit, and only the hardest outlasts the whole one.
pub fn a_slow_program_meets_the_hardest_case(problem: &Problem) {
    let hardest = problem.hardest_case();
    let report = hunt_native(problem, &Suite::new(problem, 1), |case| Run {
        time: LIMIT.mul_f64(if *case == hardest { 2.0 } else { 0.5 }),
        ..answers(case, false)
    });
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    assert!(blamed(&report).is_empty());
    assert_eq!(report.counterexample.unwrap().trial.cases, [hardest]);
}

/// Only the number of runs may differ.
pub fn the_jobs_change_no_report(problem: &Problem) {
    let suite = Suite::new(problem, 9);
    let pair = problem.pairs_of_mistakes().concat().pop().unwrap();
    let [alone, together] = [1, 7].map(|jobs| {
        let report = Simulated(problem, Startup::Native, &|case, _| simulates(case, &pair))
            .hunt(&suite, jobs);
        let blamed = blamed(&report);
        let found = report.counterexample.unwrap();
        (
            found.first_failure,
            found.trial.cases,
            found.twin,
            report.mistakes,
            blamed,
        )
    });
    assert_eq!(alone, together);
}
