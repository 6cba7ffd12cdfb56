"""Runs the compiled program as `__main__`. With the argument `sample`, notes where it spends its time."""

import _thread
import builtins
import marshal
import os
import site
import sys

import coach_hooks as hooks

# The most that `threading.stack_size` takes on Windows.
WINDOWS_STACK = 255 * 2**20


def load() -> "tuple[CodeType, list[str]]":
    """Installs the hooks. Returns the program, and the standard modules that it imports."""
    with open(hooks.CODE, "rb") as file:
        code, imported, needs_packages = marshal.load(file)
    if needs_packages:
        site.main()
    else:
        site.setquit()
        site.setcopyright()
        site.sethelper()
    hooks.install()
    # Last, so that a `queue.py` of the user's does not hide the standard one.
    sys.path[:] = sys.path[1:] + [hooks.BESIDE]
    return code, imported


def new_main() -> "ModuleType":
    main = type(sys)("__main__")
    main.__file__ = hooks.SOURCE
    main.__builtins__ = builtins
    sys.modules["__main__"] = main
    sys.argv = [hooks.SOURCE]
    return main


def execute(code: "CodeType", main: "ModuleType") -> int:
    """Returns the exit code that Python would give."""
    # Our own frames must not count against the program's recursion.
    limit = 1000
    frame = sys._getframe()
    while frame:
        limit += 1
        frame = frame.f_back
    sys.setrecursionlimit(limit + 1)
    try:
        exec(code, main.__dict__)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return int(request.code or 0)
        print(request.code, file=sys.stderr)
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def with_deep_stack(work: "Callable[[], int]") -> int:
    """On Windows the main thread's stack is small and fixed, so another thread does the work."""
    if os.name != "nt":
        return work()
    import threading

    codes = []
    threading.stack_size(WINDOWS_STACK)
    thread = threading.Thread(target=lambda: codes.append(work()))
    thread.start()
    thread.join()
    return codes[0] if codes else 1


def sample_forever() -> None:
    import time

    while True:
        time.sleep(0.01)
        for frame in sys._current_frames().values():
            while frame and frame.f_code.co_filename != hooks.SOURCE:
                frame = frame.f_back
            if frame:
                name = frame.f_code.co_name
                hooks.note("sample", frame.f_lineno or 0, "" if name.startswith("<") else name)


def launch() -> int:
    if sys.argv[1:] == ["sample"]:
        _thread.start_new_thread(sample_forever, ())
    code, _ = load()
    return with_deep_stack(lambda: execute(code, new_main()))


if __name__ == "__main__":
    # Python would empty this module once the program's own has taken its name.
    sys.modules["coach_launch"] = sys.modules["__main__"]
    sys.exit(launch())
