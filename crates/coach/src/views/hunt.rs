//! What a hunt found, as text, as JSON or as a page.
//!
//! | Job | Modules |
//! |---|---|
//! | word a report as blocks | `sections`, `checklist`, `findings`, `obstacles`, `excerpt` |
//! | lay those out for a terminal | `text`, `details`, `screen`; for a group, `table` |
//! | the same for a browser, and for a script | `page`, `json` |
//! | say why there is no verdict | `errors` |

mod checklist;
mod details;
pub(crate) mod errors;
mod excerpt;
mod findings;
pub(crate) mod json;
mod obstacles;
pub(crate) mod page;
mod screen;
mod sections;
pub(crate) mod table;
pub(crate) mod text;

use std::{path::PathBuf, time::Duration};

use runner::{CompileError, Ending, Obstacle};

use super::{message::Message, terminal::name_of};
use crate::{
    engine::hunt::{Outcome, Report, Verdict},
    generate::Generate,
    language::Lang,
    say,
};

/// One program, and what came of it.
pub(crate) struct Submission<P: Generate> {
    /// As the user gave it. `None` for a command.
    pub(crate) source: Option<PathBuf>,
    pub(crate) result: Judged<P>,
    /// What the judge would still refuse.
    pub(crate) obstacles: Vec<Obstacle>,
}

pub(crate) enum Judged<P: Generate> {
    Ran(Box<Report<P>>),
    NotCompiled(CompileError),
    /// It has no verdict, for this reason.
    Not(Message),
}

impl<P: Generate> Submission<P> {
    fn name(&self, lang: Lang) -> String {
        match &self.source {
            Some(source) => name_of(source),
            None => lang.pick("your command", "실행한 명령").into(),
        }
    }

    pub(crate) fn report(&self) -> Option<&Report<P>> {
        match &self.result {
            Judged::Ran(report) => Some(report),
            _ => None,
        }
    }

    /// The verdict as the judge abbreviates it.
    fn code(&self) -> Option<&'static str> {
        match &self.result {
            Judged::Ran(report) => Some(code(report.verdict())),
            Judged::NotCompiled(_) => Some("CE"),
            Judged::Not(_) => None,
        }
    }

    /// The verdict in words, to follow its code.
    fn headline(&self, lang: Lang) -> String {
        let report = match &self.result {
            Judged::Ran(report) => report,
            Judged::NotCompiled(_) => return say!(lang, "compile error", "컴파일 에러"),
            Judged::Not(_) => return say!(lang, "not judged", "채점하지 못했습니다"),
        };
        let Outcome::Failed(found) = &report.outcome else {
            return say!(lang, "accepted", "맞았습니다");
        };
        let time = seconds(report.limits.time, lang);
        let memory = megabytes(report.limits.memory);
        match &found.trial.run.ending {
            Ending::Exited(0) | Ending::TooMuchOutput => say!(lang, "wrong answer", "틀렸습니다"),
            Ending::Exited(code) => say!(
                lang,
                "runtime error (exit code {code})",
                "런타임 에러 (종료 코드 {code})"
            ),
            Ending::Crashed(signal) => {
                say!(lang, "runtime error ({signal})", "런타임 에러 ({signal})")
            }
            Ending::OutOfMemory => say!(
                lang,
                "over the memory limit of {memory}",
                "메모리 초과 (제한 {memory})"
            ),
            Ending::OutOfTime | Ending::Cancelled => say!(
                lang,
                "over the time limit of {time}",
                "시간 초과 (제한 {time})"
            ),
        }
    }
}

fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::RuntimeError => "RE",
    }
}

/// Whole seconds as they are, and other times to the millisecond.
fn seconds(time: Duration, lang: Lang) -> String {
    let seconds = time.as_millis().max(1) as f64 / 1000.0;
    say!(lang, "{seconds} s", "{seconds}초")
}

fn megabytes(bytes: u64) -> String {
    format!(
        "{} MB",
        super::words::thousands(bytes.div_ceil(1 << 20) as i64)
    )
}
