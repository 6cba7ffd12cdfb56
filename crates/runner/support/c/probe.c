/*
 * Linked with the instrumented build. Prints the stack at a crash and, if COACH_SAMPLE is set, again
 * and again while the program runs.
 *
 * AddressSanitizer reports crashes itself, and prints stacks with their lines. Without it, a stack
 * is a line `coach-stack CAUSE ADDRESS...`, for `addr2line`.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define DEPTH 24

#ifndef COACH_ASAN
/* `base` is subtracted from each address. A return address lies just after its call. */
static void print_stack(const char *cause, void *exact, void **returns, int count, size_t base) {
    char row[64 + 20 * (DEPTH + 1)];
    int length = sprintf(row, "\ncoach-stack %s", cause);
    int index;
    for (index = exact ? -1 : 0; index < count; index++) {
        size_t address = index < 0 ? (size_t)exact : (size_t)returns[index] - 1;
        /* The program itself lies in the first 4 GB. */
        if (address - base <= 0xFFFFFFFFu) length += sprintf(row + length, " %x", (unsigned)(address - base));
    }
    fprintf(stderr, "%s\n", row);
    fflush(stderr);
}
#endif

#ifdef _WIN32
#include <windows.h>

/* The build asks for this address, and the system may have moved the program from it. */
#define SHIFT ((size_t)GetModuleHandleA(NULL) - 0x400000)

static HANDLE main_thread;

static void die(const char *cause, void *exact) {
    void *returns[DEPTH];
    print_stack(cause, exact, returns, CaptureStackBackTrace(0, DEPTH, returns, NULL), SHIFT);
    TerminateProcess(GetCurrentProcess(), 3);
}

static void on_abort(int number) { die("SIGABRT", NULL); }

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    void *address = exception->ExceptionRecord->ExceptionAddress;
    if (code == EXCEPTION_ILLEGAL_INSTRUCTION) die("SIGILL", address);
    if (code == EXCEPTION_ACCESS_VIOLATION) die("SIGSEGV", address);
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) die("SIGFPE", address);
    if (code == EXCEPTION_STACK_OVERFLOW) die("stack-overflow", address);
    return EXCEPTION_CONTINUE_SEARCH;
}

/* Only the innermost address is at hand, and it is often in the library, so there are many samples. */
static DWORD WINAPI sample_forever(void *unused) {
    for (;;) {
        CONTEXT context;
        Sleep(2);
        context.ContextFlags = CONTEXT_CONTROL;
        SuspendThread(main_thread);
        GetThreadContext(main_thread, &context);
        ResumeThread(main_thread);
#if defined(__x86_64__)
        print_stack("sample", (void *)context.Rip, NULL, 0, SHIFT);
#elif defined(__i386__)
        print_stack("sample", (void *)context.Eip, NULL, 0, SHIFT);
#endif
    }
}

__attribute__((constructor(101))) static void start_probe(void) {
    signal(SIGABRT, on_abort);
    AddVectoredExceptionHandler(1, on_exception);
    main_thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    if (getenv("COACH_SAMPLE")) CreateThread(NULL, 0, sample_forever, NULL, 0, NULL);
}

#else
#include <sys/time.h>

static void sample_soon(void) {
    struct itimerval once = {{0, 0}, {0, 10000}};
    setitimer(ITIMER_PROF, &once, NULL);
}

#ifdef COACH_ASAN
#include <sanitizer/common_interface_defs.h>

static void on_signal(int number, siginfo_t *details, void *context) {
    fputs("\ncoach-sample\n", stderr);
    __sanitizer_print_stack_trace();
    sample_soon();
}
#else
#include <execinfo.h>

static void on_signal(int number, siginfo_t *details, void *context) {
    void *frames[DEPTH];
    int count = backtrace(frames, DEPTH);
    const char *cause = number == SIGPROF ? "sample"
        : number == SIGABRT ? "SIGABRT"
        : number == SIGFPE ? "SIGFPE"
        : number == SIGSEGV ? "SIGSEGV" : "SIGILL";
    /* The first two frames are this function and the system's. The third is no return address. */
    if (count > 2) print_stack(cause, frames[2], frames + 3, count - 3, 0);
    if (number != SIGPROF) _Exit(3);
    sample_soon();
}
#endif

static void handle(int number) {
    static struct sigaction action;
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_RESTART | (number == SIGPROF ? 0 : SA_ONSTACK);
    sigaction(number, &action, NULL);
}

__attribute__((constructor)) static void start_probe(void) {
#ifndef COACH_ASAN
    /* After a stack overflow, the handler needs a stack of its own. */
    static char room[1 << 18];
    static stack_t stack;
    void *frame;
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);
    /* The first call loads a library, which a handler must not do. */
    backtrace(&frame, 1);
    handle(SIGABRT);
    handle(SIGFPE);
    handle(SIGILL);
    handle(SIGSEGV);
    handle(SIGTRAP);
#endif
    if (getenv("COACH_SAMPLE")) {
        handle(SIGPROF);
        sample_soon();
    }
}
#endif
