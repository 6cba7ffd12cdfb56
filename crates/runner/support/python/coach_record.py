"""Records what each line of a program does, once `coach_trace` has put these calls into it."""

import collections
import json
import os
import reprlib
import time
from typing import Any, Iterable, Iterator

import coach_hooks as hooks

# The program is stopped after so many lines. Writing a long value counts as several.
MOST_STEPS = 400_000
# It is also stopped once it has stood on one line for so many seconds.
LONGEST_WAIT = 2
# Of a line that runs often, so many of the first rounds and of the last are kept.
FIRST_ROUNDS, LAST_ROUNDS = 40, 10
LONGEST_VALUE = 200


class Writer(reprlib.Repr):
    """Writes a value within bounds, and never calls the program's own `__repr__`."""

    def __init__(self, depth: int) -> None:
        super().__init__()
        self.maxlevel = depth
        self.maxlist = self.maxtuple = self.maxdeque = self.maxset = self.maxdict = 20
        self.maxstring = self.maxother = 60

    def repr_instance(self, value: Any, level: int) -> str:
        for kind in (dict, list, tuple):
            if isinstance(value, kind):
                return self.repr1(kind(value), level)
        if type(value).__module__ != "__main__":
            return super().repr_instance(value, level)
        fields = getattr(value, "__dict__", {}).items() if level > 0 else ()
        texts = (name + "=" + self.repr1(field, level - 1) for name, field in fields)
        return type(value).__name__ + "(" + ", ".join(texts) + ")"


class Watch:
    """The values that one statement gives to its `names`, round by round."""

    def __init__(self, line: int, names: "list[str]") -> None:
        self.line, self.names = line, names
        self.first: list[list[str]] = []
        self.last: collections.deque[list[str]] = collections.deque(maxlen=LAST_ROUNDS)
        self.rounds = 0


class Recorder:
    def __init__(self) -> None:
        # What `coach_trace` knows of each line of code, with the line whose count it shares.
        self.lines: list[dict[str, Any]] = []
        self.watches: list[Watch] = []
        self.runs: collections.Counter[int] = collections.Counter()
        self.indices: list[Any] = []
        self.steps = self.last_line = 0
        self.deep, self.shallow = Writer(3), Writer(2)

    def ran(self, line: int) -> None:
        self.runs[line] += 1
        self.last_line = line
        self.steps += 1
        if self.steps > MOST_STEPS:
            self.stop()

    def each(self, line: int, _counted: None, items: Iterable[Any]) -> Iterator[Any]:
        """The head of a `for` runs once more after each round."""
        for item in items:
            yield item
            self.ran(line)

    def index(self, index: Any) -> Any:
        self.indices.append(index)
        return index

    def cell(self, container: Any, depth: int) -> "tuple[str, Any]":
        """The place that was just written with so many indices, and what it holds."""
        place = ""
        for index in self.indices[-depth:]:
            place += "[" + self.shallow.repr(index) + "]"
            container = container[index]
        del self.indices[-depth:]
        return place + " = ", container

    def item(self, watch: int, sign: str, value: Any) -> Any:
        self.record(watch, (sign, value))
        return value

    def record(self, number: int, *values: "tuple[str, Any]") -> None:
        """Each value comes with the text that stands before it. They come last first."""
        watch = self.watches[number]
        is_early = watch.rounds < FIRST_ROUNDS
        writer = self.deep if is_early else self.shallow
        texts = [before + writer.repr(value) for before, value in reversed(values)]
        self.steps += sum(map(len, texts)) // 20
        texts = [it if len(it) <= LONGEST_VALUE else it[:LONGEST_VALUE] + "..." for it in texts]
        (watch.first if is_early else watch.last).append(texts)
        watch.rounds += 1

    def stop_if_it_waits(self) -> None:
        steps = -1
        while steps != self.steps:
            steps = self.steps
            time.sleep(LONGEST_WAIT)
        self.stop()

    def stop(self) -> None:
        self.save(was_stopped=True)
        real_exit(0)

    def save(self, was_stopped: bool) -> None:
        values = collections.defaultdict(list)
        for it in self.watches:
            rounds = {"first": it.first, "last": list(it.last), "count": it.rounds}
            values[it.line].append(dict(rounds, names=it.names))
        lines = [
            dict(it, runs=self.runs[it["head"]], values=values[it["line"]]) for it in self.lines
        ]
        trace = {"lines": lines, "last_line": self.last_line, "was_stopped": was_stopped}
        hooks.note("trace", 0, json.dumps(trace))


real_exit = os._exit
