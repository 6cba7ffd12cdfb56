"""Serves many cases from one interpreter. `src/pool/runtime.rs` describes the protocol.

With the argument `fork`, each case gets a process. With `in-place`, it gets only new globals.
"""

import atexit
import gc
import os
import sys
import time
from types import CodeType, ModuleType

import coach_hooks as hooks
from coach_launch import execute, load, new_main, with_deep_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The module `signal` would make each fork larger.
SIGKILL = 9
BINARY = getattr(os, "O_BINARY", 0)
WRITING = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# The program gets descriptors 0 and 1, so the pipes move elsewhere.
REQUESTS = os.dup(0)
REPLIES = os.dup(1)


def reply(line: str) -> None:
    os.write(REPLIES, line.encode() + b"\n")


def await_case(greeting: str) -> bool:
    reply(greeting)
    while True:
        # A `stop` for a case that had just ended may come first.
        lines = os.read(REQUESTS, 64)
        if lines != b"stop\n":
            return lines.endswith(b"run\n")


def point(descriptor: int, path: str, flags: int) -> None:
    opened = hooks.real_os_open(path, flags | BINARY)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def open_files() -> None:
    point(0, os.path.join(hooks.RUN, "stdin.case"), os.O_RDONLY)
    point(1, os.path.join(hooks.RUN, "stdout.case"), WRITING)
    point(2, os.path.join(hooks.RUN, "stderr.case"), WRITING)


def close_files() -> None:
    for descriptor in (0, 1, 2):
        point(descriptor, os.devnull, os.O_RDWR)


def new_streams() -> None:
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        mode = "w" if descriptor else "r"
        buffering, errors = (1, "backslashreplace") if name == "stderr" else (-1, None)
        stream = hooks.real_open(descriptor, mode, buffering, "utf-8", errors, closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def flush(stream: "Any") -> bool:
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
    # The newest first, so that a destructor still finds most globals.
    space = main.__dict__
    while space:
        space.popitem()
    flush(sys.stdout)
    flush(sys.__stdout__)
    for reference in hooks.opened:
        flush(reference())
    return code


def run_forked(program: CodeType, main: ModuleType) -> None:
    os.setpgid(0, 0)
    os.write(REPLIES, b"forked %d\n" % os.getpid())
    os.close(REQUESTS)
    os.close(REPLIES)
    open_files()
    code = execute(program, main)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    os._exit(finish(main, code) & 0xFF)


def serve_by_forking(program: CodeType) -> None:
    # A child copies each page that it touches, so all that can be is made here, once.
    new_streams()
    main = new_main()
    while await_case("ready"):
        child = os.fork()
        if child == 0:
            try:
                run_forked(program, main)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, SIGKILL)
        except OSError:
            pass  # The case left no process behind.
        cpu = int((usage.ru_utime + usage.ru_stime) * 1e6)
        if os.WIFSIGNALED(status):
            reply(f"killed {os.WTERMSIG(status)} {cpu}")
        else:
            reply(f"exited {os.WEXITSTATUS(status)} {cpu}")


def serve_in_place(program: CodeType, imported: "list[str]") -> int:
    """The modules that the program can reach are put back after each case."""
    names = set(imported) | {"builtins", "sys", "os", "io"}
    spaces = [vars(sys.modules[name]) for name in names if name in sys.modules]
    saved = [(space, dict(space)) for space in spaces]
    while await_case("ready unstoppable"):
        start = time.process_time()
        known = set(sys.modules)
        os.chdir(hooks.RUN)
        open_files()
        new_streams()
        main = new_main()
        code = finish(main, execute(program, main))
        cpu = int((time.process_time() - start) * 1e6)
        streams = [sys.stdin, sys.stdout, sys.stderr] + [each() for each in hooks.opened]
        for space, contents in saved:
            space.update(contents)
            for name in space.keys() - contents.keys():
                del space[name]
        for name in sys.modules.keys() - known:
            del sys.modules[name]
        release(streams)
        reply(f"exited {code if os.name == 'nt' else code & 0xFF} {cpu}")
    return 0


def release(streams: "list[Any]") -> None:
    """Closes the case's files now. Closed later, one could take the next case's descriptor with it."""
    for stream in streams:
        try:
            stream.close()
        except Exception:
            pass  # The program closed its descriptor, or put something else in its place.
    streams.clear()
    gc.collect()
    hooks.opened.clear()
    close_files()


def serve() -> None:
    # Python would empty this module once the program's own has taken its name.
    sys.modules["coach_warm"] = sys.modules["__main__"]
    forks = sys.argv[1] == "fork"
    program, imported = load("main.code")
    close_files()
    for module in imported:
        try:
            __import__(module)
        except Exception:
            pass  # The program will meet the same error, at its own line.
    # The collector would visit every old object, and make each child copy their pages.
    if hasattr(gc, "freeze"):
        gc.freeze()
    if forks:
        serve_by_forking(program)
    else:
        with_deep_stack(lambda: serve_in_place(program, imported))


serve()
