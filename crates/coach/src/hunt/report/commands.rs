//! The commands that a report suggests.

use std::path::Path;

use runner::Language;

use super::outline;
use crate::{
    hunt::{
        args::argument,
        engine::Finding,
        submission::{Hunter, Outcome, Submission},
    },
    terminal::outline::Block,
    text,
    words::Text,
};

pub(super) fn next(hunter: &Hunter<'_>, submission: &Submission) -> Vec<Block> {
    let Hunter { args, seed, .. } = *hunter;
    let source = submission.source.as_deref();
    let Some(report) = submission.report() else {
        return Vec::new();
    };
    let mut commands = Vec::new();
    match (report.counterexample(), report.failing_given()) {
        (None, _) if hunter.given.is_empty() => {
            commands.push(Block::Value(
                "repeat",
                hunt(hunter, source, args.same_cases(seed)),
            ));
        }
        (Some(found), _) if hunter.given.is_empty() => {
            let file = args.case_file();
            if args.save.is_none() {
                let flags = [args.same_cases(seed), vec!["--save".into(), file.clone()]].concat();
                commands.push(Block::Value("save-it", hunt(hunter, source, flags)));
            }
            let number = Some(found.trial.cases.len()).filter(|&cases| cases > 1);
            commands.extend(explain(
                hunter,
                found,
                file,
                number,
                got_if_proved(hunter, found),
            ));
        }
        (found, given) => {
            // Standard input cannot be read a second time.
            if let Some((found, given)) = found.zip(given.filter(|given| given.path != *"-")) {
                let number = (given.all > 1).then_some(given.number);
                let got = found.trial.value().filter(|_| found.trial.is_wrong());
                commands.extend(explain(hunter, found, argument(&given.path), number, got));
            }
            commands.push(Block::Value(
                "judge-it-fully",
                hunt(hunter, source, Vec::new()),
            ));
        }
    }
    // With no name and no line, the best next step is to see the program's own run.
    let has_no_lead =
        |found: &Finding| found.mistakes.is_empty() && outline::own_clue(report, found).is_none();
    if report.counterexample().is_some_and(has_no_lead)
        && !args.trace
        && !args.input.iter().any(|it| it == "-")
    {
        let flags = [args.same_cases(seed), vec!["--trace".into()]].concat();
        commands.push(Block::Value("trace-it", hunt(hunter, source, flags)));
    }
    commands
}

/// For a file of a group that we chose not to judge: the sentence with the command that does.
pub(super) fn to_judge(hunter: &Hunter<'_>, submission: &Submission) -> Option<Text> {
    let source = submission
        .source
        .as_deref()
        .filter(|it| Language::of(it).is_some());
    let is_wanted = source.is_some() && matches!(submission.outcome, Outcome::NotRun(_));
    is_wanted.then(|| text!("to-judge-it", command = hunt(hunter, source, Vec::new())))
}

/// `--got` is suggested only if it would point at no mistake that the hunt has ruled out.
fn got_if_proved(hunter: &Hunter<'_>, found: &Finding) -> Option<i64> {
    let giving = found
        .trial
        .mistakes_that_give_it(hunter.problem)
        .map(|known| known.id);
    let named = found.mistakes.iter().map(|it| hunter.problem.known(it).id);
    found
        .trial
        .value()
        .filter(|_| !found.mistakes.is_empty() && giving.eq(named))
}

fn explain(
    hunter: &Hunter<'_>,
    found: &Finding,
    file: String,
    number: Option<usize>,
    got: Option<i64>,
) -> Option<Block> {
    let mut arguments = vec![file];
    if let Some(number) = number {
        arguments.extend(["--case".into(), number.to_string()]);
    }
    if let Some(got) = got {
        arguments.extend(["--got".into(), got.to_string()]);
    }
    let command = Block::Value("explain-it", hunter.problem.command("explain", &arguments));
    found.trial.case().has_story().then_some(command)
}

pub(super) fn hunt(hunter: &Hunter<'_>, source: Option<&Path>, mut flags: Vec<String>) -> Text {
    if let Some(form) = hunter.form {
        flags.extend(["--form".into(), format!("{form:?}").to_lowercase()]);
    }
    let arguments = hunter.args.again(source, flags);
    hunter.problem.command("hunt", &arguments)
}
