//! The build with sanitizers, which is slow and so goes on while the first cases run.

use std::time::Duration;

use super::{compiler::Compiler, plan::Plan, reports};
use crate::{
    loops,
    process::{MOMENT, Scratch},
    recipe::Instrumented,
    syntax::{Code, capture},
    tool::Tool,
};

/// Old versions of `addr2line` and of the sanitizers cannot read a newer DWARF.
const FLAGS: &str = "-O0 -g1 -gdwarf-4 -w -fno-omit-frame-pointer \
    -include coach_runner/checks.h coach_runner/checks.c";

/// Best first. MinGW has no sanitizer's library, but can trap on an index out of bounds.
/// Checks that right programs fail harmlessly, such as alignment and shifts, are left out.
const LEVELS: [&str; 3] = [
    "-DCOACH_ASAN -fsanitize=address,bounds,return,bool,signed-integer-overflow",
    "-fsanitize=bounds -fsanitize-undefined-trap-on-error",
    "",
];

/// Leaks and a mismatched `delete` change no verdict.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1:\
    allocator_may_return_null=1:verify_asan_link_order=0:abort_on_error=0:print_legend=0:color=never";

pub(super) fn build(
    compiler: &Compiler,
    mut plan: Plan,
    build_time: Duration,
    is_unwanted: &dyn Fn() -> bool,
) -> Option<Instrumented> {
    if compiler.is_visual_c() {
        return None;
    }
    let mut linking = compiler.linkings().swap_remove(plan.linking);
    let is_mingw = cfg!(windows) && plan.linking == 0;
    // `addr2line` needs to know where the program lies.
    if is_mingw {
        linking += " -Wl,--image-base,0x400000";
    } else if cfg!(target_os = "linux") {
        linking = "-lm -no-pie".into();
    }
    let tool = Tool::at(compiler.binary("instrumented"))
        .setting("ASAN_OPTIONS", ASAN_OPTIONS)
        .setting("UBSAN_OPTIONS", "color=never");
    let run = |step: Tool, time| compiler.scratch.build_within(time, &step, is_unwanted).ok();
    let unmarked = plan.text.clone();
    let code = Code::new(&unmarked, compiler.language);
    let hook = "coach_round(LINE, __func__, __builtin_return_address(0))";
    let entry = r#"coach_enter("NAME")"#;
    let marked = code.edited(loops::marks(&code, compiler.language, hook, Some(entry)));
    for level in &LEVELS[usize::from(is_mingw)..] {
        // A macro may hide from us where a mark does not fit, and that must not cost the checks.
        let mut is_built = false;
        for text in [&marked, &unmarked] {
            plan.text.clone_from(text);
            let command = compiler.command(&plan, &format!("{FLAGS} {level}"), "instrumented");
            // A compiler that hangs would do so at the next level too.
            is_built = run(command.ok()?.with(linking.split(' ')), build_time)?
                .run
                .succeeded();
            if is_built || is_unwanted() {
                break;
            }
        }
        if is_unwanted() {
            break;
        }
        // Sanitizers that link may still not start: they fail under `ulimit -v`, and spin on some Macs.
        let starts = || {
            run(tool.clone().setting("COACH_TRIAL", "1"), MOMENT)
                .is_some_and(|it| it.run.succeeded())
        };
        if is_built && starts() {
            let beside = which::which(compiler.tool.path.with_file_name("addr2line"));
            let addr2line = beside.or_else(|_| which::which("addr2line")).ok();
            let addr2line = addr2line.map(|it| Tool::at(it).with(["-e"]).with([&tool.path]));
            let scratch = compiler.scratch.clone();
            return Some(Instrumented {
                tool,
                has_sanitizers: *level == LEVELS[0],
                findings: Some(Box::new(move |stderr, source| {
                    reports::findings(&with_lines(stderr, addr2line.as_ref(), &scratch), source)
                })),
            });
        }
    }
    None
}

/// Adds the bare stack of `checks.c` as AddressSanitizer would have reported it.
fn with_lines(stderr: &str, addr2line: Option<&Tool>, scratch: &Scratch) -> String {
    let mut stderr = stderr.replace('\r', "");
    if let Some((stack, addr2line)) = capture("(?m)^coach-stack (.*)", &stderr).zip(addr2line)
        && let Some((cause, addresses)) = stack.split_once(' ')
        && let Ok(places) =
            scratch.build_within(MOMENT, &addr2line.with(addresses.split(' ')), &|| false)
    {
        stderr += &format!("{}{cause}\n{}", reports::REPORT, places.run.transcript());
    }
    stderr
}
