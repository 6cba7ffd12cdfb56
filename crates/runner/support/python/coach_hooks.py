"""Gives the case to a program that opens a file, and keeps what it writes in the run's folder.

Every run loads this, so it imports nothing that Python has not loaded already.
"""

import builtins
import io
import os
import sys
from _weakref import ref

RUN = os.environ["COACH_RUN"]
BESIDE = os.environ["COACH_BESIDE"]
SOURCE = os.path.join(os.environ["COACH_HUNT"], "main.py")
CODE = os.path.join(os.environ["COACH_HUNT"], "main.code")
STDIN = os.path.join(RUN, "stdin.case")
STDOUT = os.path.join(RUN, "output.txt")
STDERR = os.path.join(RUN, "errors.txt")
NOTES = os.path.join(RUN, "notes.tsv")

DEVICES = {"/dev/stdin": STDIN, "/dev/fd/0": STDIN, "/proc/self/fd/0": STDIN, "/dev/null": os.devnull}
STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
# These modules open a file on behalf of their caller.
GO_BETWEENS = (__name__, "codecs", "fileinput", "pathlib", "os", "_pyio")

real_open = io.open
real_os_open = os.open
real_system = os.system
# For each name that the program has written to, the file that it got.
written: "dict[str, str]" = {}
opened: "list[ref[io.IOBase]]" = []


def note(kind: str, line: int, text: str) -> None:
    with real_open(NOTES, "a", encoding="utf-8", errors="replace") as notes:
        notes.write(f"{kind}\t{line}\t{text}\n")


def calling_line() -> "int | None":
    """The line that opens a file: 0 in another file of the user's, and None in a library."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in GO_BETWEENS:
        frame = frame.f_back
    file = frame.f_code.co_filename
    if file == SOURCE:
        return frame.f_lineno
    return 0 if os.path.dirname(file) == BESIDE else None


def redirect(file: object, writes: bool) -> object:
    """What to open in place of `file`."""
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    name = os.fsdecode(file)
    if name in STREAMS:
        return os.dup(STREAMS[name])
    if name in DEVICES or name == os.devnull or name.startswith(("/dev/", "/proc/")):
        return DEVICES.get(name, name)
    if name in written.values() or name in (STDIN, SOURCE):
        return name
    line = calling_line()
    if writes and name not in written:
        ours = "written-" + os.urandom(6).hex()
        written[name] = os.path.join(RUN, ours)
        note("write", line or 0, f"{ours}\t{name}")
    if name in written:
        return written[name]
    if line is None:
        return file
    note("read", line, name.replace(os.path.dirname(SOURCE) + os.sep, ""))
    return os.path.join(RUN, "absent") if "COACH_NO_FILES" in os.environ else STDIN


def hooked_open(file: object, mode: str = "r", *more: object, **named: object) -> io.IOBase:
    stream = real_open(redirect(file, any(letter in mode for letter in "wax")), mode, *more, **named)
    opened.append(ref(stream))
    return stream


def hooked_os_open(path: object, flags: int, *more: object, **named: object) -> int:
    # Temporary files and folders are handled by name afterwards.
    if not flags & os.O_EXCL and not os.path.isdir(path):
        path = redirect(path, bool(flags & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC)))
    return path if isinstance(path, int) else real_os_open(path, flags, *more, **named)


def hooked_system(command: str) -> int:
    word = str(command).replace(">", " ").lower().split()[:1]
    if word == ["pause"]:
        note("pause", calling_line() or 0, "")
    return 0 if word in (["pause"], ["cls"], ["clear"]) else real_system(command)


class Hook:
    """Like a built-in function, this does not become a method when a class stores it."""

    def __init__(self, function: "Callable[..., object]") -> None:
        self.function = function

    def __call__(self, *arguments: object, **named: object) -> object:
        return self.function(*arguments, **named)


class FileIO(io.FileIO):
    def __init__(self, file: object, mode: str = "r", *more: object, **named: object) -> None:
        super().__init__(redirect(file, any(letter in mode for letter in "wax")), mode, *more, **named)


def install() -> None:
    builtins.open = io.open = Hook(hooked_open)
    io.FileIO = FileIO
    os.open = Hook(hooked_os_open)
    os.system = Hook(hooked_system)
