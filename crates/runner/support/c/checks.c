/*
 * Linked with the instrumented build. Traces its loops, and prints the stack at a crash.
 *
 * AddressSanitizer reports crashes itself. Without it, a stack is a line
 * `coach-stack CAUSE ADDRESS...`, for `addr2line`.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
void coach_note(const char *kind, int line, const char *text);

static int is_tracing;

/* `src/loops.rs` describes this. The stack grows downwards, so an address tells its depth. */
int coach_round(int line) {
    static char seen[1 << 16];
    static unsigned long long calls, next;
    char depth[24];
    if (!is_tracing) return 0;
    if (++calls > next) {
        next = calls + calls / 4;
        memset(seen, 0, sizeof seen);
    }
    if (seen[(unsigned short)line]) return 0;
    seen[(unsigned short)line] = 1;
    sprintf(depth, "%lu", (unsigned long)~(size_t)__builtin_frame_address(0));
    coach_note(line < 0 ? "call" : "loop", abs(line), depth);
    return 0;
}

#define DEPTH 24

/* `base` is subtracted from each address. A return address lies just after its call. */
static void print_stack(const char *cause, void *exact, void **returns, int count, size_t base) {
    int index;
    fprintf(stderr, "\ncoach-stack %s", cause);
    for (index = exact ? -1 : 0; index < count; index++) {
        size_t address = (index < 0 ? (size_t)exact : (size_t)returns[index] - 1) - base;
        /* The program itself lies in the first 4 GB. */
        if (address <= 0xFFFFFFFFu) fprintf(stderr, " %x", (unsigned)address);
    }
    fputs("\n", stderr);
    fflush(stderr);
}

#if defined(COACH_ASAN)
static void catch_crashes(void) {}

#elif defined(_WIN32)
#include <windows.h>

static void die(const char *cause, void *exact) {
    void *returns[DEPTH];
    /* The build asks for this address, and the system may have moved the program from it. */
    size_t shift = (size_t)GetModuleHandleA(NULL) - 0x400000;
    print_stack(cause, exact, returns, CaptureStackBackTrace(0, DEPTH, returns, NULL), shift);
    TerminateProcess(GetCurrentProcess(), 3);
}

static void on_abort(int number) { die("ABRT", NULL); }

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    void *address = exception->ExceptionRecord->ExceptionAddress;
    if (code == EXCEPTION_ILLEGAL_INSTRUCTION) die("ILL", address);
    if (code == EXCEPTION_ACCESS_VIOLATION) die("SEGV", address);
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) die("FPE", address);
    if (code == EXCEPTION_STACK_OVERFLOW) die("stack-overflow", address);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void catch_crashes(void) {
    signal(SIGABRT, on_abort);
    AddVectoredExceptionHandler(1, on_exception);
}

#else
#include <execinfo.h>

static void on_signal(int number) {
    void *frames[DEPTH];
    int count = backtrace(frames, DEPTH);
    const char *cause = number == SIGABRT ? "ABRT" : number == SIGFPE ? "FPE" : number == SIGSEGV ? "SEGV" : "ILL";
    /* The first two frames are this function and the system's. The third is no return address. */
    if (count > 2) print_stack(cause, frames[2], frames + 3, count - 3, 0);
    _Exit(3);
}

static void catch_crashes(void) {
    /* After a stack overflow, the handler needs a stack of its own. */
    static char room[1 << 18];
    static stack_t stack;
    static struct sigaction action;
    const int signals[] = {SIGABRT, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
    void *frame;
    int index;
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);
    /* The first call loads a library, which a handler must not do. */
    backtrace(&frame, 1);
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK;
    for (index = 0; index < 5; index++) sigaction(signals[index], &action, NULL);
}
#endif

__attribute__((constructor(101))) static void start_checks(void) {
    /* To have come this far shows that the sanitizers can run. */
    if (getenv("COACH_TRIAL")) exit(0);
    is_tracing = getenv("COACH_TRACE") != NULL;
    catch_crashes();
}
