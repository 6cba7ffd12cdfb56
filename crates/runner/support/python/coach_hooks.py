"""Notes what a program needs, and gives it the case for a file that is missing.

Every run loads this, so it imports nothing that Python has not loaded already.
"""

import builtins
import io
import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

RUN = os.environ["COACH_RUN"]
SCRATCH = os.environ["COACH_HUNT"]
SOURCE = os.path.join(SCRATCH, "main.py")
SUPPLIED = os.path.join(RUN, "input.txt")

# These modules open a file on behalf of their caller.
GO_BETWEENS = (__name__, "codecs", "fileinput", "pathlib", "os", "_pyio")

real_open = io.open
real_os_open = os.open
real_system = os.system
opened: "list[ref[Any]]" = []


def note(kind: str, line: int, text: object) -> None:
    with real_open(os.path.join(RUN, "notes.case"), "ab") as notes:
        notes.write(f"{kind}\t{line}\t{text}\n".encode(errors="replace"))


def stack(frame: "FrameType | None") -> "list[FrameType]":
    """`frame` and its callers, innermost first. Of a deep recursion, the start is enough."""
    frames: list[FrameType] = []
    while frame and len(frames) < 200:
        frames.append(frame)
        frame = frame.f_back
    return frames


def calling_line() -> "int | None":
    """The line that opens a file: 0 in another file of the user's, and None in a library."""
    for frame in stack(sys._getframe()):
        file = frame.f_code.co_filename
        if file == SOURCE:
            return frame.f_lineno
        if frame.f_globals.get("__name__", "").split(".")[0] not in GO_BETWEENS:
            return 0 if file.startswith(RUN) else None
    return None


def find(file: "Any") -> "Any":
    """What to read in place of `file`. A missing file is the case, if that is supplied."""
    is_missing = isinstance(file, (str, bytes, os.PathLike)) and not os.path.exists(file)
    line = calling_line() if is_missing else None
    if line is None:
        return file
    note("input-file", line, os.fsdecode(file))
    return SUPPLIED if os.path.exists(SUPPLIED) else file


def hooked_open(file: "Any", mode: str = "r", *more: "Any", **named: "Any") -> object:
    writes = any(letter in mode for letter in "wax")
    stream = real_open(file if writes else find(file), mode, *more, **named)
    opened.append(ref(stream))
    return stream


def hooked_os_open(path: "Any", flags: int, *more: "Any", **named: "Any") -> int:
    is_plain_read = not flags & (os.O_WRONLY | os.O_CREAT) and named.get("dir_fd") is None
    return real_os_open(find(path) if is_plain_read else path, flags, *more, **named)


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


def install() -> None:
    vars(builtins)["open"] = vars(io)["open"] = Hook(hooked_open)
    vars(os).update(open=Hook(hooked_os_open), system=Hook(hooked_system))
