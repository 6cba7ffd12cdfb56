"""Runs the compiled program as `__main__`, or its traced form if COACH_LOOPS is set."""

import _thread
import builtins
import marshal
import os
import site
import sys
import time

import coach_hooks as hooks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Callable

# The most that `threading.stack_size` takes on Windows.
WINDOWS_STACK = 255 * 2**20


def load(file_name: str) -> "tuple[CodeType, list[str]]":
    """Installs the hooks. Returns the program, and the standard modules that it imports."""
    with open(os.path.join(hooks.SCRATCH, file_name), "rb") as file:
        code, imported, installed = marshal.load(file)
    site.setquit()
    site.setcopyright()
    site.sethelper()
    hooks.install()
    # A `queue.py` among the helpers must not hide the standard one.
    sys.path[:] = sys.path[1:] + [hooks.RUN] + installed
    return code, imported


def new_main() -> "ModuleType":
    main = type(sys)("__main__")
    # A file beside the script is then one in the folder of the run.
    sys.argv = [os.path.join(hooks.RUN, "main.py")]
    vars(main).update(__file__=sys.argv[0], __builtins__=builtins)
    sys.modules["__main__"] = main
    return main


def execute(code: "CodeType", main: "ModuleType") -> int:
    """Returns the exit code that Python would give."""
    # Our own frames must not count against the program's recursion.
    sys.setrecursionlimit(1001 + len(hooks.stack(sys._getframe())))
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


class Tracer:
    """The hook that `src/loops.rs` describes."""

    def __init__(self) -> None:
        self.seen: set[int] = set()
        self.calls = self.next = 0
        self.rounds: dict[int, int] = {}
        self.entries: dict[str, int] = {}

    def enter(self, function: str) -> None:
        self.entries[function] = self.entries.get(function, 0) + 1

    def round(self, line: int) -> None:
        self.rounds[line] = self.rounds.get(line, 0) + 1
        self.calls += 1
        if self.calls > self.next:
            self.next = self.calls + self.calls // 4
            self.seen.clear()
        if line not in self.seen:
            self.seen.add(line)
            stack = hooks.stack(sys._getframe(1))
            function = stack[0].f_code.co_name
            callers = (it.f_lineno for it in stack[1:] if it.f_code.co_filename == hooks.SOURCE)
            tally = f"{self.rounds[line]} {self.entries.get(function, 0)} {next(callers, 0)}"
            hooks.note(
                "call" if line < 0 else "loop", abs(line), f"{len(stack)} {tally} {function}"
            )


def note_where_it_waits() -> None:
    """A program that waits for an empty queue is in no loop. Any that does move comes before this."""
    while True:
        time.sleep(0.1)
        for innermost in sys._current_frames().values():
            own = [it for it in hooks.stack(innermost) if it.f_code.co_filename == hooks.SOURCE]
            if own:
                hooks.note("loop", own[0].f_lineno or 0, 1000)


def launch() -> int:
    is_traced = "COACH_LOOPS" in os.environ
    if is_traced:
        tracer = Tracer()
        vars(builtins).update(__coach_round__=tracer.round, __coach_enter__=tracer.enter)
        _thread.start_new_thread(note_where_it_waits, ())
    code, _ = load("traced.code" if is_traced else "main.code")
    return with_deep_stack(lambda: execute(code, new_main()))


if __name__ == "__main__":
    # Python would empty this module once the program's own has taken its name.
    sys.modules["coach_launch"] = sys.modules["__main__"]
    sys.exit(launch())
