//! The small pieces that every form of a report words alike.

use std::time::Duration;

use runner::{Cause, Clue, ClueKind, Ending, Obstacle};

use super::excerpt;
use crate::{
    hunt::{
        engine::{Check, State, Verdict},
        submission::{Outcome, Submission},
    },
    problem::Situation,
    text,
    words::Text,
};

impl Submission {
    pub(super) fn name(&self) -> Text {
        self.source
            .as_deref()
            .map_or(text!("your-command"), Text::from)
    }

    /// The verdict as the judge abbreviates it.
    pub(super) fn code(&self) -> Option<&'static str> {
        match &self.outcome {
            Outcome::Ran(report) => Some(code(report.verdict())),
            Outcome::NotCompiled(_) => Some("CE"),
            Outcome::Skipped(_) | Outcome::NotJudged(_) => None,
        }
    }

    /// The verdict in words, to follow its code.
    pub(super) fn headline(&self) -> Text {
        let report = match &self.outcome {
            Outcome::Ran(report) => report,
            Outcome::NotCompiled(_) => return text!("compile-error"),
            Outcome::Skipped(_) => return text!("skipped"),
            Outcome::NotJudged(_) => return text!("no-verdict"),
        };
        let found = report.counterexample.as_ref();
        match found.map(|found| &found.trial.run.ending) {
            None => text!("accepted"),
            Some(Ending::Exited(0) | Ending::TooMuchOutput) => text!("wrong-answer"),
            Some(&Ending::Exited(code)) => text!("exit-code", code),
            Some(Ending::Crashed(signal)) => text!("crash", signal),
            Some(Ending::OutOfMemory) => {
                text!("memory-limit", limit = megabytes(report.limits.memory))
            }
            Some(Ending::OutOfTime | Ending::Cancelled) => {
                text!("time-limit", limit = seconds(report.limits.time))
            }
        }
    }

    /// `path:line`, which an editor's terminal opens.
    pub(super) fn place(&self, line: usize) -> Text {
        Text::Joined(vec![self.name(), line.into()], ":")
    }

    /// What must change before the judge takes it.
    pub(super) fn before_submitting(&self) -> Vec<Text> {
        let say = |obstacle: &Obstacle| {
            let sentence = text!(format!("obstacle-{}", obstacle.id), name = &obstacle.name);
            let place = obstacle.line.map(|line| self.place(line));
            Text::Joined(place.into_iter().chain([sentence]).collect(), ": ")
        };
        self.obstacles.iter().map(say).collect()
    }

    /// All that is said beside the verdict, the checklist and the named mistakes.
    pub(super) fn notes(&self) -> Vec<Text> {
        let report = match &self.outcome {
            Outcome::Ran(report) => report,
            Outcome::NotCompiled(error) => return error.cause.iter().map(cause).collect(),
            Outcome::Skipped(why) | Outcome::NotJudged(why) => return vec![why.clone()],
        };
        let mut notes = report.notes.clone();
        match &report.counterexample {
            None if !report.clues.is_empty() => notes.push(text!("undefined-behaviour")),
            None if report.given.is_empty() => notes.push(text!("no-proof")),
            Some(found)
                if notes.is_empty()
                    && report.given.is_empty()
                    && found.situation.is_none()
                    && found.mistakes.is_empty()
                    && found.clues.is_empty() =>
            {
                notes.push(text!("unexplained"));
            }
            _ => {}
        }
        notes
    }
}

pub(super) fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::RuntimeError => "RE",
    }
}

/// Whole seconds as they are, and other times to the millisecond.
pub(super) fn seconds(time: Duration) -> Text {
    text!("seconds", seconds = time.as_millis().max(1) as f64 / 1000.0)
}

pub(super) fn megabytes(bytes: u64) -> Text {
    text!("megabytes", megabytes = bytes.div_ceil(1 << 20))
}

/// How a program fails in a situation, or why that was not judged.
pub(super) fn state(check: &Check) -> Option<Text> {
    let Check { failed, cases, .. } = *check;
    let (trial, twin) = match &check.state {
        State::Passes => return None,
        State::RestsOn(simpler) => {
            return Some(text!("rests-on", title = Situation::title(simpler)));
        }
        State::NoContrast => return Some(text!("no-contrast")),
        State::OutOfTime => return Some(text!("out-of-time")),
        State::Fails(trial, twin) => (trial, twin),
    };
    let how = match trial.verdict {
        Verdict::TimeLimit => text!("hangs"),
        Verdict::MemoryLimit => text!("fills-memory"),
        Verdict::RuntimeError if trial.said.is_none() => text!("crashes"),
        _ => text!("is-wrong"),
    };
    let count = if failed == cases {
        text!("all-of", cases)
    } else {
        text!("some-of", failed, cases)
    };
    let case = Situation::title(check.id).attribute("case");
    Some(match twin {
        Some(_) => text!("fails-where", how, count, case),
        None => text!("fails-the-simplest", how, count, case),
    })
}

/// What is said under a quoted line.
pub(super) fn remark(clue: &Clue) -> Text {
    let id = match clue.kind {
        ClueKind::Crash => "line-crashes",
        ClueKind::Stuck => "line-is-stuck",
        ClueKind::Sanitizer => "line-is-undefined",
        ClueKind::Warning => "line-is-doubtful",
        ClueKind::Error => "line-is-refused",
    };
    clue.cause
        .as_ref()
        .map_or_else(|| text!(id, said = excerpt::clip(&clue.text)), cause)
}

fn cause(cause: &Cause) -> Text {
    let sentence = text!(format!("cause-{}", cause.id));
    cause
        .values
        .iter()
        .fold(sentence, |text, (name, value)| text.with(name, value))
}
