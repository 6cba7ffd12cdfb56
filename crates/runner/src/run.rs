//! What a run is given, and what comes of it.

use std::time::Duration;

pub(crate) const MEGABYTE: u64 = 1 << 20;

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In a runtime that is already running. Where there is none to trust, this means `Fresh`.
    Warm,
    /// In a new process, as on the judge.
    Fresh,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

/// One run that is to be made.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) input: &'a str,
    /// Whether the program also finds the input as a file, which it would not on the judge.
    pub(crate) has_file: bool,
    /// The paths and texts of the helpers that a script finds beside it.
    pub(crate) helpers: &'a [(String, String)],
    /// Whether what it prints is thrown away, and so has no limit.
    pub(crate) is_muted: bool,
    pub(crate) limits: Limits,
    pub(crate) is_cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Job<'a> {
    pub(crate) fn new(input: &'a str, limits: Limits) -> Self {
        Self {
            input,
            has_file: false,
            helpers: &[],
            is_muted: false,
            limits,
            is_cancelled: &|| false,
        }
    }

    pub(crate) fn with_time(mut self, time: Duration) -> Self {
        self.limits.time = time;
        self
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, or the file that it wrote in place of that.
    pub stdout: String,
    /// Its standard error. Of a long one, the start and the end.
    pub stderr: String,
    /// The CPU time that it used. For a warm run, that is without the runtime's start.
    pub time: Duration,
    /// For how long it neither worked nor wanted to. Only a run of some length is watched for this.
    pub asleep: Duration,
    /// The most memory that it used, in bytes. Unknown for a warm run.
    pub memory: Option<u64>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By a signal such as `SIGSEGV`, or with a Windows status such as `0xC0000005`.
    Crashed(String),
    /// It used up its CPU time, or slept for far longer.
    OutOfTime,
    /// It passed its limit, or its runtime reported that memory ran out.
    OutOfMemory,
    /// It printed more than a megabyte.
    TooMuchOutput,
    /// Its result was no longer wanted.
    Cancelled,
}

impl Run {
    pub(crate) fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether it ended by itself.
    pub(crate) fn ended(&self) -> bool {
        matches!(self.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    pub(crate) fn failed(&self) -> bool {
        self.ended() && !self.succeeded()
    }

    /// All that a tool said, on either stream.
    pub(crate) fn transcript(&self) -> String {
        format!("{}{}", self.stdout, self.stderr).replace('\r', "")
    }
}
