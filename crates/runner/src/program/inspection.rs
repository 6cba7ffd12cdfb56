//! Runs a case once more, in another way, to learn why it fails. None of these runs gives a verdict.

use std::time::Duration;

use super::Program;
use crate::{
    Cause, CauseId, Clue, ClueKind, Error, Language, Limits, Run, Trace, cause, counts, exam,
    loops, paths,
    process::{check_interrupt, lock},
    run::Job,
    syntax::{Code, place, regex},
    tool::is_withheld,
};

/// The CPU time for which we watch a program that hangs.
const WATCH_TIME: Duration = Duration::from_millis(800);
/// A trace stops itself long before this, unless one line takes that long.
const TRACE_TIME: Duration = Duration::from_secs(10);
/// What a program prints before it hangs, it prints within this time.
const PRINTS_TIME: Duration = Duration::from_millis(200);

impl Program {
    /// Runs the case once more, fresh and with all instruments. A command has none.
    pub fn inspect(&self, input: &str, limits: Limits) -> Result<Vec<Clue>, Error> {
        let Some(source) = &self.source else {
            return Ok(Vec::new());
        };
        let job = self.job(input, limits);
        let recipe = &self.pool.recipe;
        if lock(&self.seen).timed_out.get(input) >= Some(&limits.time) {
            return self.run_instruments(job, None);
        }
        // Instruments make a program slower and its stack deeper, so a plain run tells how it ends.
        let plain = recipe.fresh.clone().setting("RUST_BACKTRACE", "1");
        let run = self.pool.run_with(&plain, job)?.run;
        if !run.ended() || self.is_c() {
            return self.run_instruments(job, Some(run).filter(Run::ended));
        }
        let stderr = run.stderr.replace('\r', "");
        let crash = recipe.crashes.iter().find_map(|it| place(it, &stderr));
        let clue = crash.and_then(|(line, text)| source.clue(ClueKind::Crash, line, &text));
        Ok(Vec::from_iter(clue))
    }

    /// [`Self::inspect`] for a case that is expected to run out of time. Once it `is_cancelled`, its
    /// clues mean nothing.
    pub fn inspect_hang(
        &self,
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Clue>, Error> {
        let job = self.job(input, limits);
        self.run_instruments(
            Job {
                is_cancelled,
                ..job
            },
            None,
        )
    }

    /// `ended` is the plain run, unless that had to be stopped.
    fn run_instruments(&self, whole: Job<'_>, ended: Option<Run>) -> Result<Vec<Clue>, Error> {
        let instruments = self.pool.recipe.instruments.get();
        let Some((source, instrumented)) = self.source.as_ref().zip(instruments) else {
            return check_interrupt().map(|()| Vec::new());
        };
        let time_limit = whole.limits.time;
        let mut tool = instrumented.tool.clone();
        let mut job = whole.with_time(WATCH_TIME.min(time_limit));
        job.limits.memory = job.limits.memory.saturating_mul(3);
        // A loop that prints must go on for long enough to be told from those that end.
        job.is_muted = true;
        match &ended {
            Some(run) => job.limits.time = WATCH_TIME + (run.time * 20).min(time_limit * 4),
            None => tool = tool.setting("COACH_LOOPS", "1"),
        }
        let outcome = self.pool.run_with(&tool, job)?;
        let mut clues = match &instrumented.findings {
            Some(findings) => findings(&outcome.run.stderr, source),
            None => Vec::new(),
        };
        let has_crashed = ended.is_some_and(|run| run.failed());
        clues.retain(|clue| clue.kind != ClueKind::Crash || has_crashed);
        let rounds = &outcome.notes.rounds;
        let stuck = loops::never_left(rounds).filter(|_| !outcome.run.succeeded());
        let mut stuck = stuck.and_then(|round| source.clue(ClueKind::Stuck, round.line, ""));
        if stuck.is_some() && counts::may_be_slow(rounds, job.input) {
            // A count tells more after the whole time. A hang is spared that wait.
            let tool = tool.setting("COACH_COUNT", "1");
            let longer = self.pool.run_with(&tool, job.with_time(time_limit))?;
            let count = counts::too_often(&longer.notes.rounds, job.input);
            let count =
                count.and_then(|(line, cause)| source.finding(ClueKind::Stuck, line, cause));
            stuck = count.or(stuck);
        }
        clues.extend(stuck);
        Ok(clues)
    }

    /// What each line does on `input`. `None` if the program is not Python, or cannot be followed.
    pub fn trace(&self, input: &str, limits: Limits) -> Result<Option<Trace>, Error> {
        let Some((source, tracer)) = self.source.as_ref().zip(self.pool.recipe.tracer.as_ref())
        else {
            return Ok(None);
        };
        let job = Job {
            is_muted: true,
            ..self.job(input, limits).with_time(TRACE_TIME)
        };
        let mut trace = self.pool.run_with(tracer, job)?.notes.trace;
        for traced in trace.iter_mut().flat_map(|trace| &mut trace.lines) {
            traced.code = source.line(traced.line).unwrap_or_default().into();
        }
        Ok(trace)
    }

    /// All that was printed in a `run` that crashed or was stopped, if some of it was still in a
    /// buffer then. This runs the case again without buffers.
    pub fn lost_prints(
        &self,
        run: &Run,
        input: &str,
        limits: Limits,
    ) -> Result<Option<String>, Error> {
        let loses_them = match self.language() {
            Some(Language::C | Language::Cpp) => !run.succeeded(),
            Some(Language::Python) | None => !run.ended(),
            _ => false,
        };
        if !loses_them {
            return Ok(None);
        }
        let fresh = self.pool.recipe.fresh.clone();
        let tool = fresh
            .setting("COACH_UNBUFFERED", "1")
            .setting("PYTHONUNBUFFERED", "1");
        let time = if run.ended() {
            limits.time
        } else {
            PRINTS_TIME
        };
        let again = self
            .pool
            .run_with(&tool, self.job(input, limits).with_time(time))?;
        Ok(Some(paths::hide(&again.run.stdout)).filter(|it| it.len() > run.stdout.len()))
    }

    /// What we did that made the `failed` run of a source fail: we forbade a write, or we withheld
    /// a variable that the source names, and with which it ends well.
    pub fn our_part_in(
        &self,
        failed: &Run,
        input: &str,
        limits: Limits,
    ) -> Result<Option<Cause>, Error> {
        let Some(source) = self.source.as_ref().filter(|_| failed.failed()) else {
            return Ok(None);
        };
        if cause::was_forbidden(&failed.stderr) {
            return Ok(Some(Cause::about(CauseId::ForbiddenWrite, "")));
        }
        let text = source.all_text();
        let code = Code::new(&text, source.language);
        let literals = code.literals.iter().map(|it| code.value(it));
        let members = code
            .find_groups(r"\benv\.(\w+)")
            .into_iter()
            .map(|it| &text[it]);
        let mut names = Vec::from_iter(literals.chain(members));
        let is_a_name = regex(r"^\w\w+$");
        names.retain(|name| is_a_name.is_match(name) && is_withheld(name));
        if names.is_empty() {
            return Ok(None);
        }
        // The user's value may be a secret, or lead to a real file. This one is a name and a number.
        let fresh = self.pool.recipe.fresh.clone();
        let tool = names
            .iter()
            .fold(fresh, |tool, name| tool.setting(name, "1"));
        let run = self.pool.run_with(&tool, self.job(input, limits))?.run;
        names.dedup();
        Ok(run
            .succeeded()
            .then(|| Cause::about(CauseId::WithheldVariable, &names.join(", "))))
    }

    /// Whether a case that the program gets through overflows the exam's stack of 1 MB. `None` if that
    /// cannot be known: for a script or a command, for a binary on macOS, or if the case fails anyway.
    pub fn overflows_exam_stack(&self, input: &str, limits: Limits) -> Result<Option<bool>, Error> {
        let small = self
            .language()
            .map(|it| exam::with_small_stack(&self.pool.recipe.fresh, it));
        let Some(tool) = small.transpose()?.flatten() else {
            return Ok(None);
        };
        let job = self.job(input, limits);
        let run = self.pool.run_with(&tool, job)?.run;
        let is_known =
            run.succeeded() || (run.failed() && self.pool.run_fresh(job)?.run.succeeded());
        Ok(is_known.then_some(run.failed()))
    }
}
