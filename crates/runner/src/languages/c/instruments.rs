//! The build with sanitizers, which is slow and so goes on while the first cases run.

use std::{
    env::consts::EXE_SUFFIX,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{compiler::Compiler, plan::Plan, reports};
use crate::{
    Clue, ClueKind, Ending, Error, Limits, Run,
    languages::Inspection,
    process::{check_interrupt, lock},
    tool::{Tool, build_step},
};

const COMMON_FLAGS: [&str; 7] = [
    "-O0",
    "-g1",
    "-w",
    "-fno-omit-frame-pointer",
    "-include",
    "coach_checks.h",
    // Old versions of `addr2line` and of the sanitizers cannot read a newer one.
    "-gdwarf-4",
];

/// Best first. MinGW has no sanitizer's library, but can trap on an index out of bounds.
/// Checks that right programs fail harmlessly, such as alignment and shifts, are left out.
const LEVELS: [&[&str]; 3] = [
    &[
        "-DCOACH_ASAN",
        "-fsanitize=address,bounds,return,bool,signed-integer-overflow",
    ],
    &["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"],
    &[],
];

/// Leaks and a mismatched `delete` change no verdict.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1:\
    allocator_may_return_null=1:verify_asan_link_order=0:abort_on_error=0:print_legend=0:color=never";

/// The instrumented binary, and the tool that turns its addresses into lines.
struct Instrumented {
    binary: Tool,
    addr2line: Option<Tool>,
    copy: &'static str,
}

pub(super) struct Instruments {
    build: Mutex<Option<JoinHandle<Option<Instrumented>>>>,
    built: OnceLock<Option<Instrumented>>,
    is_unwanted: Arc<AtomicBool>,
}

impl Instruments {
    pub(super) fn start(compiler: Compiler, plan: Plan) -> Self {
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_unwanted);
        let build = thread::spawn(move || build(&compiler, &plan, &|| flag.load(Relaxed)));
        Self {
            build: Mutex::new(Some(build)),
            built: OnceLock::new(),
            is_unwanted,
        }
    }

    fn wait(&self) -> Option<&Instrumented> {
        let join = || lock(&self.build).take()?.join().ok()?;
        self.built.get_or_init(join).as_ref()
    }

    /// `plain` is the same case without instruments. They make a program slower and its stack deeper,
    /// so only `plain` tells whether it is stuck or crashes.
    pub(super) fn inspect(&self, case: &Inspection<'_>, plain: &Run) -> Result<Vec<Clue>, Error> {
        let Some(instrumented) = self.wait() else {
            return check_interrupt().map(|()| Vec::new());
        };
        let is_stuck = plain.ending == Ending::OutOfTime;
        let mut command = instrumented.binary.command();
        command
            .env("ASAN_OPTIONS", ASAN_OPTIONS)
            .env("UBSAN_OPTIONS", "color=never");
        // Reading the debug information for the first stack takes a moment.
        let mut time = Duration::from_millis(700);
        if is_stuck {
            command.env("COACH_SAMPLE", "1");
        } else {
            time += (plain.time * 20).min(case.limits.time * 4);
        }
        let limits = Limits {
            time,
            memory: case.limits.memory.saturating_mul(3),
        };
        let stderr = Inspection { limits, ..*case }
            .run(command)?
            .run
            .stderr
            .replace('\r', "");
        let stderr = instrumented.with_lines(&stderr, case)?;

        let mut clues = reports::findings(&stderr, instrumented.copy, case.source);
        if !plain.failed() && plain.ending != Ending::OutOfMemory {
            clues.retain(|clue| clue.kind != ClueKind::Crash);
        }
        if is_stuck {
            clues.extend(case.stuck(reports::samples(&stderr, instrumented.copy).into_iter()));
        }
        Ok(clues)
    }
}

impl Drop for Instruments {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        self.wait();
    }
}

impl Instrumented {
    /// Rewrites the bare stacks of `probe.c` as AddressSanitizer would have printed them.
    fn with_lines(&self, stderr: &str, case: &Inspection<'_>) -> Result<String, Error> {
        let addresses = reports::bare_addresses(stderr);
        let Some(addr2line) = self.addr2line.as_ref().filter(|_| !addresses.is_empty()) else {
            return Ok(stderr.into());
        };
        let mut command = addr2line.command();
        command.args(["-C", "-f", "-e"]).arg(&self.binary.path);
        let limits = Limits {
            time: Duration::from_secs(10),
            ..case.limits
        };
        let places = case
            .scratch
            .run(command, &(addresses.join("\n") + "\n"), limits, &|| false)?;
        Ok(reports::with_places(
            stderr,
            &addresses,
            &places.run.transcript(),
        ))
    }
}

fn build(compiler: &Compiler, plan: &Plan, is_unwanted: &dyn Fn() -> bool) -> Option<Instrumented> {
    if compiler.is_visual_c() {
        return None;
    }
    let binary = format!("instrumented{EXE_SUFFIX}");
    let mut linking = compiler.linkings().swap_remove(plan.linking);
    let is_mingw = cfg!(windows) && plan.linking == 0;
    // `addr2line` needs to know where the program lies.
    if is_mingw {
        linking.push("-Wl,--image-base,0x400000".into());
    } else if cfg!(target_os = "linux") {
        linking = vec!["-lm".into(), "-no-pie".into()];
    }
    for level in &LEVELS[usize::from(is_mingw)..] {
        let mut command = compiler.command(plan, &[], &binary);
        command
            .args(COMMON_FLAGS)
            .args(*level)
            .arg(compiler.file("coach_probe"))
            .args(&linking);
        let run = build_step(&compiler.scratch, command, is_unwanted)
            .ok()?
            .run;
        if run.ending == Ending::Cancelled {
            return None;
        }
        if run.succeeded() {
            let beside = which::which(compiler.tool.path.with_file_name("addr2line"));
            return Some(Instrumented {
                binary: Tool::at(compiler.scratch.path(&binary)),
                addr2line: beside
                    .or_else(|_| which::which("addr2line"))
                    .ok()
                    .map(Tool::at),
                copy: compiler.copy(),
            });
        }
    }
    None
}
