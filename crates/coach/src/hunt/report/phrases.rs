//! The small pieces that every form of a report words alike.

use anstyle::Style;
use runner::{Cause, Clue, ClueKind, Ending, Obstacle};

use crate::{
    hunt::{
        engine::{Check, Finding, Report, State, Trial, Verdict},
        submission::{Outcome, Submission},
    },
    problem::{Given, Problem, Situation},
    terminal::{
        excerpt,
        layout::{BAD, GOOD, HINT},
    },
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
    pub(crate) fn code(&self) -> Option<&'static str> {
        match &self.outcome {
            Outcome::Ran(report) => Some(code(report.verdict())),
            Outcome::NotCompiled(_) => Some("CE"),
            Outcome::Skipped(_) | Outcome::NotRun(_) | Outcome::NotJudged(_) => None,
        }
    }

    /// The verdict in words, to follow its code.
    pub(super) fn headline(&self) -> Text {
        let report = match &self.outcome {
            Outcome::Ran(report) => report,
            Outcome::NotCompiled(_) => return text!("compile-error"),
            Outcome::Skipped(_) => return text!("skipped"),
            Outcome::NotRun(_) | Outcome::NotJudged(_) => return text!("no-verdict"),
        };
        let found = report.counterexample();
        match found.map(|found| &found.trial.run.ending) {
            None => self.headline_if_right(report),
            Some(Ending::Exited(0) | Ending::TooMuchOutput) => text!("wrong-answer"),
            Some(&Ending::Exited(code)) => text!("exit-code", code),
            Some(Ending::Crashed(signal)) => text!("crash", signal),
            Some(Ending::OutOfMemory) => {
                text!("memory-limit", limit = megabytes(report.limits.memory))
            }
            Some(Ending::OutOfTime | Ending::Cancelled) => {
                text!("time-limit", limit = report.limits.time)
            }
        }
    }

    /// "Accepted" is said only if nothing at all was seen to be wrong.
    fn headline_if_right(&self, report: &Report) -> Text {
        let not_ready = self.is_not_ready().then(|| text!("right-but-not-ready"));
        let mut facts = Vec::from_iter(not_ready.into_iter().chain(about_own_cases(report)));
        if facts.is_empty() {
            facts.push(text!("accepted"));
        }
        Text::Joined(facts, "; ")
    }

    /// The colour of its verdict.
    pub(super) fn style(&self) -> Style {
        let has_caveat = self.is_not_ready()
            || self
                .report()
                .is_some_and(|it| !about_own_cases(it).is_empty());
        match (self.is_accepted(), has_caveat) {
            (true, false) => GOOD,
            (true, true) => HINT,
            (false, _) => BAD,
        }
    }

    /// `path:line`, which an editor's terminal opens.
    pub(super) fn place(&self, line: usize) -> Text {
        Text::Joined(vec![self.name(), line.into()], ":")
    }

    /// What must change before the judge takes it.
    pub(super) fn before_submitting(&self) -> Vec<Text> {
        let say = |it: &Obstacle| {
            let place = it.line.map(|line| self.place(line));
            Text::Joined(place.into_iter().chain([obstacle(it)]).collect(), ": ")
        };
        let mut sentences = Vec::from_iter(self.obstacles.iter().map(say));
        if let Some(clue) = self
            .report()
            .filter(|_| self.is_accepted())
            .and_then(|it| it.clues.first())
        {
            sentences.push(Text::Joined(
                vec![self.place(clue.line), text!("undefined-behaviour")],
                ": ",
            ));
        }
        sentences
    }

    /// All that is said beside the verdict, the checklist and the named mistakes.
    pub(super) fn notes(&self) -> Vec<Text> {
        let report = match &self.outcome {
            Outcome::Ran(report) => report,
            Outcome::NotCompiled(error) => return error.cause.iter().map(cause).collect(),
            Outcome::Skipped(why) | Outcome::NotRun(why) | Outcome::NotJudged(why) => {
                return vec![why.clone()];
            }
        };
        let mut notes = report.notes.clone();
        match report.counterexample() {
            None if report.given.is_empty() && report.clues.is_empty() => {
                notes.push(text!("no-proof"));
            }
            Some(found)
                if notes.is_empty()
                    && !report.checklist.is_empty()
                    && found.situation.is_none()
                    && found.mistakes.is_empty()
                    && report.all_clues().next().is_none() =>
            {
                notes.push(text!("unexplained"));
            }
            _ => {}
        }
        notes
    }
}

/// The user's cases that an accepted program was not right on, if there are any.
pub(super) fn about_own_cases(report: &Report) -> Vec<Text> {
    let is_legal = |(given, _): &&(Given, Trial)| given.case.is_legal();
    let legal = report.given.iter().filter(is_legal).count();
    let failing = report.given.iter().filter(|(_, it)| it.failed()).count();
    let unsolvable = report.unsolvable.len();
    let mut facts = Vec::new();
    if failing > 0 {
        facts.push(text!("right-only-if-legal", legal, failing));
    } else if unsolvable > 0 {
        facts.push(text!("right-on-the-others", cases = report.given.len()));
    }
    facts.extend((unsolvable > 0).then(|| text!("cases-without-an-answer", unsolvable)));
    facts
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

pub(crate) fn megabytes(bytes: u64) -> Text {
    text!("megabytes", megabytes = bytes.div_ceil(1 << 20))
}

/// How a program fails in a situation, or why that was not judged.
pub(super) fn state(check: &Check) -> Option<Text> {
    let Check { failed, cases, .. } = *check;
    let trial = match &check.state {
        State::Passes => return None,
        State::RestsOn(simpler) => {
            return Some(text!("rests-on", title = Situation::title(simpler)));
        }
        State::NoContrast => return Some(text!("no-contrast")),
        State::OtherCause => return Some(text!("other-cause")),
        State::MayHang(_) | State::OutOfTime => return Some(text!("out-of-time")),
        State::Fails(trial, _) => trial,
    };
    let case = Situation::title(check.id).attribute("case");
    // Only one such run is given the whole time limit, so there is nothing to count.
    if trial.was_stopped() {
        let id = if check.has_a_rule {
            "stopped-where"
        } else {
            "stopped-on-the-simplest"
        };
        return Some(text!(id, how = how(trial), case));
    }
    let count = if failed == cases {
        text!("all-of", cases)
    } else {
        text!("some-of", failed, cases)
    };
    let id = if check.has_a_rule {
        "fails-where"
    } else {
        "fails-the-simplest"
    };
    Some(text!(id, how = how(trial), count, case))
}

/// How a run fails, in a word or two.
pub(super) fn how(trial: &Trial) -> Text {
    match trial.verdict {
        Verdict::TimeLimit => text!("runs-out-of-time"),
        Verdict::MemoryLimit => text!("fills-memory"),
        Verdict::RuntimeError if trial.said.is_none() => text!("crashes"),
        _ => text!("is-wrong"),
    }
}

/// What a finding is called: by its mistakes, by its situation, or else by how it fails.
pub(super) fn title(problem: &Problem, found: &Finding) -> Text {
    if !found.mistakes.is_empty() {
        let titles = found.mistakes.iter().map(|it| problem.known(it).title());
        return text!("named-mistake", title = Text::commas(titles));
    }
    let how = how(&found.trial);
    match found.situation {
        Some(id) if problem.situation(id).is_ok_and(Situation::is_simplest) => {
            text!("fails-even-the-simplest", how)
        }
        Some(id) => text!("failing-situation", how, title = Situation::title(id)),
        None => text!("another-case", how),
    }
}

/// How many situations pass, fail, and were not judged. Beside a failure that none of them explains,
/// that would only mislead.
pub(super) fn counts(report: &Report) -> Option<Text> {
    let all = report.checklist.len();
    let passing = report.checklist.iter().filter(|it| it.passes()).count();
    let failing = report.failing().count();
    if all == 0 || report.is_inert || failing == 0 && report.counterexample().is_some() {
        return None;
    }
    let others = all - passing - failing;
    Some(if passing == all {
        text!("all-pass", all)
    } else {
        text!("checklist-counts", passing, failing, others)
    })
}

/// What is said under a quoted line.
pub(super) fn remark(clue: &Clue) -> Text {
    let id = match clue.kind {
        ClueKind::Crash => "line-crashes",
        ClueKind::Stuck => "line-is-stuck",
        ClueKind::Sanitizer => "line-is-undefined",
        ClueKind::Warning => "line-has-a-warning",
        ClueKind::Error => "line-is-refused",
    };
    clue.cause
        .as_ref()
        .map_or_else(|| text!(id, said = excerpt::clip(&clue.text)), cause)
}

pub(super) fn obstacle(obstacle: &Obstacle) -> Text {
    text!(format!("obstacle-{}", obstacle.id), name = &obstacle.name)
}

pub(crate) fn cause(cause: &Cause) -> Text {
    let sentence = text!(format!("cause-{}", cause.id));
    cause
        .values
        .iter()
        .fold(sentence, |text, (name, value)| text.with(name, value))
}
