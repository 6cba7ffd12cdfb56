//! The commands that a report ends with.

use std::path::{Path, PathBuf};

use super::{Args, sources::OwnCases};
use crate::{
    engine::hunt::Verdict,
    generate::Generate,
    views::{
        hunt::{Submission, text::NextCommands},
        shell::Invocation,
    },
};

pub(super) struct Suggester<'a> {
    pub(super) invocation: Invocation,
    pub(super) args: &'a Args,
    pub(super) seed: u64,
}

impl Suggester<'_> {
    /// What to do after the report of one program.
    pub(super) fn after<P: Generate>(
        &self,
        submission: &Submission<P>,
        own_cases: &OwnCases<P::Case>,
    ) -> NextCommands {
        let source = submission.source.as_deref();
        let mut next = NextCommands::default();
        let Some(report) = submission.report() else {
            return next;
        };
        let Some(found) = report.counterexample() else {
            if self.args.input.is_empty() {
                next.repeat = Some(self.hunt(source, self.same_cases()));
            }
            return next;
        };

        if let Some(origin) = own_cases.origins.get(found.first_failure - 1) {
            // Standard input cannot be read a second time.
            if origin.file != Path::new("-") {
                let mut arguments = vec![word(&origin.file)];
                if let Some(number) = origin.number {
                    arguments.extend(["--case".into(), number.to_string()]);
                }
                next.explain = Some(self.invocation.line("explain", &arguments));
            }
            return next;
        }

        let file = word(&self.args.save.clone().unwrap_or_else(free_name));
        if self.args.save.is_none() {
            let mut flags = self.same_cases();
            flags.extend(["--save".into(), file.clone()]);
            next.save = Some(self.hunt(source, flags));
        }
        let mut arguments = vec![file.clone()];
        if let Some(said) = &found.trial.said
            && found.answer_tells_the_mistake
        {
            arguments.extend(["--got".into(), said.value.to_string()]);
        }
        next.explain = Some(self.invocation.line("explain", &arguments));
        next.retry = Some(self.hunt(source, vec!["--input".into(), file]));
        next
    }

    /// The command for the whole report of the group's first program that is not accepted.
    pub(super) fn details<P: Generate>(&self, submissions: &[Submission<P>]) -> Option<String> {
        let is_accepted = |each: &Submission<P>| {
            each.report()
                .is_some_and(|report| report.verdict() == Verdict::Accepted)
        };
        let first = submissions.iter().find(|each| !is_accepted(each))?;
        Some(self.hunt(first.source.as_deref(), self.same_cases()))
    }

    /// The flags that give the cases of this hunt again.
    fn same_cases(&self) -> Vec<String> {
        let mut flags = Vec::new();
        for path in &self.args.input {
            flags.extend(["--input".into(), word(path)]);
        }
        if flags.is_empty() {
            flags.extend(["--seed".into(), self.seed.to_string()]);
        }
        if let Some(cases) = self.args.cases {
            flags.extend(["--cases".into(), cases.to_string()]);
        }
        flags
    }

    /// A hunt of `source`, or else of the user's command, under the same time limit.
    fn hunt(&self, source: Option<&Path>, flags: Vec<String>) -> String {
        let mut arguments = Vec::from_iter(source.map(word));
        arguments.extend(flags);
        if let Some(limit) = self.args.time_limit {
            arguments.extend(["--time-limit".into(), limit.as_secs_f64().to_string()]);
        }
        if source.is_none() {
            arguments.push("--".into());
            arguments.extend(
                self.args
                    .command
                    .iter()
                    .map(|word| word.to_string_lossy().into()),
            );
        }
        self.invocation.line("hunt", &arguments)
    }
}

/// `path` as an argument that cannot be taken for a flag.
fn word(path: &Path) -> String {
    let word = path.to_string_lossy();
    if word.starts_with('-') && word != "-" {
        format!("./{word}")
    } else {
        word.into()
    }
}

/// `case.txt`, or the first of `case-2.txt`, `case-3.txt` and so on that does not exist.
fn free_name() -> PathBuf {
    let mut name = PathBuf::from("case.txt");
    let mut number = 1;
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = format!("case-{number}.txt").into();
    }
    name
}
