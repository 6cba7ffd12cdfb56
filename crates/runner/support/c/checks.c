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
extern "C" {
#endif
void coach_note(const char *kind, int line, const char *text);
/* An old AddressSanitizer lacks this. */
__attribute__((weak)) void __sanitizer_symbolize_pc(void *, const char *, char *, size_t);
#ifdef __cplusplus
}
#endif

static int is_tracing;

/* The counter of a function's calls, found by a hash of its name. */
static unsigned long *calls_of(const char *function) {
    static unsigned long calls[1 << 16];
    unsigned short hash = 0;
    while (*function) hash = hash * 31 + *function++;
    return &calls[hash];
}

int coach_enter(const char *function) {
    if (is_tracing) ++*calls_of(function);
    return 0;
}

/* The line of the source that made a call, or 0. It is slow to find, so that must be asked for. */
static int calling_line(void *return_address) {
#ifdef COACH_ASAN
    char place[1024];
    if (!getenv("COACH_COUNT") || !__sanitizer_symbolize_pc) return 0;
    __sanitizer_symbolize_pc(return_address, "%l %s", place, sizeof place);
    if (strstr(place, "main.c")) return atoi(place);
#endif
    return 0;
}

/* `src/loops.rs` describes this. The stack grows downwards, so an address tells its depth. */
int coach_round(int line, const char *function, void *return_address) {
    static char seen[1 << 16];
    static unsigned long long calls, next;
    static unsigned long rounds[1 << 16];
    char text[256];
    if (!is_tracing) return 0;
    rounds[(unsigned short)line]++;
    if (++calls > next) {
        next = calls + calls / 4;
        memset(seen, 0, sizeof seen);
    }
    if (seen[(unsigned short)line]) return 0;
    seen[(unsigned short)line] = 1;
    sprintf(text, "%lu %lu %lu %d %.99s", (unsigned long)~(size_t)__builtin_frame_address(0),
            rounds[(unsigned short)line], *calls_of(function), calling_line(return_address), function);
    coach_note(line < 0 ? "call" : "loop", abs(line), text);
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
    is_tracing = getenv("COACH_LOOPS") != NULL;
    catch_crashes();
}
