"""Runs the program with a call of `coach_record` at each statement.

The calls only look at values that the program has worked out anyway, so it does what it always does.
"""

import _thread
import ast
import atexit
import builtins
import os
import re
import sys
from typing import Any

import coach_hooks as hooks
from coach_build import drop_useless_imports
from coach_launch import execute, load, new_main, with_deep_stack
from coach_record import Recorder, Watch, real_exit

# After these calls, the item is shown with its sign. After the others, the whole container is.
SIGNS = dict.fromkeys("add append appendleft extend heappush insert put".split(), "+")
SIGNS.update(discard="-", remove="-")
CHANGES = ("clear", "pop", "popleft", "reverse", "rotate", "sort", "update")
READS = ("input", "stdin", "readline", "open", "setrecursionlimit")
BLANKS = ("deque", "defaultdict", "dict", "list", "set", "Queue", "PriorityQueue", "range")

recorder = Recorder()
# The statement that begins on each line.
heads: "dict[int, ast.stmt]" = {}


def name_called(node: ast.AST) -> str:
    """The name in `name()` or `thing.name()`. Otherwise empty."""
    function = getattr(node, "func", None)
    return getattr(function, "attr", getattr(function, "id", ""))


def call(method: str, *arguments: Any) -> ast.Call:
    nodes = [it if isinstance(it, ast.expr) else parse(repr(it)) for it in arguments]
    return ast.Call(parse("__coach__." + method), nodes, [])


def parse(expression: str) -> ast.expr:
    node = ast.parse(expression, mode="eval").body
    for each in ast.walk(node):
        for place in ("lineno", "end_lineno", "col_offset", "end_col_offset"):
            vars(each).pop(place, None)
    return node


def name_of(node: ast.AST) -> str:
    """`grid` for `grid[y][x]`, and `car.speed` for itself. Empty for what has no plain name."""
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Attribute) and not isinstance(node.value, ast.Subscript):
        return name_of(node.value) and name_of(node.value) + "." + node.attr
    return getattr(node, "id", "")


def new_watch(line: int, names: "list[str]") -> int:
    recorder.watches.append(Watch(line, names))
    return len(recorder.watches) - 1


def leaves(target: ast.expr) -> "list[ast.expr]":
    if isinstance(target, (ast.Tuple, ast.List)):
        return [leaf for each in target.elts for leaf in leaves(each)]
    return [target.value if isinstance(target, ast.Starred) else target]


def value_of(target: ast.expr) -> ast.expr:
    """What `target` holds once it is written. A cell's indices are noted as they are worked out."""
    whole, subscripts = parse(name_of(target)), []
    while isinstance(target, ast.Subscript):
        subscripts.append(target)
        target = target.value
    if not subscripts or any(isinstance(it.slice, ast.Slice) for it in subscripts):
        return ast.Tuple([parse("''"), whole], ast.Load())
    for subscript in subscripts:
        # Before Python 3.9, an `Index` stands between a subscript and its expression.
        is_old = type(subscript.slice).__name__ == "Index"
        holder, field = (subscript.slice, "value") if is_old else (subscript, "slice")
        setattr(holder, field, call("index", getattr(holder, field)))
    return call("cell", whole, len(subscripts))


def recording(line: int, targets: "list[ast.expr]") -> "list[ast.stmt]":
    named = [leaf for target in targets for leaf in leaves(target) if name_of(leaf)]
    if not named:
        return []
    watch = new_watch(line, [name_of(it) for it in named])
    return [ast.Expr(call("record", watch, *[value_of(it) for it in reversed(named)]))]


def instrument(statement: ast.stmt) -> "list[ast.stmt]":
    """`statement`, with the calls that count it and that record its values."""
    line = statement.lineno
    count = call("ran", line) if heads.setdefault(line, statement) is statement else parse("None")
    for holder in [statement] + [it for it in ast.iter_child_nodes(statement) if is_clause(it)]:
        for field in ("body", "orelse", "finalbody"):
            block = getattr(holder, field, [])
            block[:] = [new for old in block for new in instrument(old)]
    after = []
    if isinstance(statement, ast.FunctionDef):
        parameters = [parse(it.arg) for it in statement.args.args if it.arg != "self"]
        statement.body[:0] = [ast.Expr(count)] + recording(line, parameters)
        return [statement]
    if isinstance(statement, ast.While):
        statement.test = ast.BoolOp(ast.Or(), [count, statement.test])
        return [statement]
    if isinstance(statement, ast.For):
        statement.iter = call("each", line, count, statement.iter)
        statement.body[:0] = recording(line, [statement.target])
        return [statement]
    if isinstance(statement, ast.Assign):
        after = recording(line, statement.targets)
    elif isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
        after = recording(line, [statement.target])
    elif isinstance(statement, ast.Delete):
        changed = [it for it in statement.targets if isinstance(it, ast.Subscript) and name_of(it)]
        after = recording(line, [parse(name_of(it)) for it in changed])
    elif isinstance(statement, ast.Return) and statement.value:
        statement.value = call("item", new_watch(line, ["return"]), "", statement.value)
    elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        after = instrument_call(line, statement.value)
    return [ast.copy_location(it, statement) for it in [ast.Expr(count), statement] + after]


def is_clause(node: ast.AST) -> bool:
    return type(node).__name__ in ("ExceptHandler", "match_case")


def instrument_call(line: int, node: ast.Call) -> "list[ast.stmt]":
    method = name_called(node)
    owner = (
        node.args[0] if method == "heappush" and node.args else getattr(node.func, "value", node)
    )
    name = name_of(owner)
    if name and method in SIGNS and node.args and not isinstance(node.args[-1], ast.Starred):
        node.args[-1] = call("item", new_watch(line, [name]), SIGNS[method], node.args[-1])
    return recording(line, [parse(name)]) if name and method in CHANGES else []


def role_of(statement: ast.stmt) -> str:
    """`setup` for what only reads the input or makes a table, and `plain` for what the code tells."""
    if isinstance(statement, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)):
        return "setup"
    if isinstance(statement, ast.For) and all(role_of(it) == "setup" for it in statement.body):
        return "setup"
    if isinstance(statement, ast.For) and name_called(statement.iter) == "range":
        return "counter"
    value = getattr(statement, "value", None)
    if not isinstance(value, ast.expr) or isinstance(statement, (ast.Return, ast.AugAssign)):
        return "work"
    words = {getattr(it, "id", getattr(it, "attr", "")) for it in ast.walk(value)} - {""}
    if words.intersection(READS) or (isinstance(statement, ast.Expr) and not words):
        return "setup"
    if not isinstance(statement, ast.Assign) or isinstance(statement.targets[0], ast.Subscript):
        return "work"
    is_table = isinstance(value, (ast.List, ast.Dict, ast.Tuple, ast.Call)) and words <= set(BLANKS)
    if (is_table and len(leaves(statement.targets[0])) == 1) or is_blank_grid(value):
        return "setup"
    return "work" if words else "plain"


def is_blank_grid(node: ast.expr) -> bool:
    """Whether it is like `[[0] * n for _ in range(n)]`."""
    if isinstance(node, ast.BinOp) and isinstance(node.left, ast.List):
        return not any(isinstance(it, ast.Name) for it in ast.walk(node.left))
    if isinstance(node, ast.ListComp):
        is_constant = not any(isinstance(it, ast.Name) for it in ast.walk(node.elt))
        return is_constant or is_blank_grid(node.elt)
    return False


def describe_lines(text: str, roles: "dict[int, str]") -> None:
    """Any other line counts as the statement above it, but `else:` and its like as the one below."""
    for line, code in enumerate(text.split("\n"), 1):
        if code.strip() and not code.strip().startswith("#"):
            opens_a_block = re.match(r"\s*(@|(else|except|finally|case)\b.*:)", code)
            below = [it for it in heads if it >= line] if opens_a_block else []
            head = min(below, default=max([it for it in heads if it <= line], default=0))
            role = roles.get(line, "clause" if below else "continued")
            recorder.lines.append({"line": line, "head": head, "role": role})


def main() -> int:
    with open(hooks.SOURCE, encoding="utf-8") as file:
        text = file.read()
    tree = ast.parse(text, hooks.SOURCE)
    statements = [it for it in ast.walk(tree) if isinstance(it, ast.stmt)]
    # Of several statements on one line, the outermost comes first, and so wins.
    roles = {it.lineno: role_of(it) for it in reversed(statements)}
    written = list(tree.body)
    drop_useless_imports(tree)
    kept = [it if it in tree.body else ast.copy_location(ast.Pass(), it) for it in written]
    tree.body = [new for old in kept for new in instrument(old)]
    # Nothing may stand before an import from `__future__`.
    tree.body.sort(key=lambda it: getattr(it, "module", "") != "__future__")
    describe_lines(text, roles)
    code = compile(ast.fix_missing_locations(tree), hooks.SOURCE, "exec", dont_inherit=True)
    load("main.code")
    vars(builtins)["__coach__"] = recorder
    vars(os)["_exit"] = end
    atexit.register(end)
    _thread.start_new_thread(recorder.stop_if_it_waits, ())
    return with_deep_stack(lambda: execute(code, new_main()))


def end(_code: int = 0) -> None:
    recorder.save(was_stopped=False)
    real_exit(0)


# Python would empty this module once the program's own has taken its name.
sys.modules["coach_trace"] = sys.modules["__main__"]
main()
