"""Serves many cases from one interpreter. `src/warm/runtime.rs` describes the protocol."""

import atexit
import gc
import os
import signal
import sys
from types import CodeType, ModuleType

import coach_hooks as hooks
from coach_launch import execute, load, new_main, with_deep_stack

# The program gets descriptors 0 and 1, so the pipes move elsewhere.
requests = hooks.real_open(os.dup(0), "rb", buffering=0)
replies = hooks.real_open(os.dup(1), "wb", buffering=0)


def reply(line: str) -> None:
    replies.write(line.encode() + b"\n")


def await_case() -> bool:
    reply("ready")
    line = b"stop\n"
    while line == b"stop\n":
        line = requests.readline()
    return line == b"run\n"


def point(descriptor: int, path: str, flags: int) -> None:
    opened = hooks.real_os_open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def open_streams() -> None:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND
    point(0, hooks.STDIN, os.O_RDONLY)
    point(1, hooks.STDOUT, writing)
    point(2, hooks.STDERR, writing)
    text = {"encoding": "utf-8", "closefd": False}
    sys.stdin = sys.__stdin__ = hooks.real_open(0, "r", **text)
    sys.stdout = sys.__stdout__ = hooks.real_open(1, "w", **text)
    sys.stderr = sys.__stderr__ = hooks.real_open(2, "w", 1, errors="backslashreplace", **text)


def flush(stream: object) -> bool:
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except Exception:
        return False
    return True


def finish(main: ModuleType, code: int) -> int:
    """Does what a program can notice of Python's shutdown, which as a whole is slow."""
    if not flush(sys.stdout):
        code = 120
    flush(sys.stderr)
    flush(sys.__stdout__)
    # One at a time, so that a destructor still finds most globals.
    for name in reversed(list(vars(main))):
        if name != "__builtins__":
            setattr(main, name, None)
    for stream in [sys.stdout, sys.__stdout__, sys.__stderr__] + list(hooks.opened):
        flush(stream)
    return code


def run_forked(program: CodeType) -> None:
    os.setpgid(0, 0)
    reply(f"forked {os.getpid()}")
    requests.close()
    replies.close()
    open_streams()
    main = new_main()
    code = execute(program, main)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    os._exit(finish(main, code) & 0xFF)


def serve_by_forking(program: CodeType) -> None:
    while await_case():
        child = os.fork()
        if child == 0:
            try:
                run_forked(program)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, signal.SIGKILL)
        except OSError:
            pass  # The case left no process behind.
        cpu = int((usage.ru_utime + usage.ru_stime) * 1e6)
        if os.WIFSIGNALED(status):
            reply(f"killed {os.WTERMSIG(status)} {cpu}")
        else:
            reply(f"exited {os.WEXITSTATUS(status)} {cpu}")


def serve_in_place(program: CodeType, imported: "list[str]") -> int:
    """Without `fork`, the modules that the program can reach are put back after each case."""
    import queue
    import threading

    cases: "queue.Queue[None]" = queue.Queue()
    running = threading.Event()

    def listen() -> None:
        # A case cannot be stopped halfway, so the whole runtime goes.
        for line in requests:
            if line == b"run\n":
                running.set()
                cases.put(None)
            elif running.is_set():
                break
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    names = set(imported) | {"builtins", "sys", "os", "io"}
    spaces = [vars(sys.modules[name]) for name in names if name in sys.modules]
    saved = [(space, dict(space)) for space in spaces]
    while True:
        reply("ready")
        cases.get()
        known = set(sys.modules)
        os.chdir(hooks.RUN)
        open_streams()
        main = new_main()
        code = finish(main, execute(program, main))
        streams = [sys.stdin, sys.stdout, sys.stderr] + list(hooks.opened)
        for space, contents in saved:
            space.update(contents)
            for name in space.keys() - contents.keys():
                del space[name]
        for name in sys.modules.keys() - known:
            del sys.modules[name]
        release(streams)
        running.clear()
        reply(f"exited {code if os.name == 'nt' else code & 0xFF}")


def release(streams: "list[object]") -> None:
    """Closes the case's files now. Closed later, one could take the next case's descriptor with it."""
    for stream in streams:
        try:
            stream.close()
        except Exception:
            pass  # The program closed its descriptor, or put something else in its place.
    streams.clear()
    gc.collect()
    hooks.written.clear()
    for descriptor in (0, 1, 2):
        point(descriptor, os.devnull, os.O_RDWR)


def serve() -> None:
    program, imported = load()
    for descriptor in (0, 1):
        point(descriptor, os.devnull, os.O_RDWR)
    for module in imported:
        try:
            __import__(module)
        except Exception:
            pass  # The program will meet the same error, at its own line.
    # The collector would visit every old object, and make each child copy their pages.
    if hasattr(gc, "freeze"):
        gc.freeze()
    if hasattr(os, "fork"):
        serve_by_forking(program)
    else:
        with_deep_stack(lambda: serve_in_place(program, imported))


serve()
